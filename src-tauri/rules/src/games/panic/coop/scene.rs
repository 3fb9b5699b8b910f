//! What everyone at the table sees. Nothing here can hold a face-down card.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::MAX_KEEPERS;
use crate::panic::{Animal, Die, Pen, Route, Space};
use crate::{Seat, worded};

worded!(
    /// How it ended, for everyone (Z23).
    Outcome { Won = "won", Lost = "lost" }
);

/// The two dice as they fell. One that a keeper has taken is `None`.
pub type Dice = [Option<Die>; 2];

/// The part of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Rolling,
    /// The keeper at this place in [`Scene::keepers`] is on the move.
    Moving(usize),
    Over(Outcome),
}

/// A piece that all players share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keeper {
    /// `None` at the entrance.
    pub at: Option<Space>,
    pub carrying: Option<Animal>,
    /// With nothing left to fetch, it waits at the entrance (Z21).
    pub resting: bool,
}

/// All that everyone can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub seat: Seat,
    pub phase: Phase,
    pub dice: Dice,
    pub keepers: ArrayVec<Keeper, MAX_KEEPERS>,
    /// Each animal's pen.
    pub pens: Vec<Pen>,
    /// The length of the visitors' road, in steps (Z22).
    pub turns: u8,
    /// The visitors' steps to the gates. The turn under way counts, and so does a winning one.
    pub turns_left: u8,
}

impl Scene {
    /// `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// For a win, the turns that were left after the winning one.
    pub fn turns_to_spare(&self) -> Option<u8> {
        self.turns_left.checked_sub(1).filter(|_| self.outcome() == Some(Outcome::Won))
    }

    /// The keeper who moves after `keeper` in the same turn, or with `None` the first.
    pub(super) fn keeper_after(&self, keeper: Option<usize>) -> Option<usize> {
        (0..self.keepers.len()).find(|&next| Some(next) > keeper && !self.keepers[next].resting)
    }
}

/// Something that everyone sees happen. A `keeper` is a place in [`Scene::keepers`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Rolled([Die; 2]),
    /// The keeper sets out: the scene still has them where the way begins, and the die unspent.
    Walked {
        keeper: usize,
        /// A place in [`Scene::dice`].
        die: usize,
        route: Route,
    },
    /// The card in `cage` was turned up.
    Found {
        keeper: usize,
        cage: Animal,
        animal: Animal,
    },
    /// The animal was brought home, or was there all along (Z9).
    CameHome {
        keeper: usize,
        animal: Animal,
        brought: bool,
    },
    Rested {
        keeper: usize,
    },
    /// The die that is left goes to this keeper.
    DiePassed {
        keeper: usize,
    },
    VisitorsStepped,
    TurnBegan(Seat),
    Ended(Outcome),
}
