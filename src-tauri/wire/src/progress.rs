//! What a player earns.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Deed;

/// What one player has earned. It only ever grows, so two copies merge without loss.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The best stars of each level won, by its creature. A star opens the next level.
    pub stars: BTreeMap<String, u8>,
    /// Animals brought home, each one of [`ANIMALS`](crate::ANIMALS).
    pub animals: BTreeSet<String>,
    /// The creatures whose missions were done.
    pub missions: BTreeSet<String>,
}

impl Progress {
    /// The name of each sticker, of any kind.
    pub fn stickers(&self) -> impl Iterator<Item = &String> {
        self.animals.iter().chain(&self.missions)
    }
}

/// Something kind and true about one player's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Praise {
    pub deed: Deed,
    /// At least 1, except with [`Deed::Company`].
    pub count: u32,
}
