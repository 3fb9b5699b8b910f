//! The companion's words and sounds.

use std::rc::Rc;

use zoo_wire::Settings;
use zoo_wire::any::Act;
use zoo_wire::calls::Buzz;
use zoo_wire::night::companion::{Correction, Entry, Event, NightCompanion};
use zoo_wire::night::{Mode, Outcome, Shift, Storm};

use super::books::Books;
use super::marks;
use crate::games::night::cues::{arrival, friend_sound};
use crate::games::night::{calls, sounds};
use crate::platform::Sound;
use crate::play::companion::acknowledgement;
use crate::play::{Cue, Prompt, Remark, Script};

impl Script for NightCompanion {
    fn cue(books: &Books, event: &Event) -> Cue {
        let seat = books.scene.seat;
        match *event {
            Event::Entered(entry) => entered(books, entry),
            Event::Arrived { place } => {
                let creature = books.creature(seat);
                Cue::new(1600, Sound { recipe: calls::of(&creature), ..sounds::ARRIVE })
                    .caption(creature, arrival(books.stage.mode, place, books.name(seat)))
                    .buzz(Buzz::Success)
            }
            Event::StormBroke => {
                Cue::new(700, sounds::GALE).caption("storm", t!("storm-broke")).buzz(Buzz::Firm)
            }
            Event::TurnBegan(seat) if books.stage.mode.is_coop() => {
                Cue { sound: Some(sounds::BEAST), ..Cue::new_turn(books.player(seat)) }
            }
            Event::TurnBegan(seat) => Cue::new_turn(books.player(seat)),
            Event::Ended(Outcome::Lost) => {
                Cue::new(1200, sounds::SUNRISE).caption("sun", t!("sunrise-title"))
            }
            Event::Ended(_) => Cue::new(400, Sound::WIN).announce(t!("refusal-game-over")),
        }
    }

    fn prompt(books: &Books, _: &Settings) -> Prompt {
        let (mode, seat, desk) = (books.stage.mode, books.scene.seat, &books.view.desk);
        let (name, to) = (books.name(seat), |words| Prompt::to(books.player(seat), words));
        let owed = desk.owed.pieces().next();
        let prompt = match mode {
            Mode::Pro if books.scene.rotating => {
                Prompt::new("sign-turn", t!("books-turn-board-pro"))
            }
            _ if books.scene.rotating => Prompt::new("sign-turn", t!("books-turn-board")),
            _ if desk.owes_a_storm => Prompt::new("storm", t!("books-owed-storm")),
            _ if owed.is_some() => {
                let gem = owed.map(|colour| format!("gem-{colour}"));
                Prompt::new(gem.unwrap_or_default(), t!("books-owed"))
            }
            Mode::Pro if books.is_turn_under_way() => Prompt::new("beast", t!("books-go-on-pro")),
            Mode::Pro if books.place(seat).is_some() => to(t!("books-arrived", name = name)),
            Mode::Pro if books.is_last_round() => to(t!("books-last-chance-pro", name = name)),
            Mode::Pro => to(t!("books-turn-pro", name = name)),
            _ if books.place(seat).is_some() => to(t!("books-arrived", name = name)),
            _ if books.is_turn_under_way() => {
                to(t!("books-go-on")).routine(t!("books-go-on.again"))
            }
            _ if desk.is_decided => to(t!("race-won", name = name)),
            _ if books.is_last_round() => to(t!("books-last-chance", name = name)),
            Mode::Coop => to(t!("books-turn-coop", name = name)),
            _ => to(t!("books-turn", name = name)).opening_a_turn(books.player(seat)),
        };
        match books.scene.turns_left {
            Some(left) => prompt.with_detail(t!("turns-left", count = left)),
            None => prompt,
        }
    }

    fn acknowledges(books: &Books, act: Act) -> Option<Remark> {
        let correction = match act {
            Act::CorrectNight { correction: Correction::Box(_) } => {
                return Some(Rc::new(|| Prompt::new("box", t!("books-box-in-use"))));
            }
            Act::CorrectNight { correction } => Some(marks::of_correction(books, correction)),
            _ => None,
        };
        acknowledgement(&marks::entries(books), act, correction)
    }
}

/// None in a calm, and the wilder the nearer the dial is to its top.
fn wind(storm: Storm) -> Option<Sound> {
    match storm.level {
        1 => None,
        level if level == storm.top => Some(sounds::GALE),
        level if 2 * level > storm.top => Some(sounds::GUST),
        _ => Some(sounds::FOG),
    }
}

fn entered(books: &Books, entry: Entry) -> Cue {
    let storm = books.scene.storm;
    let level = || t!("storm-level", level = storm.level, top = storm.top);
    let blowing = |millis| Cue::new(millis, wind(storm).unwrap_or(Sound::CALM));
    match entry {
        Entry::Gust(_) => blowing(500).caption("storm", level()),
        Entry::Take(colour) => Cue::new(250, sounds::TREASURE)
            .caption(format_args!("gem-{colour}"), t!("treasure.taken" - colour)),
        Entry::Ask(friend) => {
            Cue::new(1500, friend_sound(friend)).caption(friend, books.help(friend))
        }
        Entry::Dragon(shift) => {
            let cue = if shift == Shift::Up { blowing(900) } else { Cue::new(900, Sound::CALM) };
            cue.caption("dragon", t!("shift.done" - shift)).announce(level())
        }
        Entry::Rotate => Cue::new(700, sounds::ROTATE).caption("storm", t!("books-storm-calmed")),
        Entry::End if books.scene.rotating => Cue { millis: 100, ..Cue::default() },
        Entry::End if books.stage.mode == Mode::Pro => {
            Cue::new(900, sounds::BEAST).caption("beast", t!("books-beast-moves"))
        }
        Entry::End => Cue { millis: 300, sound: wind(storm), ..Cue::default() },
        Entry::Arrive | Entry::Stop => Cue { millis: 300, ..Cue::default() },
    }
}
