//! For tests: renders a recipe to a file in `target/sounds`, and measures what that file holds.

use std::f32::consts::TAU;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::mixer::Mixer;
use super::recipe::{Music, Recipe};
use super::sounding::SAMPLE_RATE;

/// A tenth of a second, over which the ear sums loudness.
const MOMENT: usize = SAMPLE_RATE as usize / 10;
/// The edges of the bands in which two sounds are compared. A phone plays little below the first.
const BAND_EDGES: [f32; 9] = [400.0, 580.0, 840.0, 1200.0, 1750.0, 2500.0, 3600.0, 5200.0, 7500.0];
const MOST_LIKENESS: f32 = 0.9;

/// A sound, as read back from its file.
pub struct Take {
    pub name: String,
    samples: Vec<f32>,
    /// The level in each band, moment by moment.
    spectrogram: Vec<f32>,
}

impl Take {
    /// Also checks that no note is cut off by the end.
    pub fn of(name: &str, recipe: &'static Recipe) -> Self {
        let mut notes = recipe.parts.iter().flat_map(|part| part.notes);
        assert!(notes.all(|it| it.at_ms + it.lasts_ms <= recipe.lasts_ms), "{name} is cut off");

        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/sounds");
        fs::create_dir_all(&folder).unwrap();
        let path = folder.join(format!("{name}.wav"));
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE as u32,
            bits_per_sample: 32,
            sample_format: SampleFormat::Float,
        };
        let mut file = WavWriter::create(&path, spec).unwrap();
        Mixer::new(recipe).flatten().for_each(|sample| file.write_sample(sample).unwrap());
        file.finalize().unwrap();

        let samples: Vec<f32> =
            WavReader::open(&path).unwrap().into_samples().map(Result::unwrap).collect();
        assert_eq!(samples.len(), Mixer::new(recipe).length(), "{name}");
        Self { name: name.into(), spectrogram: spectrogram(&samples), samples }
    }

    /// For a sound of the game. It leaves room for a tune and the music before anything clips.
    pub fn check_effect(&self, seconds: RangeInclusive<f32>) {
        self.check(seconds, -26.0..=-17.0, 0.6);
    }

    /// `loudest` is in decibels of full scale.
    fn check(&self, seconds: RangeInclusive<f32>, loudest: RangeInclusive<f32>, most: f32) {
        let Self { name, samples, .. } = self;
        let length = samples.len() as f32 / SAMPLE_RATE;
        assert!(seconds.contains(&length), "{name} lasts {length} s");
        assert!(samples.iter().all(|sample| sample.abs() <= most), "{name} peaks above {most}");
        let level = 20.0 * samples.chunks(MOMENT).map(rms).fold(0.0, f32::max).log10();
        assert!(loudest.contains(&level), "{name} reaches {level} dB");
        let on_a_phone = rms(&above(samples, BAND_EDGES[0])) / rms(samples);
        assert!(on_a_phone > 0.6, "a phone plays only {on_a_phone} of {name}");
        let ends = [samples[0], samples[samples.len() - 1]];
        assert!(ends.iter().all(|end| end.abs() < 0.01), "{name} clicks: {ends:?}");
    }

    /// 1 for the same sound at any level, and 0 for two that never share a band.
    fn likeness(&self, other: &Self) -> f32 {
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let (own, theirs) = (&self.spectrogram, &other.spectrogram);
        dot(own, theirs) / (dot(own, own) * dot(theirs, theirs)).sqrt()
    }
}

/// The theme and the ambience, checked to be long and well below the game's sounds.
pub fn music(name: &str, music: Music) -> [Take; 2] {
    let theme = Take::of(&format!("{name}-theme"), music.theme);
    let ambience = Take::of(&format!("{name}-ambience"), music.ambience);
    theme.check(25.0..=35.0, -36.0..=-28.0, 0.1);
    ambience.check(15.0..=24.0, -46.0..=-38.0, 0.04);
    [theme, ambience]
}

/// No two are alike in both pitch and rhythm.
pub fn check_all_differ(takes: &[Take]) {
    let pairs =
        takes.iter().enumerate().flat_map(|(at, a)| takes[..at].iter().map(move |b| (a, b)));
    let likenesses = pairs.map(|(a, b)| (&a.name, &b.name, a.likeness(b)));
    let alike = Vec::from_iter(likenesses.filter(|&(.., likeness)| likeness > MOST_LIKENESS));
    assert!(alike.is_empty(), "too alike: {alike:?}");
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// Through a second-order Butterworth high-pass filter.
fn above(samples: &[f32], hertz: f32) -> Vec<f32> {
    let (sin, cos) = (TAU * hertz / SAMPLE_RATE).sin_cos();
    let alpha = sin / 2f32.sqrt();
    let (mut last, mut earlier) = (0.0, 0.0);
    let filter = |sample: &f32| {
        let next = (sample + 2.0 * cos * last - (1.0 - alpha) * earlier) / (1.0 + alpha);
        let passed = (1.0 + cos) / 2.0 * (next - 2.0 * last + earlier);
        (last, earlier) = (next, last);
        passed
    };
    samples.iter().map(filter).collect()
}

fn spectrogram(samples: &[f32]) -> Vec<f32> {
    let levels_above = BAND_EDGES
        .map(|edge| Vec::from_iter(above(&above(samples, edge), edge).chunks(MOMENT / 2).map(rms)));
    let bands_at = |moment: usize| {
        let between = move |edges: &[Vec<f32>]| edges[0][moment].powi(2) - edges[1][moment].powi(2);
        levels_above.windows(2).map(between).map(|power| power.max(0.0).sqrt())
    };
    (0..levels_above[0].len()).flat_map(bands_at).collect()
}

#[test]
fn a_sound_is_no_new_one_for_being_quieter_and_a_little_higher() {
    use super::recipe::{Timbre, recipe};
    const PLAIN: Timbre = Timbre::THROAT;
    static FIRST: Recipe = recipe! { 500; PLAIN, 200: (0, 490, 60); };
    static SECOND: Recipe = recipe! { 500; PLAIN, 100: (0, 490, 61); };
    let [first, second] = [Take::of("control-first", &FIRST), Take::of("control-second", &SECOND)];
    assert!(first.likeness(&second) > MOST_LIKENESS);
}
