//! The companion to Night at the Zoo at the table.

use zoo_rules::Game;
use zoo_rules::companion::night::{Books, Entry, Event, Setup};
use zoo_rules::night::{Colour, Friend, Gust, Mode, Shift, Wish};
use zoo_rules::panic::Die;
use zoo_wire::{self as wire, Act, Choices, Stage};

use super::{night, offers};
use crate::hosted::{Hosted, Standing, Undoing};

impl Hosted for Books {
    type Bot = ();

    fn stage(&self, setup: &Setup) -> Stage {
        Stage::NightCompanion(setup.clone())
    }

    fn shown(&self) -> wire::Scene {
        wire::Scene::NightCompanion(self.scene())
    }

    fn told(event: Event) -> wire::Event {
        wire::Event::NightCompanion(event)
    }

    fn choices(&self, setup: &Setup, allowed: &[Entry], _: Option<Entry>) -> Choices {
        let has_storm = setup.mode.has_storm();
        let belongs = |act: &Act| match act {
            Act::NoteGust { .. } | Act::AskDragon { .. } | Act::NoteRotation => has_storm,
            Act::NoteFriend { friend: Friend::Dragon } => !has_storm,
            Act::TakeTreasure { .. } => setup.keep_backpacks,
            Act::StopRace => setup.mode != Mode::Coop,
            _ => true,
        };
        let acts = (Gust::ALL.map(|gust| Act::NoteGust { gust }).into_iter())
            .chain(Colour::ALL.map(|colour| Act::TakeTreasure { colour }))
            .chain(Friend::ALL.map(|friend| Act::NoteFriend { friend }))
            .chain(Shift::ALL.map(|shift| Act::AskDragon { wish: Wish::Storm(shift) }))
            .chain([Act::NoteArrival, Act::EndTurn, Act::NoteRotation, Act::StopRace]);
        offers::<Self>(acts.filter(belongs), allowed, |entry| self.check(entry))
    }

    fn action(act: Act, _: Die) -> Option<Entry> {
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

    fn undoing(&self, _: Entry, _: Option<Entry>) -> Undoing {
        Undoing::Alone
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
    }

    /// The books know no steps, so arrivals show how far the game has come.
    fn standing(&self, setup: &Setup) -> Standing {
        let places = self.scene().places;
        Standing {
            mode: Some(setup.mode),
            done: places.iter().flatten().count() as u8,
            goal: places.len() as u8,
            winners: night::winners(setup.mode, setup.seats, &places),
            ..Standing::default()
        }
    }
}
