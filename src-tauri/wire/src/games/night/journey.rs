//! The nights of the journey, and tonight's visitor.

use serde::{Deserialize, Serialize};

use super::outing::{Stage, Twist};
use crate::Standing;

/// What a night is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightLook {
    pub creature: String,
    /// The map's places, each one of [`PLACES`](super::PLACES).
    pub places: Vec<String>,
    /// The second map's places. Empty without [`Twist::Errand`].
    pub errand: Vec<String>,
    pub in_play: Stage,
    pub twists: Vec<Twist>,
}

/// One night of the journey.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyNight {
    pub look: NightLook,
    /// Its number among the twelve of the [`Album`](super::Album), if it is one of those.
    pub campaign_number: Option<u8>,
    /// The turns to spare that two and three stars need.
    pub spare_for_stars: [u8; 2],
    pub standing: Standing,
}

/// One day's night for one person (N45).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    pub look: NightLook,
    pub is_won: bool,
}
