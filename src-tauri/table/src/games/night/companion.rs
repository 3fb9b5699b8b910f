//! The companion to Night at the Zoo at the table.

use rand::Rng;
use zoo_rules::night::companion::{Entry, Event, Setup};
use zoo_rules::night::ledger::{self, Ledger};
use zoo_rules::night::{Colour, Friend, Gust, Shift, Wish};
use zoo_rules::{AnySetup, Company, Game};
use zoo_wire::night::Summary;
use zoo_wire::night::companion::{Desk, NightCompanion};
use zoo_wire::{Act, Deed, Offer, Options, Seat, any};

use super::winners::winners;
use crate::companion::offers;
use crate::hosted::{Advance, Hosted, Undoing};
use crate::tally::Tally;

fn entry(act: Act) -> Option<Entry> {
    Some(match act {
        Act::NoteGust { gust } => Entry::Gust(gust),
        Act::TakeTreasure { colour } => Entry::Take(colour),
        Act::NoteFriend { friend } => Entry::Ask(friend),
        Act::AskDragon { wish: Wish::Storm(shift) } => Entry::Dragon(shift),
        Act::NoteArrival => Entry::Arrive,
        Act::EndTurn => Entry::End,
        Act::NoteRotation => Entry::Rotate,
        Act::StopRace => Entry::Stop,
        _ => return None,
    })
}

impl Hosted for Ledger {
    type Types = NightCompanion;
    type Bot = ();
    type Terms = ();
    type Notes = ();

    fn seats(setup: &Setup) -> u8 {
        setup.seats
    }

    fn company(setup: &Setup) -> Company {
        setup.mode.company()
    }

    fn again(setup: &Setup, (): &(), Options { night: options, .. }: &mut Options) -> Seat {
        (options.mode, options.keep_backpacks) = (setup.mode, setup.keep_backpacks);
        setup.first
    }

    fn begun_by(setup: &Setup, first: Seat) -> Option<(Setup, AnySetup)> {
        let setup = Setup { first, ..setup.clone() };
        Some((setup.clone(), AnySetup::Released(zoo_rules::Setup::NightCompanion(setup))))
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
        let has_storm = setup.mode.has_storm();
        let belongs = |act: &Act| match act {
            Act::NoteGust { .. } | Act::AskDragon { .. } | Act::NoteRotation => has_storm,
            Act::NoteFriend { friend: Friend::Dragon } => !has_storm,
            Act::TakeTreasure { .. } => setup.keep_backpacks,
            Act::StopRace => !setup.mode.is_coop(),
            _ => true,
        };
        let acts = (Gust::ALL.map(|gust| Act::NoteGust { gust }).into_iter())
            .chain(Colour::ALL.map(|colour| Act::TakeTreasure { colour }))
            .chain(Friend::ALL.map(|friend| Act::NoteFriend { friend }))
            .chain(Shift::ALL.map(|shift| Act::AskDragon { wish: Wish::Storm(shift) }))
            .chain([Act::NoteArrival, Act::EndTurn, Act::NoteRotation, Act::StopRace]);
        let entries = acts.filter(belongs).filter_map(|act| Some((act, entry(act)?)));
        offers(
            entries,
            |it| allowed.contains(&ledger::Entry::Plain(it)),
            |it| self.books().check(it),
        )
    }

    fn desk(&self, tally: &Tally) -> Desk {
        let deeds = [Deed::Friends, Deed::Treasures];
        Desk {
            my_box: self.my_box().clone(),
            objections: self.objections(),
            recent: self.recent(),
            owed: self.owed(),
            owes_a_storm: self.owes_a_storm(),
            is_decided: self.is_decided(),
            praise: if self.is_over() { tally.praise(&deeds) } else { Vec::new() },
        }
    }

    fn action(act: any::Act, _: &mut impl Rng) -> Option<ledger::Entry> {
        match act {
            any::Act::NoteEntry { entry } => Some(ledger::Entry::Late(entry)),
            any::Act::CorrectNight { correction } => Some(ledger::Entry::Set(correction)),
            _ => entry(act.released()?).map(ledger::Entry::Plain),
        }
    }

    fn recorded(&self, entry: ledger::Entry) -> ledger::Entry {
        self.plainest(entry)
    }

    fn undoing(&self, _: ledger::Entry, _: Option<ledger::Entry>) -> Undoing {
        Undoing::Alone
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
    }

    fn note(&self, _: &Setup, seat: Seat, event: &Event, tally: &mut Tally, (): &mut ()) {
        match event {
            Event::Entered(Entry::Take(_)) => tally.of(seat).add(Deed::Treasures, 1),
            Event::Entered(Entry::Ask(_) | Entry::Dragon(_)) => {
                tally.of(seat).add(Deed::Friends, 1)
            }
            _ => {}
        }
    }

    /// The books know no steps, so arrivals show how far the game has come.
    fn advance(&self, setup: &Setup) -> Advance {
        let places = self.scene().places;
        Advance {
            done: places.iter().flatten().count() as u8,
            goal: places.len() as u8,
            winners: winners(setup.mode, setup.seats, &places),
        }
    }

    fn summary(setup: &Setup, (): &()) -> Summary {
        Summary { mode: setup.mode, night: None }
    }

    fn outcome(&self, _: &Setup, (): &()) {}
}
