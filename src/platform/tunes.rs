//! How sounds are written down, and those that all games share. Nearly all are in C
//! major's pentatonic scale, so sounds that overlap agree.

use super::notes::Note;
use super::render::Recipe;

/// What a sound is played on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    Bell,
    Wood,
    Flute,
    Horn,
    Wind,
}

/// A few notes on one instrument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub instrument: Instrument,
    pub notes: &'static [Note],
    /// Heard along with the notes.
    pub recipe: Option<&'static Recipe>,
}

/// A sound of these notes, written as for `notes!`.
macro_rules! tune {
    ($instrument:ident: $($notes:tt)+) => {
        $crate::platform::Sound {
            instrument: $crate::platform::tunes::Instrument::$instrument,
            notes: $crate::platform::notes::notes!($($notes)+),
            recipe: None,
        }
    };
}

pub(crate) use tune;

impl Sound {
    /// With `recipe` at the same time.
    pub const fn with(self, recipe: &'static Recipe) -> Self {
        Self { recipe: Some(recipe), ..self }
    }

    /// `recipe`, and no notes.
    pub const fn of(recipe: &'static Recipe) -> Self {
        Self { instrument: Instrument::Wind, notes: &[], recipe: Some(recipe) }
    }

    /// A choice is made.
    pub const TAP: Self = tune!(Wood: (0, 70, 79));
    /// A tap can do nothing.
    pub const NOPE: Self = tune!(Wood: (0, 140, 57) (120, 220, 55));
    /// Something settles down.
    pub const CALM: Self = tune!(Flute: (0, 500, 81) (200, 500, 76) (400, 900, 72));
    /// A turn begins.
    pub const TURN: Self = tune!(Bell: (0, 350, 79) (150, 600, 76));
    /// A choice is taken back.
    pub const UNDO: Self = tune!(Flute: (0, 240, 81 => 67));
    /// The game is over.
    pub const WIN: Self = tune!(Horn: (0, 200, 67) (150, 200, 72) (300, 200, 76) (450, 400, 79) (750, 200, 76) (900, 1400, 79) (900, 1400, 84));
}
