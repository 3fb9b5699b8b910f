//! The game's side of the director: its words and timing, and how its own state changes.

use std::mem;

use zoo_wire::any::Act;
use zoo_wire::night::{Cell, Event, NightGame, Phase, outing};
use zoo_wire::{Settings, Tip};

use super::show::Night;
use super::state::{FetchSecret, Message, Peek};
use super::{cues, prompt, tips};
use crate::play::{Cue, Effect, Effects, Moment, Prompt, Script};

impl Script for NightGame {
    fn cue(night: &Night, event: &outing::Event) -> Cue {
        cues::cue(night, *event)
    }

    fn prompt(night: &Night, settings: &Settings) -> Prompt {
        prompt::prompt(night, settings)
    }

    fn tips(night: &Night) -> Vec<Tip> {
        tips::due(night)
    }

    fn explain(night: &Night, tip: Tip) -> Prompt {
        tips::explain(night, tip)
    }

    fn thinking_millis(night: &Night) -> u32 {
        if night.scene.phase == Phase::Choosing { 1300 } else { 800 }
    }

    fn is_choosing(night: &Night) -> bool {
        night.own.asking.is_some() || night.own.doubted.is_some()
    }

    /// Whoever has watched what they missed is holding the device.
    fn is_handed_over(night: &Night) -> bool {
        night.view.may_watch
    }

    fn update(night: &mut Night, message: Message, effects: &mut Effects<Self>) {
        let is_looking = night.own.peek.is_on();
        match message {
            // A tap that had to wait may come after the friend has been paid.
            Message::Ask(asking) => night.own.asking = asking.filter(|it| night.may_ask(it.friend)),
            Message::Doubt(colour) => {
                night.own.doubted = colour.filter(|colour| night.choices().takes.contains(colour));
            }
            Message::RemindToPeek if night.own.peek == Peek::Due => night.own.peek = Peek::Overdue,
            Message::RemindToPeek => {}
            Message::ToggleLook if is_looking => look_away(night, effects),
            Message::LookAway => look_away(night, effects),
            Message::Look | Message::ToggleLook => look(night, effects),
            Message::Seen(sights) if is_looking => {
                night.own.peek = Peek::Showing(sights);
                // For a screen reader, and never the narrator.
                let words = sights.map(|sight| night.showing(sight.cell, sight.tile));
                effects.extend(words.map(Effect::AnnounceSecret));
            }
            // The finger lifted while the backend was answering.
            Message::Seen(_) => {}
        }
    }

    fn follow(night: &mut Night, moment: Moment, effects: &mut Effects<Self>) {
        match moment {
            Moment::Beat => {
                let replaying = night.is_replaying();
                if let Some(event) = night.plain_event() {
                    mark(&mut night.own.marked, &event, replaying);
                }
            }
            Moment::Cut => night.own.marked.clear(),
            Moment::Conceal => look_away(night, effects),
            Moment::Accepted(Act::AskOwl { .. }) => {
                (night.own.asking, night.own.peek) = (None, Peek::Due);
                if !night.view.others_look_away {
                    look(night, effects);
                }
            }
            Moment::Accepted(Act::ChangeSeating { .. }) | Moment::Step(_) => {}
            Moment::Accepted(_) | Moment::Refused => {
                (night.own.asking, night.own.doubted) = (None, None)
            }
            // The Owl was asked before this screen was opened.
            Moment::Rest if !night.details.marked.is_empty() => {
                let marked = mem::take(&mut night.details.marked);
                night.own.marked =
                    Cell::all().filter(|cell| marked.contains(&(cell.index() as u8))).collect();
                night.own.peek = Peek::Due;
            }
            Moment::Rest => {}
        }
    }
}

fn look(night: &mut Night, effects: &mut Effects<NightGame>) {
    if !night.own.peek.is_on() {
        night.own.peek = Peek::Fetching;
    }
    effects.push(Effect::Own(FetchSecret(night.view.revision)));
}

fn look_away(night: &mut Night, effects: &mut Effects<NightGame>) {
    if night.own.peek.is_on() && mem::take(&mut night.own.peek).sights().is_some() {
        effects.push(Effect::ForgetSecrets);
    }
}

/// Keeps track of the tiles to single out: the Owl's or, where a replay shows all, the flipped ones.
fn mark(marked: &mut Vec<Cell>, event: &Event, replaying: bool) {
    match *event {
        Event::Flipped(sight) if replaying => marked.push(sight.cell),
        Event::OwlLooked { cells, .. } => marked.extend(cells),
        Event::RocHopped { from, to, .. }
        | Event::BeastSwapped { from, to }
        | Event::DragonSwapped(from, to) => {
            for cell in marked.iter_mut().filter(|cell| [from, to].contains(cell)) {
                *cell = if *cell == from { to } else { from };
            }
        }
        Event::TilesHidden => marked.clear(),
        _ => {}
    }
}
