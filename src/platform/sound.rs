//! Plays the game's sounds. The audio context runs only while there is something to hear.

use std::cell::{Cell, OnceCell, RefCell};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioContextState};

use super::render::Recipe;
use super::synth::Synth;
use super::tunes::Sound;
use super::{ignore, is_hidden, on_every, recordings};

/// Longer than any tune, and than the gaps within a turn.
const REST_AFTER_MS: u32 = 5_000;
/// A sound that had to wait longer, for the context or to be rendered, no longer fits what is on screen.
const STALE_AFTER_MS: f64 = 400.0;

struct Speaker {
    context: AudioContext,
    synth: Synth,
    /// Unlike the context's state, this changes as soon as we ask.
    resting: Cell<bool>,
    /// The music keeps it from resting, except in the background.
    is_held: Cell<bool>,
    waiting: Cell<Option<(Sound, f64)>>,
    rest_timer: RefCell<Option<Timeout>>,
}

thread_local! {
    static SPEAKER: OnceCell<Option<Speaker>> = const { OnceCell::new() };
}

/// Plays a sound, unless the app is in the background.
pub fn play(sound: Sound) {
    if !is_hidden() {
        with_speaker(|speaker| speaker.play(sound));
    }
}

/// The context, which runs from now until [`release`]. `None` in the background.
pub(super) fn hold() -> Option<AudioContext> {
    let mut context = None;
    if !is_hidden() {
        with_speaker(|speaker| {
            speaker.is_held.set(true);
            speaker.wake();
            context = Some(speaker.context.clone());
        });
    }
    context
}

/// Lets the context rest again.
pub(super) fn release() {
    with_speaker(|speaker| {
        speaker.is_held.set(false);
        speaker.plan_rest();
    });
}

fn with_speaker(act: impl FnOnce(&Speaker)) {
    SPEAKER.with(|speaker| speaker.get_or_init(Speaker::new).as_ref().map(act));
}

async fn play_rendered(context: AudioContext, recipe: &'static Recipe) -> Result<(), JsValue> {
    let asked_at = Date::now();
    let source = recordings::source(&context, recipe).await?;
    if Date::now() - asked_at < STALE_AFTER_MS && !is_hidden() {
        source.connect_with_audio_node(&context.destination())?;
        source.start()?;
    }
    Ok(())
}

impl Speaker {
    fn new() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let synth = Synth::new(&context).ok()?;
        EventListener::new(&context, "statechange", |_| with_speaker(Self::catch_up)).forget();
        // iOS may start a context only during a touch, and stops it for a phone call.
        on_every("touchend", || with_speaker(Self::unlock));
        on_every("visibilitychange", || {
            if is_hidden() {
                with_speaker(Self::rest);
            }
        });
        Some(Self {
            context,
            synth,
            resting: Cell::new(false),
            is_held: Cell::new(false),
            waiting: Cell::new(None),
            rest_timer: RefCell::new(None),
        })
    }

    fn is_running(&self) -> bool {
        !self.resting.get() && self.context.state() == AudioContextState::Running
    }

    fn play(&self, sound: Sound) {
        self.waiting.set(Some((sound, Date::now())));
        self.wake();
        self.catch_up();
    }

    fn catch_up(&self) {
        if self.is_running()
            && let Some((sound, asked_at)) = self.waiting.take()
            && Date::now() - asked_at < STALE_AFTER_MS
        {
            let _ = self.synth.play(sound);
            if let Some(recipe) = sound.recipe {
                let playing = play_rendered(self.context.clone(), recipe);
                spawn_local(async move {
                    let _ = playing.await;
                });
            }
        }
    }

    fn unlock(&self) {
        if self.waiting.get().is_some() || self.is_held.get() {
            self.wake();
        }
    }

    fn wake(&self) {
        if !self.is_running() {
            self.resting.set(false);
            ignore(self.context.resume());
        }
        self.plan_rest();
    }

    fn plan_rest(&self) {
        let may_rest = !self.is_held.get() && !self.resting.get();
        let timer = || Timeout::new(REST_AFTER_MS, || with_speaker(Self::rest));
        self.rest_timer.replace(may_rest.then(timer));
    }

    fn rest(&self) {
        self.resting.set(true);
        ignore(self.context.suspend());
    }
}
