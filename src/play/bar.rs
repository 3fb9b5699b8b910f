//! The buttons that belong to nobody's turn.

use yew::prelude::*;
use zoo_wire::{Notice, Seat};

use super::frame::Frame;
use super::input::{Input, Sheet};
use crate::app::App;
use crate::widgets::{Button, avatar};

/// The menu, mute and rules buttons, and with the roster every player too.
pub fn bar(frame: &Frame, with_roster: bool) -> Html {
    let muted = frame.controls.app.settings.muted;
    let mute = frame.controls.app.on(move |app, ()| app.set(|settings| settings.muted = !muted));
    let (label, icon) = if muted { (t!("unmute"), "sound-off") } else { (t!("mute"), "sound-on") };
    html! {
        <div class="bar">
            <Button does="menu" label={t!("menu")} icon="menu" round=true onclick={frame.controls.sends(Input::Open(Sheet::Menu))} />
            if with_roster { {roster(frame)} }
            <Button does="mute" {label} {icon} round=true onclick={mute} />
            <Button does="rules" label={t!("how-to-play")} icon="help" round=true onclick={frame.controls.sends(Input::Open(Sheet::Rules))} />
        </div>
    }
}

fn roster(frame: &Frame) -> Html {
    let chip = |seat| {
        let player = frame.player(seat);
        html! {
            <span class={classes!("chip", player.hue.word(), (seat == frame.seat).then_some("active"))}>
                {avatar(player)}{frame.game.chip(seat)}
            </span>
        }
    };
    html! {
        <button type="button" class="roster" data-do="players" onclick={frame.controls.sends(Input::Open(Sheet::Players))}>
            <span class="unseen">{t!("players-now")}</span>
            <span class="chips" aria-hidden="true">{frame.game.race().unwrap_or_else(|| frame.seats().map(chip).collect())}</span>
        </button>
    }
}

/// What every player holds, but for one.
pub fn standings(frame: &Frame, but: Option<Seat>) -> Html {
    let row = |seat| {
        let player = frame.player(seat);
        html! {
            <div class={classes!("standing", player.hue.word())}>
                <p class="who">{avatar(player)}<strong>{frame.name(seat)}</strong></p>
                {frame.game.holdings(seat)}
                <p class="unseen">{frame.game.standing(seat)}</p>
            </div>
        }
    };
    frame.seats().filter(|&seat| Some(seat) != but).map(row).collect()
}

/// A lasting sign of a full disk, once the notice about it has been read.
pub fn not_saving(app: &App) -> Html {
    let is_known = app.not_saving && !app.notices.contains(&Notice::NotSaving);
    html! { if is_known { <p class="not-saving">{t!("not-saving")}</p> } }
}
