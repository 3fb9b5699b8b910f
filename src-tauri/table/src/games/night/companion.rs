//! The companion to Night at the Zoo at the table.

use rand::Rng;
use zoo_rules::night::companion::{Books, Entry, Event, Setup};
use zoo_rules::night::{Colour, Friend, Gust, Shift, Wish};
use zoo_rules::{Company, Game};
use zoo_wire::night::Summary;
use zoo_wire::night::companion::NightCompanion;
use zoo_wire::{Act, Offer, Options, Seat, any};

use super::winners::winners;
use crate::companion::offers;
use crate::hosted::{Advance, Hosted, Undoing};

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

impl Hosted for Books {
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

    fn stage(&self, setup: &Setup, (): &()) -> Setup {
        setup.clone()
    }

    fn choices(&self, setup: &Setup, allowed: &[Entry], _: Option<Entry>) -> Vec<Offer> {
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
        offers(entries, allowed, |entry| self.check(entry))
    }

    fn action(act: any::Act, _: &mut impl Rng) -> Option<Entry> {
        entry(act.released()?)
    }

    fn undoing(&self, _: Entry, _: Option<Entry>) -> Undoing {
        Undoing::Alone
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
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
