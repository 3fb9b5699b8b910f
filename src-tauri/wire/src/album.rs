//! The campaign and the sticker album.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Face;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Album {
    /// From the first night to the last.
    pub nights: Vec<CampaignNight>,
    /// Those who have earned nothing yet are left out.
    pub players: BTreeMap<Face, Progress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignNight {
    pub creature: String,
    /// The map's places, each one of [`PLACES`](crate::PLACES).
    pub places: Vec<String>,
    /// The turns to spare that two and three stars need.
    pub spare_for_stars: [u8; 2],
}

/// What one player has earned. It only ever grows, so two copies merge without loss.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The best stars of each night won, by its creature. A star opens the next night.
    pub stars: BTreeMap<String, u8>,
    /// Animals brought home, each one of [`ANIMALS`](crate::ANIMALS).
    pub animals: BTreeSet<String>,
    /// The creatures whose missions were done.
    pub missions: BTreeSet<String>,
}
