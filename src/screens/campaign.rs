use yew::prelude::*;

#[component]
pub fn CampaignPage() -> Html {
    html! {}
}
