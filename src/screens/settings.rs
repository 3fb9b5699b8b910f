//! The settings, from the home screen or during a game.

use yew::prelude::*;
use zoo_wire::calls::ForgetTips;
use zoo_wire::{Settings, Speed};

use super::about::AboutButton;
use super::catalog::use_catalog;
use super::install::StorageNote;
use super::no_voice::NoVoiceNote;
use super::parts::{badge, refresh};
use crate::app::{App, use_app};

use crate::widgets::{Button, Choice, Dialog, Group, Switch, art};

/// What [`SettingsDialog`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

/// Every setting, each of which takes effect at once.
#[component]
pub fn SettingsDialog(props: &Props) -> Html {
    let (app, catalog) = (use_app(), use_catalog());

    let is_narrating = app.settings.speech && !app.settings.muted;
    let settings = &app.settings;
    let switch = |field: fn(&mut Settings) -> &mut bool| {
        app.on(move |app, on| app.set(|settings| *field(settings) = on))
    };
    let forget_tips = app.on(|app, ()| {
        app.ask(ForgetTips {}, |app, _| {
            app.toast(t!("settings-tips.done"));
            refresh(app);
        });
    });
    html! {
            <Dialog name="settings" host="settings" roomy=true title={t!("settings")} onclose={&props.onclose}>
                <div class="halves">
                    <div class="stack">
                        <Switch does="sound" label={t!("settings-sound")} on={settings.sound && !settings.muted}
                            onchange={audible(&app, |settings| &mut settings.sound)}>
                            {badge("sound-on")}
                        </Switch>
    <Switch does="music" label={t!("settings-music")} on={app.has_music()}
                            onchange={app.on(switch_music)}>
                            {badge("music")}
                        </Switch>
                        <Switch does="narrator" label={t!("settings-narrator")} note={t!("settings-narrator.note")} on={is_narrating} onchange={audible(&app, |settings| &mut settings.speech)}>
                            {badge("speech")}
                        </Switch>
                        <Switch does="haptics" label={t!("settings-haptics")} on={settings.haptics}
                            onchange={switch(|settings| &mut settings.haptics)}>
                            {badge("vibrate")}
                        </Switch>
                        {for catalog.all().map(|game| game.settings_switches(&app))}
                    </div>
                    <div class="stack">{speeds(&app)}{languages(&app)}</div>
                </div>
                <NoVoiceNote />
                <StorageNote />
                <div class="settings-more">
                    <Button does="tips-again" label={t!("settings-tips")} picture="hand" onclick={forget_tips} />
                    {for catalog.all().map(|game| game.settings_buttons())}
                    <AboutButton />
                </div>
            </Dialog>
        }
}

/// While the app is muted all three switches show as off, and switching one on brings back only that.
fn audible(app: &App, field: fn(&mut Settings) -> &mut bool) -> Callback<bool> {
    app.on(move |app, on| {
        if app.settings.muted {
            app.switch_music(false);
        }
        app.set(|settings| {
            unmute_to_silence(settings);
            *field(settings) = on;
        });
    })
}

fn switch_music(app: &App, on: bool) {
    if app.settings.muted {
        app.set(unmute_to_silence);
    }
    app.switch_music(on);
}

fn unmute_to_silence(settings: &mut Settings) {
    if settings.muted {
        (settings.muted, settings.sound, settings.speech) = (false, false, false);
    }
}

fn speeds(app: &App) -> Html {
    let speed = |speed: Speed| {
        let picture = match speed {
            Speed::Calm => "tortoise-speed",
            Speed::Normal => "penguin",
            Speed::Quick => "rabbit-speed",
        };
        html! {
            <Choice does={format!("speed-{speed}")} label={t!("settings-speed" - speed)} chosen={app.settings.speed == speed}
                onclick={app.on(move |app, ()| app.set(|settings| settings.speed = speed))}>
                {art(picture, "on-disc")}
            </Choice>
        }
    };
    html! { <Group title={t!("settings-speed")}>{for Speed::ALL.map(speed)}</Group> }
}

fn languages(app: &App) -> Html {
    let choose = |code: Option<String>| {
        app.on(move |app, ()| app.set(|settings| settings.language.clone_from(&code)))
    };
    let chosen = app.settings.language.as_ref();
    let chosen = chosen.filter(|&code| app.languages.iter().any(|known| known.code == *code));
    html! {
        <Group title={t!("settings-language")} picture="book" class="languages">
            <Choice does="language-device" label={t!("settings-language.device")} chosen={chosen.is_none()} onclick={choose(None)} />
            {for app.languages.iter().map(|language| html! {
                <div lang={language.code.clone()}>
                    <Choice does={format!("language-{}", language.code)} label={language.name.clone()}
                        chosen={chosen == Some(&language.code)} onclick={choose(Some(language.code.clone()))} />
                </div>
            })}
        </Group>
    }
}
