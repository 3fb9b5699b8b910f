//! Keeps the keyboard's and the screen reader's focus where the next tap belongs.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::platform::arrows;

const ON_THE_BOARD: &str = ".board button";

/// Moves the focus to the control marked `next`, once the screen has been drawn. If that control
/// matches `keeps_focus`, a player who is already on the board keeps their place.
pub fn follow(keeps_focus: Option<&'static str>) {
    Timeout::new(0, move || {
        let document = gloo_utils::document();
        let find = |selector| document.query_selector(selector).ok().flatten();
        let Some(next) = find(".play .next").filter(|_| find("dialog[open]").is_none()) else {
            return;
        };
        let is = |element: &Element, selector| element.matches(selector).unwrap_or(false);
        let is_kept = keeps_focus.is_some_and(|selector| is(&next, selector));
        let stays = document.active_element().is_some_and(|active| {
            is(&active, ".bar button") || is(&active, ON_THE_BOARD) && is_kept
        });
        if !stays {
            focus(next);
        }
    })
    .forget();
}

fn focus(element: Element) {
    if let Ok(element) = element.dyn_into::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// The arrow keys go to the nearest button on the board in their direction.
pub fn step_by_arrow(event: KeyboardEvent) {
    if let Some(button) = arrows::nearest(&event, ON_THE_BOARD) {
        focus(button);
    }
}
