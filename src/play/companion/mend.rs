//! The dialog in which any count can be put right.

use std::ops::RangeInclusive;

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::any::Act;
use zoo_wire::typed::Player;

use crate::names;
use crate::play::controls::Controls;
use crate::play::input::{Input, Sheet};
use crate::widgets::{Button, Choice, Dialog, Group, Question, avatar, stepper};

/// The dialog's name.
pub const MEND: &str = "mend";

/// For each seat, the name of the question before a correction that ends the game.
pub const LAST: [&str; 4] = ["last-0", "last-1", "last-2", "last-3"];

/// The last turns beside what concerns `everyone`, and below them each player's `own` counts.
pub fn mend(controls: &Controls, last_turns: Html, everyone: Html, own: Html) -> Html {
    let onclose = controls.sends(Input::CloseSheet);
    let footer = html! { <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&onclose} /> };
    html! {
        <Dialog name={MEND} host="mend" roomy=true title={t!("books-mend")} {onclose} {footer}>
            <div class="halves">
                <div class="stack"><p class="group-title" aria-hidden="true">{t!("books-last-turns")}</p>{last_turns}</div>
                <div class="stack">{everyone}</div>
            </div>
            <div class="own-counts">{own}</div>
        </Dialog>
    }
}

/// A face for each who `may_play`. `give` makes the act that gives them the turn.
pub fn whose_turn(
    controls: &Controls,
    players: &[Player],
    now: Seat,
    may_play: impl Fn(Seat) -> bool,
    give: fn(Seat) -> Act,
) -> Html {
    let face = |(seat, player): (Seat, &Player)| {
        let onclick =
            if seat == now { Callback::noop() } else { controls.acts_in_sheet(give(seat)) };
        html! {
            <Choice does={format!("turn-{}", seat.0)} label={names::player(player)} wordless=true chosen={seat == now} {onclick}>
                {avatar(player)}
            </Choice>
        }
    };
    let seated = (0..).map(Seat).zip(players).filter(|&(seat, _)| seat == now || may_play(seat));
    html! { if players.len() > 1 { <Group title={t!("books-whose-turn")} class="fours">{for seated.map(face)}</Group> } }
}

/// A count between a minus and a plus. `set` makes the act that corrects it.
pub fn counter(
    controls: &Controls,
    does: &str,
    sign: (Html, String),
    counts: (u8, RangeInclusive<u8>),
    set: &dyn Fn(u8) -> Act,
) -> Html {
    counter_to_the_end(controls, does, sign, counts, set, None)
}

/// If the plus would end the game, it asks first, in the [`LAST`] question of the seat `ends`.
pub fn counter_to_the_end(
    controls: &Controls,
    does: &str,
    (picture, label): (Html, String),
    (count, range): (u8, RangeInclusive<u8>),
    set: &dyn Fn(u8) -> Act,
    ends: Option<Seat>,
) -> Html {
    let key = |to: Option<u8>| match to.filter(|to| range.contains(to)) {
        Some(to) => Ok(match ends.filter(|_| to > count) {
            Some(seat) => controls.sends(Input::Open(Sheet::Own(LAST[seat.index()]))),
            None => controls.acts_in_sheet(set(to)),
        }),
        None => Err(t!("count-limits", least = *range.start(), most = *range.end())),
    };
    let keys = [key(count.checked_sub(1)), key(count.checked_add(1))];
    stepper(&controls.app, does, (picture, label), html! { <strong>{count}</strong> }, keys)
}

/// The question before a correction ends the game. Each answer has its picture and its words.
pub fn last_correction(controls: &Controls, answers: Vec<(Html, String, Act)>) -> Html {
    let onclose = controls.sends(Input::Open(Sheet::Own(MEND)));
    let answer = |(nth, (picture, label, act)): (usize, (Html, String, Act))| {
        let onclick = controls.sends(Input::ActAnyway(act));
        html! { <Button does={format!("confirm-last-{nth}")} {label} class="primary" {onclick}>{picture}</Button> }
    };
    html! {
        <Question name="last" host="finish" title={t!("books-last-title")} words={t!("books-last-question")} onclose={&onclose}>
            <Button does="play-on" label={t!("stop-no")} icon="play" onclick={&onclose} />
            {for answers.into_iter().enumerate().map(answer)}
        </Question>
    }
}

/// One player's counts, or with no `player` the team's.
pub fn player_card(player: Option<&Player>, counts: Html) -> Html {
    let name = player.map_or_else(|| t!("books-team"), names::player);
    html! {
        <div class={classes!("count-card", player.map(|it| it.hue.word()))} role="group" aria-label={name.clone()}>
            <p class="group-title" aria-hidden="true">{player.map(avatar)}<span>{name}</span></p>
            {counts}
        </div>
    }
}
