//! What each player does that is worth praise or a sticker.

use std::collections::BTreeSet;

use zoo_rules::Game;
use zoo_rules::night::{Event, Night, Place, Tile};
use zoo_wire::{Deed, MAX_SEATS, Seat};

use super::stage;
use crate::tally::Tally;

pub(crate) type Notes = [SeatNotes; MAX_SEATS];

#[derive(Clone, Default)]
pub(crate) struct SeatNotes {
    places: BTreeSet<Place>,
    streak: u32,
    stepped_this_turn: bool,
}

pub(super) fn note(
    game: &Night,
    maps: &[String],
    seat: Seat,
    event: &Event,
    tally: &mut Tally,
    notes: &mut Notes,
) {
    let (doings, notes) = (tally.of(seat), &mut notes[seat.index()]);
    match *event {
        Event::Flipped(sight) => {
            if let Tile::Place(place) = sight.tile {
                doings.add(Deed::Places, notes.places.insert(place).into());
            }
        }
        Event::Stepped => {
            doings.add(Deed::Steps, 1);
            notes.streak += u32::from(!std::mem::replace(&mut notes.stepped_this_turn, true));
            if notes.streak > 1 {
                doings.reach(Deed::Streak, notes.streak);
            }
        }
        Event::Took(_) => doings.add(Deed::Treasures, 1),
        Event::Paid(_) => doings.add(Deed::Friends, 1),
        Event::TilesHidden if !std::mem::take(&mut notes.stepped_this_turn) => notes.streak = 0,
        Event::Arrived { .. } => {
            let scene = game.scene();
            let pawn = scene.pawn_of(seat);
            let creature = &stage::creatures(maps)[pawn];
            let seats = (0..tally.seats.len() as u8).map(Seat);
            for owner in seats.filter(|&owner| scene.pawn_of(owner) == pawn) {
                tally.of(owner).stickers.missions.insert(creature.clone());
            }
        }
        _ => {}
    }
}
