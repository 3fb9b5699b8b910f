//! The companion to Zoo Panic at the table.

use rand::Rng;
use zoo_rules::panic::companion::{Books, Entry, Event, Setup, TROPHIES};
use zoo_rules::panic::{COMPANY, Die};
use zoo_rules::{Company, Game};
use zoo_wire::panic::Rolls;
use zoo_wire::panic::companion::PanicCompanion;
use zoo_wire::{Act, Offer, Options, Seat, any};

use super::rolls::RollCounts;
use crate::companion::offers;
use crate::hosted::{Advance, Hosted, Undoing};
use crate::tally::Tally;

/// One roll is as legal as another.
const ANY_ROLL: Die = Die::ALL[0];

fn entry(act: Act, roll: impl FnOnce() -> Die) -> Option<Entry> {
    Some(match act {
        Act::RollDie => Entry::Roll(roll()),
        Act::NoteCar => Entry::Car,
        Act::NoteTrophy => Entry::Trophy,
        Act::NoteFinish { seat } => Entry::Finish(seat),
        Act::EndTurn => Entry::End,
        _ => return None,
    })
}

impl Hosted for Books {
    type Types = PanicCompanion;
    type Bot = ();
    type Terms = ();
    type Notes = RollCounts;

    fn seats(setup: &Setup) -> u8 {
        setup.seats
    }

    fn company(_: &Setup) -> Company {
        COMPANY
    }

    fn again(setup: &Setup, (): &(), options: &mut Options) -> Seat {
        options.panic.own_die = setup.own_die;
        setup.first
    }

    fn stage(&self, setup: &Setup, (): &()) -> Setup {
        setup.clone()
    }

    fn choices(&self, setup: &Setup, allowed: &[Entry], _: Option<Entry>) -> Vec<Offer> {
        let acts = ((!setup.own_die).then_some(Act::RollDie).into_iter())
            .chain([Act::NoteCar, Act::NoteTrophy])
            .chain((0..setup.seats).map(|seat| Act::NoteFinish { seat: Seat(seat) }))
            .chain([Act::EndTurn]);
        let entries = acts.filter_map(|act| Some((act, entry(act, || ANY_ROLL)?)));
        offers(entries, allowed, |entry| self.check(entry))
    }

    fn action(act: any::Act, chance: &mut impl Rng) -> Option<Entry> {
        entry(act.released()?, || Die::roll(chance))
    }

    /// The end of a turn rolls for the next, so that a plain turn is one tap.
    fn by_itself(&self, entry: Entry, chance: &mut impl Rng) -> Vec<Entry> {
        let rolls = entry == Entry::End && self.check(Entry::Roll(ANY_ROLL)).is_ok();
        rolls.then(|| Entry::Roll(Die::roll(chance))).into_iter().collect()
    }

    fn undoing(&self, entry: Entry, last: Option<Entry>) -> Undoing {
        match (last, entry) {
            (Some(Entry::End), Entry::Roll(_)) => Undoing::WithPrevious,
            _ => Undoing::Alone,
        }
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
    }

    fn note(&self, _: &Setup, _: Seat, event: &Event, _: &mut Tally, rolls: &mut RollCounts) {
        if let Event::Entered(Entry::Roll(die)) = *event {
            rolls.add(die);
        }
    }

    fn advance(&self, _: &Setup) -> Advance {
        let scene = self.scene();
        let winners = scene.winners.to_vec();
        Advance { done: TROPHIES - scene.trophies_left, goal: TROPHIES, winners }
    }

    fn summary(_: &Setup, (): &()) {}

    fn outcome(&self, setup: &Setup, rolls: &RollCounts) -> Rolls {
        Rolls((!setup.own_die).then_some(rolls.0))
    }
}
