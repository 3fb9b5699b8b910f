//! Settling an argument: a figure in the scene, and its rule acted out.

use yew::prelude::*;

use crate::play::controls::Controls;
use crate::play::input::{Input, Sheet};
use crate::widgets::{Button, Dialog, Playlet, icon};

/// A button that opens the game's sheet called `name`. It hops while it `is_acting`.
pub fn figure(
    controls: &Controls,
    name: &'static str,
    called: &str,
    picture: Html,
    is_acting: bool,
) -> Html {
    html! {
        <button type="button" class={classes!("figure", is_acting.then_some("acting"))} data-do={format!("rule-{name}")}
            aria-label={t!("books-rule-of", what = called)} onclick={controls.sends(Input::Open(Sheet::Own(name)))}>
            {picture}<span class="ask">{icon("help")}</span>
        </button>
    }
}

/// Each part of a rule: the playlet `rule-NAME`, and its words.
pub fn rule(controls: &Controls, title: String, parts: &[(&str, String)]) -> Html {
    let onclose = controls.sends(Input::CloseSheet);
    let footer = html! { <Button does="ok" label={t!("got-it")} icon="check" class="primary" onclick={&onclose} /> };
    let says = Vec::from_iter(parts.iter().map(|(_, words)| words.as_str())).join("\n");
    let part = |(name, words): &(&str, String)| {
        html! { <div class="acted-rule"><Playlet name={format!("rule-{name}")} /><p class="centred">{words}</p></div> }
    };
    html! { <Dialog name="rule" {title} {says} {onclose} {footer}>{for parts.iter().map(part)}</Dialog> }
}
