//! Each entry as a picture and a few words.

use std::rc::Rc;

use zoo_wire::panic::companion::{Correction, Mark};
use zoo_wire::{Line, Seat};

use super::books::{Books, word};
use crate::games::panic::pieces;
use crate::names;
use crate::play::companion::{Entered, Role, signed};
use crate::play::{Prompt, Remark};
use crate::widgets::{art, avatar, icon};

/// The latest entries, oldest first.
pub fn entries(books: &Books) -> Vec<Entered> {
    let entered = |&Line { seat, mark }: &Line<Mark>| {
        let role = match mark {
            Mark::End => Role::EndsTurn,
            Mark::Rolled(_) => Role::FollowsTheEnd,
            Mark::Set(_) => Role::Correction,
            _ => Role::Happening,
        };
        Entered { seat, what: of(books, mark), role }
    };
    books.view.desk.recent.iter().map(entered).collect()
}

/// One entry.
pub fn of(books: &Books, mark: Mark) -> Remark {
    let players = books.players.clone();
    Rc::new(move || {
        let about = |seat: Seat, picture: &'static str, words: &dyn Fn(String) -> String| {
            let player = players[seat.index()].clone();
            let words = words(names::player(&player));
            Prompt::showing(move || signed(avatar(&player), art(picture, "")), words)
        };
        match mark {
            Mark::Rolled(die) => Prompt::showing(
                move || pieces::die(die, false),
                t!("books-roll", pips = die.pips()),
            ),
            Mark::TookCar => Prompt::new("car", t!("books-take-car")),
            Mark::Parked => Prompt::new("sign-park", t!("books-park-car")),
            Mark::Trophy => Prompt::new("trophy", t!("books-trophy")),
            Mark::Named(animal) => Prompt::new(word(animal), t!("animal" - word(animal))),
            Mark::End => Prompt::showing(|| icon("next"), t!("books-next")),
            Mark::Finished(seat) | Mark::Set(Correction::Finished(seat, true)) => {
                about(seat, "ice-cream", &|name| t!("books-finish", name = name))
            }
            Mark::Set(Correction::Finished(seat, false)) => {
                about(seat, "keeper-hat", &|name| t!("books-set-at-work", name = name))
            }
            Mark::Set(Correction::Turn(seat)) => {
                about(seat, "lantern", &|name| t!("books-set-turn", name = name))
            }
            Mark::Set(Correction::Trophies(seat, count)) => {
                about(seat, "trophy", &|name| t!("books-set-trophies", name = name, count = count))
            }
            Mark::Set(Correction::Driving(seat, true)) => {
                about(seat, "car", &|name| t!("books-set-driving", name = name))
            }
            Mark::Set(Correction::Driving(seat, false)) => {
                about(seat, "sign-park", &|name| t!("books-set-on-foot", name = name))
            }
        }
    })
}
