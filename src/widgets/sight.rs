//! Whether an element has been scrolled into sight.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};
use yew::prelude::*;

/// `None` until the page has been laid out.
#[hook]
pub fn use_in_sight(node: &NodeRef) -> Option<bool> {
    let is_in_sight = use_state_eq(|| None);
    let setter = is_in_sight.setter();
    use_effect_with(node.clone(), move |node| {
        let follow = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let latest: IntersectionObserverEntry = entries.at(-1).unchecked_into();
            setter.set(Some(latest.is_intersecting()));
        });
        let observer = IntersectionObserver::new(follow.as_ref().unchecked_ref()).ok();
        observer
            .iter()
            .zip(node.cast::<Element>())
            .for_each(|(observer, it)| observer.observe(&it));
        move || {
            observer.inspect(IntersectionObserver::disconnect);
            drop(follow);
        }
    });
    *is_in_sight
}
