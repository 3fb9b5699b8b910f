//! What a game supplies to the menus.

use yew::prelude::*;
use zoo_wire::family::Traits;
use zoo_wire::typed::Player;
use zoo_wire::{Album, Fault, GamePlan, Mismatch, Progress, SavedGame, Title};

use super::editor::Editor;
use super::nature::Nature;
use crate::app::App;
use crate::widgets::Sky;

/// One game's part of each screen outside the play itself.
pub trait Listing {
    /// The sky behind its set-up.
    fn sky(&self) -> Sky;

    /// The picture beside the question of who begins.
    fn first_player_picture(&self) -> &'static str;

    /// Whether the answer to that question is the youngest player.
    fn youngest_begins(&self) -> bool {
        false
    }

    /// Whether this plan's guided game is one that a team has to itself.
    fn has_team_lesson(&self, _: &GamePlan) -> bool {
        false
    }

    /// Its buttons beside the set-up's title.
    fn setup_tools(&self, _: &App) -> Html {
        html! {}
    }

    /// Changes a family's first plan, where the published game is not the best one to begin with.
    fn suggest(&self, _: &mut GamePlan) {}

    /// The set-up's card for the kind of game.
    fn kinds(&self, editor: &Editor) -> Html;

    /// The set-up's switches.
    fn options(&self, editor: &Editor) -> Html;

    /// What the player at this seat picks for this game alone.
    fn player_choices(&self, _: &Editor, _seat: usize) -> Option<Html> {
        None
    }

    /// Those picks at a glance, on the player's button.
    fn player_badges(&self, _: &GamePlan, _: &Player) -> Html {
        html! {}
    }

    /// What a profile keeps for this game alone.
    fn profile_choices(&self, _: &Traits, _onchange: &Callback<Traits>) -> Html {
        html! {}
    }

    /// What kind of game a saved one is.
    ///
    /// # Errors
    ///
    /// If the card lacks this game's summary.
    fn shelf_label(&self, game: &SavedGame) -> Result<ShelfLabel, Mismatch>;

    /// All that can be won in it, in the order in which one player is likely to.
    fn stickers(&self, album: &Album, progress: &Progress) -> Vec<Sticker>;

    /// Its button on the home screen, beside the album's.
    fn home_link(&self, _: &App) -> Html {
        html! {}
    }

    /// Whoever waits on its picture on the home screen.
    fn home_guest(&self) -> Html {
        html! {}
    }

    /// The screen of its solo levels, which only its own buttons lead to.
    fn campaign(&self) -> Html {
        html! {}
    }

    /// Its switches in the settings.
    fn settings_switches(&self, _: &App) -> Html {
        html! {}
    }

    /// Its buttons at the foot of the settings.
    fn settings_buttons(&self) -> Html {
        html! {}
    }

    /// The words for a fault, if it is one of this game's own.
    fn words_for(&self, fault: Fault) -> Option<String>;
}

/// A game's part of a card on the shelf.
pub struct ShelfLabel {
    pub kind: Option<String>,
    /// The small picture on the cover.
    pub emblem: &'static str,
    /// A picture and words for a game that everybody lost, if this kind can be.
    pub loss: Option<(&'static str, String)>,
}

/// Somebody for a child's own zoo, won or not.
#[derive(Clone, PartialEq)]
pub struct Sticker {
    pub picture: String,
    pub name: String,
    pub is_earned: bool,
    pub nature: Nature,
    pub how_to_win: String,
    /// The small picture of the game in which it is won.
    pub emblem: &'static str,
}

/// Every game's listing. The root provides it, so that no screen imports a game.
#[derive(Clone, Copy)]
pub struct Catalog(pub fn(Title) -> &'static dyn Listing);

impl Catalog {
    /// The listing of one game.
    pub fn of(self, title: Title) -> &'static dyn Listing {
        self.0(title)
    }

    /// All of them, in the order of the home screen.
    pub fn all(self) -> impl DoubleEndedIterator<Item = &'static dyn Listing> {
        Title::ALL.into_iter().map(self.0)
    }

    /// The stickers of every game.
    pub fn stickers(self, album: &Album, progress: &Progress) -> Vec<Sticker> {
        self.all().flat_map(|game| game.stickers(album, progress)).collect()
    }

    /// The words for a fault, if it is some game's own.
    pub fn words_for(self, fault: Fault) -> Option<String> {
        self.all().find_map(|game| game.words_for(fault))
    }
}

/// There is only one.
impl PartialEq for Catalog {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// The catalog, from any screen.
#[hook]
pub fn use_catalog() -> Catalog {
    use_context().expect("the root provides the catalog to every screen")
}
