use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::Sitting;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sitting: Rc<Sitting>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Rulebook(_: &Props) -> Html {
    html! {}
}
