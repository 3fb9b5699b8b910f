//! The first screen: every game, and the way back into the last one.

use yew::prelude::*;
use zoo_wire::calls::OpenGame;
use zoo_wire::{SavedGame, Title};

use super::catalog::use_catalog;
use super::grown_ups::Gate;
use super::install::FirstInvitation;
use super::parts::show;
use super::settings::SettingsDialog;
use super::transfer::open_file;
use crate::app::{App, Screen, use_app};
use crate::widgets::{Button, art, avatar, icon, use_first_focus};

/// The home screen.
#[component]
pub fn Home() -> Html {
    let (app, catalog) = (use_app(), use_catalog());
    let settings_open = use_state(|| false);
    let gate_open = use_state(|| false);
    let heading = use_first_focus();
    use_effect_with(app.language.clone(), {
        let app = app.clone();
        move |_| app.say(&t!("home-greeting"))
    });
    let go = |screen: Screen| app.on(move |app, ()| app.go(screen.clone()));
    html! {
        <main class="screen after-dark home" data-screen="home">

            <div class="home-head">
                {art("logo", "logo")}
                <h1 ref={heading} tabindex="-1">{t!("app-name")}</h1>
                {art("sparkles", "twinkle alive")}
                <Button does="settings" label={t!("settings")} icon="settings" round=true onclick={show(&settings_open, true)} />
            </div>
            <div class="home-games">
                {for Title::ALL.map(|title| html! { <div class="home-game">{game(&app, title)}{catalog.of(title).home_guest()}</div> })}
            </div>
            <div class="home-foot">
                {app.family.resume.as_ref().map(|game| resume(&app, game))}
                if !(app.family.has_anything || app.family.has_unread) {
                    <Button does="restore" label={t!("backup-restore")} icon="import" class="restore"
                        onclick={app.on(|app, ()| open_file(app, Callback::noop()))} />
                }
                <div class="home-links">
                    {for catalog.all().map(|game| game.home_link(&app))}
                    <Button does="album" label={t!("album")} picture="star" onclick={go(Screen::Album)} />
                    <Button does="shelf" label={t!("shelf")} picture="box" onclick={go(Screen::Shelf)} />
                    <Button does="grown-ups" label={t!("grown-ups")} picture="padlock" onclick={show(&gate_open, true)} />
                </div>
            </div>
            if *settings_open { <SettingsDialog onclose={show(&settings_open, false)} /> }
            else if *gate_open { <Gate onpass={go(Screen::GrownUps)} onclose={show(&gate_open, false)} /> }
            else { <FirstInvitation /> }
        </main>
    }
}

fn game(app: &App, title: Title) -> Html {
    let onclick = app.on(move |app, _| app.go(Screen::Setup(title)));
    html! {
        <button type="button" class={classes!("game-card", title.word())} data-do={format!("new-{title}")} {onclick}>
            <span class="cover">{art(format_args!("home-{title}"), "")}</span>
            <span class="game-card-words">
                <span>
                    <strong>{t!("title" - title)}</strong>{" "}
                    <span class="note">{t!("title.about" - title)}</span>
                </span>
                <span class="go">{icon("play")}</span>
            </span>
        </button>
    }
}

fn resume(app: &App, SavedGame { card, players, .. }: &SavedGame) -> Html {
    let id = card.id.clone();
    let onclick = app.on(move |app, ()| app.open(OpenGame { id: id.clone() }));
    html! {
        <Button does="continue" label={t!("continue")} icon="play" class="primary resume" {onclick}>
            <span class="avatars">{for players.iter().map(avatar)}</span>
        </Button>
    }
}
