//! Which part of the shelf is in view, and what can be done to it.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::calls::{DeleteGame, GetSavedGames, OpenClipboard, RestoreGame};
use zoo_wire::{Card, Fault, FileFault, GameId, SavedGames};

use crate::app::App;
use crate::platform::screen_reader;
use crate::screens::parts::focus_soon;
use crate::screens::transfer::take_in;

/// Games on a page: it fills rows of one, two, three or four.
pub const PAGE: u32 = 24;

const HEADING: &str = "h1";
const FIRST_GAME: &str = ".saved-games button";

/// A dialog over the shelf.
#[derive(Clone, PartialEq)]
pub enum Popup {
    Tools,
    /// A field to paste into, and what was wrong with the clipboard's text, if it had any.
    Paste(Option<FileFault>),
    /// One game, and its name as it is being typed.
    Game(Card, String),
}

/// What is in view.
#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub shelf: Option<SavedGames>,
    pub page: u32,
    /// The deleted games are in view.
    pub in_bin: bool,
    pub just_deleted: Option<GameId>,
    pub popup: Option<Popup>,
}

/// One change to the [`State`].
pub enum Change {
    Fetched { shelf: SavedGames, page: u32, in_bin: bool },
    JustDeleted(Option<GameId>),
    Popup(Option<Popup>),
    NameTyped(String),
}

impl Reducible for State {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match change {
            Change::Fetched { shelf, page, in_bin } => {
                (state.shelf, state.page, state.in_bin) = (Some(shelf), page, in_bin);
            }
            Change::JustDeleted(id) => state.just_deleted = id,
            Change::Popup(popup) => state.popup = popup,
            Change::NameTyped(typed) => {
                if let Some(Popup::Game(_, name)) = &mut state.popup {
                    *name = typed;
                }
            }
        }
        self
    }
}

/// The shelf's state, with the app that fetches it.
#[derive(Clone, PartialEq)]
pub struct Browser {
    pub app: App,
    pub state: UseReducerHandle<State>,
}

impl Browser {
    /// A callback that uses the shelf.
    pub fn on(&self, run: impl Fn(&Self) + 'static) -> Callback<()> {
        let browser = self.clone();
        Callback::from(move |()| run(&browser))
    }

    /// Fetches the page in view again, and then moves the focus to `focus`.
    pub fn load(&self, focus: Option<&'static str>) {
        self.fetch(self.state.page, self.state.in_bin, focus);
    }

    /// Goes to a page of the shelf, or of the bin.
    pub fn turn_to(&self, page: u32, in_bin: bool) {
        self.fetch(page, in_bin, Some(FIRST_GAME));
    }

    fn fetch(&self, page: u32, in_bin: bool, focus: Option<&'static str>) {
        let browser = self.clone();
        self.app.ask(
            GetSavedGames { skip: page * PAGE, take: PAGE, deleted: in_bin },
            move |app, shelf| {
                app.take_notice(&shelf.notices);
                // The last game of this page, or of the bin, has gone.
                if shelf.games.is_empty() && (page > 0 || in_bin) {
                    return browser.fetch(page.saturating_sub(1), in_bin && page > 0, focus);
                }
                let focus = focus.map(|wanted| {
                    if wanted == FIRST_GAME && shelf.total == 0 { HEADING } else { wanted }
                });
                browser.state.dispatch(Change::Fetched { shelf, page, in_bin });
                if let Some(selector) = focus {
                    focus_soon(selector.into());
                }
            },
        );
    }

    /// Opens a dialog.
    pub fn open_popup(&self, popup: Popup) {
        self.state.dispatch(Change::Popup(Some(popup)));
    }

    /// Closes any dialog.
    pub fn close_popup(&self) {
        self.state.dispatch(Change::Popup(None));
    }

    /// Puts a game in the bin, and offers to undo that.
    pub fn delete(&self, id: GameId) {
        let browser = self.clone();
        self.close_popup();
        self.app.ask(DeleteGame { id: id.clone() }, move |_, ()| {
            browser.state.dispatch(Change::JustDeleted(Some(id)));
            screen_reader::announce(&t!("shelf-was-deleted"));
            browser.load(Some("[data-do=undo-delete]"));
        });
    }

    /// Brings a game back from the bin.
    pub fn restore(&self, id: GameId) {
        let browser = self.clone();
        self.app.ask(RestoreGame { id }, move |app, ()| {
            browser.state.dispatch(Change::JustDeleted(None));
            app.toast(t!("shelf-restored"));
            browser.load(Some(HEADING));
        });
    }

    /// A phone's clipboard may hold a game in a form that only a text field is given.
    pub fn paste(&self) {
        let browser = self.clone();
        let onfault = Callback::from(move |fault| match fault {
            Fault::File(cause) => {
                browser.open_popup(Popup::Paste(Some(cause).filter(|&it| it != FileFault::Empty)))
            }
            fault => browser.app.complain(fault),
        });
        take_in(&self.app, OpenClipboard {}, self.on(Self::show_arrivals), onfault);
    }

    /// After an import, goes to the first page.
    pub fn show_arrivals(&self) {
        self.close_popup();
        self.fetch(0, false, None);
    }
}
