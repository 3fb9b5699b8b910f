//! The companion to Zoo Panic at the table.

use zoo_rules::Game;
use zoo_rules::companion::panic::{Books, Entry, Event, Setup, TROPHIES};
use zoo_rules::panic::Die;
use zoo_wire::{self as wire, Act, Choices, Seat, Stage};

use super::offers;
use crate::hosted::{Hosted, Standing, Undoing};
use crate::tally::Tally;

impl Hosted for Books {
    type Bot = ();

    fn stage(&self, setup: &Setup) -> Stage {
        Stage::PanicCompanion(setup.clone())
    }

    fn shown(&self) -> wire::Scene {
        wire::Scene::PanicCompanion(self.scene())
    }

    fn told(event: Event) -> wire::Event {
        wire::Event::PanicCompanion(event)
    }

    fn choices(&self, setup: &Setup, allowed: &[Entry], _: Option<Entry>) -> Choices {
        let acts = ((!setup.own_die).then_some(Act::RollDie).into_iter())
            .chain([Act::NoteCar, Act::NoteTrophy])
            .chain((0..setup.seats).map(|seat| Act::NoteFinish { seat: Seat(seat) }))
            .chain([Act::EndTurn]);
        offers::<Self>(acts, allowed, |entry| self.check(entry))
    }

    fn action(act: Act, die: Die) -> Option<Entry> {
        Some(match act {
            Act::RollDie => Entry::Roll(die),
            Act::NoteCar => Entry::Car,
            Act::NoteTrophy => Entry::Trophy,
            Act::NoteFinish { seat } => Entry::Finish(seat),
            Act::EndTurn => Entry::End,
            _ => return None,
        })
    }

    /// The end of a turn rolls for the next, so that a plain turn is one tap.
    fn by_itself(&self, entry: Entry, die: Die) -> Vec<Entry> {
        let rolls = entry == Entry::End && self.check(Entry::Roll(die)).is_ok();
        rolls.then_some(Entry::Roll(die)).into_iter().collect()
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

    fn note(&self, _: &Setup, _: Seat, event: &Event, tally: &mut Tally) {
        if let Event::Entered(Entry::Roll(die)) = *event {
            tally.roll(die);
        }
    }

    fn standing(&self, setup: &Setup) -> Standing {
        let scene = self.scene();
        Standing {
            done: TROPHIES - scene.trophies_left,
            goal: TROPHIES,
            winners: scene.winners.to_vec(),
            rolls: !setup.own_die,
            ..Standing::default()
        }
    }
}
