//! Setting up the real box, and the prizes at the end.

use yew::prelude::*;
use zoo_wire::night::{Mode, Tile};
use zoo_wire::{Ending, Seat};

use super::{NightBooks, picture};
use crate::night::{pieces, prize, sunrise};
use crate::play::{Card, Story, verdict};
use crate::widgets::avatar;

/// N5 to N7, N26 and N27.
pub fn set_up(books: &NightBooks) -> Story {
    let (mode, first) = (books.setup.mode, books.setup.first);
    let extras = mode.extra_tiles().map(|tile| match tile {
        Tile::BigRoc => picture("big-roc"),
        Tile::SmallRoc => picture("small-roc"),
        Tile::Beast => picture("beast"),
        _ => picture("storm"),
    });
    let coop = mode == Mode::Coop;
    let steps = [
        Some((extras.into_iter().collect(), t!("books-tiles" - mode))),
        Some((
            picture("hand"),
            if mode == Mode::Pro { t!("books-lay-out-pro") } else { t!("books-lay-out") },
        )),
        coop.then(|| (picture("beast"), t!("books-place-beast"))),
        Some((picture("map"), if coop { t!("books-one-map") } else { t!("books-each-a-map") })),
        mode.has_storm().then(|| (picture("storm"), t!("books-dial"))),
        Some((avatar(books.show.player(first)), t!("books-begins", name = books.show.name(first)))),
    ];
    let (extra, aside) = super::set_up(steps.into_iter().flatten().collect());
    Story {
        picture: "scene-opening",
        title: t!("books-set-up"),
        words: t!("opening"),
        extra,
        aside,
        ..Story::default()
    }
}

pub fn ending(books: &NightBooks, ending: &Ending) -> Story {
    if ending.winners.is_empty() {
        return sunrise();
    }
    let mut seats: Vec<Seat> = books.show.seats().collect();
    seats.sort_unstable_by_key(|&seat| (books.place(seat).unwrap_or(u8::MAX), seat));
    let card = |seat| {
        let place = books.place(seat);
        Card {
            lines: vec![prize(place)],
            badge: place.map_or(html! {}, pieces::medal),
            ..Card::new(seat)
        }
    };
    let (title, words) = match books.setup.mode {
        Mode::Coop => (t!("coop-won-title"), t!("coop-won")),
        _ => (verdict(books.show, ending), t!("race-over")),
    };
    Story {
        picture: "cover-night",
        title,
        words,
        cards: seats.into_iter().map(card).collect(),
        ..Story::default()
    }
}
