//! What lies on top of a screen.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::picture::host;
use super::{Button, More, icon};
use crate::app::{Change, use_app};

/// What [`Dialog`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// Which dialog this is, in no language: it becomes `data-dialog`.
    pub name: &'static str,
    /// Who acts out what it is for, unless it has a scene of its own.
    #[prop_or_default]
    pub host: Option<&'static str>,
    pub title: AttrValue,
    pub onclose: Callback<()>,
    /// Read aloud after the title, when the dialog opens.
    #[prop_or_default]
    pub says: AttrValue,
    /// As wide as two columns, where the screen has the room.
    #[prop_or_default]
    pub roomy: bool,
    /// Buttons that stay in sight while the rest scrolls.
    #[prop_or_default]
    pub footer: Option<Html>,
    #[prop_or_default]
    pub children: Html,
}

/// Open for as long as it is rendered. The browser keeps the focus inside it.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let app = use_app();
    let node = use_node_ref();
    let (title, says) = (props.title.clone(), props.says.clone());
    use_effect_with(node.clone(), move |node| {
        app.say(format!("{title}\n{says}").trim_end());
        let opener = gloo_utils::document().active_element();
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        app.change(Change::DialogOpened);
        move || {
            app.change(Change::DialogClosed);
            // Only once the dialog has left the page can anything else take the focus.
            wasm_bindgen_futures::spawn_local(async move {
                if let Some(opener) =
                    opener.and_then(|opener| opener.dyn_into::<HtmlElement>().ok())
                {
                    let _ = opener.focus();
                }
            });
        }
    });
    let onclose = {
        let (node, close) = (node.clone(), props.onclose.clone());
        // Yew also delivers the `close` of a dialog inside this one.
        move |event: Event| {
            if event.target() == node.get().map(Into::into) {
                close.emit(());
            }
        }
    };
    html! {
        <dialog ref={node} class={classes!("dialog", props.roomy.then_some("roomy"), props.host.map(|_| "hosted"))} data-dialog={props.name} aria-label={&props.title} {onclose}>
            <div class="dialog-head">
                {props.host.map(host)}
                <h2>{&props.title}</h2>
                <Button does="close" label={t!("close")} icon="close" round=true onclick={&props.onclose} />
            </div>
            <div class="dialog-body" tabindex="0" role="group" aria-label={&props.title}>
                <div class="dialog-content">{props.children.clone()}</div>
                <More />
            </div>
            if let Some(footer) = &props.footer { <div class="dialog-foot">{footer.clone()}</div> }
            <Toast />
            <Log />
        </dialog>
    }
}

/// The app's passing message. It is announced through the log.
#[component]
pub fn Toast() -> Html {
    let app = use_app();
    let Some(words) = &app.toast else { return html! {} };
    html! { <p class="toast" aria-hidden="true">{icon("info")}<span>{words.to_string()}</span></p> }
}

/// Where [`crate::platform::screen_reader::announce`] writes.
#[component]
pub fn Log() -> Html {
    html! { <div class="log unseen" role="log" aria-live="polite" /> }
}
