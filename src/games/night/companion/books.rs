//! Reading the show in the companion's terms.

use std::convert::Infallible;

use zoo_wire::Seat;
use zoo_wire::night::companion::{Correction, Entry, Mark, NightCompanion, Objection};
use zoo_wire::night::{Friend, Treasures};

use crate::play::{OwnTypes, Show};

/// The books as they are on screen.
pub type Books = Show<NightCompanion>;

impl OwnTypes for NightCompanion {
    type State = ();
    type Message = Infallible;
    type Effect = Infallible;
}

impl Books {
    pub(super) fn pawn_of(&self, seat: Seat) -> usize {
        seat.index().min(self.scene.places.len() - 1)
    }

    pub(super) fn place(&self, seat: Seat) -> Option<u8> {
        self.scene.places[self.pawn_of(seat)]
    }

    pub(super) fn backpack(&self, seat: Seat) -> Treasures {
        self.scene.backpacks[self.pawn_of(seat)]
    }

    pub(super) fn creature(&self, seat: Seat) -> String {
        self.players[self.pawn_of(seat)].mission.to_string()
    }

    pub(super) fn turns_to_sunrise(&self) -> u8 {
        self.view.desk.my_box.beast_cells - 1
    }

    pub(super) fn is_last_round(&self) -> bool {
        !self.view.desk.is_decided && self.scene.places.iter().any(Option::is_some)
    }

    pub(super) fn objection(&self, entry: Entry) -> Option<Objection> {
        let objections = &self.view.desk.objections;
        objections.iter().find(|(to, _)| *to == entry).map(|&(_, objection)| objection)
    }

    /// Whether anything has been entered since this turn began.
    pub(super) fn is_turn_under_way(&self) -> bool {
        let latest = self.view.desk.recent.iter().rev().find_map(|line| match line.mark {
            Mark::Plain(entry) | Mark::Late(entry) => {
                Some(!matches!(entry, Entry::End | Entry::Rotate))
            }
            Mark::Set(Correction::Turn(_)) => Some(false),
            Mark::Set(_) => None,
        });
        latest == Some(true)
    }

    /// What a friend does, other than moving the storm.
    pub(super) fn help(&self, friend: Friend) -> String {
        match friend {
            Friend::Owl if self.stage.mode.is_coop() => t!("books-owl-for-all"),
            Friend::Owl => t!("books-owl"),
            Friend::Dragon => t!("books-dragon"),
            Friend::Toad => t!("books-toad"),
        }
    }
}
