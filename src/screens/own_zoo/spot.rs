//! One spot of a ground, and whoever is on it.

use yew::prelude::*;
use zoo_wire::own_zoo::Spot;

use super::answer::place;
use super::drag::Drag;
use super::visit::{Gesture, Happening, Thing, Visit};
use crate::screens::catalog::Sticker;
use crate::widgets::art;

/// A button, unless it is nobody's and nobody is being moved.
pub fn spot(visit: &Visit, spot: Spot, drag: &Drag, ongesture: &Callback<Gesture>) -> Html {
    let plot = &visit.plot;
    let mover = match visit.picked {
        Some(Thing::Resident(from)) if plot.is_free(spot) => plot.at(from),
        _ => None,
    };
    let (number, sticker) = (spot.0.to_string(), plot.at(spot));
    let label = match (mover, sticker) {
        (Some(mover), _) => t!("own-move-here", name = &mover.name, place = place(spot)),
        (None, Some(sticker)) if sticker.is_earned => sticker.name.clone(),
        (None, Some(sticker)) => t!("own-missing", name = &sticker.name),
        (None, None) => {
            return html! { <span class="own-spot" data-spot={number} style={stance(spot, None)}>{clearing()}</span> };
        }
    };
    let thing = Thing::Resident(spot);
    let happening = visit.latest.filter(|it| it.spot() == Some(spot));
    let is_earned = plot.resident(spot).is_some();
    let class = classes!(
        "own-spot",
        sticker.map(|_| "sticker"),
        is_earned.then_some("earned"),
        happening.map(|_| "in-front"),
        (drag.carried() == Some(thing)).then_some("lifted"),
    );
    let figure = match sticker {
        Some(sticker) if is_earned => resident(visit, sticker, spot, happening),
        Some(sticker) if plot.has_hint(spot) => hint(sticker, happening.is_some()),
        Some(sticker) if happening.is_some() => art(&sticker.picture, "own-shape own-glimpse"),
        _ => clearing(),
    };
    let does = sticker.map_or(format!("spot-{number}"), |it| format!("sticker-{}", it.picture));
    html! {
        <button type="button" {class} data-do={does} data-spot={number} style={stance(spot, sticker)} aria-label={label}
            aria-pressed={is_earned.then(|| (visit.picked == Some(thing)).to_string())}
            onclick={ongesture.reform(move |_| Gesture::Tap(spot))} onpointerdown={is_earned.then(|| drag.grips(thing))}>
            // A new element plays its animations from the start.
            <span key={happening.map_or(0, |_| visit.count)} class="own-figure">{figure}</span>
        </button>
    }
}

/// Steps that share no factor with their range keep the rows from looking ruled.
fn stance(Spot(number): Spot, sticker: Option<&Sticker>) -> String {
    let number = i32::from(number);
    format!(
        "--aside:{};--back:{};--facing:{};--lag:{}ms;--size:{}",
        number * 5 % 7 - 3,
        number * 3 % 5,
        if number % 12 % 5 % 2 == 0 { 1 } else { -1 },
        number % 4 * 1000,
        sticker.filter(|it| it.is_earned).map_or(100, |it| it.nature.size),
    )
}

fn clearing() -> Html {
    art("own-clearing", "own-clearing")
}

fn resident(visit: &Visit, sticker: &Sticker, spot: Spot, happening: Option<Happening>) -> Html {
    let Sticker { picture, nature, .. } = sticker;
    let is_new = visit.plot.newcomers.contains(picture);
    let bubble = |picture: &str, class| {
        html! { <span class={classes!("own-bubble", class)}>{art(picture, "")}</span> }
    };
    let wish = bubble(&nature.food.picture(), "wishing");
    let (act, extras) = match happening {
        Some(Happening::Poked(_)) => (Some("poked"), wish),
        Some(Happening::Refused(_, food)) => {
            (Some("refusing"), html! { <>{art(food.picture(), "own-morsel spurned")}{wish}</> })
        }
        Some(Happening::Ate(_)) => {
            let extras = html! {
                <>{art(nature.food.picture(), "own-morsel")}{art("own-burst", "own-burst")}{bubble("heart", "sated")}</>
            };
            (Some("eating"), extras)
        }
        Some(_) => (Some("landing"), html! {}),
        None => ((is_new && visit.latest.is_none()).then_some("arriving"), html! {}),
    };
    let trick = (act == Some("eating")).then(|| nature.trick.word());
    let is_in_view = spot.ground() == Some(visit.in_view);
    html! {
        <>
            <span class="own-halo" />
            <span class={classes!("own-act", act)}>
                <span class="own-trick" data-trick={trick}>
                    <span class={classes!("own-breath", is_in_view.then_some("alive"))}>{art(picture, "own-body")}</span>
                </span>
            </span>
            if is_new { {art("sparkles", "own-new")} }
            {extras}
        </>
    }
}

/// Somebody looks out of a crate, which has the sign of the game that opens it.
fn hint(sticker: &Sticker, is_tapped: bool) -> Html {
    html! {
        <span class={classes!("own-hint", is_tapped.then_some("rattling"))}>
            <span class="own-peeper alive">{art(&sticker.picture, "own-shape")}</span>
            {art("own-crate", "own-crate")}
            {art(sticker.emblem, "own-emblem")}
        </span>
    }
}
