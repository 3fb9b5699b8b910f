//! The score. Nearly all of it is in C major's pentatonic scale, so sounds that overlap agree.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Nope,
    Flip,
    Hide,
    Step,
    Arrive,
    Treasure,
    Gust,
    Calm,
    Roc,
    Owl,
    Dragon,
    Toad,
    Rotate,
    Beast,
    Turn,
    Roll,
    Footstep,
    Bump,
    Found,
    Home,
    Car,
    Park,
    Undo,
    Win,
    Sunrise,
}

#[derive(Clone, Copy)]
pub enum Instrument {
    Bell,
    Wood,
    Flute,
    Horn,
    Wind,
}

/// Pitches are MIDI numbers: 60 is middle C. A phone's speaker gives little below 48.
pub struct Note {
    pub at_ms: u16,
    pub lasts_ms: u16,
    pub pitch: u8,
    pub slides_to: u8,
}

#[derive(Clone, Copy)]
pub struct Tune {
    pub instrument: Instrument,
    pub notes: &'static [Note],
}

/// A note is `(start in ms, length in ms, pitch)`, and `a => b` slides from one pitch to another.
macro_rules! tune {
    ($instrument:ident: $(($at:literal, $lasts:literal, $pitch:literal $(=> $to:literal)?))+) => {
        Tune {
            instrument: Instrument::$instrument,
            notes: &[$(Note {
                at_ms: $at,
                lasts_ms: $lasts,
                pitch: $pitch,
                slides_to: tune!(@last $pitch $($to)?),
            }),+],
        }
    };
    (@last $pitch:literal) => { $pitch };
    (@last $pitch:literal $to:literal) => { $to };
}

impl Sound {
    pub(super) fn tune(self) -> Tune {
        match self {
            Self::Tap => tune!(Wood: (0, 70, 79)),
            Self::Nope => tune!(Wood: (0, 140, 57) (120, 220, 55)),
            Self::Flip => tune!(Wood: (0, 140, 67 => 79)),
            Self::Hide => tune!(Wood: (0, 140, 72 => 60)),
            Self::Step => tune!(Bell: (0, 250, 72) (90, 450, 79)),
            Self::Arrive => tune!(Bell: (0, 400, 72) (110, 400, 76) (220, 400, 79) (330, 1000, 84)),
            Self::Treasure => tune!(Bell: (0, 200, 88) (60, 200, 91) (120, 500, 96)),
            Self::Gust => tune!(Wind: (0, 900, 69 => 86) (350, 900, 84 => 72)),
            Self::Calm => tune!(Flute: (0, 500, 81) (200, 500, 76) (400, 900, 72)),
            Self::Roc => tune!(Wind: (0, 220, 84 => 72) (190, 220, 86 => 74) (380, 260, 88 => 76)),
            Self::Owl => tune!(Flute: (0, 300, 69 => 67) (340, 650, 69 => 64)),
            Self::Dragon => tune!(Horn: (0, 450, 48 => 67) (300, 550, 67 => 55)),
            Self::Toad => tune!(Horn: (0, 110, 50 => 57) (110, 170, 52 => 64)),
            Self::Rotate => {
                tune!(Flute: (0, 350, 60) (140, 350, 64) (280, 350, 69) (420, 350, 74) (560, 600, 79))
            }
            Self::Beast => tune!(Wood: (0, 240, 52 => 45) (220, 320, 50 => 43)),
            Self::Turn => tune!(Bell: (0, 350, 79) (150, 600, 76)),
            Self::Roll => {
                tune!(Wood: (0, 50, 81) (60, 50, 74) (130, 50, 79) (220, 50, 72) (340, 120, 76))
            }
            Self::Footstep => tune!(Wood: (0, 70, 62 => 57)),
            Self::Bump => tune!(Horn: (0, 160, 60 => 48) (130, 260, 52 => 60)),
            Self::Found => tune!(Flute: (0, 180, 72 => 76) (130, 380, 79 => 84)),
            Self::Home => {
                tune!(Bell: (0, 300, 76) (130, 300, 74) (260, 300, 79) (420, 900, 72) (420, 900, 84))
            }
            Self::Car => tune!(Horn: (0, 160, 64) (0, 160, 67) (190, 300, 64) (190, 300, 67)),
            Self::Park => tune!(Horn: (0, 420, 64 => 52) (380, 140, 60)),
            Self::Undo => tune!(Flute: (0, 240, 81 => 67)),
            Self::Win => {
                tune!(Horn: (0, 200, 67) (150, 200, 72) (300, 200, 76) (450, 400, 79) (750, 200, 76) (900, 1400, 79) (900, 1400, 84))
            }
            Self::Sunrise => {
                tune!(Flute: (0, 1500, 60) (350, 1500, 67) (700, 1500, 74) (1050, 1800, 76))
            }
        }
    }
}
