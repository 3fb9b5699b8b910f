//! The companion's words and sounds.

use std::rc::Rc;

use zoo_wire::Settings;
use zoo_wire::any::Act;
use zoo_wire::calls::Buzz;
use zoo_wire::panic::companion::{Claim, Entry, Event, Mark, Objection, PanicCompanion};

use super::books::{Books, word};
use super::marks;
use crate::games::panic::{calls, sounds};
use crate::platform::Sound;
use crate::play::companion::acknowledgement;
use crate::play::{Cue, Effect, Effects, Moment, Prompt, Remark, Script};

impl Script for PanicCompanion {
    fn cue(books: &Books, event: &Event) -> Cue {
        let seat = books.scene.seat;
        match *event {
            Event::Entered(Entry::Roll(die)) => {
                Cue::new(700, sounds::ROLL).announce(t!("die-shows", pips = die.pips()))
            }
            Event::Entered(Entry::Car) if books.keeper(seat).driving => {
                Cue::new(600, sounds::CAR).caption("car", t!("took-car", name = books.name(seat)))
            }
            Event::Entered(Entry::Car) => {
                Cue::new(600, sounds::PARK).caption("sign-park", t!("parked"))
            }
            Event::Entered(Entry::Trophy) => {
                let recipe = books.at_home().last().and_then(|animal| calls::of(word(animal)));
                Cue::new(1100, Sound { recipe, ..sounds::HOME })
                    .caption("trophy", t!("trophy-won"))
                    .buzz(Buzz::Success)
            }
            Event::Entered(Entry::Finish(seat)) => Cue::new(900, Sound::CALM)
                .caption("ice-cream", t!("retired", name = books.name(seat))),
            Event::Entered(Entry::End) => Cue { millis: 300, ..Cue::default() },
            Event::TurnBegan(seat) => Cue::new_turn(books.player(seat)),
            Event::Ended => Cue::new(400, Sound::WIN).announce(t!("all-home")),
        }
    }

    fn prompt(books: &Books, _: &Settings) -> Prompt {
        let (seat, desk) = (books.scene.seat, &books.view.desk);
        let (name, keeper) = (books.name(seat), books.keeper(seat));
        let to = |words| Prompt::to(books.player(seat), words);
        let go_on = || to(t!("books-go-on")).routine(t!("books-go-on.again"));
        let car = books.this_turn().find(|mark| matches!(mark, Mark::TookCar | Mark::Parked));
        if keeper.retired {
            return to(t!("retired", name = name));
        }
        if car == Some(Mark::TookCar) && keeper.driving && !desk.may_double {
            return Prompt::new("car", t!("books-car-is-yours"));
        }
        if books.objection(Claim::Trophy) == Some(Objection::OneTrophy) {
            let is_named = books.this_turn().any(|mark| matches!(mark, Mark::Named(_)));
            return match (keeper.driving, books.somebody_may_finish(), is_named) {
                (true, _, _) => Prompt::new("sign-park", t!("books-park-now")),
                (_, true, _) => Prompt::new("ice-cream", t!("books-who-finished")),
                (_, _, true) => go_on(),
                _ => Prompt::new("trophy", t!("books-which-animal"))
                    .routine(t!("books-which-animal.again")),
            };
        }
        match (books.scene.die.map(|die| die.pips()), desk.may_double) {
            _ if car == Some(Mark::Parked) => go_on(),
            (Some(pips), true) => {
                to(t!("books-move-or-drive", name = name, pips = pips, double = 2 * pips))
            }
            (Some(pips), false) => to(t!("books-move", name = name, pips = pips)),
            (None, true) => to(t!("books-roll-driving", name = name)),
            (None, false) => to(t!("roll", name = name)),
        }
    }

    fn acknowledges(books: &Books, act: Act) -> Option<Remark> {
        let correction = match act {
            Act::NameAnimal { animal } => {
                let said = move || t!("came-home", animal = t!("animal.subject" - word(animal)));
                return Some(Rc::new(move || Prompt::new(word(animal), said())));
            }
            Act::CorrectPanic { correction } => Some(marks::of(books, Mark::Set(correction))),
            _ => None,
        };
        acknowledgement(&marks::entries(books), act, correction)
    }

    fn follow(_: &mut Books, moment: Moment, effects: &mut Effects<Self>) {
        if let Moment::Accepted(Act::NameAnimal { animal }) = moment {
            effects.extend(calls::of(word(animal)).map(Sound::of).map(Effect::Sound));
        }
    }
}
