//! The game's own sounds.

use crate::platform::Sound;
use crate::platform::tunes::tune;

/// The die rolls.
pub const ROLL: Sound =
    tune!(Wood: (0, 50, 81) (60, 50, 74) (130, 50, 79) (220, 50, 72) (340, 120, 76));
/// A keeper walks one space.
pub const FOOTSTEP: Sound = tune!(Wood: (0, 70, 62 => 57));
/// A keeper is in the way.
pub const BUMP: Sound = tune!(Horn: (0, 160, 60 => 48) (130, 260, 52 => 60));
/// An animal is home.
pub const HOME: Sound =
    tune!(Bell: (0, 300, 76) (130, 300, 74) (260, 300, 79) (420, 900, 72) (420, 900, 84));
/// A horn.
pub const CAR: Sound = tune!(Horn: (0, 160, 64) (0, 160, 67) (190, 300, 64) (190, 300, 67));
/// An engine stops.
pub const PARK: Sound = tune!(Horn: (0, 420, 64 => 52) (380, 140, 60));
/// The visitors' bus rolls on.
pub const BUS: Sound = tune!(Wood: (0, 90, 55) (110, 90, 59) (220, 140, 62));
/// It hoots, close to the gates.
pub const HOOT: Sound = tune!(Horn: (0, 140, 67) (0, 140, 71) (180, 240, 72) (180, 240, 76));
/// The other keeper gets a die.
pub const PASS: Sound = tune!(Bell: (0, 200, 72) (100, 320, 79));
/// The visitors giggle at the strays.
pub const GIGGLE: Sound =
    tune!(Flute: (0, 130, 84) (150, 130, 81) (300, 130, 83) (450, 130, 79) (650, 500, 72 => 79));
