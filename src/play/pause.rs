//! Keeps a run of taps from crossing into another turn, or another page of a game.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::cue::Prompt;
use super::director::Occasion;
use super::frame::Frame;
use crate::platform::press;

/// After so many taps in vain, the player is told why.
const TAPS_IN_VAIN: u32 = 3;

/// Tells the gate of each new `occasion`. True while the director `is_busy`, or a tap might not count.
#[hook]
pub fn use_pause_in_taps(frame: &Frame<'_>, occasion: Occasion, is_busy: bool) -> bool {
    use_memo(occasion, |_| press::change());
    let (redraw, millis) = (use_force_update(), press::settles_in());
    use_effect(move || {
        let timer =
            (millis > 0 && !is_busy).then(|| Timeout::new(millis, move || redraw.force_update()));
        move || drop(timer)
    });

    // A hand-over says why by itself.
    let is_a_turn = matches!(occasion, Occasion::Turn(..)) && !is_busy && !frame.hand_over;
    let player = frame.player(frame.seat).clone();
    let explain = frame.controls.explains(move || Prompt::to(&player, t!("wait-a-moment")));
    use_effect_with(
        is_a_turn && millis > 0 && press::held_back() >= TAPS_IN_VAIN,
        move |&is_due| {
            if is_due {
                explain.emit(());
            }
        },
    );
    is_busy || millis > 0
}
