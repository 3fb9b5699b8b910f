//! Carrying a resident or a food under a finger. A press that stays put is left to its button.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use zoo_wire::own_zoo::{Ground, Spot};

use super::visit::{Gesture, Thing};

/// A press that has moved fewer pixels is a tap.
const SLIP: i32 = 14;

struct Grip {
    thing: Thing,
    pointer: i32,
    from: (i32, i32),
    is_lifted: bool,
}

/// What is being dragged, and the handlers that follow it.
#[derive(Clone)]
pub struct Drag {
    grip: Rc<RefCell<Option<Grip>>>,
    carried: UseStateHandle<Option<Thing>>,
    /// The element that follows the finger.
    pub hand: NodeRef,
}

/// One drag at a time.
#[hook]
pub fn use_drag() -> Drag {
    Drag { grip: use_mut_ref(|| None), carried: use_state_eq(|| None), hand: use_node_ref() }
}

impl Drag {
    /// What has been lifted.
    pub fn carried(&self) -> Option<Thing> {
        *self.carried
    }

    /// For `pointerdown` on a thing. A second finger does not take over.
    pub fn grips(&self, thing: Thing) -> Callback<PointerEvent> {
        let grip = self.grip.clone();
        Callback::from(move |event: PointerEvent| {
            let is_busy = grip.borrow().as_ref().is_some_and(|it| it.is_lifted);
            if event.button() == 0 && (event.is_primary() || !is_busy) {
                let (pointer, from) = (event.pointer_id(), (event.client_x(), event.client_y()));
                grip.replace(Some(Grip { thing, pointer, from, is_lifted: false }));
            }
        })
    }

    /// For `pointermove` anywhere. Only the lifting redraws the page.
    pub fn follow(&self, event: &PointerEvent) {
        let mut grip = self.grip.borrow_mut();
        let Some(grip) = grip.as_mut().filter(|it| it.pointer == event.pointer_id()) else {
            return;
        };
        let (x, y) = (event.client_x(), event.client_y());
        if let Some(hand) = self.hand.cast::<Element>() {
            let _ = hand.set_attribute("style", &format!("transform:translate({x}px,{y}px)"));
        }
        if !grip.is_lifted && (x - grip.from.0).abs().max((y - grip.from.1).abs()) >= SLIP {
            grip.is_lifted = true;
            self.carried.set(Some(grip.thing));
        }
    }

    /// For `pointerup` and `pointercancel` anywhere: what the drop means, if this was one.
    pub fn release(&self, event: &PointerEvent) -> Option<Gesture> {
        let grip = self.grip.borrow_mut().take_if(|it| it.pointer == event.pointer_id())?;
        self.carried.set(None);
        if !grip.is_lifted || event.type_() != "pointerup" {
            return None;
        }
        let (x, y) = (event.client_x() as f32, event.client_y() as f32);
        let below = gloo_utils::document().element_from_point(x, y)?;
        let way = || Ground::from_word(&marked(&below, "data-way")?);
        let drop = spot_of(&below).map(|spot| Gesture::Drop(grip.thing, spot));
        drop.or_else(|| Some(Gesture::Send(grip.thing, way()?)))
    }
}

/// The spot that `element` is part of.
pub fn spot_of(element: &Element) -> Option<Spot> {
    marked(element, "data-spot")?.parse().ok().map(Spot)
}

fn marked(element: &Element, attribute: &str) -> Option<String> {
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)
}
