//! Each entry as a picture and a few words.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::night::Gust;
use zoo_wire::night::companion::{Correction, Entry, Mark};
use zoo_wire::typed::Player;
use zoo_wire::{Line, Seat};

use super::books::Books;
use crate::games::night::pieces::{gem, medal};
use crate::names;
use crate::play::companion::{Entered, Role, signed};
use crate::play::{Prompt, Remark};
use crate::widgets::{art, avatar, icon};

/// The latest entries, oldest first.
pub fn entries(books: &Books) -> Vec<Entered> {
    let entered = |&Line { seat, mark }: &Line<Mark>| match mark {
        Mark::Plain(entry) | Mark::Late(entry) => Entered {
            seat,
            what: Rc::new(move || of_entry(entry)),
            role: match entry {
                Entry::End => Role::EndsTurn,
                Entry::Rotate => Role::Aftermath,
                _ => Role::Happening,
            },
        },
        Mark::Set(correction) => {
            Entered { seat, what: of_correction(books, correction), role: Role::Correction }
        }
    };
    books.view.desk.recent.iter().map(entered).collect()
}

/// Something that has happened.
pub fn of_entry(entry: Entry) -> Prompt {
    match entry {
        Entry::Gust(Gust::Blizzard) => Prompt::showing(
            || html! { <span class="two-marks">{art("blizzard", "")}{art("blizzard", "")}</span> },
            t!("books-gust" - Gust::Blizzard),
        ),
        Entry::Gust(gust) => Prompt::new("storm", t!("books-gust" - gust)),
        Entry::Take(colour) => Prompt::showing(move || gem(colour), t!("treasure" - colour)),
        Entry::Ask(friend) => Prompt::new(friend, t!("friend" - friend)),
        Entry::Dragon(shift) => Prompt::showing(
            move || signed(art("dragon", ""), icon(shift.word())),
            t!("shift" - shift),
        ),
        Entry::Arrive => Prompt::new("flag", t!("books-arrive")),
        Entry::End => Prompt::showing(|| icon("next"), t!("books-next")),
        Entry::Rotate => Prompt::new("sign-turn", t!("books-turned")),
        Entry::Stop => Prompt::new("medal-1", t!("stop-race")),
    }
}

/// A count that has been put right.
pub fn of_correction(books: &Books, correction: Correction) -> Remark {
    let players = books.players.clone();
    Rc::new(move || {
        let about = |seat: Seat, picture: Html, words: &dyn Fn(String) -> String| {
            let player: &Player = &players[seat.index()];
            let picture = signed(picture, avatar(player));
            Prompt::showing(move || picture.clone(), words(names::player(player)))
        };
        match correction {
            Correction::Turn(seat) => {
                about(seat, art("lantern", ""), &|name| t!("books-set-turn", name = name))
            }
            Correction::Storm(level) => Prompt::new("storm", t!("books-set-storm", level = level)),
            Correction::Sunrise(turns) => {
                Prompt::new("sun", t!("books-set-sunrise", count = turns))
            }
            Correction::Treasure(seat, colour, count) => about(seat, gem(colour), &|name| {
                t!(
                    "books-set-treasure",
                    name = name,
                    treasure = t!("treasure" - colour),
                    count = count
                )
            }),
            Correction::Place(seat, 0) => {
                about(seat, art("paw", ""), &|name| t!("books-set-on-the-way", name = name))
            }
            Correction::Place(seat, place) => {
                about(seat, medal(place), &|name| t!("books-set-place", name = name, place = place))
            }
            Correction::Box(_) => Prompt::new("box", t!("box-title")),
        }
    })
}
