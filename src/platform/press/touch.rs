//! Which touches are presses.
//!
//! A browser sends no `click` for a finger that slips or lingers, or while an elbow rests on the
//! screen. So a touch on a button is clicked from here. A flat hand presses nothing.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Touch, TouchEvent, TouchList};

use super::gate;
use super::runs::Way;
use crate::platform::clock::now;

/// Contacts that land within so many milliseconds of each other have landed together.
const TOGETHER: f64 = 300.0;
/// A contact that has been down for longer, while another came, is resting.
const LONGEST_TAP: f64 = 700.0;
/// A finger may slip so many pixels off its button.
const MARGIN: f64 = 16.0;
/// A browser may itself click for a finger that has moved fewer pixels.
const STILL: i32 = 8;

pub struct Contact {
    id: i32,
    at: (i32, i32),
    since: f64,
    aim: Option<Aim>,
    has_company: bool,
    is_part_of_a_hand: bool,
}

/// The button under a contact, as it was when that landed.
struct Aim {
    button: Element,
    name: String,
    scrolled: i32,
}

fn each(touches: TouchList) -> impl Iterator<Item = Touch> {
    (0..touches.length()).filter_map(move |index| touches.get(index))
}

fn scrolled(element: &Element) -> i32 {
    std::iter::successors(element.parent_element(), |it| it.parent_element())
        .map(|it| it.scroll_top() + it.scroll_left())
        .sum()
}

pub fn land(contacts: &mut Vec<Contact>, event: &TouchEvent) {
    let is_down = |list: TouchList, id| each(list).any(|touch| touch.identifier() == id);
    contacts.retain(|old| {
        is_down(event.touches(), old.id) && !is_down(event.changed_touches(), old.id)
    });
    let (since, aim) =
        (now(), |button| Aim { name: gate::name(&button), scrolled: scrolled(&button), button });
    contacts.extend(each(event.changed_touches()).map(|touch| Contact {
        id: touch.identifier(),
        at: (touch.client_x(), touch.client_y()),
        since,
        aim: touch.target().and_then(|target| gate::around(&target, "button")).map(aim),
        has_company: false,
        is_part_of_a_hand: false,
    }));
    let has_company = contacts.len() > 1;
    contacts.iter_mut().for_each(|contact| contact.has_company |= has_company);

    let together = Vec::from_iter(contacts.iter_mut().filter(|it| since - it.since < TOGETHER));
    // One finger and an elbow are no hand.
    let is_a_hand = together.len() > 2
        || together.iter().filter(|it| it.aim.is_some()).count() > 1
        || together.iter().any(|it| it.is_part_of_a_hand);
    together.into_iter().for_each(|contact| contact.is_part_of_a_hand = is_a_hand);
}

pub fn lift(contacts: &mut Vec<Contact>, event: &TouchEvent) {
    for touch in each(event.changed_touches()) {
        let index = contacts.iter().position(|contact| contact.id == touch.identifier());
        let Some(contact) = index.map(|index| contacts.remove(index)) else { continue };
        let (x, y) = contact.at;
        let is_still = (x - touch.client_x()).abs().max((y - touch.client_y()).abs()) < STILL;
        // Such a touch may only have stopped a page that was gliding, which the browser knows.
        let is_the_browsers = contact.aim.is_none() || is_still && !event.cancelable();
        if is_the_browsers && !contact.has_company {
            continue;
        }
        if event.cancelable() {
            event.prevent_default();
        }
        if let Some(button) = contact.pressed(&touch)
            && gate::admit(button, Way::Finger(x, y), contact.since)
        {
            leave_field();
            gate::click(button);
        }
    }
}

impl Contact {
    /// The button that this contact presses by lifting as `touch`.
    fn pressed(&self, touch: &Touch) -> Option<&Element> {
        let Aim { button, name, scrolled: at_first } = self.aim.as_ref()?;
        let area = button.get_bounding_client_rect();
        let (x, y) = (f64::from(touch.client_x()), f64::from(touch.client_y()));
        let is_on_it = (area.left() - MARGIN..area.right() + MARGIN).contains(&x)
            && (area.top() - MARGIN..area.bottom() + MARGIN).contains(&y);
        let is_resting = self.has_company && now() - self.since > LONGEST_TAP;
        let is_as_it_was = gate::name(button) == *name && scrolled(button) == *at_first;
        (is_on_it && is_as_it_was && !is_resting && !self.is_part_of_a_hand).then_some(button)
    }
}

/// Puts the on-screen keyboard away, as the browser's own click would.
fn leave_field() {
    let active = gloo_utils::document().active_element();
    if let Some(field) = active.and_then(|it| gate::around(&it, "input, textarea")) {
        let _ = field.unchecked_ref::<HtmlElement>().blur();
    }
}
