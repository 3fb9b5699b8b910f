//! Modes, and how a game is laid out (N5–N7, N26).

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{CELLS, Components, ComponentsData, Outcome, Tile};
use crate::{MAX_SEATS, Seat, worded};

worded!(Mode { Beginner = "beginner", Advanced = "advanced", Pro = "pro", Coop = "coop" });

impl Mode {
    /// The four tiles that are shuffled in with the places (N5).
    pub fn extra_tiles(self) -> [Tile; 4] {
        use Tile::{Beast, BigRoc, SmallRoc, Storm};
        match self {
            Self::Beginner => [SmallRoc, SmallRoc, Storm, Storm],
            Self::Advanced | Self::Coop => [SmallRoc, BigRoc, Storm, Storm],
            Self::Pro => [SmallRoc, BigRoc, Storm, Beast],
        }
    }

    /// All 16 tiles, in ascending order.
    pub fn tiles(self, components: &Components) -> [Tile; CELLS] {
        let mut tiles = [Tile::Storm; CELLS];
        let all = components.places().map(Tile::Place).chain(self.extra_tiles());
        tiles.iter_mut().zip(all).for_each(|(slot, tile)| *slot = tile);
        tiles
    }

    pub fn has_storm(self) -> bool {
        self != Self::Beginner
    }

    pub fn seats(self) -> RangeInclusive<usize> {
        if self == Self::Coop { 1..=MAX_SEATS } else { 2..=MAX_SEATS }
    }

    pub(crate) fn outcome_when_all_arrive(self) -> Outcome {
        if self == Self::Coop { Outcome::Won } else { Outcome::Finished }
    }

    /// How many pawns, maps and backpacks `seats` players use.
    pub fn pawns(self, seats: usize) -> usize {
        if self == Self::Coop { 1 } else { seats }
    }
}

/// A game before its first action, as a record holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub components: ComponentsData,
    pub mode: Mode,
    pub seats: u8,
    pub first: Seat,
    pub maps: Vec<String>,
    pub deal: Vec<String>,
}
