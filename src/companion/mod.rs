//! The companion to the cardboard games: it keeps the books, and teaches.

mod night;
mod night_desk;
mod night_story;
mod panic;

use yew::prelude::*;
use zoo_wire::{Act, Offer};

pub use self::night::NightBooks;
pub use self::panic::PanicBooks;
use crate::names;
use crate::play::{Play, Prompt};
use crate::widgets::{Button, art};

/// A button that enters `act`, if this game has such an entry. When it cannot be true now, a tap says why.
fn entry(
    play: &Play,
    offers: &[Offer],
    act: Act,
    does: String,
    label: String,
    picture: Html,
) -> Html {
    let Some(offer) = offers.iter().find(|offer| offer.act == act) else { return html! {} };
    let onclick = match offer.refusal {
        None if act == Act::StopRace => play.stops(),
        None => play.acts(act),
        Some(refusal) => {
            let reason = Prompt::showing(picture.clone(), names::refusal(refusal));
            play.on(move |play, ()| play.explain(reason.clone()))
        }
    };
    html! {
        <Button {does} {label} class="entry" off={offer.refusal.is_some()} {onclick}>
            <span class="entry-picture">{picture}</span>
        </Button>
    }
}

fn is_possible(offers: &[Offer], act: Act) -> bool {
    offers.contains(&Offer { act, refusal: None })
}

/// The one tap of an uneventful turn.
fn main_button(
    play: &Play,
    act: Act,
    does: &'static str,
    label: String,
    icon: &'static str,
) -> Html {
    html! { <Button {does} {label} {icon} class="primary next" onclick={play.acts(act)} /> }
}

/// Pictured steps: how to set up, or how a turn goes.
fn steps(class: &'static str, steps: impl IntoIterator<Item = (Html, String)>) -> Html {
    let step = |(picture, words)| html! { <li><span class="step-picture">{picture}</span><span>{words}</span></li> };
    html! { <ol {class}>{for steps.into_iter().map(step)}</ol> }
}

fn picture(name: &str) -> Html {
    art(name, "")
}

/// A set-up's steps, as its page shows them and as they are read aloud.
fn set_up(list: Vec<(Html, String)>) -> (Html, String) {
    let aloud = list.iter().map(|(_, words)| words.as_str()).collect::<Vec<_>>().join("\n");
    (steps("set-up-steps", list), aloud)
}
