//! How the screen lies on the device, whose own edges are where people sit.

use gloo_events::EventListener;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::EventTarget;
use yew::prelude::*;
use zoo_wire::Side;

use super::size::Size;

/// The device, as it is now turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    /// The side at the bottom of the screen.
    pub bottom: Side,
    pub is_tablet: bool,
}

impl Bearing {
    /// For a device that has been turned anticlockwise by `degrees` from how it is usually held.
    pub fn of(window: Size, degrees: i32) -> Self {
        let quarters = (degrees / 90).rem_euclid(4) as usize;
        let is_usually_upright = window.is_landscape() == (quarters % 2 == 1);
        let usual = if is_usually_upright { Side::ShortNear } else { Side::LongNear };
        Self { bottom: usual.turned(quarters), is_tablet: window.is_tablet() }
    }

    /// At this moment.
    pub fn now() -> Self {
        // iOS has `screen.orientation` only from 16.4, and there its angle ran the other way.
        let angle = part(&gloo_utils::window(), "orientation").as_f64();
        let angle = angle.or_else(|| part(&screen_orientation(), "angle").as_f64());
        Self::of(Size::of_window(), angle.unwrap_or(0.0) as i32)
    }

    /// The clockwise degrees that turn a picture towards `side`: 0 at the bottom, 90 on the left.
    pub fn angle(self, side: Side) -> i32 {
        90 * side.quarters_from(self.bottom) as i32
    }
}

fn part(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

fn screen_orientation() -> JsValue {
    part(&part(&gloo_utils::window(), "screen"), "orientation")
}

/// The bearing, followed as it changes. Half a turn changes no size.
#[hook]
pub fn use_bearing() -> Bearing {
    let bearing = use_state_eq(Bearing::now);
    let setter = bearing.setter();
    use_effect_with((), move |()| {
        let on = |target: &EventTarget, event| {
            let setter = setter.clone();
            EventListener::new(target, event, move |_| setter.set(Bearing::now()))
        };
        let of_the_window =
            ["resize", "orientationchange"].map(|event| on(&gloo_utils::window(), event));
        let of_the_screen = screen_orientation().dyn_ref().map(|target| on(target, "change"));
        move || drop((of_the_window, of_the_screen))
    });
    *bearing
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_quarter_turn_brings_the_next_side_to_the_bottom() {
        let (upright, lying) =
            (Size { width: 820, height: 1180 }, Size { width: 1180, height: 820 });
        let bottoms = |sizes: [Size; 2]| {
            [0, 1, 2, -1].map(|quarters: i32| {
                Bearing::of(sizes[quarters as usize % 2], 90 * quarters).bottom
            })
        };
        assert_eq!(bottoms([lying, upright]), Side::CLOCKWISE);
        assert_eq!(bottoms([upright, lying]), Side::CLOCKWISE.map(|side| side.turned(1)));
    }
}
