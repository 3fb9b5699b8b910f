//! Night at the Zoo on screen.

mod actions;
mod board;
mod cues;
mod frame;
mod map;
mod owl;
pub mod pieces;
mod prompt;
mod story;
mod tiles;

use yew::prelude::*;
use zoo_wire::night::{Cell, Mode, Pawn, Scene, Tile};
use zoo_wire::{Ending, Event, MapLook, NightChoices, NightStage, Seat, Tip};

pub use self::cues::{friend_sound, mark};
pub use self::story::{prize, sunrise};
use crate::play::{Cue, Game, Play, Prompt, Show, Story};

pub struct Night<'a> {
    pub play: &'a Play,
    pub show: &'a Show,
    pub stage: &'a NightStage,
    pub scene: &'a Scene,
    /// Empty until the screen has caught up with the view.
    pub choices: NightChoices,
}

impl Night<'_> {
    /// The name of a tile's picture, and of its message.
    fn word(&self, tile: Tile) -> &str {
        match tile {
            Tile::Place(place) => &self.stage.places[place.index()].art,
            Tile::SmallRoc => "small-roc",
            Tile::BigRoc => "big-roc",
            Tile::Storm => "storm",
            Tile::Beast => "beast",
        }
    }

    fn tile_name(&self, tile: Tile) -> String {
        t!("tile" - self.word(tile))
    }

    /// Row and column from 1, as the board now lies on screen.
    fn spot(&self, cell: Cell) -> (u8, u8) {
        let (row, column) = cell.seen_at(self.scene.rotation);
        (row + 1, column + 1)
    }

    fn pawn(&self, seat: Seat) -> Pawn {
        self.scene.pawns[self.scene.pawn_of(seat)]
    }

    fn map_of(&self, seat: Seat) -> &MapLook {
        &self.stage.maps[self.scene.pawn_of(seat)]
    }

    fn event(&self) -> Option<zoo_wire::night::Event> {
        match self.show.event()? {
            Event::Night(event) => Some(*event),
            _ => None,
        }
    }

    /// A full night's turns (N30).
    fn turns(&self) -> u8 {
        self.stage.paw_path.len() as u8 - 1
    }
}

impl Game for Night<'_> {
    fn name(&self) -> &'static str {
        "night"
    }

    fn board(&self) -> Html {
        board::board(self)
    }

    fn status(&self) -> Html {
        html! {
            <>
                if self.stage.mode.has_storm() { {pieces::storm_dial(self.scene.storm)} }
                {self.scene.turns_left.map(|left| pieces::sunrise_track(left, self.turns()))}
            </>
        }
    }

    fn weather(&self) -> String {
        pieces::weather(self.scene.storm, self.scene.turns_left, self.turns())
    }

    fn holdings(&self, seat: Seat) -> Html {
        html! { <>{map::map(self, seat)}{pieces::backpack(self.pawn(seat).backpack, self.stage.backpack)}</> }
    }

    fn chip(&self, seat: Seat) -> Html {
        let (steps, length) = (self.pawn(seat).steps, self.map_of(seat).places.len());
        match self.scene.places[self.scene.pawn_of(seat)] {
            _ if self.stage.mode == Mode::Coop => html! {},
            Some(place) => pieces::medal(place),
            None => {
                html! { <span class="meter" style={format!("--done:{steps};--of:{length}")} /> }
            }
        }
    }

    fn standing(&self, seat: Seat) -> String {
        map::needs(self, seat)
    }

    fn actions(&self) -> Html {
        actions::actions(self)
    }

    fn prompt(&self) -> Prompt {
        prompt::prompt(self)
    }

    fn cue(&self, event: &Event) -> Cue {
        match event {
            Event::Night(event) => cues::cue(self, *event),
            _ => Cue::default(),
        }
    }

    fn tips(&self) -> Vec<Tip> {
        let of_the_mode = match self.stage.mode {
            Mode::Pro => Some(Tip::Beast),
            Mode::Coop => Some(Tip::Sunrise),
            Mode::Beginner | Mode::Advanced => None,
        };
        let affordable = self.choices.friends.iter().filter(|choice| choice.refusal.is_none());
        of_the_mode
            .into_iter()
            .chain(affordable.map(|choice| cues::friend_tip(choice.friend)))
            .collect()
    }

    fn thinking_millis(&self) -> u32 {
        if self.scene.phase == zoo_wire::night::Phase::Choosing { 1300 } else { 800 }
    }

    fn briefing(&self) -> Option<Story> {
        Some(story::briefing(self))
    }

    fn ending(&self, ending: &Ending) -> Story {
        story::ending(self, ending)
    }
}
