//! The Owl's secret. It is fetched for each look, and kept nowhere in between (N16).

use wasm_bindgen::JsCast;
use yew::prelude::*;
use zoo_wire::calls::PeekOwl;
use zoo_wire::night::{Sight, Tile};
use zoo_wire::{Scene, Stage};

use super::{Night, tiles};
use crate::narrator;
use crate::play::{Play, Show};
use crate::widgets::{art, icon};

impl Play {
    pub fn peek(&self, look: bool) {
        if !look {
            return self.show.change(Show::hide_secret);
        }
        self.show.change(|show| (show.peeking, show.peek_is_due) = (true, false));
        let play = self.clone();
        self.app.ask(PeekOwl { revision: self.show.now().view.revision }, move |_, sights| {
            // The finger may have lifted while the backend was answering.
            if play.show.now().peeking {
                play.show.change(|show| show.secret = Some(sights));
                play.whisper(sights);
            }
        });
    }

    /// Tells a screen reader, and never the narrator.
    fn whisper(&self, sights: [Sight; 2]) {
        let show = self.show.now();
        let (Stage::Night(stage), Scene::Night(scene)) = (&show.sitting.stage, &show.scene) else {
            return;
        };
        let night = Night { play: self, show: &show, stage, scene, choices: Default::default() };
        for Sight { cell, tile } in sights {
            narrator::announce_secret(&showing(&night, cell, tile));
        }
    }
}

pub fn showing(night: &Night, cell: zoo_wire::night::Cell, tile: Tile) -> String {
    let (row, column) = night.spot(cell);
    t!("cell-showing", row = row, column = column, tile = night.tile_name(tile))
}

/// Whether the tiles show only while the button is held down.
pub fn must_be_held(night: &Night) -> bool {
    night.show.view.others_look_away && !night.play.app.settings.tap_to_peek
}

pub fn peek_button(night: &Night) -> Html {
    let (play, held) = (night.play, must_be_held(night));
    let press = play.on(|play, event: PointerEvent| {
        // A finger is captured by what it lands on, and would never be seen to slide off.
        if let Some(target) =
            event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok())
        {
            let _ = target.release_pointer_capture(event.pointer_id());
        }
        play.peek(true);
    });
    let release = held.then(|| play.on(|play, _: PointerEvent| play.peek(false)));
    // A key, a switch or a screen reader clicks with no pointer, and cannot hold.
    let onclick = play.on(move |play, event: MouseEvent| {
        if !held || event.detail() == 0 {
            play.peek(!play.show.now().peeking);
        }
    });
    let peeking = night.show.peeking;
    let label = match (held, peeking) {
        (true, _) => t!("owl-hold"),
        (false, false) => t!("owl-look"),
        (false, true) => t!("owl-hide"),
    };
    let at_the_edge = night.show.secret.filter(|_| tiles::shows_secret_at_the_edge(night));
    let tile = |(number, sight): (u8, &Sight)| html! { <span>{tiles::picture(night, sight.tile)}<b>{number}</b></span> };
    html! {
        <>
            <button type="button" class={classes!("button", "peek", "next", night.show.peek_is_due.then_some("primary"))} data-do="peek" aria-pressed={peeking.to_string()} {onclick}
                onpointerdown={held.then_some(press)} onpointerup={release.clone()}
                onpointerleave={release.clone()} onpointercancel={release}
                onblur={held.then(|| play.on(|play, _| play.peek(false)))}>
                {icon(if peeking && !held { "eye-off" } else { "eye" })}<span class="label">{label}</span>
            </button>
            if let Some(sights) = at_the_edge {
                <div class="cupped" aria-hidden="true">{art("cupped-hand", "")}{for (1..).zip(&sights).map(tile)}</div>
            }
        </>
    }
}
