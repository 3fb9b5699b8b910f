//! The question before something is erased for good.

use yew::prelude::*;

use crate::widgets::{Button, Dialog, art};

/// `title` asks, and `words` say what would be lost.
pub fn confirm(title: String, words: String, onyes: Callback<()>, onclose: Callback<()>) -> Html {
    let footer = html! {
        <>
            <Button does="erase" label={t!("erase")} icon="trash" class="danger" onclick={onyes} />
            <Button does="keep" label={t!("erase.keep")} class="primary" onclick={&onclose} />
        </>
    };
    html! {
        <Dialog name="confirm" {title} says={words.clone()} {onclose} {footer}>
            {art("bin", "dialog-picture")}
            <p>{words}</p>
        </Dialog>
    }
}
