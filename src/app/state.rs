//! The state that every screen shares, and each way in which it changes.

use std::rc::Rc;

use yew::Reducible;
use zoo_wire::family::{Family, Picture, ProfileId};
use zoo_wire::{AnyOpened, Fault, Habits, Headway, Notice, Settings, Tip, Title};

use crate::platform::browser::Situation;
use crate::text::Language;

/// What fills the page.
#[derive(Clone, Default, PartialEq)]
pub enum Screen {
    #[default]
    Starting,
    /// The backend cannot be used, for instance while another copy is running.
    Stuck(Fault),
    Home,
    Setup(Title),
    Campaign(Title),
    Album,
    /// The album of somebody who has just won a sticker, with a way back to that result.
    OwnZoo(Picture),
    Shelf,
    GrownUps,
    Play(Opening),
}

/// A game as it was opened. It equals only itself, which spares comparing two whole games.
#[derive(Clone)]
pub struct Opening(pub Rc<AnyOpened>);

impl PartialEq for Opening {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// An export or an import, once there is something to show of it.
#[derive(Clone, PartialEq)]
pub enum Transfer {
    /// It is taking a while.
    Working(Option<Headway>),
    /// How it went, when that is more than a passing message.
    Report(Vec<String>),
    /// A backup would leave something out, for this reason.
    Incomplete(String),
}

/// All that outlives a screen.
#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub screen: Screen,
    pub settings: Settings,
    pub habits: Habits,
    pub family: Rc<Family>,
    pub languages: Vec<Language>,
    /// The code of the language in use.
    pub language: String,
    /// A passing message.
    pub toast: Option<Rc<str>>,
    /// News about the saves, until it has been read.
    pub notices: Vec<Notice>,
    pub not_saving: bool,
    /// Some saves cannot be read, and that is still news.
    pub tells_of_unread: bool,
    pub transfer: Option<Transfer>,
    pub open_dialogs: u8,
    /// The app is in the background.
    pub hidden: bool,
    /// `None` in the Tauri app.
    pub browser: Option<Situation>,
}

impl State {
    /// The screen is under a dialog, or in the background.
    pub fn is_covered(&self) -> bool {
        self.hidden || self.open_dialogs > 0
    }

    /// The music is neither switched off nor muted.
    pub fn has_music(&self) -> bool {
        !self.family.is_music_off && !self.settings.muted
    }
}

/// One change to the [`State`].
pub enum Change {
    Screen(Screen),
    Settings(Settings),
    Music(bool),
    Habits(Habits),
    Family(Family),
    TipMet(ProfileId, Tip),
    Transfer(Option<Transfer>),
    Languages(Vec<Language>),
    Language(String),
    Toast(Rc<str>),
    /// This toast has had its time. A later one stays, even with the same words.
    ToastOver(Rc<str>),
    /// The notices of one answer.
    Notices(Vec<Notice>),
    NoticesRead,
    DialogOpened,
    DialogClosed,
    Hidden(bool),
    Browser(Option<Situation>),
}

impl Reducible for State {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match change {
            Change::Screen(screen) => (state.screen, state.toast) = (screen, None),
            Change::Settings(settings) => state.settings = settings,
            Change::Music(on) => Rc::make_mut(&mut state.family).is_music_off = !on,
            Change::Habits(habits) => state.habits = habits,
            Change::Family(family) => {
                state.tells_of_unread |= family.has_unread && !state.family.has_unread;
                state.family = family.into();
            }
            Change::TipMet(id, tip) => {
                let profiles = Rc::make_mut(&mut state.family).profiles.iter_mut();
                profiles.filter(|it| it.id == id).for_each(|it| _ = it.tips_met.insert(tip));
            }
            Change::Transfer(transfer) => state.transfer = transfer,
            Change::Languages(languages) => state.languages = languages,
            Change::Language(code) => state.language = code,
            Change::Toast(words) => state.toast = Some(words),
            Change::ToastOver(words) => drop(state.toast.take_if(|up| Rc::ptr_eq(up, &words))),
            Change::Notices(notices) => {
                for &notice in &notices {
                    let known = notice == Notice::NotSaving && state.not_saving;
                    if !known && !state.notices.contains(&notice) {
                        state.notices.push(notice);
                    }
                }
                state.not_saving = notices.contains(&Notice::NotSaving);
            }
            Change::NoticesRead => (state.notices, state.tells_of_unread) = (Vec::new(), false),
            Change::DialogOpened => state.open_dialogs += 1,
            Change::DialogClosed => state.open_dialogs = state.open_dialogs.saturating_sub(1),
            Change::Hidden(hidden) => state.hidden = hidden,
            Change::Browser(situation) => state.browser = situation,
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(changes: impl IntoIterator<Item = Change>) -> Rc<State> {
        changes.into_iter().fold(Rc::default(), State::reduce)
    }

    #[test]
    fn a_full_disk_is_news_only_once_until_saving_resumes() {
        let full = || Change::Notices(vec![Notice::NotSaving]);
        let state = after([full(), Change::NoticesRead, full()]);
        assert!(state.not_saving && state.notices.is_empty());
        let state = after([full(), Change::NoticesRead, Change::Notices(Vec::new()), full()]);
        assert_eq!(state.notices, [Notice::NotSaving]);
    }

    #[test]
    fn a_toast_outlasts_the_timer_of_an_earlier_one() {
        let [first, second]: [Rc<str>; 2] = ["Copied".into(), "Copied".into()];
        let state = after([Change::Toast(second.clone()), Change::ToastOver(first)]);
        assert!(state.toast.is_some());
        assert!(state.reduce(Change::ToastOver(second)).toast.is_none());
    }
}
