//! Plays the music. Its loops and its level are left to the audio thread, so no script runs meanwhile.

use std::cell::RefCell;

use futures::future::{AbortHandle, abortable};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioScheduledSourceNode, GainNode};

use super::render::Music;
use super::speech_time::SpeechTime;
use super::{clock, is_hidden, on_every, recordings, sound};

const IDLE_AFTER_MS: u32 = 120_000;
/// A screen reader's press is only a click, and a tap on the scenery may be none.
const SIGNS_OF_LIFE: [&str; 3] = ["pointerup", "keydown", "click"];
const LEVEL_UNDER_SPEECH: f32 = 0.3;
/// Time constants, in seconds. A change is all but complete after five of them.
const FALL: f64 = 0.08;
const RISE: f64 = 0.5;

#[derive(Default)]
struct Band {
    wanted: Option<Music>,
    playing: Option<Playing>,
    speech: SpeechTime,
    idle_timer: Option<Timeout>,
    is_listening: bool,
}

struct Playing {
    context: AudioContext,
    level: GainNode,
    loops: Vec<AudioScheduledSourceNode>,
    rendering: AbortHandle,
}

thread_local! {
    static BAND: RefCell<Band> = RefCell::default();
}

/// Plays this music, or none. It pauses while nobody has touched the app for two minutes.
pub fn play(music: Option<Music>) {
    BAND.with_borrow_mut(|band| {
        if music.is_some() && !std::mem::replace(&mut band.is_listening, true) {
            for event in SIGNS_OF_LIFE {
                on_every(event, || BAND.with_borrow_mut(Band::stir));
            }
        }
        band.stop();
        (band.wanted, band.idle_timer) = (music, None);
        band.stir();
    });
}

/// Keeps the music down until this line has been said.
pub(super) fn duck_under(text: &str, interrupt: bool) {
    follow_speech(|speech| speech.with(text, interrupt, clock::now()));
}

/// Brings the music up again, since nothing is being said.
pub(super) fn stop_ducking() {
    follow_speech(|_| SpeechTime::default());
}

fn follow_speech(change: impl FnOnce(SpeechTime) -> SpeechTime) {
    BAND.with_borrow_mut(|band| {
        band.speech = change(band.speech);
        let _ = band.plan_level();
    });
}

impl Band {
    /// Somebody is there. A browser may also have been waiting for this touch to allow sound.
    fn stir(&mut self) {
        let Some(music) = self.wanted else { return };
        let Some(context) = sound::hold() else { return };
        self.idle_timer = Some(Timeout::new(IDLE_AFTER_MS, || BAND.with_borrow_mut(Self::stop)));
        if self.playing.is_none() {
            self.playing = Playing::start(context, music).ok();
            let _ = self.plan_level();
        }
    }

    fn stop(&mut self) {
        if let Some(playing) = self.playing.take() {
            let _ = playing.fade_out();
            sound::release();
        }
    }

    fn plan_level(&self) -> Result<(), JsValue> {
        let Some(Playing { context, level, .. }) = &self.playing else { return Ok(()) };
        let (now, gain) = (context.current_time(), level.gain());
        let speech_left = self.speech.millis_left(clock::now()) / 1000.0;
        gain.cancel_scheduled_values(now)?;
        if speech_left > 0.0 {
            gain.set_target_at_time(LEVEL_UNDER_SPEECH, now, FALL)?;
        }
        gain.set_target_at_time(1.0, now + speech_left, RISE).map(drop)
    }
}

impl Playing {
    fn start(context: AudioContext, music: Music) -> Result<Self, JsValue> {
        let level = context.create_gain()?;
        level.gain().set_value(0.0);
        level.connect_with_audio_node(&context.destination())?;
        let (task, rendering) = abortable(start_loops(context.clone(), level.clone(), music));
        spawn_local(async move {
            let _ = task.await;
        });
        Ok(Self { context, level, loops: Vec::new(), rendering })
    }

    fn fade_out(self) -> Result<(), JsValue> {
        self.rendering.abort();
        let now = self.context.current_time();
        // In the background the context stands still, and would keep the fade for our return.
        let silent_at = if is_hidden() { now } else { now + 5.0 * FALL };
        self.loops.iter().try_for_each(|source| source.stop_with_when(silent_at))?;
        self.level.gain().cancel_scheduled_values(now)?.set_target_at_time(0.0, now, FALL).map(drop)
    }
}

/// The ambience is the quicker to render, and need not wait for the theme.
async fn start_loops(context: AudioContext, level: GainNode, music: Music) -> Result<(), JsValue> {
    for recipe in [music.ambience, music.theme] {
        let source = recordings::source(&context, recipe).await?;
        source.set_loop(true);
        source.connect_with_audio_node(&level)?;
        let source = AudioScheduledSourceNode::from(source);
        source.start()?;
        BAND.with_borrow_mut(|band| band.playing.as_mut().map(|it| it.loops.push(source)));
    }
    Ok(())
}
