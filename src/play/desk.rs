//! What every companion's desk is built from. A companion keeps the books of a cardboard game.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::{Fault, Offer, Title};

use super::controls::Controls;
use super::cue::Prompt;
use crate::widgets::{Button, art};

/// A button that enters `act`, if this game has such an entry. When it cannot be true now, a tap says why.
pub fn entry(
    controls: &Controls,
    offers: &[Offer],
    act: Act,
    does: String,
    label: String,
    picture: Html,
) -> Html {
    let Some(offer) = offers.iter().find(|offer| act == offer.act.into()) else { return html! {} };
    let onclick = match offer.refusal {
        None => controls.acts(act),
        Some(refusal) => {
            let (picture, app) = (picture.clone(), controls.app.clone());
            controls.explains(move || {
                let picture = picture.clone();
                Prompt::showing(move || picture.clone(), app.words_for(Fault::Refused(refusal)))
            })
        }
    };
    entry_button(does, label, picture, offer.refusal.is_some(), onclick)
}

/// A button that looks like an entry.
pub fn entry_button(
    does: String,
    label: String,
    picture: Html,
    off: bool,
    onclick: Callback<()>,
) -> Html {
    html! {
        <Button {does} {label} class="entry" {off} {onclick}>
            <span class="entry-picture">{picture}</span>
        </Button>
    }
}

/// Whether `act` can be entered now.
pub fn is_possible(offers: &[Offer], act: Act) -> bool {
    offers.iter().any(|offer| act == offer.act.into() && offer.refusal.is_none())
}

/// The one tap of an uneventful turn.
pub fn main_button(
    controls: &Controls,
    act: Act,
    does: &'static str,
    label: String,
    icon: &'static str,
) -> Html {
    html! { <Button {does} {label} {icon} class="primary next" onclick={controls.acts(act)} /> }
}

/// Pictured steps: how to set up, or how a turn goes.
pub fn steps(class: &'static str, steps: impl IntoIterator<Item = (Html, String)>) -> Html {
    let step = |(picture, words)| html! { <li><span class="step-picture">{picture}</span><span>{words}</span></li> };
    html! { <ol {class}>{for steps.into_iter().map(step)}</ol> }
}

/// The scene at the head of a desk. It takes only the room that the buttons leave.
pub fn scene(title: Title) -> Html {
    html! { <div class="desk-scene">{art(format_args!("desk-{title}"), "")}</div> }
}

/// A plain picture, by name.
pub fn picture(name: &str) -> Html {
    art(name, "")
}

/// A set-up's steps, as its page shows them and as they are read aloud.
pub fn set_up(list: Vec<(Html, String)>) -> (Html, String) {
    let aloud = list.iter().map(|(_, words)| words.as_str()).collect::<Vec<_>>().join("\n");
    (steps("set-up-steps", list), aloud)
}
