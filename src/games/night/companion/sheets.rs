//! The corrections, and the rules that the figures tell.

use std::collections::BTreeSet;

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::any::Act;
use zoo_wire::night::companion::{Correction, Entry};
use zoo_wire::night::{Colour, Mode};

use super::books::Books;
use super::marks;
use crate::games::night::pieces::{gem, medal};
use crate::games::night::stop;
use crate::play::Controls;
use crate::play::companion::{
    LAST, MEND, counter, counter_to_the_end, last_correction, last_turns, mend, player_card, rule,
    whose_turn,
};
use crate::widgets::art;

/// The sheet called `name`.
pub fn sheet(books: &Books, controls: &Controls, name: &str) -> Html {
    if let Some(seat) = books.seats().find(|seat| LAST[seat.index()] == name) {
        return last_arrival(books, controls, seat);
    }
    let mode = books.stage.mode;
    let part = match name {
        MEND => return corrections(books, controls),
        stop::STOP => return stop::sheet(controls, Act::NoteEntry { entry: Entry::Stop }),
        "small-roc" => (name, t!("rule-small-roc")),
        "big-roc" => (name, t!("rule-big-roc")),
        "beast" if mode == Mode::Pro => ("beast-swap", t!("rule-beast")),
        "beast" => ("beast-run", t!("rule-beast-together")),
        "storm" => (name, t!("rule-dial-box", top = books.scene.storm.top)),
        "owl" if mode.is_coop() => (name, t!("rule-owl-together")),
        "owl" => (name, t!("rule-owl")),
        "dragon" if mode.has_storm() => ("dragon-storm", t!("rule-dragon")),
        "dragon" => ("dragon-swap", t!("rule-dragon-swap")),
        _ => (name, [t!("rule-toad"), t!("rule-toad-limits")].join(" ")),
    };
    let is_a_friend = matches!(name, "owl" | "dragon" | "toad");
    rule(controls, if is_a_friend { t!("friend" - name) } else { t!("tile" - name) }, &[part])
}

fn set(correction: Correction) -> Act {
    Act::CorrectNight { correction }
}

/// The last pawn home either shares the win, or comes after all the others.
fn last_arrival(books: &Books, controls: &Controls, seat: Seat) -> Html {
    let behind = books.view.scene.places.iter().flatten().max().map_or(1, |last| last + 1);
    let answer = |place| {
        let words = t!("books-set-place", name = books.name(seat), place = place);
        (medal(place), words, set(Correction::Place(seat, place)))
    };
    last_correction(controls, BTreeSet::from([1, behind]).into_iter().map(answer).collect())
}

/// It shows the backend's latest, since no beat is played under a dialog.
fn corrections(books: &Books, controls: &Controls) -> Html {
    let (scene, mode) = (&books.view.scene, books.stage.mode);
    let is_on_the_way = |seat| scene.places[books.pawn_of(seat)].is_none();
    let everyone = html! {
        <>
            {whose_turn(controls, &books.players, scene.seat, is_on_the_way, |seat| set(Correction::Turn(seat)))}
            if mode.has_storm() {
                {counter(controls, "dial", (art("storm", ""), t!("tile" - "storm")), (scene.storm.level, 1..=scene.storm.top),
                    &|level| set(Correction::Storm(level)))}
            }
            if let Some(left) = scene.turns_left {
                {counter(controls, "sunrise", (art("sun", ""), t!("books-turns-left")), (left, 1..=books.turns_to_sunrise()),
                    &|turns| set(Correction::Sunrise(turns)))}
            }
        </>
    };
    let has_own_counts = books.stage.keep_backpacks || !mode.is_coop();
    let pawns = books.seats().take(scene.places.len()).filter(|_| has_own_counts);
    let own = pawns.map(|seat| own_counts(books, controls, seat)).collect();
    mend(controls, last_turns(&marks::entries(books), &books.players, scene.seat), everyone, own)
}

fn own_counts(books: &Books, controls: &Controls, seat: Seat) -> Html {
    let (scene, is_race) = (&books.view.scene, !books.stage.mode.is_coop());
    let held = scene.backpacks[seat.index()];
    let room = books.view.desk.my_box.backpack.saturating_sub(held.total() as u8);
    let treasure = |colour: Colour| {
        let (does, count) = (format!("{colour}-{}", seat.0), held.of(colour));
        let sign = (gem(colour), t!("treasure" - colour));
        counter(controls, &does, sign, (count, 0..=count + room), &|to| {
            set(Correction::Treasure(seat, colour, to))
        })
    };
    let place = scene.places[seat.index()];
    let others = books.seats().filter(|&other| other != seat && is_race);
    let taken = BTreeSet::from_iter(others.filter_map(|other| scene.places[other.index()]));
    let is_last = place.is_none() && scene.places.iter().filter(|it| it.is_none()).count() == 1;
    let counts = html! {
        <>
            if books.stage.keep_backpacks { {for Colour::ALL.map(treasure)} }
            if is_race {
                {counter_to_the_end(controls, &format!("place-{}", seat.0), (place.map_or_else(|| art("flag", ""), medal), t!("books-place")),
                    (place.unwrap_or(0), 0..=taken.len() as u8 + 1), &|to| set(Correction::Place(seat, to)), is_last.then_some(seat))}
            }
        </>
    };
    player_card(is_race.then(|| books.player(seat)), counts)
}
