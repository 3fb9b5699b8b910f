//! Setting the table, a picture at a time.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::typed::Player;
use zoo_wire::{Seat, Title};

use crate::app::use_app;
use crate::names;
use crate::platform::{Sound, screen_reader};
use crate::play::focus;
use crate::play::input::Input;
use crate::widgets::{Button, Choice, More, Playlet, avatar};

/// One page, which is read aloud.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub scene: Html,
    /// Whose page it is.
    pub player: Option<Player>,
    pub words: String,
    pub picks: Vec<Pick>,
}

/// One answer to a page's question.
#[derive(Clone, PartialEq)]
pub struct Pick {
    pub does: String,
    pub label: String,
    pub picture: Html,
    pub is_chosen: bool,
    pub act: Act,
}

impl Step {
    /// A page with any picture.
    pub fn new(scene: Html, words: String) -> Self {
        Self { scene, player: None, words, picks: Vec::new() }
    }

    /// A page with the playlet of this name.
    pub fn acted(name: &'static str, words: String) -> Self {
        Self::new(html! { <Playlet key={name} {name} /> }, words)
    }
}

/// The page that asks the title's question of who begins.
pub fn who_begins(title: Title, playlet: &'static str, players: &[Player], first: Seat) -> Step {
    let pick = |(seat, player): (Seat, &Player)| Pick {
        does: format!("first-{}", seat.0),
        label: t!("setup-begins", name = names::player(player)),
        picture: avatar(player),
        is_chosen: seat == first,
        act: Act::ChooseFirst { seat },
    };
    let picks = (0..).map(Seat).zip(players).map(pick).collect();
    Step { picks, ..Step::acted(playlet, t!("setup-first" - title)) }
}

/// What [`WalkThrough`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub steps: Vec<Step>,
    pub inputs: Callback<Input>,
}

/// The pages in turn. `begin` is on each of them, as the way to skip the rest.
#[component]
pub fn WalkThrough(Props { steps, inputs }: &Props) -> Html {
    let (app, page) = (use_app(), use_state(|| 0));
    let (at, last) = (*page, steps.len() - 1);
    let Step { scene, player, words, picks } = &steps[at];
    let name = player.as_ref().map(names::player);
    let lead = match &name {
        Some(name) => Some(t!("story-for", name = name)),
        None => (at == 0).then(|| t!("books-set-up")),
    };
    let narrator = app.clone();
    use_effect_with(
        Vec::from_iter(lead.into_iter().chain([words.clone()])).join("\n"),
        move |aloud| {
            narrator.say(aloud);
            screen_reader::announce(aloud);
        },
    );
    use_effect_with(at, |_| focus::follow(None));

    let turn_to = |to: usize| {
        let page = page.setter();
        app.on(move |app, ()| {
            app.sound(Sound::TAP);
            page.set(to);
        })
    };
    let acts = |act| inputs.reform(move |()| Input::ActAnyway(act));
    let pick = |Pick { does, label, picture, is_chosen, act }: &Pick| {
        html! {
            <Choice does={does.clone()} label={label.clone()} wordless=true chosen={*is_chosen} onclick={acts(*act)}>{picture.clone()}</Choice>
        }
    };
    html! {
        <div class="walk-through">
            <div class="walk-head">
                <Button does="home" label={t!("home")} icon="home" round=true onclick={app.on(|app, ()| app.go_home())} />
                <h1>{t!("books-set-up")}</h1>
                if at < last { <Button does="begin" label={t!("skip")} icon="step-forward" onclick={acts(Act::EndBriefing)} /> }
            </div>
            <div class="walk-pages" tabindex="0" role="group" aria-label={t!("books-page", page = at + 1, pages = last + 1)}>
                <div class="walk-page card">
                    <div class="walk-scene">{scene.clone()}</div>
                    <div class="walk-words">
                        if let Some((player, name)) = player.as_ref().zip(name) { <p class="whose-page">{avatar(player)}<strong>{name}</strong></p> }
                        <p class="walk-line" data-says={words.clone()}>{words}</p>
                        if !picks.is_empty() { <div class="picks" role="group" aria-label={words.clone()}>{for picks.iter().map(pick)}</div> }
                    </div>
                </div>
                <More />
            </div>
            <div class="walk-foot">
                <Button does="page-back" label={t!("books-page-back")} icon="back" round=true off={at == 0} onclick={turn_to(at.saturating_sub(1))} />
                <span class="walk-dots">{for (0..=last).map(|page| html! { <i class={(page <= at).then_some("passed")} /> })}</span>
                if at < last {
                    <Button does="page-next" label={t!("books-page-next")} icon="next" class="primary next" onclick={turn_to(at + 1)} />
                } else {
                    <Button does="begin" label={t!("begin")} icon="play" class="primary next" onclick={acts(Act::EndBriefing)} />
                }
            </div>
        </div>
    }
}
