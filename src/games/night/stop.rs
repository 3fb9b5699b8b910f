//! Ending a race while some are still on their way.

use yew::prelude::*;
use zoo_wire::any::Act;

use crate::play::{Controls, Input, Sheet};
use crate::widgets::{Button, Question};

/// The question's name.
pub const STOP: &str = "stop";

/// A callback that asks before it ends the race.
pub fn asks(controls: &Controls) -> Callback<()> {
    controls.sends(Input::Open(Sheet::Own(STOP)))
}

/// The question, whose yes is `stop`.
pub fn sheet(controls: &Controls, stop: Act) -> Html {
    let onclose = controls.sends(Input::CloseSheet);
    let stop = controls.sends(Input::ActAnyway(stop));
    html! {
        <Question name={STOP} host="finish" title={t!("stop-title")} words={t!("stop-question")} onclose={&onclose}>
            <Button does="play-on" label={t!("stop-no")} icon="play" onclick={&onclose} />
            <Button does="confirm-stop" label={t!("stop-yes")} icon="flag" class="primary" onclick={stop} />
        </Question>
    }
}
