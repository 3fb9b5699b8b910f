//! The one way from any press to its button.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, MouseEvent, MouseEventInit};

use super::runs::{Control, Press, Runs, Spot, Way};
use crate::platform::clock::{now, tempo};

/// Controls that are meant to be pressed again and again.
const REPEATING: &str = ".stepper button, .pager button, [data-do^=step-]";
/// Controls that belong to nobody's turn.
const NOBODYS: &str = ".bar button, dialog button, [data-do=undo]";

thread_local! {
    static RUNS: RefCell<Runs> = RefCell::default();
    static IS_CLICKING: Cell<bool> = const { Cell::new(false) };
}

/// Says that another player, or another screen of a game, has taken over.
pub fn change() {
    RUNS.with_borrow_mut(|runs| runs.change(now(), tempo()));
}

/// In how many milliseconds any press will count again.
pub fn settles_in() -> u32 {
    (RUNS.with_borrow(|runs| runs.settled_at(tempo())) - now()).ceil() as u32
}

/// How many presses have been held back since the last [`change`].
pub fn held_back() -> u32 {
    RUNS.with_borrow(Runs::held_back)
}

pub(super) fn end_run() {
    RUNS.with_borrow_mut(Runs::end);
}

/// Whether a press on `target` counts. One that does not still hurries a game on.
pub(super) fn admit(target: &Element, way: Way, began: f64) -> bool {
    let button = around(target, "button");
    let spot = Spot { way, is_on_the_board: around(target, ".board").is_some() };
    let press = Press { began, ended: now(), spot, control: button.as_ref().map(control) };
    let counts = RUNS.with_borrow_mut(|runs| runs.admit(press, on_screen, tempo()));
    if !counts && button.is_some() {
        around(target, "[data-hurries]").inspect(click);
        return false;
    }
    true
}

/// Clicks as a finger does, past the gate. A held button would take `click()` for a key's.
pub(super) fn click(element: &Element) {
    let as_a_finger = MouseEventInit::new();
    as_a_finger.set_bubbles(true);
    as_a_finger.set_detail(1);
    if let Ok(click) = MouseEvent::new_with_mouse_event_init_dict("click", &as_a_finger) {
        IS_CLICKING.set(true);
        let _ = element.dispatch_event(&click);
        IS_CLICKING.set(false);
    }
}

/// Whether the click that is under way came from [`click`].
pub(super) fn is_clicking() -> bool {
    IS_CLICKING.get()
}

pub(super) fn around(target: &EventTarget, selector: &str) -> Option<Element> {
    target.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// What a button means. Yew may give the same element to another button.
pub(super) fn name(button: &Element) -> String {
    let layer = around(button, "dialog, main");
    let of_layer = ["data-dialog", "data-screen"].map(|key| layer.as_ref()?.get_attribute(key));
    let own =
        ["data-do", "data-cell", "data-space", "aria-label"].map(|key| button.get_attribute(key));
    of_layer.into_iter().chain(own).chain([button.text_content()]).flatten().collect()
}

fn control(button: &Element) -> Control {
    let is = |selector| button.matches(selector) == Ok(true);
    Control {
        name: name(button),
        is_off: is("[aria-disabled]"),
        repeats: is(REPEATING),
        is_nobodys: is(NOBODYS),
    }
}

/// Under a dialog, only its own buttons can be seen. A tip hides those of its panel.
fn on_screen() -> Vec<String> {
    let all = |root: &Element, selector| {
        let found = root.query_selector_all(selector).ok().into_iter();
        let nodes = found.flat_map(|all| (0..all.length()).filter_map(move |at| all.item(at)));
        Vec::from_iter(nodes.map(JsCast::unchecked_into::<Element>))
    };
    let page = gloo_utils::document_element();
    let top = all(&page, "dialog[open]").pop().unwrap_or(page);
    let is_seen = |button: &&Element| around(button, ".with-tip > :not(.tip)").is_none();
    all(&top, "button").iter().filter(is_seen).map(name).collect()
}
