//! What this app is, and whose work it uses.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::parts::show;
use super::privacy::PrivacyButton;
use crate::app::use_language;
use crate::text;
use crate::widgets::{Button, Dialog, art};

/// A button, and the dialog that it opens.
#[component]
pub fn AboutButton() -> Html {
    use_language();
    let open = use_state(|| false);
    let licences = use_state(|| None::<String>);
    let onclick = {
        let licences = licences.setter();
        show(&open, true).reform(move |()| {
            let licences = licences.clone();
            spawn_local(async move { licences.set(text::fetch("licences.txt").await) });
        })
    };
    let point = |picture, words: String| html! { <p class="point">{art(picture, "")}<span>{words}</span></p> };
    // The file's lines are broken for a wider page than a phone's.
    let paragraph = |lines: &str| html! { <p>{lines}</p> };
    html! {
        <>
            <Button does="about" label={t!("about")} picture="heart" {onclick} />
            if *open {
                <Dialog name="about" host="rules" title={t!("app-name")} onclose={show(&open, false)}>
                    <p class="note centred">{t!("about-version", version = env!("CARGO_PKG_VERSION"))}</p>
                    {point("box", t!("about-unofficial"))}
                    {point("key", t!("about-privacy"))}
                    {point("book", t!("about-translations"))}
                    <PrivacyButton />
                    <h3>{t!("about-licences")}</h3>
                    <p class="note">{t!("about-licence")}</p>
                    <div class="licences note" lang="en">
                        {for licences.iter().flat_map(|all| all.split("\n\n")).map(paragraph)}
                    </div>
                </Dialog>
            }
        </>
    }
}
