//! The corrections, and the rule of the car.

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::any::Act;
use zoo_wire::panic::companion::{Claim, Correction, Objection};

use super::books::Books;
use super::marks;
use crate::play::Controls;
use crate::play::companion::{
    LAST, MEND, counter_to_the_end, last_correction, last_turns, mend, player_card, rule,
    whose_turn,
};
use crate::widgets::{Switch, art};

/// The sheet called `name`. It shows the backend's latest, since no beat is played under a dialog.
pub fn sheet(books: &Books, controls: &Controls, name: &str) -> Html {
    if let Some(seat) = books.seats().find(|seat| LAST[seat.index()] == name) {
        let count = books.view.scene.keepers[seat.index()].trophies + 1;
        let words = t!("books-set-trophies", name = books.name(seat), count = count);
        let answer = (art("trophy", ""), words, set(Correction::Trophies(seat, count)));
        return last_correction(controls, vec![answer]);
    }
    if name != MEND {
        let parts = [("car", t!("rule-car")), ("park", t!("rule-park"))];
        return rule(controls, t!("rulebook-cars"), &parts);
    }
    let (scene, players) = (&books.view.scene, &books.players);
    let is_at_work = |seat: Seat| !scene.keepers[seat.index()].retired;
    let turn =
        whose_turn(controls, players, scene.seat, is_at_work, |seat| set(Correction::Turn(seat)));
    let own = books.seats().map(|seat| own_counts(books, controls, seat)).collect();
    mend(controls, last_turns(&marks::entries(books), players, scene.seat), turn, own)
}

fn set(correction: Correction) -> Act {
    Act::CorrectPanic { correction }
}

fn own_counts(books: &Books, controls: &Controls, seat: Seat) -> Html {
    let scene = &books.view.scene;
    let keeper = scene.keepers[seat.index()];
    let switch = |does: &str,
                  (picture, label): (&str, String),
                  on: bool,
                  objection: Option<Objection>,
                  correction| {
        let onchange = match objection.filter(|_| !on) {
            Some(objection) => {
                controls.app.on(move |app, _| app.toast(t!("books-why-panic" - objection)))
            }
            None => controls.acts_in_sheet(set(correction)),
        };
        html! { <Switch does={format!("{does}-{}", seat.0)} {label} {on} {onchange}>{art(picture, "")}</Switch> }
    };
    let trophies = (keeper.trophies, 0..=keeper.trophies + scene.trophies_left);
    let (drives, finishes) =
        (books.objection(Claim::Driving(seat)), books.objection(Claim::Finished(seat)));
    let counts = html! {
        <>
            {counter_to_the_end(controls, &format!("trophies-{}", seat.0), (art("trophy", ""), t!("books-trophies")), trophies,
                &|count| set(Correction::Trophies(seat, count)), (scene.trophies_left == 1).then_some(seat))}
            {switch("driving", ("car", t!("books-has-a-car")), keeper.driving, drives, Correction::Driving(seat, !keeper.driving))}
            if keeper.retired || finishes.is_none() {
                {switch("finished", ("ice-cream", t!("books-has-finished")), keeper.retired, None, Correction::Finished(seat, !keeper.retired))}
            }
        </>
    };
    player_card(Some(books.player(seat)), counts)
}
