//! One note while it sounds: a source, through formants, under its contours.

use std::f32::consts::PI;

use super::recipe::{Formant, Part, Source};
use crate::platform::notes::{Note, hertz};

/// Half of what most devices play at, and enough for a hiss.
pub const SAMPLE_RATE: f32 = 24_000.0;
pub const SAMPLES_PER_MS: usize = SAMPLE_RATE as usize / 1000;

/// The contours are read only this often. It is also the quickest that a note can begin.
const BLOCK_MS: usize = 2;
const BLOCK: usize = BLOCK_MS * SAMPLES_PER_MS;
const MOST_FORMANTS: usize = 4;
/// What is left of a grain after each sample.
const GRAIN_DECAY: f32 = 0.96;

type Block = [f32; BLOCK];

pub struct Sounding {
    part: &'static Part,
    note: &'static Note,
    seed: u32,
    /// In cycles, from 0 to 1.
    phase: f32,
    /// The strength of the present cycle, or of the present grain.
    strength: f32,
    /// How much faster than its pitch the present cycle is.
    haste: f32,
    is_second_cycle: bool,
    growl_phase: f32,
    /// The noise of the last few samples, smoothed.
    breath: f32,
    gain: f32,
    /// Each formant's last two states.
    resonances: [[f32; 2]; MOST_FORMANTS],
}

impl Sounding {
    pub fn new(part: &'static Part, note: &'static Note) -> Self {
        Self {
            part,
            note,
            seed: u32::from(note.at_ms) << 8 | u32::from(note.pitch),
            phase: 0.0,
            strength: 1.0,
            haste: 1.0,
            is_second_cycle: false,
            growl_phase: 0.0,
            breath: 0.0,
            gain: 0.0,
            resonances: [[0.0; 2]; MOST_FORMANTS],
        }
    }

    /// Adds its share of `samples`, which begin at `from_ms`. False once the note is over.
    pub fn add_to(&mut self, samples: &mut [f32], from_ms: usize) -> bool {
        for (index, block) in samples.as_chunks_mut().0.iter_mut().enumerate() {
            let age_ms = (from_ms + (index + 1) * BLOCK_MS).saturating_sub(self.note.at_ms.into());
            if age_ms > 0 {
                let progress = (age_ms as f32 / f32::from(self.note.lasts_ms)).min(1.0);
                self.add_block(block, age_ms as f32 / 1000.0, progress);
                if progress == 1.0 {
                    return false;
                }
            }
        }
        true
    }

    fn add_block(&mut self, mix: &mut Block, seconds: f32, progress: f32) {
        let timbre = self.part.timbre;
        let (beats, depth) = timbre.vibrato;
        let vibrato = sine(seconds * f32::from(beats)) * f32::from(depth) / 10.0;
        let slide = contour(&[self.note.pitch.into(), self.note.slides_to.into()], progress);
        let step = hertz(slide + contour(timbre.bend, progress) + vibrato) / SAMPLE_RATE;
        let source = self.source(step, progress);
        let block = if timbre.formants.is_empty() { source } else { self.shape(&source, progress) };

        let loudness = contour(timbre.loudness, progress) / 100.0;
        let target = loudness * self.growl() * f32::from(self.part.level) / 1000.0;
        let rise = (target - self.gain) / BLOCK as f32;
        for at in 0..BLOCK {
            self.gain += rise;
            mix[at] += block[at] * self.gain;
        }
    }

    /// No animal's growl keeps strict time.
    fn growl(&mut self) -> f32 {
        let (beats, depth) = self.part.timbre.growl;
        self.growl_phase += f32::from(beats) * BLOCK_MS as f32 / 1000.0 * (1.0 + self.noise());
        1.0 - share(depth) * (0.5 + 0.5 * sine(self.growl_phase))
    }

    /// `step` is the share of a cycle that each sample takes.
    fn source(&mut self, step: f32, progress: f32) -> Block {
        let mut block = [0.0; BLOCK];
        let left = (1.0 - progress) * (1.0 - progress);
        for sample in &mut block {
            *sample = match self.part.timbre.source {
                Source::Throat => self.throat(step * self.haste),
                Source::Whistle => self.tone(step, 2, 0.12),
                Source::Bar(overtone) => self.tone(step, overtone, 0.35 * left * left),
                Source::Air => self.noise(),
                Source::Breath => self.breath(),
                Source::Grains => self.grains(step),
            };
        }
        block
    }

    fn tone(&mut self, step: f32, overtone: u8, strength: f32) -> f32 {
        self.phase = fraction(self.phase + step);
        sine(self.phase) + strength * sine(self.phase * overtone as f32)
    }

    fn throat(&mut self, step: f32) -> f32 {
        let timbre = self.part.timbre;
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.is_second_cycle = !self.is_second_cycle;
            let rasp = if self.is_second_cycle { share(timbre.rasp) } else { 0.0 };
            let hoarseness = share(timbre.hoarseness);
            self.strength = (1.0 - rasp) * (1.0 + 0.6 * hoarseness * self.noise());
            self.haste = 1.0 + 0.15 * hoarseness * self.noise();
        }
        // A sawtooth, with its edge rounded so that it does not alias.
        let after_edge = (1.0 - self.phase / step).max(0.0);
        let before_edge = (1.0 - (1.0 - self.phase) / step).max(0.0);
        let saw = 1.0 - 2.0 * self.phase - after_edge * after_edge + before_edge * before_edge;
        // Breath comes in puffs, while the folds are open.
        let breath = share(timbre.breath) * (1.0 - self.phase) * self.breath();
        self.strength * (saw + breath)
    }

    fn breath(&mut self) -> f32 {
        self.breath = 0.7 * self.breath + 0.45 * self.noise();
        self.breath
    }

    fn grains(&mut self, step: f32) -> f32 {
        self.strength *= GRAIN_DECAY;
        if self.noise().abs() < step {
            self.strength = self.noise();
        }
        self.strength * self.noise()
    }

    /// Each formant is a two-pole band-pass filter that leaves its centre as loud as it was.
    fn shape(&mut self, source: &Block, progress: f32) -> Block {
        let timbre = self.part.timbre;
        let mouth = contour(timbre.mouth, progress) / 100.0;
        let mut block = [0.0; BLOCK];
        for (formant, state) in timbre.formants.iter().zip(&mut self.resonances) {
            let &Formant(centre, width, strength) = formant;
            let half_width = PI * f32::from(width) / SAMPLE_RATE;
            let damping = (1.0 - half_width) / (1.0 + half_width);
            let half_sine = sine(f32::from(centre) * mouth / SAMPLE_RATE / 2.0);
            let feedback = (1.0 + damping) * (1.0 - 2.0 * half_sine * half_sine);
            let gain = share(strength) * (1.0 - damping) / 2.0;
            for at in 0..BLOCK {
                let next = source[at] + feedback * state[0] - damping * state[1];
                block[at] += gain * (next - state[1]);
                *state = [next, state[0]];
            }
        }
        block
    }

    /// From -1 to 1.
    fn noise(&mut self) -> f32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.seed as i32 as f32 / i32::MAX as f32
    }
}

fn share(percent: u8) -> f32 {
    f32::from(percent) * 0.01
}

// A build for size would leave these as calls, which cost most where wasm is interpreted.
#[inline(always)]
fn fraction(cycles: f32) -> f32 {
    cycles - cycles.floor()
}

/// Of whole cycles, and right to a thousandth. Wasm has no sine, and the library's is large and slow.
#[inline(always)]
fn sine(cycles: f32) -> f32 {
    let centred = 1.0 - 2.0 * fraction(cycles);
    let parabola = 4.0 * centred * (1.0 - centred.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

fn contour(points: &[i16], progress: f32) -> f32 {
    let place = progress * points.len().saturating_sub(1) as f32;
    let point = |index: usize| points.get(index).or(points.last()).map_or(0.0, |&it| it.into());
    let (before, after) = (point(place as usize), point(place as usize + 1));
    before + (after - before) * fraction(place)
}
