//! The zoo that lies where the board would, and fills as the animals come home.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::any::Act;
use zoo_wire::panic::companion::{Claim, Correction, Entry, Event, Mark, Objection, TROPHIES};

use super::books::{Books, word};
use super::marks;
use crate::games::panic::pieces;
use crate::play::companion::{Desk, Hub, entry, figure, foot, ribbon};
use crate::play::{Controls, Prompt, Remark};
use crate::widgets::{art, avatar};

/// The desk.
pub fn desk(books: &Books, controls: &Controls) -> Html {
    let (seat, left) = (books.scene.seat, books.scene.trophies_left);
    let claim = |claim, act, does: &str, class, mark| {
        button(books, controls, (claim, act), does.into(), class, mark)
    };
    let car = if books.keeper(seat).driving { Mark::Parked } else { Mark::TookCar };
    let has_come_home = books.objection(Claim::Trophy) == Some(Objection::OneTrophy);
    let car_class = if car == Mark::Parked && has_come_home { "car due" } else { "car" };
    let honks = books.event() == Some(&Event::Entered(Entry::Car));
    let winner = books.view.desk.uncatchable.map(|seat| {
        ribbon(html! { <>{art("crown", "")}{avatar(books.player(seat))}</> }, t!("books-decided"))
    });
    html! {
        <Desk class="zoo-desk">
            <div class="sky">{winner}</div>
            {pens(books, controls, "far", 0..TROPHIES / 2)}
            <div class="by-the-plaza homecoming">
                <p class="still-out" role="img" aria-label={t!("astray", count = left)}>{art("pen-hider", "alive")}<strong>{left}</strong></p>
                {claim(Claim::Trophy, Act::NoteHomecoming, "trophy", "trophy", Mark::Trophy)}
            </div>
            <div class="by-the-plaza garage">
                {figure(controls, "car", &t!("rulebook-cars"), art("car", ""), honks)}
                {claim(Claim::Car, Act::NoteCar, "car", car_class, car)}
            </div>
            {hub(books).draw(controls)}
            {pens(books, controls, "near", TROPHIES / 2..TROPHIES)}
            {foot(controls, &marks::entries(books), &books.players, seat, finishes(books, controls))}
        </Desk>
    }
}

fn button(
    books: &Books,
    controls: &Controls,
    (claim, act): (Claim, Act),
    does: String,
    class: &'static str,
    mark: Mark,
) -> Html {
    let sign = marks::of(books, mark);
    let objection = books.objection(claim).map(|objection| -> Remark {
        let sign = sign.clone();
        Rc::new(move || Prompt { words: t!("books-why-panic" - objection), ..sign() })
    });
    entry(controls, (act, objection), does, class, sign())
}

fn hub(books: &Books) -> Hub<'_> {
    let player = books.player(books.scene.seat);
    let next =
        Hub { act: Act::EndTurn, does: "done", label: t!("books-next"), player, picture: None };
    let Some(die) = books.scene.die else {
        let picture = Some(html! { <span data-do="big-die">{art("die-unrolled", "")}</span> });
        return match books.objection(Claim::Trophy) {
            _ if books.stage.own_die => next,
            Some(Objection::RollFirst) => {
                Hub { act: Act::RollDie, does: "roll", label: t!("roll-die"), player, picture }
            }
            _ => Hub { picture, ..next },
        };
    };
    let tumbling = matches!(books.event(), Some(Event::Entered(Entry::Roll(_))));
    let double = books.scene.double.filter(|_| books.view.desk.may_double && !tumbling);
    let picture = html! {
        <span class="big-die" style={books.timing(tumbling)}>
            {pieces::die(die, tumbling)}
            if let Some(double) = double {
                <b class="double" role="img" aria-label={t!("or-double", pips = double)}>{art("car", "")}{double}</b>
            }
        </span>
    };
    Hub { picture: Some(picture), ..next }
}

/// After a trophy, each pen that it could have been for is a button.
fn pens(books: &Books, controls: &Controls, class: &'static str, animals: Range<u8>) -> Html {
    let at_home = Vec::from_iter(books.at_home());
    let pen = |animal: u8| {
        let (word, is_home) = (word(animal), at_home.contains(&animal));
        let name = t!("animal" - word);
        html! {
            <span class="paddock" data-says={name.clone()}>
                {pieces::habitat(word)}
                if is_home { <span class="back-home" data-home={word}>{art(word, "")}</span> } else { {art(word, "missing")} }
                if books.view.desk.nameable.contains(&animal) {
                    <button type="button" data-do={format!("name-{word}")} aria-label={name} onclick={controls.acts(Act::NameAnimal { animal })} />
                }
            </span>
        }
    };
    html! { <div class={classes!("paddocks", class, (!books.view.desk.nameable.is_empty()).then_some("naming"))}>{for animals.map(pen)}</div> }
}

/// Each face, from when somebody can have finished (Z14). A second tap takes it back.
fn finishes(books: &Books, controls: &Controls) -> Html {
    let face = |seat: Seat| {
        let does = format!("finish-{}", seat.0);
        if !books.keeper(seat).retired {
            let claim = (Claim::Finished(seat), Act::NoteFinish { seat });
            return button(books, controls, claim, does, "finish wordless", Mark::Finished(seat));
        }
        let correction = Correction::Finished(seat, false);
        let Prompt { words, .. } = marks::of(books, Mark::Set(correction))();
        let sign = Prompt { words, ..marks::of(books, Mark::Finished(seat))() };
        entry(
            controls,
            (Act::CorrectPanic { correction }, None),
            does,
            "finish resting wordless",
            sign,
        )
    };
    html! {
        if books.somebody_may_finish() || books.seats().any(|seat| books.keeper(seat).retired) {
            <div class="finishes" role="group" aria-label={t!("books-who-finished")}>
                <p aria-hidden="true">{t!("books-who-finished")}</p>
                {for books.seats().map(face)}
            </div>
        }
    }
}
