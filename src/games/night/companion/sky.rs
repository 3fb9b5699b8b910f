//! The weather, the Rocs, the Beast's run and the news of the race.

use yew::prelude::*;
use zoo_wire::night::Mode;
use zoo_wire::night::companion::{Entry, Event};

use super::books::Books;
use crate::games::night::{pieces, stop};
use crate::play::Controls;
use crate::play::companion::{figure, ribbon};
use crate::widgets::{Button, Sky, art, avatar, scenery};

/// At the top of the dial, whatever its length.
const MOST_WINDS: u8 = 6;

/// All that is above the horizon.
pub fn sky(books: &Books, controls: &Controls) -> Html {
    let (mode, storm) = (books.stage.mode, books.scene.storm);
    let tile = |name: &'static str, is_acting| {
        figure(controls, name, &t!("tile" - name), art(name, "alive"), is_acting)
    };
    let beast_moves = match books.event() {
        Some(Event::TurnBegan(_)) => mode.is_coop(),
        Some(Event::Entered(Entry::End | Entry::Rotate)) => mode == Mode::Pro,
        _ => false,
    };
    let winds = ((storm.level - 1) * MOST_WINDS).div_ceil(storm.top - 1);
    let wind = |_| html! { <span class="wind">{art("gust", "")}</span> };
    html! {
        <div class="sky" style={pieces::weather(storm, books.scene.turns_left, books.turns_to_sunrise())}>
            <div class="heavens">
                {scenery(Sky::Dark)}
                <div class="gloom" />
                {art("moon", "moon")}
                if mode.is_coop() { {art("sun", "rising")} }
                <div class="horizon" />
                {for (0..winds).map(wind)}
            </div>
            <div class="on-the-wing">
                {tile("small-roc", false)}
                if mode.has_storm() {
                    {figure(controls, "storm", &t!("storm-level", level = storm.level, top = storm.top), pieces::storm_dial(storm), false)}
                    {tile("big-roc", false)}
                }
            </div>
            if let Some(left) = books.scene.turns_left {
                <div class="lane">
                    <div class="beast-run"><span>{tile("beast", beast_moves)}</span></div>
                    <p class="turns-left" role="img" aria-label={t!("turns-left", count = left)}>{art("sun", "")}<strong>{left}</strong></p>
                </div>
            } else {
                <div class="lane">
                    if mode == Mode::Pro { {tile("beast", beast_moves)} }
                    {news(books, controls)}
                </div>
            }
        </div>
    }
}

/// N24.
fn news(books: &Books, controls: &Controls) -> Html {
    let winners = books.seats().filter(|&seat| books.place(seat) == Some(1));
    let faces: Html = winners.map(|seat| avatar(books.player(seat))).collect();
    html! {
        if books.view.desk.is_decided {
            {ribbon(html! { <>{art("crown", "")}{faces}</> }, t!("books-decided"))}
            if !books.scene.rotating {
                <Button does="stop" label={t!("stop-race")} picture="medal-1" class="stop-here" onclick={stop::asks(controls)} />
            }
        } else if books.is_last_round() {
            {ribbon(html! { <>{art("flag", "")}{faces}</> }, t!("books-last-round"))}
        }
    }
}
