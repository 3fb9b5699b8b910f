//! A player's panel: who they are, what they hold and, in their turn, what to do next.
//! It does not know which edge it faces.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::{Seat, Seating};

use super::cue::Prompt;
use super::frame::Frame;
use super::input::{Input, Sheet};
use super::playback;
use crate::widgets::{Button, avatar};

/// The one panel of a device in the hand.
pub fn in_the_hand(frame: &Frame) -> Html {
    panel(frame, frame.seat, true, frame.undoer)
}

/// The panel of the player at `seat`. Undo is at the edge of whoever made the move.
pub fn at_the_edge(frame: &Frame, seat: Seat) -> Html {
    panel(frame, seat, seat == frame.host, frame.undoer.filter(|&undoer| undoer == seat))
}

fn panel(frame: &Frame, seat: Seat, active: bool, undoer: Option<Seat>) -> Html {
    let player = frame.player(seat);
    let handed_over = active && frame.hand_over && frame.is_settled;
    let class = classes!(
        "panel",
        player.hue.word(),
        active.then_some("active"),
        (seat == frame.seat).then_some("moving"),
        handed_over.then_some("handed-over"),
        frame.playback.is_some().then_some("in-film"),
        (active && frame.tip.is_some()).then_some("with-tip"),
    );
    // A companion has Undo on its desk, where it stays put.
    let undoer = undoer.filter(|_| frame.seating != Seating::Companion);
    let undo_if = |is_own: bool| {
        let undoer = undoer.filter(|&undoer| frame.is_settled && (undoer == seat) == is_own);
        undoer.map(|undoer| undo(frame, undoer, is_own)).unwrap_or_default()
    };
    html! {
        <section {class} aria-label={frame.name(seat)} data-seat={seat.0.to_string()}
            data-hurries="" onclick={active.then(|| frame.controls.sends(Input::Hurry))}>
            <p class="who">{avatar(player)}<strong>{frame.name(seat)}</strong>if !active { {undo_if(true)} }</p>
            {frame.game.holdings(seat)}
            if active {
                <div class="prompt">
                    {undo_if(false)}
                    {line(frame, frame.game.prompt())}
                    if frame.in_lesson && frame.playback.is_none() { {skip_lesson(frame)} } else { {undo_if(true)} }
                </div>
                <div class="actions">
                    {frame.playback.map_or_else(|| frame.game.actions(), |past| playback::buttons(frame, past))}
                </div>
                if let Some(tip) = &frame.tip { {tip_card(frame, tip.clone())} }
            }
        </section>
    }
}

fn line(frame: &Frame, prompt: Prompt) -> Html {
    let is_plain_whose = prompt.is_portrait || frame.players.len() == 1;
    let picture = html! {
        <>
            {(prompt.picture)()}
            if !is_plain_whose { <span class="whose">{avatar(frame.player(frame.seat))}</span> }
        </>
    };
    html! {
        <>
            if let Some(act) = prompt.act {
                // A keyboard and a screen reader have the same among the panel's buttons.
                <button type="button" class="prompt-picture alive" data-do="prompt-picture" tabindex="-1" aria-hidden="true"
                    onclick={frame.controls.acts(act)}>{picture}</button>
            } else {
                <span class="prompt-picture alive">{picture}</span>
            }
            <p class="prompt-words" tabindex="0"><span>{prompt.words}</span></p>
        </>
    }
}

/// On somebody else's panel, it shows whose it is.
fn undo(frame: &Frame, undoer: Seat, is_own: bool) -> Html {
    let label = if is_own { t!("undo") } else { t!("undo-for", name = frame.name(undoer)) };
    html! {
        <Button does="undo" {label} icon="undo" round=true class="undo" onclick={frame.controls.acts(Act::Undo)}>
            if !is_own { <span class="whose">{avatar(frame.player(undoer))}</span> }
        </Button>
    }
}

fn skip_lesson(frame: &Frame) -> Html {
    let onclick = frame.controls.sends(Input::Open(Sheet::SkipLesson));
    html! { <Button does="skip-lesson" label={t!("skip-lesson.short")} icon="close" class="faint" {onclick} /> }
}

fn tip_card(frame: &Frame, tip: Prompt) -> Html {
    let onclick = frame.controls.sends(Input::DismissTip);
    html! {
        <div class="tip">
            {(tip.picture)()}
            <p tabindex="0">{tip.words}</p>
            <Button does="got-it" label={t!("got-it")} icon="check" class="primary next" {onclick} />
        </div>
    }
}
