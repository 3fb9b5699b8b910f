//! Cells, tiles and the paths between them (N1, N2).

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Invalid, UnknownAction, text};

/// The board is four by four.
pub const CELLS: usize = 16;
const SIDE: u8 = 4;

/// One of the 16 cells, row by row. Its number turns with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(pub(super) u8);

impl Cell {
    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SIDE * SIDE).map(Self)
    }

    /// Its place in a list that has something for each.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Row and column, from 0, as seen after `rotation` clockwise quarter turns.
    ///
    /// ```
    /// # use zoo_rules::night::Cell;
    /// let top_left = Cell::try_from(0).unwrap();
    /// assert_eq!(top_left.seen_at(1), (0, 3));
    /// ```
    pub fn seen_at(self, rotation: u8) -> (u8, u8) {
        (0..rotation % 4)
            .fold((self.0 / SIDE, self.0 % SIDE), |(row, column), _| (column, SIDE - 1 - row))
    }
}

impl TryFrom<u8> for Cell {
    type Error = Invalid;

    fn try_from(number: u8) -> Result<Self, Invalid> {
        Invalid::unless_within("a cell", 0..=CELLS - 1, number)?;
        Ok(Self(number))
    }
}

impl FromStr for Cell {
    type Err = UnknownAction;

    fn from_str(word: &str) -> Result<Self, UnknownAction> {
        Self::try_from(text::number::<u8>(word)?).map_err(|_| UnknownAction)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place, by its position in the components' list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place(pub(super) u8);

impl Place {
    /// Its place in a list that has something for each.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A tile's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tile {
    Place(Place),
    SmallRoc,
    BigRoc,
    Storm,
    Beast,
}

impl Tile {
    /// The tiles that are no places, with their names in a record.
    pub(super) const EXTRAS: [(Self, &'static str); 4] = [
        (Self::SmallRoc, "small-roc"),
        (Self::BigRoc, "big-roc"),
        (Self::Storm, "storm"),
        (Self::Beast, "beast"),
    ];

    /// How often this tile hops along the bird path when flipped (N14).
    pub fn hops(self) -> usize {
        match self {
            Self::SmallRoc => 1,
            Self::BigRoc => 2,
            _ => 0,
        }
    }
}

/// One loop through all 16 cells (N4).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    start: Cell,
    next: [Cell; CELLS],
}

impl Path {
    pub(super) fn new(what: &'static str, cells: &[Cell]) -> Result<Self, Invalid> {
        if cells.len() != CELLS || !Cell::all().all(|cell| cells.contains(&cell)) {
            return Err(Invalid::WrongPath(what));
        }
        let mut next = [cells[0]; CELLS];
        for pair in cells.windows(2) {
            next[pair[0].index()] = pair[1];
        }
        Ok(Self { start: cells[0], next })
    }

    /// The same loop, passing over `gaps`.
    pub(super) fn over(&self, gaps: &[Cell]) -> Self {
        let landing = |mut cell| {
            while gaps.contains(&cell) {
                cell = self.after(cell);
            }
            cell
        };
        Self { start: landing(self.start), next: self.next.map(landing) }
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The next cell. After the last comes the first.
    pub fn after(&self, cell: Cell) -> Cell {
        self.next[cell.index()]
    }

    /// Its cells in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let onward = |&cell: &Cell| Some(self.after(cell)).filter(|&next| next != self.start);
        std::iter::successors(Some(self.start), onward)
    }
}
