//! How the board of Zoo Panic is drawn.

use std::sync::LazyLock;

use zoo_rules::panic::{Components, ComponentsData, Panic, Plan, Space, Square, Zoo};
use zoo_wire::{ANIMALS, Ground, PanicStage, PenLook, SpaceLook};

use super::layout;
use crate::games::borrow_pictures;

static SHIPPED: LazyLock<[(Zoo, Plan); 3]> =
    LazyLock::new(|| Zoo::ALL.map(|zoo| (zoo, zoo.plan())));

pub(super) fn shipped(board: &ComponentsData) -> Option<&'static (Zoo, Plan)> {
    SHIPPED.iter().find(|(_, plan)| plan.components == *board)
}

/// Each animal's picture.
pub(super) fn pictures(board: &Components) -> Vec<String> {
    let names: Vec<&str> = board.data().cages.keys().map(String::as_str).collect();
    borrow_pictures(&names, &ANIMALS)
}

pub(super) fn stage(game: &Panic) -> PanicStage {
    let board = game.components();
    let squares: Vec<Square> = match shipped(board.data()) {
        Some((_, plan)) => plan.squares.values().copied().collect(),
        None => layout::squares(board),
    };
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
        quick: !game.exact_landing(),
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
