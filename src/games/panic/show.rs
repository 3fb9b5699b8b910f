//! Reading the show in this game's terms.

use std::convert::Infallible;

use zoo_wire::Seat;
use zoo_wire::panic::{Animal, Event, Keeper, PanicGame, Pen, Phase, Space, rescue};

use super::pieces::{self, Looks};
use crate::names;
use crate::play::{OwnTypes, Show};

/// The game as it is on screen.
pub type Panic = Show<PanicGame>;

/// The game's own part of the show.
#[derive(Default)]
pub struct State {
    pub walker: Option<Walker>,
}

/// Where the walking keeper has got to, and with how many steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub at: Space,
    pub count: usize,
}

impl OwnTypes for PanicGame {
    type State = State;
    type Message = Infallible;
    type Effect = Infallible;
}

impl Panic {
    /// The event that is being played, if a race has it too.
    pub(super) fn zoo_event(&self) -> Option<&Event> {
        if let rescue::Event::Zoo(event) = self.event()? { Some(event) } else { None }
    }

    /// The name of an animal's picture, and of its message.
    pub(super) fn word(&self, animal: Animal) -> &str {
        &self.stage.pens[animal.index()].art
    }

    pub(super) fn pen_name(&self, animal: Animal) -> String {
        t!("animal.pen" - self.word(animal))
    }

    /// A player's own keeper, in a race.
    pub(super) fn keeper(&self, seat: Seat) -> Keeper {
        self.scene.keepers[seat.index()]
    }

    /// The keeper who moves now, or next.
    pub(super) fn mover(&self) -> Keeper {
        self.scene.keepers[self.scene.mover()]
    }

    /// The place in the scene of the first keeper who fits.
    pub(super) fn find_keeper(&self, fits: impl Fn(&Keeper) -> bool) -> Option<usize> {
        self.scene.keepers.iter().position(fits)
    }

    /// The keepers are the zoo's own staff, since they are not one to a player.
    pub(super) fn has_staff(&self) -> bool {
        self.stage.is_together && (self.players.len() > 1 || self.scene.keepers.len() > 1)
    }

    /// How the keeper at this place in the scene is drawn.
    pub(super) fn looks(&self, keeper: usize) -> Looks {
        if self.has_staff() { Looks::of_staff(keeper) } else { Looks::of(&self.players[keeper]) }
    }

    pub(super) fn keeper_name(&self, keeper: usize) -> String {
        match (self.has_staff(), keeper) {
            (false, _) => names::player(&self.players[keeper]),
            (true, 0) => t!("staff-first"),
            (true, _) => t!("staff-second"),
        }
    }

    /// The die has yet to be rolled for the first time.
    pub(super) fn is_about_to_begin(&self) -> bool {
        let is_untouched = self.scene.keepers.iter().all(|keeper| keeper.at.is_none());
        is_untouched && self.scene.phase == Phase::Rolling && self.playback.is_none()
    }

    /// How many animals are not home yet.
    pub(super) fn astray(&self) -> usize {
        self.scene.pens.iter().filter(|&&pen| pen != Pen::Home).count()
    }

    /// What a keeper has, in words.
    pub(super) fn standing(&self, seat: Seat) -> String {
        let keeper = self.keeper(seat);
        let load = keeper
            .carrying
            .map(|animal| t!("keeper-carries", animal = t!("animal" - self.word(animal))));
        let standing = pieces::standing(keeper.trophies, keeper.car.is_some(), keeper.retired);
        [standing].into_iter().chain(load).collect::<Vec<_>>().join(" ")
    }
}
