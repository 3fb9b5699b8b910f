//! Typing a name, which can be taken back.

use yew::prelude::*;

use super::parts::{on_enter, typed};
use crate::widgets::Button;

/// What [`NameField`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub does: &'static str,
    pub label: AttrValue,
    pub placeholder: AttrValue,
    /// In characters.
    pub longest: usize,
    pub value: String,
    pub onchange: Callback<String>,
    pub onsubmit: Callback<()>,
}

/// A field and, once it has been typed in, a button that brings the old name back.
#[component]
pub fn NameField(props: &Props) -> Html {
    // The old name, and what was typed over it. Any other value is somebody else's name.
    let edit = use_state(|| None::<[String; 2]>);
    let old =
        edit.as_ref().filter(|[_, new]| *new == props.value).map_or(&props.value, |[old, _]| old);
    let oninput = {
        let (edit, old) = (edit.setter(), old.clone());
        props.onchange.reform(move |event| {
            edit.set(Some([old.clone(), typed(&event)]));
            typed(&event)
        })
    };
    let restore = {
        let old = old.clone();
        props.onchange.reform(move |()| old.clone())
    };
    html! {
        <form class="name-field" onsubmit={on_enter(&props.onsubmit)}>
            <label class="field">
                {&props.label}
                <input data-do={props.does} autocomplete="off" spellcheck="false" placeholder={&props.placeholder}
                    maxlength={props.longest.to_string()} value={props.value.clone()} {oninput} />
            </label>
            if *old != props.value { <Button does="cancel-rename" label={t!("undo")} icon="undo" round=true onclick={restore} /> }
        </form>
    }
}
