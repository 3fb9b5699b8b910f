//! What the campaign and the album share: everyone's progress, and whose is in view.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::calls::GetAlbum;
use zoo_wire::family::{Age, Family, Picture, Profile};
use zoo_wire::{Album, Title};

use super::looks::{self, member};
use super::parts::show;
use crate::app::{State, use_app};
use crate::names;
use crate::widgets::{Dialog, Group, art, icon};

/// The album, once it has come.
#[hook]
pub fn use_album() -> Option<Rc<Album>> {
    let (app, album) = (use_app(), use_state(|| None));
    let setter = album.setter();
    use_effect_with((), move |()| {
        app.ask(GetAlbum {}, move |_, album| setter.set(Some(Rc::new(album))));
    });
    (*album).clone()
}

fn is_child(profile: &&Profile) -> bool {
    profile.traits.age != Age::GrownUp
}

/// Everybody of the family who is no grown-up.
pub fn children(family: &Family) -> impl Iterator<Item = &Profile> {
    family.profiles.iter().filter(is_child)
}

/// The question of which of the family is playing.
pub fn ask_who(family: &Family, onpick: &Callback<Picture>, onclose: Callback<()>) -> Html {
    html! { <Dialog name="who" host="who" title={t!("setup-players")} {onclose}>{members(family, None, onpick)}</Dialog> }
}

fn members(family: &Family, chosen: Option<Picture>, onpick: &Callback<Picture>) -> Html {
    let candidate = |profile: &Profile| {
        let picture = profile.traits.picture;
        member(
            format!("face-{picture}"),
            profile,
            chosen == Some(picture),
            onpick.reform(move |()| picture),
        )
    };
    html! { <Group title={t!("who-tap")} class="who-plays">{for family.profiles.iter().map(candidate)}</Group> }
}

/// Whose page to show until somebody is picked: a child if there is one, and the latest to play.
pub fn likeliest(state: &State) -> Option<&Profile> {
    let games = Title::ALL.into_iter().map(|title| state.habits.of(title));
    let plans = games
        .clone()
        .flat_map(|game| &game.last_in_campaign)
        .chain(games.flat_map(|game| &game.last));
    let regulars =
        plans.flat_map(|plan| &plan.players).filter_map(|it| state.family.profile(it.profile()?));
    let everybody = Vec::from_iter(regulars.chain(&state.family.profiles));
    everybody.iter().copied().find(is_child).or(everybody.first().copied())
}

/// The one of the family who has this picture.
pub fn owner(family: &Family, picture: Picture) -> Option<&Profile> {
    family.profiles.iter().find(|profile| profile.traits.picture == picture)
}

/// What [`WhoButton`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub picture: Picture,
    /// There is no need to ask who is playing.
    #[prop_or_default]
    pub is_known: bool,
    /// A picture that nobody has stands for somebody new.
    pub onchange: Callback<Picture>,
}

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    No,
    /// By itself, since there is more than one child.
    AtFirst,
    AfterATap,
}

/// The person whose progress is in view. A tap offers the others.
#[component]
pub fn WhoButton(props: &Props) -> Html {
    let app = use_app();
    let children = children(&app.family).count();
    let asking =
        use_state(|| if children > 1 && !props.is_known { Asking::AtFirst } else { Asking::No });
    let onpick = {
        let (change, asking) = (props.onchange.clone(), asking.setter());
        Callback::from(move |picture| {
            asking.set(Asking::No);
            change.emit(picture);
        })
    };
    let chosen = (*asking == Asking::AfterATap).then_some(props.picture);
    let name = owner(&app.family, props.picture).map_or("", |profile| &profile.traits.name);
    html! {
        <>
            <button type="button" class="button whose" data-do="who" onclick={show(&asking, Asking::AfterATap)}
                aria-label={t!("setup-change-player", name = names::person(name, props.picture))}>
                {art(format_args!("face-{}", props.picture), "")}
                {icon("swap")}
            </button>
            if *asking != Asking::No {
                <Dialog name="who" host="who" title={t!("setup-players")} onclose={show(&asking, Asking::No)}>
                    if !app.family.profiles.is_empty() {
                        {members(&app.family, chosen, &onpick)}
                    }
                    if *asking == Asking::AfterATap {
                        {looks::pictures(t!("newcomer"), &app.family, None, Some(props.picture), &onpick)}
                    }
                </Dialog>
            }
        </>
    }
}
