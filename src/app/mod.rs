//! What every screen shares: the settings, the language, messages, and the way to other screens.

mod state;

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use futures::future::join;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use zoo_wire::calls::{
    Call, ChangeSettings, GetEssentials, GetFamily, GetOnTable, LeaveGame, SwitchMusic,
};
use zoo_wire::{AnyOpened, Fault, Notice, Settings, any};

pub use self::state::{Change, Opening, Screen, State, Transfer};
use crate::platform::{self, Buzz, Sound, backend, screen_reader};
use crate::{names, text};

const TOAST_MILLIS: u32 = 6000;

/// Dereferences to the latest [`State`]. Yew keeps every state that a handle has read for as long
/// as that handle lives, so one that lives long reads through a clone.
#[derive(Clone)]
pub struct App {
    state: UseReducerHandle<State>,
    games_words_for: fn(Fault) -> Option<String>,
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

/// The app, from any component under the root.
#[hook]
pub fn use_app() -> App {
    use_context().expect("the root provides the app to every component")
}

/// Has a component drawn anew in another language, if it has no other use for the app.
#[hook]
pub fn use_language() {
    use_app();
}

impl App {
    /// `games_words_for` knows the faults that belong to one game.
    pub fn new(
        state: UseReducerHandle<State>,
        games_words_for: fn(Fault) -> Option<String>,
    ) -> Self {
        Self { state, games_words_for }
    }

    /// Changes the state at once, and has the page redrawn.
    pub fn change(&self, change: Change) {
        self.state.dispatch(change);
    }

    /// A callback that uses the app.
    pub fn on<E: 'static>(&self, run: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let app = self.clone();
        Callback::from(move |event| run(&app, event))
    }

    /// Calls the backend, and passes on its answer. The players hear of a fault.
    pub fn ask<C: Call + 'static>(&self, call: C, then: impl FnOnce(&Self, C::Answer) + 'static) {
        let app = self.clone();
        let then = move |answer| match answer {
            Ok(answer) => then(&app, answer),
            Err(fault) => app.complain(fault),
        };
        backend::call_then(call, Box::new(then));
    }

    /// Builds the screen from the backend: the game on the table if there is one, or else home.
    pub fn start(&self) {
        let app = self.clone();
        spawn_local(async move {
            if app.screen == Screen::Starting && platform::browser::is_first_visit().await {
                return app.start_afresh().await;
            }
            let (rest, languages) = join(app.fetch_saves(), text::languages()).await;
            app.change(Change::Languages(languages));
            app.follow_language().await;
            match rest {
                Ok((opened, notices)) => {
                    match opened {
                        Some(opened) => app.play(opened),
                        None => app.go(Screen::Home),
                    }
                    app.take_notice(&notices);
                }
                Err(fault) => app.go(Screen::Stuck(fault)),
            }
        });
    }

    /// Takes up whatever the backend now has, and stays on this screen.
    pub async fn refresh(&self) {
        if let Ok((_, notices)) = self.fetch_saves().await {
            self.follow_language().await;
            self.take_notice(&notices);
        }
    }

    /// Returns the game on the table, and the notices.
    async fn fetch_saves(&self) -> Result<(Option<any::Opened>, Vec<Notice>), Fault> {
        let (welcome, family) =
            join(backend::call(GetEssentials {}), backend::call(GetFamily {})).await;
        let (welcome, family) = (welcome?, family?);
        self.change(Change::Settings(welcome.settings));
        self.change(Change::Habits(family.habits.clone()));
        let has_table = !family.at_table.is_empty();
        self.change(Change::Family(family));
        let opened = if has_table { backend::call(GetOnTable {}).await? } else { None };
        Ok((opened, welcome.notices))
    }

    /// With nothing stored the defaults are right, so home is shown while the backend arrives.
    async fn start_afresh(&self) {
        self.change(Change::Languages(text::languages().await));
        self.follow_language().await;
        self.go(Screen::Home);
        match backend::call(GetEssentials {}).await {
            Ok(welcome) => self.take_notice(&welcome.notices),
            Err(fault) => self.go(Screen::Stuck(fault)),
        }
    }

    /// Goes to another screen.
    pub fn go(&self, screen: Screen) {
        platform::voice::hush();
        if self.screen != Screen::Starting {
            platform::styles::forget();
        }
        self.change(Change::Screen(screen));
    }

    /// Takes any game off the table, and goes home.
    pub fn go_home(&self) {
        self.ask(LeaveGame {}, |app, ()| app.start());
    }

    fn play(&self, opened: any::Opened) {
        let notices = opened.notices.clone();
        match AnyOpened::try_from(opened) {
            Ok(opened) => self.go(Screen::Play(Opening(Rc::new(opened)))),
            Err(mismatch) => {
                self.go(Screen::Home);
                self.complain(mismatch.into());
            }
        }
        self.take_notice(&notices);
    }

    /// Calls a command that opens a game, and shows that game. A double tap opens only one.
    pub fn open(&self, call: impl Call<Answer = any::Opened> + 'static) {
        thread_local!(static OPENING: Cell<bool> = const { Cell::new(false) });
        if OPENING.replace(true) {
            return;
        }
        let app = self.clone();
        let then = move |answer: Result<_, _>| {
            spawn_local(async move {
                let seated = async { Ok((answer?, backend::call(GetFamily {}).await?)) };
                match seated.await {
                    Ok((opened, family)) => {
                        app.change(Change::Family(family));
                        app.play(opened);
                    }
                    Err(fault) => app.complain(fault),
                }
                OPENING.set(false);
            });
        };
        backend::call_then(call, Box::new(then));
    }

    /// Changes the settings at once, and has them saved.
    pub fn set(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.save(settings);
    }

    fn save(&self, settings: Settings) {
        self.change(Change::Settings(settings.clone()));
        if settings.muted || !settings.speech {
            platform::voice::hush();
        }
        self.ask(ChangeSettings { settings }, |app, notices| app.take_notice(&notices));
        self.review_language();
    }

    /// Switches the music at once, and has that saved.
    pub fn switch_music(&self, on: bool) {
        self.change(Change::Music(on));
        self.ask(SwitchMusic { on }, |app, notices| app.take_notice(&notices));
    }

    /// Takes up a change of the settings' language, or of the device's.
    pub fn review_language(&self) {
        let app = self.clone();
        spawn_local(async move { app.follow_language().await });
    }

    async fn follow_language(&self) {
        let wanted: Vec<String> =
            self.settings.language.iter().cloned().chain(platform::languages()).collect();
        let code = text::negotiate(&self.languages, &wanted);
        if code != self.language {
            text::load(&code).await;
            self.change(Change::Language(code));
        }
    }

    /// Puts any fault into words.
    pub fn words_for(&self, fault: Fault) -> String {
        (self.games_words_for)(fault).unwrap_or_else(|| names::fault(fault))
    }

    /// Tells the players of a fault.
    pub fn complain(&self, fault: Fault) {
        // A late or double tap needs no answer.
        if fault != Fault::Stale {
            self.toast(self.words_for(fault));
        }
    }

    /// Shows and says a passing message.
    pub fn toast(&self, words: String) {
        screen_reader::announce(&words);
        self.say(&words);
        let toast: Rc<str> = words.into();
        self.change(Change::Toast(toast.clone()));
        let state = self.state.dispatcher();
        spawn_local(async move {
            TimeoutFuture::new(TOAST_MILLIS).await;
            state.dispatch(Change::ToastOver(toast));
        });
    }

    /// Takes in the notices of a backend's answer.
    pub fn take_notice(&self, notices: &[Notice]) {
        let not_saving = notices.contains(&Notice::NotSaving);
        if notices.len() != usize::from(not_saving) || not_saving != self.not_saving {
            self.change(Change::Notices(notices.to_vec()));
        }
    }

    /// Says `words` aloud, cutting short whatever was being said.
    pub fn say(&self, words: &str) {
        self.speak(words, true);
    }

    /// Says `words` aloud after the present sentence.
    pub fn say_next(&self, words: &str) {
        self.speak(words, false);
    }

    fn speak(&self, words: &str, interrupt: bool) {
        if self.settings.speech && !self.settings.muted && !self.hidden {
            platform::voice::say(&words.replace(text::ISOLATES, ""), &self.language, interrupt);
        }
    }

    /// Plays a sound, if sounds are on.
    pub fn sound(&self, sound: Sound) {
        if self.settings.sound && !self.settings.muted && !self.hidden {
            platform::sound::play(sound);
        }
    }

    /// Buzzes, if haptics are on.
    pub fn buzz(&self, buzz: Buzz) {
        if self.settings.haptics {
            platform::buzz(buzz);
        }
    }
}
