//! Any game's screen with its types left out, so that the frame is compiled only once.

use yew::prelude::*;
use zoo_wire::typed::Player;
use zoo_wire::{NextLevel, Revision, Seat, Seating, Side, Title};

use super::controls::{Controls, GameControls};
use super::cue::Prompt;
use super::input::Sheet;
use super::presenter::Presenter;
use super::ring::Shape;
use super::script::current_prompt;
use super::show::{Playback, Show};
use super::story::Story;
use crate::names;
use crate::widgets::{Bearing, Sky};

/// What the bar, the panels and the pages are drawn from.
pub struct Frame<'a> {
    pub controls: &'a Controls,
    pub game: &'a dyn Parts,
    pub title: Title,
    pub screen_name: &'static str,
    pub sky: Sky,
    pub shape: Shape,
    pub players: &'a [Player],
    /// Whose turn it is on screen.
    pub seat: Seat,
    /// Whose panel has the prompt and the buttons.
    pub host: Seat,
    pub bearing: Bearing,
    /// The side that the board is laid out for.
    pub board_side: Side,
    pub seating: Seating,
    pub revision: Revision,
    pub turns: u32,
    pub playback: Option<Playback>,
    pub sheet: Option<Sheet>,
    pub tip: Option<Prompt>,
    pub finish: Option<Finish<'a>>,
    pub is_settled: bool,
    pub in_lesson: bool,
    pub hand_over: bool,
    /// Whose choice can be taken back.
    pub undoer: Option<Seat>,
}

/// What every game's ending has.
pub struct Finish<'a> {
    pub winners: &'a [Seat],
    pub code: Option<&'a str>,
    pub stars: Option<u8>,
    pub steps: u32,
    /// The level that a win has opened.
    pub next: Option<&'a NextLevel>,
}

impl Frame<'_> {
    /// Every seat, in order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..).map(Seat).take(self.players.len())
    }

    /// Who sits at `seat`.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// What the player at `seat` is called.
    pub fn name(&self, seat: Seat) -> String {
        names::player(self.player(seat))
    }
}

/// A [`Presenter`]'s parts, each drawn only when the frame asks for it.
pub trait Parts {
    fn board(&self) -> Html;
    fn status(&self) -> Html;
    fn race(&self) -> Option<Html>;
    fn weather(&self) -> String;
    fn holdings(&self, seat: Seat) -> Html;
    fn chip(&self, seat: Seat) -> Html;
    fn standing(&self, seat: Seat) -> String;
    fn prompt(&self) -> Prompt;
    fn actions(&self) -> Html;
    /// While it is still to be read.
    fn briefing(&self) -> Option<Story>;
    /// Once the game is over.
    fn ending(&self) -> Option<Story>;
    fn rules(&self) -> Html;
    fn sheet(&self, name: &str) -> Html;
}

/// One game's show, with the controls that its parts need.
pub struct Presented<'a, G: Presenter> {
    pub show: &'a Show<G>,
    pub controls: GameControls<G::Message>,
}

impl<G: Presenter> Presented<'_, G> {
    /// The same, with the game's types left out.
    pub fn frame(&self, bearing: Bearing) -> Frame<'_> {
        let (show, view) = (self.show, &self.show.view);
        Frame {
            controls: &self.controls,
            game: self,
            title: G::TITLE,
            screen_name: G::NAME,
            sky: G::SKY,
            shape: G::SHAPE,
            players: &show.players,
            seat: show.seat(),
            host: show.host(),
            bearing,
            board_side: show.board_side(),
            seating: view.seating,
            revision: view.revision,
            turns: show.turns,
            playback: show.playback,
            sheet: show.sheet,
            tip: show.tip.map(|tip| G::explain(show, tip)),
            finish: view.ending.as_ref().map(|ending| Finish {
                winners: &ending.winners,
                code: ending.code.as_deref(),
                stars: ending.stars,
                steps: ending.steps,
                next: view.onward.as_ref().and_then(|onward| onward.next.as_ref()),
            }),
            is_settled: show.is_settled(),
            in_lesson: view.hint.is_some(),
            hand_over: G::is_handed_over(show),
            undoer: show.details.undoer.filter(|_| view.may_undo && !G::is_choosing(show)),
        }
    }
}

impl<G: Presenter> Parts for Presented<'_, G> {
    fn board(&self) -> Html {
        G::board(self.show, &self.controls)
    }

    fn status(&self) -> Html {
        G::status(self.show)
    }

    fn race(&self) -> Option<Html> {
        G::race(self.show)
    }

    fn weather(&self) -> String {
        G::weather(self.show)
    }

    fn holdings(&self, seat: Seat) -> Html {
        G::holdings(self.show, seat)
    }

    fn chip(&self, seat: Seat) -> Html {
        G::chip(self.show, seat)
    }

    fn standing(&self, seat: Seat) -> String {
        G::standing(self.show, seat)
    }

    fn prompt(&self) -> Prompt {
        current_prompt(self.show, &self.controls.app.settings)
    }

    fn actions(&self) -> Html {
        G::actions(self.show, &self.controls)
    }

    fn briefing(&self) -> Option<Story> {
        self.show.view.briefing.then(|| G::briefing(self.show)).flatten()
    }

    fn ending(&self) -> Option<Story> {
        self.show.view.ending.as_ref().map(|ending| G::ending(self.show, ending))
    }

    fn rules(&self) -> Html {
        G::rules(self.show, &self.controls.app)
    }

    fn sheet(&self, name: &str) -> Html {
        G::sheet(self.show, &self.controls, name)
    }
}
