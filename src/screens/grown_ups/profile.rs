//! One person's profile.

use yew::prelude::*;
use zoo_wire::LONGEST_NAME;
use zoo_wire::calls::{RemoveProfile, SaveProfile};
use zoo_wire::family::{Age, Help, ProfileId, Traits};

use crate::app::use_app;
use crate::names;
use crate::screens::catalog::use_catalog;
use crate::screens::looks;
use crate::screens::name_field::NameField;
use crate::screens::parts::{choice, refresh, show};
use crate::widgets::{Button, Dialog, Group, confirm, portrait};

/// A profile as it stands, or one that is still to be added.
#[derive(Clone, PartialEq)]
pub struct Editing {
    pub id: Option<ProfileId>,
    pub traits: Traits,
}

/// What [`ProfileDialog`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Editing,
    pub onclose: Callback<()>,
}

/// However it is closed, its changes are kept.
#[component]
pub fn ProfileDialog(Props { opening, onclose }: &Props) -> Html {
    let (app, catalog) = (use_app(), use_catalog());
    let (traits, is_asking) = (use_state(|| opening.traits.clone()), use_state(|| false));
    let onchange = traits.setter().to_callback();
    let save = {
        let (call, close) =
            (SaveProfile { id: opening.id.clone(), traits: (*traits).clone() }, onclose.clone());
        app.on(move |app, ()| {
            close.emit(());
            app.ask(call.clone(), |app, notices| {
                app.take_notice(&notices);
                refresh(app);
            });
        })
    };
    let remove = |id: ProfileId| {
        let close = onclose.clone();
        app.on(move |app, ()| {
            close.emit(());
            app.ask(RemoveProfile { id: id.clone() }, |app, notices| {
                app.take_notice(&notices);
                refresh(app);
            });
        })
    };
    let footer = html! {
        <>
            if opening.id.is_some() {
                <Button does="remove-profile" label={t!("player-remove")} icon="trash" class="danger" onclick={show(&is_asking, true)} />
            }
            <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&save} />
        </>
    };
    let name = names::person(&traits.name, traits.picture);
    let on_dismiss = if *traits == opening.traits { onclose } else { &save };
    let on_name = setting(&traits, &onchange, |traits, name| traits.name = name);
    let on_picture = setting(&traits, &onchange, |traits, picture| traits.picture = picture);
    let on_hue = setting(&traits, &onchange, |traits, hue| traits.hue = hue);
    html! {
        <Dialog name="profile" host="who" roomy=true title={name.clone()} onclose={on_dismiss} {footer}>
            <div class="halves">
                <div class="stack">
                    <NameField does="player-name" label={t!("player-name")} placeholder={t!("face" - traits.picture)}
                        longest={LONGEST_NAME} value={traits.name.clone()} onchange={on_name} onsubmit={&save} />
                    {looks::pictures(t!("player-face"), &app.family, opening.id.as_ref(), Some(traits.picture), &on_picture)}
                    {looks::hues(t!("profile-colour"), traits.hue, |hue| portrait(traits.picture, hue), &on_hue)}
                </div>
                <div class="stack">
                    {ages(&traits, &setting(&traits, &onchange, Traits::set_age))}
                    {helps(&traits, &setting(&traits, &onchange, |traits, help| traits.help = help))}
                    {for catalog.all().map(|game| game.profile_choices(&traits, &onchange))}
                </div>
            </div>
            if let Some(id) = opening.id.clone().filter(|_| *is_asking) {
                {confirm(t!("profile-remove", name = name), t!("profile-remove.sure"), remove(id), show(&is_asking, false))}
            }
        </Dialog>
    }
}

fn setting<T: 'static>(
    traits: &Traits,
    onchange: &Callback<Traits>,
    set: fn(&mut Traits, T),
) -> Callback<T> {
    let traits = traits.clone();
    onchange.reform(move |value| {
        let mut changed = traits.clone();
        set(&mut changed, value);
        changed
    })
}

fn ages(traits: &Traits, onpick: &Callback<Age>) -> Html {
    let age = |age: Age| {
        let name = format!("age-{age}");
        choice(&name, t!("age" - age), &name, traits.age == age, onpick.reform(move |()| age))
    };
    html! { <Group title={t!("profile-age")} note={t!("profile-age.note")}>{for Age::ALL.map(age)}</Group> }
}

fn helps(traits: &Traits, onpick: &Callback<Help>) -> Html {
    let help = |help: Help| {
        let name = format!("help-{help}");
        let picture = if help == Help::Lots { "turtle" } else { &name };
        choice(
            &name,
            t!("help" - help),
            picture,
            traits.help == help,
            onpick.reform(move |()| help),
        )
    };
    html! { <Group title={t!("profile-help")} note={t!("help.note" - traits.help)}>{for Help::ALL.map(help)}</Group> }
}
