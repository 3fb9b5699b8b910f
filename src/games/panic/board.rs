//! The zoo from above: pens, cars, keepers and the spaces in reach.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::panic::{Animal, Event, Ground, Landing, Lead, Pen, Space, SpaceLook};

use super::escape::Escape;
use super::grid::{Grid, at};
use super::grounds::{Grounds, square_of};
use super::panel::{out_of_reach, roll_first};
use super::show::{Panic, Walker};
use super::{pieces, team};
use crate::play::{Controls, next_step};
use crate::widgets::{art, avatar};

/// The zoo, and the card that has just been turned.
pub fn board(panic: &Panic, controls: &Controls) -> Html {
    let stage = &panic.stage;
    let pens = stage.spaces.iter().filter_map(|look| match look.ground {
        Ground::Pen(animal) => Some(pen(panic, animal, at(look.square))),
        _ => None,
    });
    let car = |&space| html! { <span class="spot parked" style={place(panic, space)}>{art("car", "")}</span> };
    let choices = panic.choices();
    let missed = controls.explains(match (choices.roll, stage.is_together) {
        (true, true) => team::roll_first,
        (true, false) => roll_first,
        (false, _) => out_of_reach,
    });
    let opening = || {
        let goal = stage.is_together.then(|| t!("team-opening"));
        Vec::from_iter(goal.into_iter().chain([next_step(panic, &controls.app.settings).words]))
            .join("\n")
    };
    let choosing = !choices.landings.is_empty() || !choices.parks.is_empty();
    html! {
        <div class={classes!("panic-board", choosing.then_some("choosing"))} onclick={missed}>
            <Grid rows={stage.rows} columns={stage.columns} above={team::road::over_the_zoo(panic)}>
                <Grounds stage={stage.clone()} />
                <div role="group" aria-label={t!("pens")}>{for pens}</div>
                <>{for panic.scene.cars.iter().map(car)}</>
                <div>{for (0..panic.scene.keepers.len()).map(|index| keeper(panic, index))}</div>
                <div role="group" aria-label={t!("spaces-in-reach")}>
                    {for choices.landings.iter().map(|&landing| lit(panic, controls, landing))}
                    {for choices.parks.iter().map(|&space| parking(panic, controls, space))}
                </div>
                <p class="astray" role="img" aria-label={t!("astray", count = panic.astray())}>
                    {art("pen-hider", "alive")}<b>{panic.astray()}</b>
                </p>
            </Grid>
            {card(panic)}
            if panic.is_about_to_begin() { <Escape then={opening()} /> }
        </div>
    }
}

fn place(panic: &Panic, space: Space) -> Option<String> {
    square_of(&panic.stage, space).map(at)
}

fn pen(panic: &Panic, animal: Animal, style: String) -> Html {
    let state = panic.scene.pens[animal.index()];
    let home = panic.stage.pens[animal.index()].home;
    let wanted_by = panic.find_keeper(|keeper| keeper.carrying == Some(animal));
    let celebrating =
        matches!(panic.zoo_event(), Some(Event::CameHome { animal: back, .. }) if *back == animal);
    let class = classes!(
        "spot",
        "pen",
        format!("is-{state}"),
        wanted_by.map(|keeper| panic.looks(keeper).hue.word()),
        wanted_by.map(|keeper| if keeper == panic.scene.mover() { "wanted now" } else { "wanted" }),
        celebrating.then_some("celebrating"),
        panic.choices().landings.iter().any(|landing| landing.space == home).then_some("in-reach"),
    );
    let revealed = panic.revealed.0.get(animal.index()).copied().flatten();
    html! {
        <span {class} style={panic.timing(celebrating) + &style} role="img" aria-label={t!("pen" - state, pen = panic.pen_name(animal))}>
            {pieces::habitat(panic.word(animal))}
            if state == Pen::Unopened { {revealed.map_or_else(|| art("pen-hider", "hider"), |card| art(panic.word(card), "inside"))} }
            if state != Pen::Home { {art("pen-sign", "signpost")} }
            {art(panic.word(animal), "owner")}
            if let Some(keeper) = wanted_by {
                if panic.has_staff() { {art(panic.looks(keeper).head, "fetcher")} } else { {avatar(&panic.players[keeper])} }
            }
            if celebrating { {art(prize(panic), "prize")}{art("sparkles", "burst")} }
        </span>
    }
}

/// What bringing an animal home earns.
fn prize(panic: &Panic) -> &'static str {
    if panic.stage.is_together { "heart" } else { "trophy" }
}

/// A pen or a parked car, which a keeper must not hide.
fn has_something(panic: &Panic, space: Space) -> bool {
    panic.stage.pens.iter().any(|pen| pen.home == space) || panic.scene.cars.contains(&space)
}

fn keeper(panic: &Panic, index: usize) -> Html {
    let (keeper, looks) = (panic.scene.keepers[index], panic.looks(index));
    let active = index == panic.scene.mover();
    let walker = panic.own.walker.filter(|_| active);
    let space = walker.map(|walker| walker.at).or(keeper.at);
    let style = space.and_then(|space| place(panic, space));
    let blocks = matches!(panic.zoo_event(), Some(Event::Walked(route)) if route.short_of.is_some() && route.short_of == keeper.at);
    let class = classes!(
        "spot",
        "keeper",
        looks.hue.word(),
        style.is_none().then_some("at-the-gate"),
        space.is_some_and(|space| has_something(panic, space)).then_some("aside"),
        active.then_some("active"),
        walker.map(|_| "walking"),
        blocks.then_some("in-the-way"),
    );
    let style = panic.timing(active) + &style.unwrap_or_else(|| format!("--seat:{index}"));
    html! {
        <span key={index} {class} {style}>
            <span class="figure">
                if let Some(animal) = keeper.carrying { {art(panic.word(animal), "led")} }
                {pieces::in_uniform(&looks)}
                if panic.has_staff() && active { {avatar(panic.player(panic.scene.seat))} }
                if panic.has_staff() && keeper.retired { {art("ice-cream", "led")} }
                if keeper.car.is_some() { {art("car", "driven")} }
            </span>
            if let Some(Walker { count, .. }) = walker { <b class="count" aria-hidden="true">{count}</b> }
        </span>
    }
}

fn lit(panic: &Panic, controls: &Controls, Landing { space, lead }: Landing) -> Html {
    let (kind, badge, label) = match lead {
        Lead::OpensPen(animal) => {
            ("opens", Some("key"), t!("lead-opens", pen = panic.pen_name(animal)))
        }
        Lead::BringsHome(animal) => {
            ("brings-home", Some(prize(panic)), t!("lead-home", pen = panic.pen_name(animal)))
        }
        Lead::Car => ("gives-car", Some("sparkles"), t!("lead-car")),
        Lead::Towards { pen, steps } => {
            ("plain", None, t!("lead-towards", pen = panic.pen_name(pen), count = steps))
        }
    };
    let label = match team::dice::for_space(panic, space) {
        Some((_, die)) => t!("lead-with-die", lead = label, pips = die.pips()),
        None => label,
    };
    space_button(panic, controls, space, kind, badge, label, Act::MoveKeeper { space: Some(space) })
}

fn parking(panic: &Panic, controls: &Controls, space: Space) -> Html {
    let square = square_of(&panic.stage, space);
    let distance = |home| {
        Some(square_of(&panic.stage, home)?)
            .zip(square)
            .map(|(a, b)| a.row.abs_diff(b.row) + a.column.abs_diff(b.column))
    };
    let nearest = panic.stage.pens.iter().min_by_key(|pen| distance(pen.home));
    let label =
        t!("lead-park", pen = nearest.map(|pen| t!("animal.pen" - pen.art)).unwrap_or_default());
    space_button(panic, controls, space, "parks", Some("car"), label, Act::ParkCar { space })
}

fn space_button(
    panic: &Panic,
    controls: &Controls,
    space: Space,
    kind: &'static str,
    badge: Option<&str>,
    label: String,
    act: Act,
) -> Html {
    let is_bare = |look: &SpaceLook| match look.ground {
        Ground::Path | Ground::Entrance => true,
        Ground::Garage => panic.stage.is_together,
        Ground::Pen(_) => false,
    };
    let die = team::dice::for_space(panic, space);
    let on_a_stone = panic.stage.spaces.iter().any(|look| look.space == space && is_bare(look));
    let class = classes!(
        "spot",
        "lit",
        "next",
        kind,
        on_a_stone.then_some("on-a-stone"),
        die.map(|_| "by-die")
    );
    html! {
        <button key={space.0} type="button" {class} style={place(panic, space)}
            data-space={space.to_string()} data-lead={kind} aria-label={label} onclick={controls.acts(act)}>
            {die.map(|(place, die)| team::dice::coloured(place, Some(die), false))}
            {badge.map(|badge| art(badge, "badge"))}
            if panic.view.hint.is_some() { {art("hand", "pointing")} }
        </button>
    }
}

/// A card that has just been turned, large enough for the whole table.
fn card(panic: &Panic) -> Html {
    let Some(&Event::Found { animal, .. }) = panic.zoo_event() else { return html! {} };
    html! {
        <div class="found" style={panic.timing(true)} aria-hidden="true">
            <div class="found-card">{art(panic.word(animal), "")}<strong>{t!("animal" - panic.word(animal))}</strong></div>
        </div>
    }
}
