//! A person's own zoo, where their stickers live.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::worded;

worded!(
    /// One part of the zoo. Spots are stored by their number, so a new ground goes last.
    Ground {
        Savannah = "savannah", Jungle = "jungle", Shore = "shore",
        Snowfield = "snowfield", Glade = "glade", Clouds = "clouds",
    }
);

/// Where each resident stands, by the name of its sticker. No two share a spot.
pub type Places = BTreeMap<String, Spot>;

/// Room for one resident. Spots are counted from 0, ground after ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot(pub u8);

impl Spot {
    /// How many each ground has.
    pub const IN_A_GROUND: u8 = 12;

    /// Spot `number` of `ground`.
    pub fn of(ground: Ground, number: u8) -> Self {
        Self(ground as u8 * Self::IN_A_GROUND + number)
    }

    /// `None` for a spot that the zoo does not have.
    pub fn ground(self) -> Option<Ground> {
        Ground::ALL.get(usize::from(self.0 / Self::IN_A_GROUND)).copied()
    }
}
