//! The reminder card and the picture rulebook of the game on the table.

mod night;
mod panic;
mod tiles;

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::{Sitting, Stage};

use crate::app::{App, use_app};
use crate::widgets::{Dialog, art, icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sitting: Rc<Sitting>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Rulebook(props: &Props) -> Html {
    let app = use_app();
    let pages = match &props.sitting.stage {
        Stage::Night(stage) => night::pages(&app, &stage.into()),
        Stage::NightCompanion(setup) => night::pages(&app, &setup.into()),
        Stage::Panic(stage) => panic::pages(&app, Some(stage)),
        Stage::PanicCompanion(_) => panic::pages(&app, None),
    };
    html! { <Dialog name="rulebook" roomy=true title={t!("rulebook")} onclose={&props.onclose}>{pages}</Dialog> }
}

/// A button that reads `words` aloud.
fn spoken(app: &App, class: &'static str, words: &str, face: Html) -> Html {
    let words = words.to_owned();
    let onclick = app.on(move |app, _| app.say(&words));
    html! { <button type="button" {class} data-do="read-aloud" {onclick}>{face}</button> }
}

fn rule(app: &App, pictures: &[&str], words: String) -> Html {
    let face = html! {
        <>
            <span class="rule-pictures">{for pictures.iter().map(|name| art(name, ""))}</span>
            <span class="label">{&words}</span>
            {icon("speech")}
        </>
    };
    spoken(app, "rule", &words, face)
}

fn chapter(title: String, rules: Vec<Html>) -> Html {
    html! { <div class="chapter"><h3>{title}</h3><div class="rules">{for rules}</div></div> }
}

/// The steps of a turn, each a picture and a few words.
fn turn_order(app: &App, steps: Vec<(&str, String)>) -> Html {
    let step = |(number, (picture, words)): (u8, (&str, String))| {
        let face = html! {
            <><span class="step-number">{number}</span>{art(picture, "")}<span class="label">{" "}{&words}</span></>
        };
        html! { <li>{spoken(app, "reminder-item", &words, face)}</li> }
    };
    html! { <div class="chapter"><h3>{t!("rulebook-turn")}</h3><ol class="reminder-row">{for (1..).zip(steps).map(step)}</ol></div> }
}
