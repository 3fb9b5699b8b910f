//! The boards that the app ships, from `data/panic/`. Each is a graph, which is all that the rules
//! know, and a drawing of it: a grid with each space's number, and `.` for grass.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ComponentsData, Space};
use crate::worded;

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

worded!(
    /// One of our boards.
    Zoo { Full = "full", Small = "small", Lesson = "lesson" }
);

/// A position on a drawing's grid, with the entrance at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

/// Where each space is drawn. A space's number says nothing of that.
pub type Drawing = BTreeMap<Space, Square>;

impl Zoo {
    /// The spaces, their links and what is on them.
    pub fn graph(self) -> ComponentsData {
        let json = match self {
            Self::Full => include_str!("../../../data/panic/full.json"),
            Self::Small => include_str!("../../../data/panic/small.json"),
            Self::Lesson => include_str!("../../../data/panic/lesson.json"),
        };
        serde_json::from_str(json).expect("the shipped boards are tested")
    }

    /// How a new game on this board is drawn.
    pub fn drawing(self) -> Drawing {
        let grid = match self {
            Self::Full => include_str!("../../../data/panic/full-drawing.txt"),
            Self::Small => include_str!("../../../data/panic/small-drawing.txt"),
            Self::Lesson => include_str!("../../../data/panic/lesson-drawing.txt"),
        };
        let squares = (0..).zip(grid.lines()).flat_map(|(row, line)| {
            (0..).zip(line.split_whitespace()).filter_map(move |(column, sign)| {
                Some((Space(sign.parse().ok()?), Square { row, column }))
            })
        });
        squares.collect()
    }
}
