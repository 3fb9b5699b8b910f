//! Notes, of which tunes and recipes are both made.

/// Pitches are MIDI numbers: 60 is middle C. A phone's speaker gives little below 48.
#[derive(Debug, PartialEq)]
pub struct Note {
    pub at_ms: u16,
    pub lasts_ms: u16,
    pub pitch: u8,
    pub slides_to: u8,
}

/// The frequency of a pitch.
pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// A note is `(start in ms, length in ms, pitch)`, and `a => b` slides from one pitch to another.
macro_rules! notes {
    ($(($at:literal, $lasts:literal, $pitch:literal $(=> $to:literal)?))+) => {
        &[$($crate::platform::notes::Note {
            at_ms: $at,
            lasts_ms: $lasts,
            pitch: $pitch,
            slides_to: $crate::platform::notes::notes!(@last $pitch $($to)?),
        }),+]
    };
    (@last $pitch:literal) => { $pitch };
    (@last $pitch:literal $to:literal) => { $to };
}

pub(crate) use notes;
