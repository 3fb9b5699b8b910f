//! The winner's scene: the mission's happy end, and then a dreadful drink (N25).

use yew::prelude::*;

use crate::app::use_app;
use crate::platform::Sound;
use crate::widgets::{Button, Playlet};

const DRINKS: [&str; 2] = ["fizz", "fur"];

/// What [`Finale`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub creature: String,
    /// The winner's picture.
    pub face: String,
}

/// A mission's scene. `act` is `before` or `after`.
pub fn mission(creature: &str, act: &'static str) -> Html {
    html! { <Playlet key={format!("{creature} {act}")} name={format!("mission-{creature}")} {act} /> }
}

/// The scene, with the two drinks under it.
#[component]
pub fn Finale(Props { creature, face }: &Props) -> Html {
    let (app, drunk) = (use_app(), use_state(|| None));
    let glass = |drink: &'static str| {
        let drunk = drunk.setter();
        let onclick = app.on(move |app, ()| {
            drunk.set(Some(drink));
            app.sound(Sound::TAP);
            app.say(&t!("drink.drunk" - drink));
        });
        html! { <Button does={format!("drink-{drink}")} label={t!("drink" - drink)} picture={format!("drink-{drink}")} class="drink" {onclick} /> }
    };
    let scene = match *drunk {
        Some(drink) => {
            html! { <Playlet key={drink} name={format!("drunk-{drink}")} face={face.clone()} /> }
        }
        None => mission(creature, "after"),
    };
    html! {
        <>
            <div class="finale">{scene}</div>
            <div class="drinks" role="group" aria-label={t!("pick-a-drink")}>{for DRINKS.map(glass)}</div>
        </>
    }
}
