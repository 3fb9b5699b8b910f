use yew::prelude::*;

#[component]
pub fn AlbumPage() -> Html {
    html! {}
}
