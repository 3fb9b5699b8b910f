//! What every screen shares: the settings, the language, messages, and the way to other screens.

use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use zoo_wire::calls::{Call, ChangeSettings, GetWelcome, LeaveGame};
use zoo_wire::{Card, Fault, Notice, Opened, Remembered, Settings, Title};

use crate::live::Live;
use crate::text::{self, Language};
use crate::{backend, device, names, narrator};

const TOAST_MILLIS: u32 = 6000;

#[derive(Clone, Default, PartialEq)]
pub enum Screen {
    #[default]
    Starting,
    /// The backend cannot be used, for instance while another copy is running.
    Stuck(Fault),
    Home,
    Setup(Title),
    Campaign,
    Album,
    Shelf,
    Play(Rc<Opened>),
}

#[derive(Clone, Default)]
pub struct State {
    pub screen: Screen,
    pub settings: Settings,
    pub remembered: Remembered,
    pub resume: Option<Card>,
    pub languages: Vec<Language>,
    /// The code of the language in use.
    pub language: String,
    /// A passing message.
    pub toast: Option<Rc<str>>,
    /// News about the saves, shown until it has been read.
    pub notices: Vec<Notice>,
    pub not_saving: bool,
    pub open_dialogs: u8,
    /// The app is in the background.
    pub hidden: bool,
}

pub type App = Live<State>;

#[hook]
pub fn use_app() -> App {
    use_context().expect("the root provides the app to every component")
}

impl App {
    /// A callback that uses the app.
    pub fn on<E: 'static>(&self, run: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let app = self.clone();
        Callback::from(move |event| run(&app, event))
    }

    /// Calls the backend, and passes on its answer. A fault is shown to the players.
    pub fn ask<C: Call + 'static>(&self, call: C, then: impl FnOnce(&Self, C::Answer) + 'static) {
        let app = self.clone();
        spawn_local(async move {
            match backend::call(call).await {
                Ok(answer) => then(&app, answer),
                Err(fault) => app.complain(fault),
            }
        });
    }

    /// Builds the screen from the backend: the game on the table if there is one, or else home.
    pub fn start(&self) {
        let app = self.clone();
        spawn_local(async move {
            let (welcome, languages) =
                futures::future::join(backend::call(GetWelcome {}), text::languages()).await;
            app.change(|state| {
                state.languages = languages;
                if let Ok(welcome) = &welcome {
                    state.settings = welcome.settings.clone();
                    state.remembered = welcome.remembered.clone();
                    state.resume = welcome.resume.clone();
                }
            });
            app.follow_language().await;
            match welcome {
                Ok(welcome) => {
                    match welcome.opened {
                        Some(opened) => app.play(opened),
                        None => app.go(Screen::Home),
                    }
                    app.take_notice(&welcome.notices);
                }
                Err(fault) => app.go(Screen::Stuck(fault)),
            }
        });
    }

    pub fn go(&self, screen: Screen) {
        device::voice::hush();
        if self.now().screen != Screen::Starting {
            device::styles::forget();
        }
        self.change(|state| {
            state.screen = screen;
            state.toast = None;
        });
    }

    pub fn go_home(&self) {
        self.ask(LeaveGame {}, |app, ()| app.start());
    }

    pub fn play(&self, opened: Opened) {
        let notices = opened.notices.clone();
        self.go(Screen::Play(Rc::new(opened)));
        self.take_notice(&notices);
    }

    /// Calls a command that opens a game, and shows that game. A double tap opens only one.
    pub fn open(&self, call: impl Call<Answer = Opened> + 'static) {
        thread_local!(static OPENING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
        if OPENING.replace(true) {
            return;
        }
        let app = self.clone();
        spawn_local(async move {
            match backend::call(call).await {
                Ok(opened) => app.play(opened),
                Err(fault) => app.complain(fault),
            }
            OPENING.set(false);
        });
    }

    /// Changes the settings at once, and has them saved.
    pub fn set(&self, change: impl FnOnce(&mut Settings)) {
        self.change(|state| change(&mut state.settings));
        let settings = self.now().settings.clone();
        if settings.muted || !settings.speech {
            device::voice::hush();
        }
        self.ask(ChangeSettings { settings }, |app, notices| app.take_notice(&notices));
        self.review_language();
    }

    /// Takes up a change of the settings' language, or of the device's.
    pub fn review_language(&self) {
        let app = self.clone();
        spawn_local(async move { app.follow_language().await });
    }

    async fn follow_language(&self) {
        let state = self.now();
        let wanted: Vec<String> =
            state.settings.language.iter().cloned().chain(device::languages()).collect();
        let code = text::best_match(&state.languages, &wanted);
        if code != state.language {
            text::load(code).await;
            self.change(|state| state.language = code.to_owned());
        }
    }

    pub fn complain(&self, fault: Fault) {
        // A late or double tap needs no answer.
        if fault != Fault::Stale {
            self.toast(names::fault(fault));
        }
    }

    pub fn toast(&self, words: String) {
        narrator::announce(&words);
        self.say(&words);
        let toast: Rc<str> = words.into();
        self.change(|state| state.toast = Some(toast.clone()));
        let app = self.clone();
        spawn_local(async move {
            TimeoutFuture::new(TOAST_MILLIS).await;
            if app.now().toast.as_ref().is_some_and(|shown| Rc::ptr_eq(shown, &toast)) {
                app.change(|state| state.toast = None);
            }
        });
    }

    /// Takes in the notices of a backend's answer.
    pub fn take_notice(&self, notices: &[Notice]) {
        let not_saving = notices.contains(&Notice::NotSaving);
        if notices.len() == usize::from(not_saving) && not_saving == self.now().not_saving {
            return;
        }
        self.change(|state| {
            for &notice in notices {
                let known = notice == Notice::NotSaving && state.not_saving;
                if !known && !state.notices.contains(&notice) {
                    state.notices.push(notice);
                }
            }
            state.not_saving = not_saving;
        });
    }
}
