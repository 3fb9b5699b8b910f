//! A field to paste a game into.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use zoo_wire::calls::OpenText;
use zoo_wire::{Fault, FileFault};

use super::state::Browser;
use crate::screens::transfer::take_in;
use crate::widgets::{Button, Dialog, icon};

/// What [`PasteDialog`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub browser: Browser,
    /// What was wrong with the clipboard's own text.
    pub cause: Option<FileFault>,
}

/// Stays open, with the reason, until its text is a game.
#[component]
pub fn PasteDialog(props: &Props) -> Html {
    let field = use_node_ref();
    let fault = use_state(|| props.cause.map(Fault::File));
    let open = {
        let (field, fault) = (field.clone(), fault.setter());
        props.browser.on(move |browser| {
            let text = field.cast::<HtmlTextAreaElement>().map(|field| field.value());
            let fault = fault.clone();
            let onfault = browser.app.on(move |app, cause| {
                app.say(&app.words_for(cause));
                fault.set(Some(cause));
            });
            let call = OpenText { text: text.unwrap_or_default() };
            take_in(&browser.app, call, browser.on(Browser::show_arrivals), onfault);
        })
    };
    let oninput = {
        let fault = fault.setter();
        move |_| fault.set(None)
    };
    let footer = html! {
        <Button does="open-pasted" label={t!("shelf-paste.open")} icon="check" class="primary" onclick={open} />
    };
    let words = fault.map(|fault| props.browser.app.words_for(fault));
    let says = Vec::from_iter(words.iter().cloned().chain([t!("shelf-paste.how")])).join("\n");
    html! {
        <Dialog name="paste" host="post" title={t!("shelf-paste")} {says} {footer} onclose={props.browser.on(Browser::close_popup)}>
            if let Some(words) = words {
                <p class="field-fault" role="alert">{icon("info")}<span>{words}</span></p>
            }
            <label class="field">
                {t!("shelf-paste.how")}
                <textarea ref={field} data-do="pasted-text" rows="4" autocomplete="off" autocapitalize="off"
                    spellcheck="false" {oninput} />
            </label>
        </Dialog>
    }
}
