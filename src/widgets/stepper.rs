//! A count between a minus and a plus.

use yew::prelude::*;

use super::Button;
use crate::app::App;

/// What a minus or a plus does, or else why it cannot.
pub type Key = Result<Callback<()>, String>;

/// A labelled row with `middle` between the keys `DOES-minus` and `DOES-plus`.
pub fn stepper(
    app: &App,
    does: &str,
    (picture, label): (Html, String),
    middle: Html,
    [fewer, more]: [Key; 2],
) -> Html {
    let key = |sign: &'static str, name: String, key: Key| {
        let off = key.is_err();
        let onclick = key.unwrap_or_else(|reason| app.on(move |app, ()| app.toast(reason.clone())));
        html! { <Button does={format!("{does}-{sign}")} label={name} icon={sign} round=true {off} {onclick} /> }
    };
    html! {
        <div class="stepper" role="group" aria-label={label.clone()}>
            <p class="group-title" aria-hidden="true">{picture}<span class="label">{&label}</span></p>
            <div class="stepper-keys">
                {key("minus", t!("count-fewer", what = label.as_str()), fewer)}
                {middle}
                {key("plus", t!("count-more", what = label.as_str()), more)}
            </div>
        </div>
    }
}
