//! What everyone sees of an outing. Nothing here can hold a tile that has not been shown.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::night::{self, CELLS, Cell, Sight};
use crate::worded;

/// The four middle cells, clockwise, round which the tiles skate (N38).
pub const POND: [Cell; 4] = [Cell(5), Cell(6), Cell(10), Cell(9)];

worded!(
    /// Why a cell is out of reach, apart from the Beast.
    Cover {
        /// It has no tile.
        Bare = "bare",
        Fog = "fog",
        Frost = "frost",
    }
);

/// All that everyone can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// It has no `beast` while that is away, and no `turns_left` without a sunrise.
    pub night: night::Scene,
    pub covers: [Option<Cover>; CELLS],
    /// The steps along the second errand's map, if there is one.
    pub errand_steps: Option<u8>,
    /// The free peek is still to be had.
    pub has_peek: bool,
}

/// A published game is an outing to which our rules add nothing.
impl From<night::Scene> for Scene {
    fn from(night: night::Scene) -> Self {
        Self { night, covers: [None; CELLS], errand_steps: None, has_peek: false }
    }
}

impl Deref for Scene {
    type Target = night::Scene;

    fn deref(&self) -> &night::Scene {
        &self.night
    }
}

/// Something that everyone sees happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Night(night::Event),
    /// The free peek showed the next two places.
    Peeked([Sight; 2]),
    /// The second errand's pawn took a step.
    ErrandStepped,
    /// Each tile on the [`POND`] moved to its next cell.
    Skated,
    /// GOAL's tile swapped with the tile at `to`.
    Wandered {
        from: Cell,
        to: Cell,
    },
    FogDrifted,
    /// The frost left its cells for those of the turn's flipped tiles.
    Froze,
}

impl From<night::Event> for Event {
    fn from(event: night::Event) -> Self {
        Self::Night(event)
    }
}
