//! The pieces of one game as they are drawn. Pictures and names come from fixed lists, so a game
//! that was imported with other pieces borrows from those.

use serde::{Deserialize, Serialize};

use crate::companion;
use crate::night::{Cell, Colour, Costs, Mode, Place};
use crate::panic::{Animal, Space, Square};

/// The places that have a picture and a name.
pub const PLACES: [&str; 12] = [
    "gate",
    "lake",
    "big-rock",
    "snack-bar",
    "palm-house",
    "carousel",
    "fountain",
    "aviary",
    "aquarium",
    "elephant-house",
    "playground",
    "lookout",
];

/// The animals that have a picture and a name.
pub const ANIMALS: [&str; 22] = [
    "lion",
    "tiger",
    "elephant",
    "giraffe",
    "zebra",
    "gorilla",
    "monkey",
    "panda",
    "koala",
    "kangaroo",
    "hippo",
    "rhino",
    "camel",
    "crocodile",
    "penguin",
    "flamingo",
    "parrot",
    "seal",
    "polar-bear",
    "sloth",
    "turtle",
    "snake",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Night(NightStage),
    Panic(PanicStage),
    NightCompanion(companion::night::Setup),
    PanicCompanion(companion::panic::Setup),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightStage {
    pub mode: Mode,
    /// In the order of [`Place::index`].
    pub places: Vec<PlaceLook>,
    /// One for each pawn.
    pub maps: Vec<MapLook>,
    pub backpack: u8,
    pub costs: Costs,
    pub bird_path: Vec<Cell>,
    /// Begins at the statues' corner.
    pub paw_path: Vec<Cell>,
    /// The night of the campaign, from 1.
    pub night: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaceLook {
    /// One of [`PLACES`].
    pub art: String,
    pub treasure: Colour,
    pub blizzard: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapLook {
    /// Who hands the map over: a [`Mission`](crate::Mission)'s word, or a campaign night's creature.
    pub creature: String,
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PanicStage {
    /// The grid as it stands upright: never more columns than rows.
    pub rows: u8,
    pub columns: u8,
    pub spaces: Vec<SpaceLook>,
    pub links: Vec<[Space; 2]>,
    /// In the order of [`Animal::index`].
    pub pens: Vec<PenLook>,
    pub quick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpaceLook {
    pub space: Space,
    pub square: Square,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    Path,
    Entrance,
    Garage,
    Pen(Animal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PenLook {
    /// One of [`ANIMALS`].
    pub art: String,
    pub home: Space,
}
