//! The boards that the app ships, read from drawings in `data/`.
//!
//! A drawing has a character for each square of the grid, with `-` and `|` between linked spaces:
//! `o` is a path, `E` an entrance space, `1`–`4` the garages in order, a small letter a pen and
//! `.` grass. The lines below the drawing give each letter's animal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ComponentsData, Space};
use crate::worded;

worded!(Zoo { Full = "full", Small = "small", Lesson = "lesson" });

/// A position on the drawing's grid, with the entrance at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

/// A board, and where its spaces are drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub components: ComponentsData,
    pub squares: BTreeMap<Space, Square>,
}

impl Zoo {
    pub fn plan(self) -> Plan {
        Plan::read(match self {
            Self::Full => include_str!("../../data/zoo-full.txt"),
            Self::Small => include_str!("../../data/zoo-small.txt"),
            Self::Lesson => include_str!("../../data/zoo-lesson.txt"),
        })
    }
}

impl Plan {
    fn read(text: &str) -> Self {
        let lines: Vec<&[u8]> =
            text.lines().take_while(|line| !line.is_empty()).map(str::as_bytes).collect();
        let legend: BTreeMap<u8, &str> = (text.lines().skip(lines.len()))
            .filter_map(|line| line.split_once(' '))
            .filter_map(|(letter, animal)| Some((letter.bytes().next()?, animal)))
            .collect();
        let mark = |line: u8, at: u8| lines.get(usize::from(line))?.get(usize::from(at)).copied();
        // Numbered by row and column, so that a space's number says where it is.
        let number = |row: u8, column: u8| Space(u32::from(row) * 10 + u32::from(column));

        let (mut links, mut entrance) = (Vec::new(), Vec::new());
        let (mut garages, mut cages, mut squares) =
            (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (row, line) in (0..).zip(lines.iter().step_by(2)) {
            for (column, &sign) in (0..).zip(line.iter().step_by(2)) {
                let space = number(row, column);
                match (sign, legend.get(&sign)) {
                    (b'.', _) => continue,
                    (b'E', _) => entrance.push(space),
                    (b'1'..=b'9', _) => drop(garages.insert(sign, space)),
                    (_, Some(&animal)) => drop(cages.insert(animal.to_owned(), space)),
                    _ => {}
                }
                squares.insert(space, Square { row, column });
                if mark(2 * row, 2 * column + 1) == Some(b'-') {
                    links.push([space, number(row, column + 1)]);
                }
                if mark(2 * row + 1, 2 * column) == Some(b'|') {
                    links.push([space, number(row + 1, column)]);
                }
            }
        }
        let garages = garages.into_values().collect();
        Self { components: ComponentsData { links, entrance, garages, cages }, squares }
    }
}
