use yew::prelude::*;
use zoo_wire::Title;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Title,
}

#[component]
pub fn SetupPage(_: &Props) -> Html {
    html! {}
}
