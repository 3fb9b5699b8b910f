//! Choosing a person, a picture or a colour.

use yew::prelude::*;
use zoo_wire::Hue;
use zoo_wire::family::{Family, Picture, Profile, ProfileId};

use crate::names;
use crate::widgets::{Choice, Group, art, portrait};

/// One of the family, with their name.
pub fn member(does: String, profile: &Profile, chosen: bool, onclick: Callback<()>) -> Html {
    let traits = &profile.traits;
    html! {
        <Choice {does} label={names::person(&traits.name, traits.picture)} {chosen} {onclick}>
            {portrait(traits.picture, traits.hue)}
        </Choice>
    }
}

/// The pictures that nobody has but `owner`.
pub fn pictures(
    title: String,
    family: &Family,
    owner: Option<&ProfileId>,
    chosen: Option<Picture>,
    onpick: &Callback<Picture>,
) -> Html {
    let is_free = |&picture: &Picture| {
        family.profiles.iter().all(|it| it.traits.picture != picture || Some(&it.id) == owner)
    };
    let choice = |picture: Picture| {
        html! {
            <Choice does={format!("face-{picture}")} label={t!("face" - picture)} wordless=true
                chosen={chosen == Some(picture)} onclick={onpick.reform(move |()| picture)}>
                {art(format_args!("face-{picture}"), "")}
            </Choice>
        }
    };
    let free = Vec::from_iter(Picture::ALL.into_iter().filter(is_free));
    html! { if !free.is_empty() { <Group {title} class="free-faces">{for free.into_iter().map(choice)}</Group> } }
}

/// Each colour, on the pawn that `draw` gives.
pub fn hues(
    title: String,
    chosen: Hue,
    draw: impl Fn(Hue) -> Html,
    onpick: &Callback<Hue>,
) -> Html {
    let choice = |hue: Hue| {
        html! {
            <Choice does={format!("hue-{hue}")} label={t!("player-hue" - hue)} wordless=true
                chosen={chosen == hue} onclick={onpick.reform(move |()| hue)}>
                {draw(hue)}
            </Choice>
        }
    };
    html! { <Group {title} class="fours">{for Hue::ALL.map(choice)}</Group> }
}
