//! The scene that lies where the board would, and the buttons that stand in it.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::typed::Player;

use crate::play::controls::Controls;
use crate::play::cue::{Prompt, Remark};
use crate::widgets::{Button, Size, avatar, icon};

/// What [`Desk`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub children: Html,
}

/// Fills the board's place, and is `broad`, `tall` or even `lofty` as that is.
#[component]
pub fn Desk(props: &Props) -> Html {
    let build = match use_context::<Size>() {
        Some(size) if 10 * size.width > 13 * size.height => "broad",
        Some(size) if 10 * size.height > 17 * size.width => "lofty",
        _ => "tall",
    };
    let class = classes!("desk", "own-scale", props.class, build);
    html! { <div {class} role="group" aria-label={t!("books")}>{props.children.clone()}</div> }
}

/// The one tap of an uneventful turn. It stays in the middle, and only its face turns.
pub struct Hub<'a> {
    pub act: Act,
    pub does: &'static str,
    pub label: String,
    pub player: &'a Player,
    /// In place of the player's face, which then goes to the rim.
    pub picture: Option<Html>,
}

impl Hub<'_> {
    /// The button.
    pub fn draw(self, controls: &Controls) -> Html {
        let Self { act, does, label, player, picture } = self;
        html! {
            <button type="button" class={classes!("hub", "next", player.hue.word())} data-do={does} onclick={controls.acts(act)}>
                <span class="hub-face">
                    if picture.is_some() { <span class="hub-rim">{avatar(player)}</span> }
                    <span class="hub-picture alive">{picture.unwrap_or_else(|| avatar(player))}</span>
                    <span class="label">{label}</span>
                    {icon("next")}
                </span>
            </button>
        }
    }
}

/// A button that enters `act`. With an `objection`, a tap gives that rule instead.
pub fn entry(
    controls: &Controls,
    (act, objection): (Act, Option<Remark>),
    does: String,
    class: &'static str,
    Prompt { picture, words, .. }: Prompt,
) -> Html {
    let off = objection.is_some();
    let onclick = match objection {
        Some(objection) => controls.explains(move || objection()),
        None => controls.acts(act),
    };
    html! {
        <Button {does} label={words} class={classes!("entry", class)} {off} {onclick}>
            <span class="entry-picture">{picture()}</span>
        </Button>
    }
}

/// News that holds for the rest of the game.
pub fn ribbon(pictures: Html, words: String) -> Html {
    html! { <p class="ribbon">{pictures}<span>{words}</span></p> }
}
