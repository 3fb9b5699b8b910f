//! How the board of Zoo Panic is drawn.

use zoo_rules::panic::{Components, Space};
use zoo_wire::panic::{ANIMALS, Ground, PanicStage, PenLook, SpaceLook};

use super::board::{self, Board};

/// Each animal's picture.
pub(super) fn pictures(board: &Components) -> Vec<String> {
    let names: Vec<&str> = board.data().cages.keys().map(String::as_str).collect();
    crate::pictures::borrow(&names, &ANIMALS)
}

pub(super) fn stage(board: &Components, kept: Option<&Board>, quick: bool) -> PanicStage {
    let squares = board::squares(kept, board);
    let spaces = board.spaces().iter().zip(&squares);
    let pens = pictures(board).into_iter().zip(board.animals());
    PanicStage {
        rows: squares.iter().map(|square| square.row + 1).max().unwrap_or(0),
        columns: squares.iter().map(|square| square.column + 1).max().unwrap_or(0),
        spaces: spaces
            .map(|(&space, &square)| SpaceLook { space, square, ground: ground(board, space) })
            .collect(),
        links: board.data().links.clone(),
        pens: pens.map(|(art, animal)| PenLook { art, home: board.home(animal) }).collect(),
        quick,
    }
}

fn ground(board: &Components, space: Space) -> Ground {
    match board.cage(space) {
        Some(animal) => Ground::Pen(animal),
        None if board.data().entrance.contains(&space) => Ground::Entrance,
        None if board.data().garages.contains(&space) => Ground::Garage,
        None => Ground::Path,
    }
}
