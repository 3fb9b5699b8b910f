//! Small pieces that several menus share.

use std::fmt::Display;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::app::App;
use crate::widgets::{Choice, art, icon};

/// A choice with one picture and its words.
pub fn choice(
    does: impl Display,
    label: String,
    picture: impl Display,
    chosen: bool,
    onclick: Callback<()>,
) -> Html {
    html! { <Choice does={does.to_string()} {label} {chosen} {onclick}>{art(picture, "")}</Choice> }
}

/// A one-colour sign on a disc, where a picture would stand.
pub fn badge(name: &str) -> Html {
    html! { <span class="sign">{icon(name)}</span> }
}

/// A callback that gives `state` this value.
pub fn show<T: Clone + 'static, E: 'static>(state: &UseStateHandle<T>, value: T) -> Callback<E> {
    let state = state.setter();
    Callback::from(move |_| state.set(value.clone()))
}

/// Has the app take up what a command has just changed.
pub fn refresh(app: &App) {
    let app = app.clone();
    wasm_bindgen_futures::spawn_local(async move { app.refresh().await });
}

/// What the field now holds.
pub fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Lets the keyboard's Enter do what the form's button does.
pub fn on_enter(submit: &Callback<()>) -> Callback<SubmitEvent> {
    submit.reform(|event: SubmitEvent| event.prevent_default())
}

/// Moves the focus once the page has been redrawn, for when the focused control is about to go.
pub fn focus_soon(selector: String) {
    let focus = move || {
        let found = gloo_utils::document().query_selector(&selector).ok().flatten();
        if let Some(element) = found.and_then(|found| found.dyn_into::<HtmlElement>().ok()) {
            let _ = element.focus();
        }
    };
    Timeout::new(0, focus).forget();
}
