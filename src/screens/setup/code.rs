//! Playing the deal that a code gives.

use yew::prelude::*;

use crate::screens::parts::{focus_soon, on_enter, show, typed};
use crate::widgets::{Button, Dialog};

/// What [`CodeButton`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// What a code does here.
    pub note: AttrValue,
    pub onplay: Callback<String>,
}

/// A button, and the dialog in which a code is typed.
#[component]
pub fn CodeButton(props: &Props) -> Html {
    let open = use_state(|| false);
    let code = use_state(String::new);
    let play = props.onplay.reform({
        let code = code.clone();
        move |()| (*code).clone()
    });
    let oninput = {
        let code = code.setter();
        move |event| code.set(typed(&event))
    };
    let onclick = show(&open, true).reform(|()| focus_soon("[data-do=code-text]".into()));
    let footer = html! {
        <Button does="play-code" label={t!("setup-play")} icon="play" class="primary" onclick={&play} />
    };
    html! {
        <>
            <Button does="code" label={t!("code-title")} picture="key" {onclick} />
            if *open {
                <Dialog name="code" host="post" title={t!("code-title")} onclose={show(&open, false)} {footer}>
                    <form onsubmit={on_enter(&play)}>
                        <label class="field">
                            {t!("code-field")}
                            <input class="code-text" data-do="code-text" inputmode="numeric" autocomplete="off"
                                spellcheck="false" maxlength="40" value={(*code).clone()} {oninput} />
                        </label>
                    </form>
                    <p class="note">{&props.note}</p>
                </Dialog>
            }
        </>
    }
}
