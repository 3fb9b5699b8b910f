//! What each player has done, and the praise that comes of it.

use std::collections::{BTreeMap, BTreeSet};

use zoo_wire::night::Place;
use zoo_wire::panic::Die;
use zoo_wire::{Deed, Praise, Progress, Seat};

/// The finest first.
const PRAISEWORTHY: [Deed; 9] = [
    Deed::Streak,
    Deed::Steps,
    Deed::Friends,
    Deed::Treasures,
    Deed::Places,
    Deed::Homecomings,
    Deed::Cars,
    Deed::PensOpened,
    Deed::SpacesWalked,
];

#[derive(Clone)]
pub(crate) struct Tally {
    pub seats: Vec<Doings>,
    pub rolls: [u32; 6],
}

#[derive(Clone, Default)]
pub(crate) struct Doings {
    pub stickers: Progress,
    counts: BTreeMap<Deed, u32>,
    places: BTreeSet<Place>,
    streak: u32,
    stepped_this_turn: bool,
}

impl Doings {
    pub fn add(&mut self, deed: Deed, count: usize) {
        *self.counts.entry(deed).or_default() += count as u32;
    }

    pub fn turn_up(&mut self, place: Place) {
        if self.places.insert(place) {
            self.add(Deed::Places, 1);
        }
    }

    pub fn step(&mut self) {
        self.add(Deed::Steps, 1);
        self.streak += u32::from(!self.stepped_this_turn);
        self.stepped_this_turn = true;
        if self.streak > self.count(Deed::Streak).max(1) {
            self.counts.insert(Deed::Streak, self.streak);
        }
    }

    pub fn end_turn(&mut self) {
        if !std::mem::take(&mut self.stepped_this_turn) {
            self.streak = 0;
        }
    }

    fn count(&self, deed: Deed) -> u32 {
        self.counts.get(&deed).copied().unwrap_or(0)
    }

    fn deeds(&self) -> impl Iterator<Item = Deed> {
        PRAISEWORTHY.into_iter().filter(|&deed| self.count(deed) > 0)
    }
}

impl Tally {
    pub fn new(seats: usize) -> Self {
        Self { seats: vec![Doings::default(); seats], rolls: [0; 6] }
    }

    pub fn of(&mut self, seat: Seat) -> &mut Doings {
        &mut self.seats[seat.index()]
    }

    pub fn roll(&mut self, die: Die) {
        self.rolls[usize::from(die.pips()) - 1] += 1;
    }

    pub fn forget_stickers(&mut self) {
        self.seats.iter_mut().for_each(|doings| doings.stickers = Progress::default());
    }

    /// For each seat, a deed that nobody else is praised for and, if possible, that it did best.
    pub fn praise(&self) -> Vec<Praise> {
        let mut praise = vec![Praise { deed: Deed::Company, count: 0 }; self.seats.len()];
        // Whoever has the fewest deeds picks first, so that one is left for them.
        let mut order: Vec<usize> = (0..self.seats.len()).collect();
        order.sort_by_key(|&seat| self.seats[seat].deeds().count());
        for seat in order {
            let own = &self.seats[seat];
            let taken = |deed| praise.iter().any(|given| given.deed == deed);
            let outdone = |deed| self.seats.iter().any(|other| other.count(deed) > own.count(deed));
            if let Some(deed) = own.deeds().min_by_key(|&deed| (taken(deed), outdone(deed))) {
                praise[seat] = Praise { deed, count: own.count(deed) };
            }
        }
        praise
    }
}
