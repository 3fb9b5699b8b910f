//! Turns a tune into Web Audio nodes.

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioNode, AudioParam, BiquadFilterType, OscillatorType};

use super::notes::{Note, hertz};
use super::tunes::{Instrument, Sound};

const VOLUME: f32 = 0.22;
/// An exponential ramp cannot reach zero.
const SILENCE: f32 = 0.0005;
/// Time to build the nodes before the first of them is due.
const LEAD_SECONDS: f64 = 0.015;

/// The instruments, on one audio context.
pub struct Synth {
    context: AudioContext,
    noise: AudioBuffer,
}

/// When a note begins and ends, on the context's clock.
#[derive(Clone, Copy)]
struct Span {
    start: f64,
    end: f64,
}

impl Synth {
    /// Makes the noise that wind is filtered from.
    pub fn new(context: &AudioContext) -> Result<Self, JsValue> {
        let rate = context.sample_rate();
        let samples: Vec<f32> =
            (0..rate as u32 / 2).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
        let noise = context.create_buffer(1, samples.len() as u32, rate)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context: context.clone(), noise })
    }

    /// Schedules every note, beginning now.
    pub fn play(&self, tune: Sound) -> Result<(), JsValue> {
        let now = self.context.current_time() + LEAD_SECONDS;
        for note in tune.notes {
            let start = now + f64::from(note.at_ms) / 1000.0;
            let span = Span { start, end: start + f64::from(note.lasts_ms) / 1000.0 };
            self.sound(tune.instrument, note, span)?;
        }
        Ok(())
    }

    fn sound(&self, instrument: Instrument, note: &Note, span: Span) -> Result<(), JsValue> {
        use OscillatorType::{Sine, Triangle};
        let tone = |shape, overtone| self.tone(shape, overtone, note, span);
        match instrument {
            Instrument::Bell => {
                self.swell(&tone(Sine, 1.0)?, 0.8, 0.01, span)?;
                self.swell(&tone(Sine, 3.0)?, 0.12, 0.01, span)
            }
            Instrument::Wood => {
                self.swell(&tone(Triangle, 1.0)?, 0.9, 0.05, span)?;
                self.swell(&tone(Sine, 2.0)?, 0.2, 0.05, span)
            }
            Instrument::Flute => self.swell(&tone(Sine, 1.0)?, 0.9, 0.3, span),
            Instrument::Horn => {
                self.swell(&tone(Triangle, 1.0)?, 0.7, 0.15, span)?;
                self.swell(&tone(Triangle, 2.0)?, 0.3, 0.15, span)
            }
            Instrument::Wind => self.swell(&self.breath(note, span)?, 3.0, 0.4, span),
        }
    }

    fn tone(
        &self,
        shape: OscillatorType,
        overtone: f32,
        note: &Note,
        span: Span,
    ) -> Result<AudioNode, JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        glide(&oscillator.frequency(), note, overtone, span)?;
        oscillator.start_with_when(span.start)?;
        oscillator.stop_with_when(span.end)?;
        Ok(oscillator.into())
    }

    /// Noise, filtered to a band round the note's pitch.
    fn breath(&self, note: &Note, span: Span) -> Result<AudioNode, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        let filter = self.context.create_biquad_filter()?;
        filter.set_type(BiquadFilterType::Bandpass);
        filter.q().set_value(3.0);
        glide(&filter.frequency(), note, 1.0, span)?;
        source.connect_with_audio_node(&filter)?;
        let source: &web_sys::AudioScheduledSourceNode = &source;
        source.start_with_when(span.start)?;
        source.stop_with_when(span.end)?;
        Ok(filter.into())
    }

    /// Rises to `level` over the `rise` share of the note, and dies away over the rest.
    fn swell(&self, source: &AudioNode, level: f32, rise: f64, span: Span) -> Result<(), JsValue> {
        let envelope = self.context.create_gain()?;
        let peak_at = span.start + (span.end - span.start) * rise;
        envelope
            .gain()
            .set_value_at_time(0.0, span.start)?
            .linear_ramp_to_value_at_time(level * VOLUME, peak_at)?
            .exponential_ramp_to_value_at_time(SILENCE, span.end)?;
        source.connect_with_audio_node(&envelope)?;
        envelope.connect_with_audio_node(&self.context.destination()).map(drop)
    }
}

fn glide(frequency: &AudioParam, note: &Note, overtone: f32, span: Span) -> Result<(), JsValue> {
    let hertz = |pitch: u8| overtone * hertz(pitch.into());
    frequency
        .set_value_at_time(hertz(note.pitch), span.start)?
        .exponential_ramp_to_value_at_time(hertz(note.slides_to), span.end)
        .map(drop)
}
