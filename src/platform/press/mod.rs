//! One deliberate press does one thing, and only to what the player saw.
//!
//! Fingers, the mouse, keys and screen readers all pass one [`gate`], which asks [`runs`].

mod gate;
mod runs;
mod touch;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

pub use self::gate::{change, held_back, settles_in};
use self::runs::Way;
use super::clock::now;

/// What last went down, which a click does not tell.
#[derive(Clone, Copy, PartialEq)]
enum Down {
    Finger(f64),
    Pointer(f64),
    Key,
}

/// Watches every press for as long as the page lives.
pub fn listen() {
    listen_to_touches();
    listen_to_clicks();
    show_presses();
    // A long press opens no menu, except where there is text to paste.
    on("contextmenu", |event: &Event| {
        if around(event, "input, textarea").is_none() {
            event.prevent_default();
        }
    });
}

/// Hears each such event before the page does.
fn on<E: JsCast>(name: &'static str, hear: impl Fn(&E) + 'static) {
    // A scroll need not wait for a listener that prevents nothing.
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(name == "touchstart");
    // Unlike gloo's listeners, this one may be called again from within, by the gate's own click.
    let hear = Closure::<dyn Fn(Event)>::new(move |event: Event| hear(event.unchecked_ref()));
    let _ = gloo_utils::window().add_event_listener_with_callback_and_add_event_listener_options(
        name,
        hear.into_js_value().unchecked_ref(),
        &options,
    );
}

fn around(event: &Event, selector: &str) -> Option<Element> {
    gate::around(&event.target()?, selector)
}

fn listen_to_touches() {
    let contacts = Rc::new(RefCell::new(Vec::new()));
    let landed = contacts.clone();
    on("touchstart", move |event| touch::land(&mut landed.borrow_mut(), event));
    on("touchend", move |event| touch::lift(&mut contacts.borrow_mut(), event));
}

fn listen_to_clicks() {
    thread_local!(static DOWN: Cell<Option<Down>> = const { Cell::new(None) });
    on("pointerdown", |event: &PointerEvent| {
        let down = if event.pointer_type() == "touch" { Down::Finger } else { Down::Pointer };
        DOWN.set(Some(down(now())));
    });
    on("keydown", |event: &KeyboardEvent| match event.key().as_str() {
        // A key that is held down is one press.
        "Enter" if event.repeat() && around(event, "textarea").is_none() => event.prevent_default(),
        "Enter" | " " => DOWN.set(Some(Down::Key)),
        _ => gate::end_run(),
    });
    on("click", |event: &MouseEvent| {
        let Some(target) = around(event, "*").filter(|_| !gate::is_clicking()) else { return };
        let (x, y) = (event.client_x(), event.client_y());
        let (way, began) = match (DOWN.take(), event.detail()) {
            (Some(Down::Key), 0) => (Way::Key, now()),
            (Some(Down::Finger(began)), 1..) => (Way::Finger(x, y), began),
            (Some(Down::Pointer(began)), 1..) => (Way::Pointer(x, y), began),
            _ => (middle_of(&target), now()),
        };
        if !gate::admit(&target, way, began) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

fn middle_of(element: &Element) -> Way {
    let area = element.get_bounding_client_rect();
    Way::Pointer((area.x() + area.width() / 2.0) as i32, (area.y() + area.height() / 2.0) as i32)
}

/// Marks a button as `data-pressed` at once: on a touch screen, `:active` comes several frames late.
fn show_presses() {
    on("pointerdown", |event: &Event| {
        if let Some(button) = around(event, "button") {
            let _ = button.set_attribute("data-pressed", "");
        }
    });
    for name in ["pointerup", "pointercancel"] {
        on(name, |_: &Event| {
            while let Ok(Some(button)) = gloo_utils::document().query_selector("[data-pressed]") {
                let _ = button.remove_attribute("data-pressed");
            }
        });
    }
}
