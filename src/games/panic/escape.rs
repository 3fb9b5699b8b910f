//! How the animals got out: shown over the zoo until it is over, is tapped, or the die is rolled.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::app::use_app;
use crate::widgets::{PLAYLET_MILLIS, Playlet};

/// How long the last picture stays.
const LAST_LOOK_MILLIS: u32 = 1500;

/// What [`Escape`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the narrator goes on with.
    pub then: String,
}

/// The opening.
#[component]
pub fn Escape(props: &Props) -> Html {
    let (app, is_over) = (use_app(), use_state(|| false));
    let (end, then) = (is_over.setter(), props.then.clone());
    use_effect_with((), move |()| {
        app.say(&t!("panic-opening"));
        app.say_next(&then);
        let timer = Timeout::new(PLAYLET_MILLIS + LAST_LOOK_MILLIS, move || end.set(true));
        move || drop(timer)
    });
    let end = is_over.setter();
    let onclick = move |click: MouseEvent| {
        click.stop_propagation();
        end.set(true);
    };
    html! { if !*is_over { <div class="escape" {onclick}><Playlet name="escape" /></div> } }
}
