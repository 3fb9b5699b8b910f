//! Ending a race while some are still on their way.

use yew::prelude::*;
use zoo_wire::any::Act;

use crate::play::{Controls, Input, Sheet};
use crate::widgets::{Button, Question};

/// A callback that asks before it ends the race.
pub fn asks(controls: &Controls) -> Callback<()> {
    controls.sends(Input::Open(Sheet::Own))
}

/// The question.
pub fn sheet(controls: &Controls) -> Html {
    let onclose = controls.sends(Input::CloseSheet);
    let stop = controls.sends(Input::ActAnyway(Act::StopRace));
    html! {
        <Question name="stop" host="finish" title={t!("stop-title")} words={t!("stop-question")} onclose={&onclose}>
            <Button does="play-on" label={t!("stop-no")} icon="play" onclick={&onclose} />
            <Button does="confirm-stop" label={t!("stop-yes")} icon="flag" class="primary" onclick={stop} />
        </Question>
    }
}
