//! The component that holds a game's director for as long as the game is on the table.

use gloo_timers::callback::Timeout;
use yew::prelude::*;
use zoo_wire::Seating;
use zoo_wire::typed::Opened;

use super::controls::Controls;
use super::director::{Director, Occasion};
use super::frame::{Frame, Presented};
use super::input::Input;
use super::page::page;
use super::pause::use_pause_in_taps;
use super::presenter::Presenter;
use super::runner::Runner;
pub use super::sheets::SettingsSlot;
use crate::app::use_app;
use crate::platform;
use crate::widgets::{use_bearing, use_size};

const BEATS_BETWEEN_RESTYLES: u32 = 20;
const NUDGE_MILLIS: u32 = 20_000;

/// The screen of a game that has just been opened. Each opening gets a new director.
pub fn screen<G: Presenter>(opened: &Opened<G>, settings: SettingsSlot) -> Html {
    html! { <GameScreen<G> key={opened.view.revision.0} opened={opened.clone()} {settings} /> }
}

#[derive(Properties)]
struct Props<G: Presenter> {
    opened: Opened<G>,
    settings: SettingsSlot,
}

/// Neither changes while the key stays the same.
impl<G: Presenter> PartialEq for Props<G> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
fn GameScreen<G: Presenter>(props: &Props<G>) -> Html {
    let director = use_mut_ref(|| Director::new(props.opened.clone()));
    let runner = Runner { app: use_app(), director, redraw: use_force_update() };
    let stage = use_node_ref();
    let (size, bearing) = (use_size(&stage), use_bearing());

    let director = runner.director.borrow();
    let show = director.show();
    let presented = Presented { show, controls: runner.controls() };
    use_lifecycle(
        &presented.controls,
        show.sheet.is_some(),
        show.view.ending.is_some(),
        show.beats,
    );
    let frame = presented.frame(bearing);
    let is_busy = use_pause_in_taps(&frame, director.occasion(), director.is_busy());
    use_nudge(&frame, !is_busy && matches!(director.occasion(), Occasion::Turn(..)));
    page(&frame, stage, size, is_busy, &props.settings)
}

/// Plays on whenever the game comes back into sight, and stops for good when the screen is left.
#[hook]
fn use_lifecycle(controls: &Controls, has_sheet: bool, is_over: bool, beats: u32) {
    let inputs = controls.inputs.clone();
    use_effect_with(controls.app.is_covered() || has_sheet, move |&is_covered| {
        inputs.emit(if is_covered { Input::Covered } else { Input::Resume });
    });
    use_effect_with(is_over, |&is_over| platform::awake::keep(!is_over));
    use_effect_with(beats / BEATS_BETWEEN_RESTYLES, |_| platform::styles::forget());
    let inputs = controls.inputs.clone();
    use_effect_with((), move |()| {
        move || {
            platform::awake::keep(false);
            inputs.emit(Input::Close);
        }
    });
}

/// One nudge for each long wait. Beside the cardboard game, waiting is all that the app should do.
#[hook]
fn use_nudge(frame: &Frame<'_>, is_waiting: bool) {
    let is_covered = frame.controls.app.is_covered() || frame.sheet.is_some();
    let is_due = is_waiting && !is_covered && frame.seating != Seating::Companion;
    let nudge = frame.controls.sends(Input::Nudge);
    use_effect_with(is_due.then_some(frame.revision), move |wait| {
        let timer = wait.map(|_| Timeout::new(NUDGE_MILLIS, move || nudge.emit(())));
        move || drop(timer)
    });
}
