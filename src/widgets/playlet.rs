//! A short scene that is acted once it comes into sight. A tap skips it, or shows it again.

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::sight::use_in_sight;
use crate::text;

/// No playlet lasts longer.
pub const PLAYLET_MILLIS: u32 = 5000;
/// Who is drawn in a part that a player takes. Its `<image>` has an end tag, so the build leaves it be.
const STAND_IN: &str = "art/face-fox.svg";

/// What [`Playlet`] takes. Another scene needs another key.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    /// Which of its `data-act` groups shows.
    #[prop_or_default]
    pub act: Option<&'static str>,
    /// The picture of the player who takes part.
    #[prop_or_default]
    pub face: Option<String>,
}

/// The picture of this name from `static/art/`, put into the page so that its parts can move.
#[component]
pub fn Playlet(props: &Props) -> Html {
    let drawing = use_state(|| None);
    let (setter, name, face) = (drawing.setter(), props.name.clone(), props.face.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let Some(svg) = text::fetch(&format!("art/{name}.svg")).await else { return };
            let cast = face.map(|face| svg.replace(STAND_IN, &format!("art/{face}.svg")));
            setter.set(Some(AttrValue::from(cast.unwrap_or(svg))));
        });
    });

    let (middle, is_over) = (use_node_ref(), use_state(|| false));
    let is_acting = use_in_sight(&middle) == Some(true) && drawing.is_some() && !*is_over;
    let setter = is_over.setter();
    use_effect_with(is_acting, move |&is_acting| {
        let curtain = is_acting.then(|| Timeout::new(PLAYLET_MILLIS, move || setter.set(true)));
        move || drop(curtain)
    });
    let label = if is_acting { t!("playlet-skip") } else { t!("playlet-again") };
    html! {
        <button type="button" class={classes!("playlet", props.act, is_acting.then_some("acting"))}
            data-do="playlet" data-playlet={&props.name} aria-label={label} onclick={move |_| is_over.set(is_acting)}>
            <span class="drawing" aria-hidden="true">{(*drawing).clone().map(Html::from_html_unchecked)}</span>
            <span ref={middle} class="in-the-middle" />
        </button>
    }
}
