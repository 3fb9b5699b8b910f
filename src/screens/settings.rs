use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn SettingsDialog(_: &Props) -> Html {
    html! {}
}
