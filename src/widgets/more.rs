//! A sign that there is more below.

use yew::prelude::*;

use super::picture::icon;
use super::sight::use_in_sight;

/// The last child of whatever scrolls. It shows for as long as the end is out of sight.
#[component]
pub fn More() -> Html {
    let end = use_node_ref();
    let has_more = use_in_sight(&end) == Some(false);
    html! {
        <>
            <div class="more-sign">if has_more { <span class="more-below">{icon("more-below")}</span> }</div>
            <div ref={end} class="more-end" />
        </>
    }
}
