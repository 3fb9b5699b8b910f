//! The snowy zoo that lies where the board would, with a button for each thing that can happen.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::night::companion::{Entry, Event};
use zoo_wire::night::{Colour, Friend, Gust, Shift};

use super::books::Books;
use super::new_box::NewBox;
use super::{marks, sky};
use crate::games::night::pieces::gems;
use crate::play::companion::{Desk, Hub, entry, figure, foot};
use crate::play::{Controls, Prompt, Remark};
use crate::widgets::art;

/// The desk for this mode.
pub fn desk(books: &Books, controls: &Controls) -> Html {
    let (mode, seat) = (books.stage.mode, books.scene.seat);
    let plain =
        |told, does, class| button(books, controls, told, does, class, marks::of_entry(told));
    let gust = |gust: Gust| plain(Entry::Gust(gust), format!("gust-{gust}"), "gust");
    let take =
        |colour: Colour| plain(Entry::Take(colour), format!("take-{colour}"), "treasure wordless");
    let seldom = html! {
        <>
            <NewBox in_play={books.view.desk.my_box.clone()} inputs={controls.inputs()} />
            {plain(Entry::Arrive, "arrive".into(), "seldom")}
        </>
    };
    let player = books.player(seat);
    let hub = if books.scene.rotating {
        let picture = Some(art("sign-turn", "turning"));
        Hub { act: Act::NoteRotation, does: "turned", label: t!("books-turned"), player, picture }
    } else {
        Hub { act: Act::EndTurn, does: "done", label: t!("books-next"), player, picture: None }
    };
    html! {
        <Desk class="night-desk">
            {sky::sky(books, controls)}
            <div class="flips">
                <div class="gusts">
                    if mode.has_storm() { {for Gust::ALL.map(gust)} } else { {art("snowy-pine", "prop")}{art("snowman", "prop")} }
                </div>
                if books.stage.keep_backpacks { <div class="treasures">{for Colour::ALL.map(take)}</div> }
            </div>
            <div class="friends">{for Friend::ALL.map(|it| friend(books, controls, it))}</div>
            {hub.draw(controls)}
            {foot(controls, &marks::entries(books), &books.players, seat, seldom)}
        </Desk>
    }
}

fn button(
    books: &Books,
    controls: &Controls,
    told: Entry,
    does: String,
    class: &'static str,
    sign: Prompt,
) -> Html {
    let objection = books.objection(told).map(|objection| -> Remark {
        Rc::new(move || Prompt {
            words: t!("books-why-night" - objection),
            ..marks::of_entry(told)
        })
    });
    entry(controls, (Act::NoteEntry { entry: told }, objection), does, class, sign)
}

/// The friend tells the rule, and the signs at its feet enter its help.
fn friend(books: &Books, controls: &Controls, friend: Friend) -> Html {
    let price = books.view.desk.my_box.costs.of(friend);
    let sign = |told, does: String, picture: String, words| {
        let draw = move || html! { <>{art(&picture, "")}{gems(price.pieces())}</> };
        button(books, controls, told, does, "favour wordless", Prompt::showing(draw, words))
    };
    let shift = |shift: Shift| {
        let (does, picture) = (format!("storm-{shift}"), format!("sign-storm-{shift}"));
        sign(Entry::Dragon(shift), does, picture, t!("shift" - shift))
    };
    let help = |picture: &str| {
        sign(Entry::Ask(friend), friend.to_string(), picture.into(), books.help(friend))
    };
    let signs = match friend {
        Friend::Owl => vec![help("sign-peek")],
        Friend::Dragon if books.stage.mode.has_storm() => Shift::ALL.map(shift).into(),
        Friend::Dragon => vec![help("sign-swap")],
        Friend::Toad => vec![help("sign-third")],
    };
    let is_helping = match books.event() {
        Some(&Event::Entered(Entry::Ask(asked))) => asked == friend,
        Some(Event::Entered(Entry::Dragon(_))) => friend == Friend::Dragon,
        _ => false,
    };
    html! {
        <div class="helper" style={format!("--signs:{}", signs.len())}>
            {figure(controls, friend.word(), &t!("friend" - friend), art(friend, ""), is_helping)}
            <div class="signs">{for signs}</div>
        </div>
    }
}
