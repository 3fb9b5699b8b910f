//! The button that shows the Owl's secret (N16).

use wasm_bindgen::JsCast;
use yew::prelude::*;
use zoo_wire::Seating;
use zoo_wire::night::Sight;

use super::pieces;
use super::show::Night;
use super::state::{Message, NightControls};
use crate::widgets::{Size, art, icon};

/// On a tablet on the table everyone faces the board, so the secret goes behind a cupped hand.
pub fn shows_secret_at_the_edge(night: &Night) -> bool {
    let view = &night.view;
    view.others_look_away && view.seating == Seating::Table && Size::of_window().is_tablet()
}

/// The button and, on a tablet on the table, the secret beside it.
pub fn peek_button(night: &Night, controls: &NightControls) -> Html {
    let (messages, held) = (controls.messages(), night.must_hold(&controls.app.settings));
    let press = messages.reform(|event: PointerEvent| {
        // A finger is captured by what it lands on, and would never be seen to slide off.
        if let Some(target) =
            event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok())
        {
            let _ = target.release_pointer_capture(event.pointer_id());
        }
        Message::Look
    });
    let release = held.then(|| messages.reform(|_: PointerEvent| Message::LookAway));
    // A key, a switch or a screen reader clicks with no pointer, and cannot hold.
    let toggle = messages.clone();
    let onclick = move |event: MouseEvent| {
        if !held || event.detail() == 0 {
            toggle.emit(Message::ToggleLook);
        }
    };
    let peeking = night.own.peek.is_on();
    let label = match (held, peeking) {
        (true, _) => t!("owl-hold"),
        (false, false) => t!("owl-look"),
        (false, true) => t!("owl-hide"),
    };
    let at_the_edge = night.own.peek.sights().filter(|_| shows_secret_at_the_edge(night));
    let tile = |(number, sight): (u8, &Sight)| html! { <span>{pieces::tile_picture(night.word(sight.tile))}<b>{number}</b></span> };
    html! {
        <>
            <button type="button" class={classes!("button", "peek", "next", night.own.peek.is_unused().then_some("primary"))} data-do="peek" aria-pressed={peeking.to_string()} {onclick}
                onpointerdown={held.then_some(press)} onpointerup={release.clone()}
                onpointerleave={release.clone()} onpointercancel={release}
                onblur={held.then(|| messages.reform(|_| Message::LookAway))}>
                {icon(if peeking && !held { "eye-off" } else { "eye" })}<span class="label">{label}</span>
            </button>
            if let Some(sights) = at_the_edge {
                <div class="cupped" aria-hidden="true">{art("cupped-hand", "")}{for (1..).zip(&sights).map(tile)}</div>
            }
        </>
    }
}
