//! What lies where the board would: the turn's steps, and a button for each thing that can happen.

use yew::prelude::*;
use zoo_wire::Title;
use zoo_wire::any::Act;
use zoo_wire::night::{Colour, Friend, Gust, Mode, Shift, Wish};

use super::books::Books;
use crate::games::night::pieces::{self, gem, gems};
use crate::games::night::stop;
use crate::play::Controls;
use crate::play::desk::{entry, entry_button, is_possible, picture, scene, steps};
use crate::widgets::icon;

/// The desk for this mode.
pub fn desk(books: &Books, controls: &Controls) -> Html {
    let mode = books.stage.mode;
    let button = |act, does: String, label, picture| {
        entry(controls, &books.view.choices, act, does, label, picture)
    };
    let gust = |gust: Gust| {
        let picture = match gust {
            Gust::Blizzard => html! { <>{picture("blizzard")}{picture("blizzard")}</> },
            Gust::StormTile => picture("storm"),
        };
        button(Act::NoteGust { gust }, format!("gust-{gust}"), t!("books-gust" - gust), picture)
    };
    let take = |colour: Colour| {
        button(
            Act::TakeTreasure { colour },
            format!("take-{colour}"),
            t!("treasure" - colour),
            gem(colour),
        )
    };
    let priced = |friend: Friend, sign: Html| {
        html! { <>{picture(friend.word())}{sign}{gems(books.stage.components.costs.of(friend).pieces())}</> }
    };
    let friend = |friend: Friend| {
        button(
            Act::NoteFriend { friend },
            friend.to_string(),
            books.help(friend),
            priced(friend, html! {}),
        )
    };
    let shift = |shift: Shift| {
        let act = Act::AskDragon { wish: Wish::Storm(shift) };
        button(
            act,
            format!("storm-{shift}"),
            t!("shift" - shift),
            priced(Friend::Dragon, icon(shift.word())),
        )
    };
    html! {
        <div class="desk own-scale" tabindex="0" role="group" aria-label={t!("books")}>
            {scene(Title::Night)}
            {turn_steps(mode)}
            if mode.has_storm() {
                <div class="desk-row storm-row">{pieces::storm_dial(books.scene.storm)}{for Gust::ALL.map(gust)}</div>
            }
            <div class="desk-row friends-row">
                {friend(Friend::Owl)}{friend(Friend::Dragon)}{for Shift::ALL.map(shift)}{friend(Friend::Toad)}
            </div>
            <div class="desk-row">
                {for Colour::ALL.map(take)}
                {button(Act::NoteArrival, "arrive".into(), t!("books-arrive"), picture("flag"))}
                if is_possible(&books.view.choices, Act::StopRace) {
                    {entry_button("stop".into(), t!("stop-race"), picture("medal-1"), false, stop::asks(controls))}
                }
            </div>
        </div>
    }
}

/// N8 and N27, for this mode.
fn turn_steps(mode: Mode) -> Html {
    let all = [
        (mode.is_coop(), "beast", t!("books-step-beast")),
        (true, "hand", t!("books-step-flip")),
        (true, "backpack", t!("books-step-treasure")),
        (true, "owl", t!("books-step-friend")),
        (mode.has_storm(), "storm", t!("books-step-storm")),
        (mode == Mode::Pro, "beast", t!("books-step-beast")),
    ];
    steps(
        "turn-steps",
        all.into_iter().filter(|step| step.0).map(|(_, name, words)| (picture(name), words)),
    )
}
