//! How a rendered sound is written down.

use crate::platform::notes::Note;

/// What sets the air moving.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// Vocal folds or a reed: every harmonic of the pitch.
    Throat,
    /// The pitch, and a little of its octave.
    Whistle,
    /// Something struck, whose overtone at this multiple of the pitch dies away first.
    Bar(u8),
    /// Noise, whatever the pitch.
    Air,
    /// Noise with little hiss in it.
    Breath,
    /// Tiny cracks at random, as many a second as the pitch has cycles.
    Grains,
}

/// A resonance: its centre and its width in hertz, and its strength in percent.
#[derive(Debug)]
pub struct Formant(pub u16, pub u16, pub u8);

/// What a note sounds like. A contour's points are spread evenly over the note.
#[derive(Debug)]
pub struct Timbre {
    pub source: Source,
    /// Without any, the source is heard as it is.
    pub formants: &'static [Formant],
    /// A contour, in percent.
    pub loudness: &'static [i16],
    /// A contour of semitones, added to the note's pitch.
    pub bend: &'static [i16],
    /// A contour of the formants' centres, in percent. They rise as a mouth opens.
    pub mouth: &'static [i16],
    /// Noise in a throat, in percent.
    pub breath: u8,
    /// How much a throat's cycles differ at random, in percent.
    pub hoarseness: u8,
    /// How much weaker every second cycle of a throat is, in percent. It adds the octave below.
    pub rasp: u8,
    /// Flutter in the loudness: beats a second, and their depth in percent.
    pub growl: (u8, u8),
    /// Flutter in the pitch: beats a second, and their depth in tenths of a semitone.
    pub vibrato: (u8, u8),
}

impl Timbre {
    /// A plain voice, for others to start from.
    pub const THROAT: Self = Self {
        source: Source::Throat,
        formants: &[],
        loudness: &[0, 100, 100, 90, 70, 0],
        bend: &[0],
        mouth: &[100],
        breath: 0,
        hoarseness: 0,
        rasp: 0,
        growl: (0, 0),
        vibrato: (0, 0),
    };
    /// A plain whistle.
    pub const WHISTLE: Self = Self { source: Source::Whistle, ..Self::THROAT };
    /// Plain noise.
    pub const AIR: Self = Self { source: Source::Air, ..Self::THROAT };
    /// Plain, soft noise.
    pub const BREATH: Self = Self { source: Source::Breath, ..Self::THROAT };
    /// Something struck, and left to ring.
    pub const STRUCK: Self =
        Self { source: Source::Bar(2), loudness: &[100, 58, 34, 20, 11, 6, 3, 0], ..Self::THROAT };
}

/// Some notes in one timbre.
#[derive(Debug)]
pub struct Part {
    pub timbre: &'static Timbre,
    /// In thousandths, of a source at full scale and before its formants.
    pub level: u16,
    pub notes: &'static [Note],
}

/// A whole sound. Each is a `static`, and is known by its address.
#[derive(Debug)]
pub struct Recipe {
    pub lasts_ms: u16,
    pub parts: &'static [Part],
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Two loops. Their lengths differ, so that they meet differently each time round.
#[derive(Clone, Copy, PartialEq)]
pub struct Music {
    pub theme: &'static Recipe,
    pub ambience: &'static Recipe,
}

/// The length in ms, and then each part as `timbre, level: notes;`.
macro_rules! recipe {
    ($lasts:literal; $($timbre:ident, $level:literal: $(($($note:tt)+))+;)+) => {
        $crate::platform::render::Recipe {
            lasts_ms: $lasts,
            parts: &[$($crate::platform::render::Part {
                timbre: &$timbre,
                level: $level,
                notes: $crate::platform::notes::notes!($(($($note)+))+),
            }),+],
        }
    };
}

pub(crate) use recipe;
