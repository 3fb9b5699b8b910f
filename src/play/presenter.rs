//! What a game draws inside the frame.

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::typed::Ending;

use super::controls::{Controls, GameControls};
use super::ring::Shape;
use super::script::Script;
use super::show::Show;
use super::story::Story;
use crate::app::App;
use crate::widgets::Sky;

/// A game's board, panels and pages.
pub trait Presenter: Script {
    /// Names the game's styles, and becomes `data-screen`.
    const NAME: &'static str;
    /// What is behind the board.
    const SKY: Sky;
    /// The board's outline.
    const SHAPE: Shape;
    /// While the next tap is on a button that matches this, the focus keeps its place on the board.
    const KEEPS_FOCUS: Option<&'static str> = None;

    /// The board, inside an element that knows its size as `--w` and `--h`.
    fn board(show: &Show<Self>, controls: &GameControls<Self::Message>) -> Html;

    /// What concerns everyone, beside the board.
    fn status(_: &Show<Self>) -> Html {
        html! {}
    }

    /// Everyone's progress in one picture, in place of the bar's chips.
    fn race(_: &Show<Self>) -> Option<Html> {
        None
    }

    /// Custom properties for the scenery.
    fn weather(_: &Show<Self>) -> String {
        String::new()
    }

    /// What a player has, on their panel.
    fn holdings(show: &Show<Self>, seat: Seat) -> Html;

    /// The same at a glance, beside their picture in the bar.
    fn chip(_: &Show<Self>, _: Seat) -> Html {
        html! {}
    }

    /// The same in words.
    fn standing(show: &Show<Self>, seat: Seat) -> String;

    /// The buttons of the player whose turn it is.
    fn actions(_: &Show<Self>, _: &GameControls<Self::Message>) -> Html {
        html! {}
    }

    /// The page before the first turn.
    fn briefing(_: &Show<Self>) -> Option<Story> {
        None
    }

    /// The page after the last.
    fn ending(show: &Show<Self>, ending: &Ending<Self>) -> Story;

    /// The pages of the rulebook.
    fn rules(show: &Show<Self>, app: &App) -> Html;

    /// The dialog that `Sheet::Own` opens by this name.
    fn sheet(_: &Show<Self>, _: &Controls, _name: &str) -> Html {
        html! {}
    }

    /// Carries out one of the game's own effects.
    fn run(_: Self::Effect, _: &GameControls<Self::Message>) {}
}
