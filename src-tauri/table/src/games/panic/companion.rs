//! The companion to Zoo Panic at the table.

use rand::Rng;
use zoo_rules::panic::companion::{Entry, Event, Setup, TROPHIES};
use zoo_rules::panic::ledger::Entry::{LateTrophy, Name, Plain, Set};
use zoo_rules::panic::ledger::{self, Ledger};
use zoo_rules::panic::{COMPANY, Die};
use zoo_rules::{AnySetup, Company, Game};
use zoo_wire::panic::Rolls;
use zoo_wire::panic::companion::{Desk, PanicCompanion};
use zoo_wire::{Act, Deed, Offer, Options, Praise, Seat, any};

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

/// Trophies can be corrected, so they are counted from the books and not from the events.
fn praise(ledger: &Ledger, mut tally: Tally) -> Vec<Praise> {
    for (doings, keeper) in tally.seats.iter_mut().zip(ledger.scene().keepers) {
        doings.add(Deed::Homecomings, keeper.trophies.into());
    }
    tally.praise(&[Deed::Homecomings, Deed::Cars])
}

impl Hosted for Ledger {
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

    fn begun_by(setup: &Setup, first: Seat) -> Option<(Setup, AnySetup)> {
        let setup = Setup { first, ..setup.clone() };
        Some((setup.clone(), AnySetup::Released(zoo_rules::Setup::PanicCompanion(setup))))
    }

    fn stage(&self, setup: &Setup, (): &()) -> Setup {
        setup.clone()
    }

    fn choices(
        &self,
        setup: &Setup,
        allowed: &[ledger::Entry],
        _: Option<ledger::Entry>,
    ) -> Vec<Offer> {
        let acts = ((!setup.own_die).then_some(Act::RollDie).into_iter())
            .chain([Act::NoteCar, Act::NoteTrophy])
            .chain((0..setup.seats).map(|seat| Act::NoteFinish { seat: Seat(seat) }))
            .chain([Act::EndTurn]);
        let entries = acts.filter_map(|act| Some((act, entry(act, || ANY_ROLL)?)));
        offers(entries, |it| allowed.contains(&Plain(it)), |it| self.books().check(it))
    }

    fn desk(&self, tally: &Tally) -> Desk {
        Desk {
            objections: self.objections(),
            recent: self.recent(),
            named: self.named().to_vec(),
            nameable: self.nameable(),
            may_double: self.may_double(),
            uncatchable: self.uncatchable(),
            praise: if self.is_over() { praise(self, tally.clone()) } else { Vec::new() },
        }
    }

    fn action(act: any::Act, chance: &mut impl Rng) -> Option<ledger::Entry> {
        match act {
            any::Act::NoteHomecoming => Some(LateTrophy),
            any::Act::NameAnimal { animal } => Some(Name(animal)),
            any::Act::CorrectPanic { correction } => Some(Set(correction)),
            _ => entry(act.released()?, || Die::roll(chance)).map(Plain),
        }
    }

    fn recorded(&self, entry: ledger::Entry) -> ledger::Entry {
        self.plainest(entry)
    }

    fn is_shown_chance(entry: ledger::Entry) -> bool {
        matches!(entry, Plain(Entry::Roll(_)))
    }

    /// The end of a turn rolls for the next, so that a plain turn is one tap.
    fn by_itself(&self, entry: ledger::Entry, chance: &mut impl Rng) -> Vec<ledger::Entry> {
        let rolls = entry == Plain(Entry::End) && self.books().check(Entry::Roll(ANY_ROLL)).is_ok();
        rolls.then(|| Plain(Entry::Roll(Die::roll(chance)))).into_iter().collect()
    }

    fn undoing(&self, entry: ledger::Entry, last: Option<ledger::Entry>) -> Undoing {
        match (last, entry) {
            (Some(Plain(Entry::End)), Plain(Entry::Roll(_))) => Undoing::WithPrevious,
            _ => Undoing::Alone,
        }
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
    }

    fn note(
        &self,
        _: &Setup,
        seat: Seat,
        event: &Event,
        tally: &mut Tally,
        rolls: &mut RollCounts,
    ) {
        match *event {
            Event::Entered(Entry::Roll(die)) => rolls.add(die),
            Event::Entered(Entry::Car) if self.scene().keepers[seat.index()].driving => {
                tally.of(seat).add(Deed::Cars, 1);
            }
            _ => {}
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
