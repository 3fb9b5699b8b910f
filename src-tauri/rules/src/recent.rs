//! The latest entries of a companion's books.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Two or three rounds of a busy table.
const LINES: usize = 40;

/// One entry, and whose turn it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line<M> {
    pub seat: Seat,
    pub mark: M,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recent<M>(VecDeque<Line<M>>);

impl<M: Copy> Recent<M> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn add(&mut self, seat: Seat, mark: M) {
        if self.0.len() == LINES {
            self.0.pop_front();
        }
        self.0.push_back(Line { seat, mark });
    }

    pub fn lines(&self) -> Vec<Line<M>> {
        self.0.iter().copied().collect()
    }
}
