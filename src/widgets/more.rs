//! A sign that there is more below.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};
use yew::prelude::*;

use super::picture::icon;

/// The last child of whatever scrolls. It shows for as long as the end is out of sight.
#[component]
pub fn More() -> Html {
    let (end, has_more) = (use_node_ref(), use_state_eq(|| false));
    let setter = has_more.setter();
    use_effect_with(end.clone(), move |end| {
        let follow = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            setter.set(
                !entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting(),
            );
        });
        let observer = IntersectionObserver::new(follow.as_ref().unchecked_ref()).ok();
        observer
            .iter()
            .zip(end.cast::<Element>())
            .for_each(|(observer, end)| observer.observe(&end));
        move || {
            observer.inspect(IntersectionObserver::disconnect);
            drop(follow);
        }
    });
    html! {
        <>
            <div class="more-sign">if *has_more { <span class="more-below">{icon("more-below")}</span> }</div>
            <div ref={end} class="more-end" />
        </>
    }
}
