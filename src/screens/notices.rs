//! What the players read when something is wrong with the saves.

use yew::prelude::*;
use zoo_wire::Fault;

use crate::app::{Change, Screen, use_app};
use crate::platform::browser;
use crate::widgets::{Button, Dialog, Sky, art, scenery};

/// A dialog, for as long as there is unread news.
#[component]
pub fn Notices() -> Html {
    let app = use_app();
    // An export or an import has its say first, and at the start there are no words yet.
    let must_wait = app.transfer.is_some() || app.screen == Screen::Starting;
    if (app.notices.is_empty() && !app.tells_of_unread) || must_wait {
        return html! {};
    }
    let dismiss = app.on(|app, ()| app.change(Change::NoticesRead));
    let footer = html! {
        <Button does="ok" label={t!("ok")} icon="check" class="primary" onclick={&dismiss} />
    };
    let news = app.notices.iter().map(|notice| t!("notice" - notice));
    let news = Vec::from_iter(news.chain(app.tells_of_unread.then(|| t!("saves-unread"))));
    html! {
        <Dialog name="notices" host="trouble" title={t!("notices-title")} says={news.join("\n")} onclose={dismiss} {footer}>
            {for news.iter().map(|words| html! { <p role="alert">{words}</p> })}
        </Dialog>
    }
}

/// What [`Stuck`] takes.
#[derive(PartialEq, Properties)]
pub struct StuckProps {
    pub fault: Fault,
}

/// The screen for a backend that cannot be used.
#[component]
pub fn Stuck(props: &StuckProps) -> Html {
    let app = use_app();
    let is_in_another_tab = props.fault == Fault::AlreadyOpen && app.browser.is_some();
    let (words, does, label, icon) = if is_in_another_tab {
        (t!("open-elsewhere"), "take-over", t!("open-elsewhere.take-over"), "play")
    } else {
        (app.words_for(props.fault), "retry", t!("try-again"), "replay")
    };
    let onclick = app.on(move |app, ()| {
        if is_in_another_tab {
            browser::take_over();
        }
        app.start();
    });
    use_effect_with(words.clone(), move |words| app.say(words));
    html! {
        <main class="screen after-dark stuck" data-screen="stuck">
            {scenery(Sky::Dark)}
            {art("logo", "logo")}
            <h1>{t!("app-name")}</h1>
            <p role="alert">{words}</p>
            <Button {does} {label} {icon} class="primary" {onclick} />
        </main>
    }
}
