//! The backend, and what the device can do beyond drawing. Nothing here blocks, and whatever the
//! device lacks is left undone. Whether a facility is switched on is the caller's
//! business.
//!
//! Safe areas and the keyboard need no code here: iOS reports them through `env()`, and on Android
//! the activity keeps the page clear of both (`scripts/phones/MainActivity.kt`).

pub mod arrows;
pub mod awake;
pub mod back;
pub mod backend;
pub mod browser;
pub mod clock;
pub mod music;
pub mod notes;
pub mod press;
pub mod reader;
mod recordings;
pub mod render;
pub mod screen_reader;
pub mod sound;
mod speech_time;
pub mod styles;
mod synth;
pub mod text_size;

pub mod tunes;
pub mod voice;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
pub use zoo_wire::calls::Buzz;
use zoo_wire::calls::{Call, Vibrate};

pub use self::tunes::Sound;

/// Makes a phone buzz.
pub fn buzz(buzz: Buzz) {
    tell(Vibrate { buzz });
}

/// The device's language tags, the most preferred first.
pub fn languages() -> Vec<String> {
    let Some(navigator) = web_sys::window().map(|window| window.navigator()) else {
        return Vec::new();
    };
    let tags: Vec<_> = navigator.languages().iter().filter_map(|tag| tag.as_string()).collect();
    if tags.is_empty() { navigator.language().into_iter().collect() } else { tags }
}

/// Whether the app is in the background.
pub fn is_hidden() -> bool {
    document().is_some_and(|document| document.hidden())
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

/// Calls `react` on every such event, for as long as the page lives.
fn on_every(event: &'static str, react: impl Fn() + 'static) {
    if let Some(document) = document() {
        gloo_events::EventListener::new(&document, event, move |_| react()).forget();
    }
}

/// Sends a command whose failure the game can do without.
fn tell(call: impl Call + 'static) {
    spawn_local(async move {
        let _ = backend::call(call).await;
    });
}

/// Keeps a refusal from being reported as an unhandled rejection.
fn ignore(attempt: Result<Promise, JsValue>) {
    if let Ok(promise) = attempt {
        spawn_local(async move {
            let _ = JsFuture::from(promise).await;
        });
    }
}
