//! The top of the page: it picks the screen, and minds Back and the background.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;
use zoo_wire::Fault;

use crate::app::{App, Change, Opening, Screen, State};
use crate::games::{self, CATALOG};
use crate::platform;
use crate::screens::{
    Catalog, GrownUpsPage, Home, Notices, OwnZooPage, SettingsDialog, SetupPage, ShelfPage, Stuck,
    TransferDialog,
};
use crate::widgets::{Log, Toast};

/// The whole app.
#[component]
pub fn Root() -> Html {
    let app = App::new(use_reducer(State::default), |fault| CATALOG.words_for(fault));
    use_effect_with((), {
        let app = app.clone();
        move |()| {
            follow_browser(&app);
            app.start();
            let on = |target: &EventTarget, event, react: fn(&App)| {
                let app = app.clone();
                EventListener::new(target, event, move |_| react(&app.clone()))
            };
            let listeners = [
                on(&gloo_utils::document(), "visibilitychange", follow_visibility),
                on(&gloo_utils::window(), "languagechange", App::review_language),
                on(&gloo_utils::window(), platform::browser::CHANGE, follow_browser),
                on(&gloo_utils::document(), "click", stir),
                EventListener::new(&gloo_utils::document(), "click", {
                    let app = app.clone();
                    move |event| name_aloud(&app.clone(), event)
                }),
            ];
            move || drop(listeners)
        }
    });

    // Until this, `static/cannot-start.js` stands by.
    use_signal("firstscreen", app.screen != Screen::Starting);
    // For `static/sketch.js`.
    use_signal("athome", app.screen == Screen::Home && app.open_dialogs == 0);

    let at_home = matches!(app.screen, Screen::Starting | Screen::Stuck(_) | Screen::Home);
    use_effect_with(app.open_dialogs + u8::from(!at_home), {
        let app = app.clone();
        move |&presses| platform::back::listen(presses, Rc::new(move || go_back(&app.clone())))
    });

    let music = match &app.screen {
        Screen::Play(Opening(opened)) if app.has_music() && !app.hidden => {
            Some(games::music(opened))
        }
        _ => None,
    };
    use_effect_with(music, |&music| platform::music::play(music));

    let screen = match &app.screen {
        Screen::Starting => html! {},
        Screen::Stuck(fault) => html! { <Stuck fault={*fault} /> },
        Screen::Home => html! { <Home /> },
        Screen::Setup(title) => html! { <SetupPage title={*title} /> },
        Screen::Campaign(title) => CATALOG.of(*title).campaign(),
        Screen::Album => html! { <OwnZooPage /> },
        Screen::OwnZoo(winner) => html! { <OwnZooPage winner={*winner} /> },
        Screen::Shelf => html! { <ShelfPage /> },
        Screen::GrownUps => html! { <GrownUpsPage /> },
        Screen::Play(Opening(opened)) => {
            games::screen(opened, Callback::from(|onclose| html! { <SettingsDialog {onclose} /> }))
        }
    };
    html! {
        <ContextProvider<App> context={app.clone()}>
            <ContextProvider<Catalog> context={CATALOG}>{screen}</ContextProvider<Catalog>>
            <TransferDialog />
            <Notices />
            if app.open_dialogs == 0 { <Toast /> }
            <Log />
        </ContextProvider<App>>
    }
}

/// Sends the window an event of this name whenever `is_so` comes true.
#[hook]
fn use_signal(name: &'static str, is_so: bool) {
    use_effect_with(is_so, move |&is_so| {
        if let Some(event) = is_so.then(|| Event::new(name).ok()).flatten() {
            let _ = gloo_utils::window().dispatch_event(&event);
        }
    });
}

fn follow_browser(app: &App) {
    let situation = platform::browser::situation();
    if situation.is_some_and(|it| it.is_displaced) {
        app.go(Screen::Stuck(Fault::AlreadyOpen));
    }
    if app
        .browser
        .zip(situation)
        .is_some_and(|(was, is)| !was.is_kept_offline && is.is_kept_offline)
    {
        app.toast(t!("kept-offline"));
    }
    app.change(Change::Browser(situation));
}

fn follow_visibility(app: &App) {
    let hidden = platform::is_hidden();
    if hidden {
        platform::voice::hush();
    }
    let _ = gloo_utils::document_element().toggle_attribute_with_force("data-hidden", hidden);
    app.change(Change::Hidden(hidden));
}

/// Gives whatever lives on screen another two minutes (`widgets/life.css`).
fn stir(_: &App) {
    let _ = gloo_utils::document_element().toggle_attribute("data-stirred");
}

/// A picture that is no button says what it is when it is tapped.
fn name_aloud(app: &App, click: &Event) {
    let tapped = click.target().and_then(|target| target.dyn_into::<Element>().ok());
    let around = |selector| tapped.as_ref()?.closest(selector).ok()?;
    let named = around("[data-says], [role=img]").filter(|_| around("button").is_none());
    let words =
        named.and_then(|it| it.get_attribute("data-says").or(it.get_attribute("aria-label")));
    words.inspect(|words| app.say(words));
}

/// Back closes the top dialog, or else leaves for the home screen.
fn go_back(app: &App) {
    let dialogs = gloo_utils::document().query_selector_all("dialog[open]").ok();
    let top = dialogs.and_then(|dialogs| dialogs.item(dialogs.length().checked_sub(1)?));
    match top.and_then(|node| node.dyn_into::<web_sys::HtmlDialogElement>().ok()) {
        Some(dialog) => dialog.close(),
        None => app.go_home(),
    }
}
