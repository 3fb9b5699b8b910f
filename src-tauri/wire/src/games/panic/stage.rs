//! The board as it is drawn. Pictures and names come from a fixed list, so a game that was
//! imported with other animals borrows from that.

use serde::{Deserialize, Serialize};

use super::{Animal, Space, Square};

/// The whole board.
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

/// Where a space is, and what.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpaceLook {
    pub space: Space,
    pub square: Square,
    pub ground: Ground,
}

/// What a space is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    Path,
    Entrance,
    Garage,
    Pen(Animal),
}

/// An animal's pen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PenLook {
    /// One of [`ANIMALS`].
    pub art: String,
    pub home: Space,
}
