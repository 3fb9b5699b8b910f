use yew::prelude::*;

#[component]
pub fn ShelfPage() -> Html {
    html! {}
}
