//! The buttons that belong to nobody's turn, and the dialogs behind them.

use yew::prelude::*;
use zoo_wire::{Act, Notice, Seat, Seating};

use super::show::Sheet;
use super::{Game, Play};
use crate::screens::{Rulebook, SettingsDialog};
use crate::widgets::{Button, Choice, Dialog, Group, art, avatar};

/// With a `game`, the bar also shows every player.
pub fn bar(play: &Play, game: Option<&dyn Game>) -> Html {
    let muted = play.app.settings.muted;
    let mute = play.app.on(move |app, ()| app.set(|settings| settings.muted = !muted));
    let (label, icon) = if muted { (t!("unmute"), "sound-off") } else { (t!("mute"), "sound-on") };
    html! {
        <div class="bar">
            <Button does="menu" label={t!("menu")} icon="menu" round=true onclick={play.opens(Some(Sheet::Menu))} />
            {game.map(|game| roster(play, game))}
            <Button does="mute" {label} {icon} round=true onclick={mute} />
            <Button does="rules" label={t!("how-to-play")} icon="help" round=true onclick={play.opens(Some(Sheet::Rules))} />
        </div>
    }
}

fn roster(play: &Play, game: &dyn Game) -> Html {
    let show = &play.show;
    let chip = |seat| {
        let player = show.player(seat);
        html! {
            <span class={classes!("chip", player.hue.word(), (seat == show.seat()).then_some("active"))}>
                {avatar(player)}{game.chip(seat)}
            </span>
        }
    };
    html! {
        <button type="button" class="roster" data-do="players" onclick={play.opens(Some(Sheet::Players))}>
            <span class="unseen">{t!("players-now")}</span>
            <span class="chips" aria-hidden="true">{for show.seats().map(chip)}</span>
        </button>
    }
}

/// What every player holds, but for one.
pub fn standings(play: &Play, game: &dyn Game, but: Option<Seat>) -> Html {
    let row = |seat| {
        let player = play.show.player(seat);
        html! {
            <div class={classes!("standing", player.hue.word())}>
                <p class="who">{avatar(player)}<strong>{play.show.name(seat)}</strong></p>
                {game.holdings(seat)}
                <p class="unseen">{game.standing(seat)}</p>
            </div>
        }
    };
    play.show.seats().filter(|&seat| Some(seat) != but).map(row).collect()
}

pub fn not_saving(play: &Play) -> Html {
    let shown = play.app.not_saving && !play.app.notices.contains(&Notice::NotSaving);
    html! { if shown { <p class="not-saving">{t!("not-saving")}</p> } }
}

pub fn sheet(play: &Play, game: &dyn Game) -> Html {
    let onclose = play.opens(None);
    match play.show.sheet {
        None => html! {},
        Some(Sheet::Menu) => menu(play),
        Some(Sheet::Rules) => html! { <Rulebook sitting={play.show.sitting.clone()} {onclose} /> },
        Some(Sheet::Settings) => html! { <SettingsDialog {onclose} /> },
        Some(Sheet::Players) => html! {
            <Dialog name="players" title={t!("players-now")} {onclose}>{standings(play, game, None)}</Dialog>
        },
        Some(Sheet::Reminder) => {
            let remind = play.on(|play, ()| play.remind());
            let footer = html! {
                <>
                    <Button does="no-reminder" label={t!("reminder-no")} icon="play" onclick={&onclose} />
                    <Button does="remind-us" label={t!("reminder-yes")} icon="eye" class="primary" onclick={remind} />
                </>
            };
            html! {
                <Dialog name="reminder" title={t!("reminder-title")} says={t!("reminder-question")} {onclose} {footer}>
                    {art("owl", "dialog-picture")}<p>{t!("reminder-question")}</p>
                </Dialog>
            }
        }
        Some(Sheet::ConfirmStop) => {
            let footer = html! {
                <>
                    <Button does="play-on" label={t!("stop-no")} icon="play" onclick={&onclose} />
                    <Button does="confirm-stop" label={t!("stop-yes")} icon="flag" class="primary" onclick={closes_and(play, Act::StopRace)} />
                </>
            };
            html! {
                <Dialog name="stop" title={t!("stop-title")} says={t!("stop-question")} {onclose} {footer}>
                    {art("flag", "dialog-picture")}<p>{t!("stop-question")}</p>
                </Dialog>
            }
        }
    }
}

fn closes_and(play: &Play, act: Act) -> Callback<()> {
    play.on(move |play, ()| {
        play.show.change(|show| show.sheet = None);
        play.act_anyway(act);
    })
}

fn menu(play: &Play) -> Html {
    let current = play.show.view.seating;
    let seating = |seating: Seating| {
        let label = if seating == Seating::Table { t!("menu-table") } else { t!("menu-pass") };
        let onclick = closes_and(play, Act::ChangeSeating { seating });
        html! {
            <Choice does={format!("seating-{seating}")} {label} chosen={seating == current} {onclick}>
                {art(format_args!("seating-{seating}"), "wide")}
            </Choice>
        }
    };
    let footer = html! {
        <>
            <Button does="home" label={t!("home")} icon="home" onclick={play.app.on(|app, ()| app.go_home())} />
            <Button does="settings" label={t!("settings")} icon="settings" onclick={play.opens(Some(Sheet::Settings))} />
            <Button does="resume" label={t!("menu-resume")} icon="play" class="primary" onclick={play.opens(None)} />
        </>
    };
    html! {
        <Dialog name="menu" title={t!("menu-title")} onclose={play.opens(None)} {footer}>
            if current != Seating::Companion && play.show.view.ending.is_none() {
                <Group title={t!("menu-seating")}>{for [Seating::Pass, Seating::Table].map(seating)}</Group>
            }
            <p class="note">{if play.app.not_saving { t!("notice-not-saving") } else { t!("menu-saved") }}</p>
        </Dialog>
    }
}
