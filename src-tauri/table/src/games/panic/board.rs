//! The board that a game is played on, which its save keeps.

use serde::{Deserialize, Serialize};
use zoo_rules::panic::{Components, ComponentsData, Drawing, Square, Zoo};

use super::layout;

/// No board has more spaces than this, so no drawing needs more rows or columns.
const WIDEST: u8 = 200;

/// One of our boards, as it was drawn when the game was dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board {
    pub zoo: Zoo,
    pub drawing: Drawing,
}

impl Board {
    pub(super) fn of(zoo: Zoo) -> Self {
        Self { zoo, drawing: zoo.drawing() }
    }
}

/// Whichever of our zoos is nearer in size.
pub(super) fn nearest_zoo(graph: &ComponentsData) -> Zoo {
    if graph.cages.len() > Zoo::Small.graph().cages.len() { Zoo::Full } else { Zoo::Small }
}

/// A square for each of the graph's spaces, in their order. A graph that came with no drawing, or
/// with one that does not fit it, is given one.
pub(super) fn squares(board: Option<&Board>, graph: &Components) -> Vec<Square> {
    let fits = |drawing: &&Drawing| {
        drawing.keys().eq(graph.spaces())
            && drawing.values().all(|square| square.row.max(square.column) < WIDEST)
            && crate::players::distinct(drawing.values())
    };
    match board.map(|board| &board.drawing).filter(fits) {
        Some(drawing) => drawing.values().copied().collect(),
        None => layout::squares(graph),
    }
}
