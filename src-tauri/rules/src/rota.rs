//! Which turn of a cardboard game it is, so that a turn can be given back as well as passed on.

use crate::{Seat, Seats};

/// Turns are numbered from 0, and a seat that is skipped uses up its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rota {
    seats: Seats,
    now: usize,
    /// The turn that has just ended.
    previous: Option<usize>,
    furthest: usize,
}

impl Rota {
    pub fn new(seats: Seats) -> Self {
        Self { seats, now: 0, previous: None, furthest: 0 }
    }

    pub fn now(&self) -> usize {
        self.now
    }

    pub fn round_of(&self, turn: usize) -> usize {
        turn / self.seats.count()
    }

    /// The seat's first turn after this one.
    fn next_of(&self, seat: Seat) -> usize {
        let (count, first) = (self.seats.count(), self.seats.first().index());
        self.now + count - (first + self.now + count - seat.index()) % count
    }

    /// The seat's latest turn, which may be this one.
    pub fn latest_of(&self, seat: Seat) -> Option<usize> {
        self.next_of(seat).checked_sub(self.seats.count())
    }

    /// The mover's turn before this one.
    pub fn a_round_ago(&self) -> Option<usize> {
        self.now.checked_sub(self.seats.count())
    }

    pub fn pass_to(&mut self, seat: Seat) {
        self.go_to(self.next_of(seat), Some(self.now));
    }

    /// Goes on to a turn that was given back, back to the one that has just ended, or else the
    /// shorter way round the table.
    pub fn correct_to(&mut self, seat: Seat) {
        let on = self.next_of(seat);
        let is_meant = |&back: &usize| {
            on > self.furthest && (self.previous == Some(back) || self.now - back <= on - self.now)
        };
        self.go_to(self.latest_of(seat).filter(is_meant).unwrap_or(on), None);
    }

    fn go_to(&mut self, turn: usize, previous: Option<usize>) {
        (self.now, self.previous, self.furthest) = (turn, previous, self.furthest.max(turn));
    }
}
