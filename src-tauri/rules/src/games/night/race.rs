//! Who has arrived, in which place, and who plays next (N23, N24).

use std::collections::BTreeSet;

use crate::{PerSeat, Seat, Seats};

/// Who has reached GOAL, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    seats: Seats,
    places: PerSeat<Option<u8>>,
    winning_round_is_over: bool,
}

impl Race {
    pub(crate) fn new(seats: Seats, pawns: usize) -> Self {
        Self { seats, places: (0..pawns).map(|_| None).collect(), winning_round_is_over: false }
    }

    /// Each pawn's finishing rank, from 1.
    pub fn places(&self) -> &[Option<u8>] {
        &self.places
    }

    /// The pawn that `seat` moves: in co-op all share one (N26).
    pub fn pawn_of(&self, seat: Seat) -> usize {
        seat.index().min(self.places.len() - 1)
    }

    /// Whether `seat` has reached GOAL.
    pub fn has_arrived(&self, seat: Seat) -> bool {
        self.places[self.pawn_of(seat)].is_some()
    }

    /// Whether nobody is still on the way.
    pub fn all_have_arrived(&self) -> bool {
        self.places.iter().all(Option::is_some)
    }

    /// Whether the winners are known, so that the race can end here.
    pub fn may_stop(&self) -> bool {
        self.winning_round_is_over
    }

    /// Notes an arrival and gives its place.
    pub(crate) fn arrive(&mut self, seat: Seat) -> u8 {
        let place = match self.places.iter().flatten().max() {
            Some(last) if self.winning_round_is_over => last + 1,
            _ => 1,
        };
        let pawn = self.pawn_of(seat);
        self.places[pawn] = Some(place);
        place
    }

    /// Corrects one pawn's place. Only first place is shared, so the others make room or move up.
    pub(crate) fn set_place(&mut self, seat: Seat, place: Option<u8>) {
        let pawn = self.pawn_of(seat);
        let is_rising = self.places[pawn].is_none() || place < self.places[pawn];
        self.places[pawn] = place;
        let rank = |index: usize, place: u8| match place {
            1 => 0,
            _ => 2 * place + u8::from((index == pawn) != is_rising),
        };
        let ranks: PerSeat<_> =
            self.places.iter().enumerate().map(|(index, it)| Some(rank(index, (*it)?))).collect();
        let distinct: BTreeSet<u8> = ranks.iter().flatten().copied().collect();
        let place = |rank: &Option<u8>| Some(distinct.range(..=(*rank)?).count() as u8);
        self.places = ranks.iter().map(place).collect();
    }

    /// Corrects whether the winning round is over. With a second place, it is.
    pub(crate) fn set_decided(&mut self, is_over: bool) {
        self.winning_round_is_over = is_over || self.places.iter().flatten().any(|&it| it > 1);
    }

    /// Passes the turn to the next seat that has not arrived.
    pub(crate) fn pass_on(&mut self, seat: Seat) -> Seat {
        for next in self.seats.after(seat) {
            if next == self.seats.first() && self.places.iter().any(Option::is_some) {
                self.winning_round_is_over = true;
            }
            if !self.has_arrived(next) {
                return next;
            }
        }
        seat
    }
}
