//! The game's side of the director: its words and timing, and the keeper who is walking.

use zoo_wire::panic::{Event, Lead, PanicGame, rescue};
use zoo_wire::{Settings, Tip};

use super::show::{Panic, Walker};
use super::{cues, panel, team};
use crate::play::{Cue, Effects, Moment, Prompt, Script};
use crate::widgets::PLAYLET_MILLIS;

impl Script for PanicGame {
    fn cue(panic: &Panic, event: &rescue::Event) -> Cue {
        use rescue::Event::{DiePassed, Rested, RolledTwo, VisitorsStepped, Zoo};
        match *event {
            Zoo(Event::Ended) if team::is_lost(panic) => team::cues::gates_open(),
            Zoo(ref event) => cues::cue(panic, event),
            RolledTwo(dice) => team::cues::rolled(dice),
            DiePassed => team::cues::die_passed(panic),
            Rested(keeper) => team::cues::rested(panic, keeper),
            VisitorsStepped => team::cues::visitors_stepped(panic),
        }
    }

    fn prompt(panic: &Panic, _: &Settings) -> Prompt {
        if panic.stage.is_together { team::prompt(panic) } else { panel::prompt(panic) }
    }

    fn tips(panic: &Panic) -> Vec<Tip> {
        let in_reach = panic.choices().landings.iter().any(|landing| landing.lead == Lead::Car);
        (in_reach && panic.view.hint.is_none()).then_some(Tip::Car).into_iter().collect()
    }

    fn thinking_millis(panic: &Panic) -> u32 {
        if panic.is_about_to_begin() { PLAYLET_MILLIS } else { 700 }
    }

    fn follow(panic: &mut Panic, moment: Moment, _: &mut Effects<Self>) {
        panic.own.walker = match (moment, panic.zoo_event()) {
            (Moment::Step(step), Some(Event::Walked(route))) => {
                route.way.get(step).map(|&at| Walker { at, count: step + 1 })
            }
            (Moment::Beat | Moment::Rest | Moment::Cut, _) => None,
            _ => panic.own.walker,
        };
    }
}
