//! The dialog before something that cannot be taken back.

use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;

/// What [`Question`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// It becomes `data-dialog`.
    pub name: &'static str,
    pub host: &'static str,
    pub title: AttrValue,
    pub words: AttrValue,
    pub onclose: Callback<()>,
    /// A button for each answer.
    pub children: Html,
}

/// A picture, a question that is read aloud, and its answers.
#[component]
pub fn Question(props: &Props) -> Html {
    html! {
        <Dialog name={props.name} host={props.host} title={&props.title} says={&props.words} onclose={&props.onclose} footer={props.children.clone()}>
            <p class="centred">{&props.words}</p>
        </Dialog>
    }
}

/// The question before something is erased for good. `words` say what would be lost.
pub fn confirm(title: String, words: String, onyes: Callback<()>, onclose: Callback<()>) -> Html {
    html! {
        <Question name="confirm" host="bin" {title} {words} onclose={&onclose}>
            <Button does="erase" label={t!("erase")} icon="trash" class="danger" onclick={onyes} />
            <Button does="keep" label={t!("erase.keep")} class="primary" onclick={&onclose} />
        </Question>
    }
}
