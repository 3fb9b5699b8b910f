//! The dialogs over a game.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::typed::Player;
use zoo_wire::{Seat, Seating, Title};

use super::bar::standings;
use super::frame::Frame;
use super::input::{Input, Sheet};
use crate::names;
use crate::widgets::{Button, Choice, Dialog, Group, Question, art, avatar, side_choice};

/// Draws the settings dialog, given how to close it. The frame knows no other screen.
pub type SettingsSlot = Callback<Callback<()>, Html>;

/// The dialog that is open, if any.
pub fn sheet(frame: &Frame, settings: &SettingsSlot) -> Html {
    let sends = |input| frame.controls.sends::<()>(input);
    let onclose = sends(Input::CloseSheet);
    match frame.sheet {
        None => html! {},
        Some(Sheet::Menu) => menu(frame),
        Some(Sheet::Rules) => html! {
            <Dialog name="rulebook" host="rules" roomy=true title={t!("rulebook")} {onclose}>{frame.game.rules()}</Dialog>
        },
        Some(Sheet::Settings) => settings.emit(onclose),
        Some(Sheet::Players) => html! {
            <Dialog name="players" title={t!("players-now")} {onclose}>{standings(frame, None)}</Dialog>
        },
        Some(Sheet::Sides) => html! {
            <SidesDialog title={frame.title} players={frame.players.to_vec()} inputs={&frame.controls.inputs} />
        },
        Some(Sheet::Reminder) => html! {
            <Question name="reminder" host="remind" title={t!("reminder-title")} words={t!("reminder-question")} onclose={&onclose}>
                <Button does="no-reminder" label={t!("reminder-no")} icon="play" onclick={&onclose} />
                <Button does="remind-us" label={t!("reminder-yes")} icon="eye" class="primary" onclick={sends(Input::Remind)} />
            </Question>
        },
        Some(Sheet::SkipLesson) => html! {
            <Question name="skip-lesson" host="lesson" title={t!("skip-lesson")} words={t!("skip-lesson.sure")} onclose={&onclose}>
                <Button does="confirm-skip" label={t!("skip-lesson.short")} icon="close" onclick={sends(Input::ActAnyway(Act::SkipLesson))} />
                <Button does="keep-learning" label={t!("skip-lesson.no")} picture="hand" class="primary" onclick={&onclose} />
            </Question>
        },
        Some(Sheet::Own(name)) => frame.game.sheet(name),
    }
}

fn menu(frame: &Frame) -> Html {
    let sends = |input| frame.controls.sends::<()>(input);
    let current = frame.seating;
    let seating = |seating: Seating| {
        let label = if seating == Seating::Table { t!("menu-table") } else { t!("menu-pass") };
        html! {
            <Choice does={format!("seating-{seating}")} {label} chosen={seating == current}
                onclick={sends(Input::ActAnyway(Act::ChangeSeating { seating }))}>
                {art(format_args!("seating-{seating}"), "wide")}
            </Choice>
        }
    };
    let footer = html! {
        <>
            <Button does="home" label={t!("home")} icon="home" onclick={frame.controls.goes_home()} />
            <Button does="settings" label={t!("settings")} icon="settings" onclick={sends(Input::Open(Sheet::Settings))} />
            <Button does="resume" label={t!("menu-resume")} icon="play" class="primary" onclick={sends(Input::CloseSheet)} />
        </>
    };
    html! {
        <Dialog name="menu" host="pause" title={t!("menu-title")} onclose={sends(Input::CloseSheet)} {footer}>
            if current != Seating::Companion && frame.finish.is_none() {
                <Group title={t!("menu-seating")}>{for [Seating::Pass, Seating::Table].map(seating)}</Group>
            }
            if current != Seating::Pass {
                <Button does="sides" label={t!("menu-sides")} icon="swap" onclick={sends(Input::Open(Sheet::Sides))} />
            }
            <p class="note">{if frame.controls.app.not_saving { t!("notice-not-saving") } else { t!("menu-saved") }}</p>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct SidesProps {
    title: Title,
    players: Vec<Player>,
    inputs: Callback<Input>,
}

/// Who moves, and where to.
#[component]
fn SidesDialog(SidesProps { title, players, inputs }: &SidesProps) -> Html {
    let chosen = use_state(|| Seat(0));
    let (mover, onclose) = (*chosen, inputs.reform(|()| Input::CloseSheet));
    let who = |(seat, player): (u8, &Player)| {
        let chosen = chosen.setter();
        html! {
            <Choice does={format!("mover-{seat}")} label={names::player(player)} wordless=true
                chosen={mover == Seat(seat)} onclick={move |()| chosen.set(Seat(seat))}>
                {avatar(player)}
            </Choice>
        }
    };
    let footer = html! { <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&onclose} /> };
    html! {
        <Dialog name="sides" host="who" roomy=true title={t!("menu-sides")} {onclose} {footer}>
            <div class="halves">
                <Group title={t!("sides-who")} class="fours" note={t!("sides-note")}>{for (0..).zip(players).map(who)}</Group>
                {side_choice(*title, players, mover.index(), &inputs.reform(move |side| Input::ChangeSide(mover, side)))}
            </div>
        </Dialog>
    }
}
