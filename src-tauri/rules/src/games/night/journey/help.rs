//! Help for a night that is too hard, and what it costs (N41–N43).

use serde::{Deserialize, Serialize};

use crate::night::CELLS;
use crate::worded;

/// The turns before the usual sunrise (N30).
pub const TURNS: u8 = CELLS as u8 - 1;
/// The turns for which the Beast oversleeps before a later sunrise.
const LIE_IN: u8 = 5;

worded!(Sunrise { Usual = "usual", Later = "later", Never = "never" });

impl Sunrise {
    /// The turns before it, if it comes.
    pub fn turns(self) -> Option<u8> {
        (self != Self::Never).then(|| self.lie_in() + TURNS)
    }

    /// The turns that pass before the Beast sets off.
    pub(super) fn lie_in(self) -> u8 {
        if self == Self::Later { LIE_IN } else { 0 }
    }
}

/// The help that a night is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub sunrise: Sunrise,
    /// One free peek is on offer.
    pub peek: bool,
}

impl Help {
    /// The night as it is meant.
    pub const NONE: Self = Self { sunrise: Sunrise::Usual, peek: false };

    /// The most stars that a win with this help can earn. It is never less than one.
    pub fn most_stars(self) -> u8 {
        match (self.sunrise, self.peek) {
            (Sunrise::Usual, false) => 3,
            (Sunrise::Usual, true) | (Sunrise::Later, false) => 2,
            (Sunrise::Later, true) | (Sunrise::Never, _) => 1,
        }
    }
}
