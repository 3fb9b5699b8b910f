//! Setting up the real box, and the prizes at the end.

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::night::companion::NightCompanion;
use zoo_wire::night::{Mode, Tile};
use zoo_wire::typed::Ending;

use super::books::Books;
use crate::games::night::finale::Finale;
use crate::games::night::pieces;
use crate::games::night::story::{prize, sunrise};
use crate::names;
use crate::play::desk::{self, picture};
use crate::play::{PlayerCard, Story, verdict};
use crate::widgets::avatar;

/// N5 to N7, N26 and N27.
pub fn set_up(books: &Books) -> Story {
    let (mode, first) = (books.stage.mode, books.stage.first);
    let extras = mode.extra_tiles().map(|tile| match tile {
        Tile::BigRoc => picture("big-roc"),
        Tile::SmallRoc => picture("small-roc"),
        Tile::Beast => picture("beast"),
        _ => picture("storm"),
    });
    let coop = mode.is_coop();
    let steps = [
        Some((extras.into_iter().collect(), t!("books-tiles" - mode))),
        Some((
            picture("hand"),
            if mode == Mode::Pro { t!("books-lay-out-pro") } else { t!("books-lay-out") },
        )),
        coop.then(|| (picture("beast"), t!("books-place-beast"))),
        Some((picture("map"), if coop { t!("books-one-map") } else { t!("books-each-a-map") })),
        mode.has_storm().then(|| (picture("storm"), t!("books-dial"))),
        Some((avatar(books.player(first)), t!("books-begins", name = books.name(first)))),
    ];
    let (extra, aside) = desk::set_up(steps.into_iter().flatten().collect());
    Story {
        picture: "scene-opening",
        title: t!("books-set-up"),
        words: t!("opening"),
        extra,
        aside,
        ..Story::default()
    }
}

/// The prizes, or the sunrise.
pub fn ending(books: &Books, ending: &Ending<NightCompanion>) -> Story {
    if ending.winners.is_empty() {
        return sunrise();
    }
    let mut seats: Vec<Seat> = books.seats().collect();
    seats.sort_unstable_by_key(|&seat| (books.place(seat).unwrap_or(u8::MAX), seat));
    let card = |seat| {
        let place = books.place(seat);
        PlayerCard {
            lines: vec![prize(place)],
            badge: place.map_or(html! {}, pieces::medal),
            ..PlayerCard::new(seat)
        }
    };
    let (title, words) = match books.stage.mode {
        mode if mode.is_coop() => (t!("coop-won-title"), t!("coop-won")),
        _ => (verdict(&books.players, &ending.winners), t!("race-over")),
    };
    Story {
        scene: Some(
            html! { <Finale creature={None} face={names::player_art(books.player(ending.winners[0]))} /> },
        ),
        aside: t!("pick-a-drink"),
        title,
        words,
        cards: seats.into_iter().map(card).collect(),
        ..Story::default()
    }
}
