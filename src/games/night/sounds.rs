//! The game's own sounds.

use crate::platform::Sound;
use crate::platform::render::{Formant, Recipe, Source, Timbre, recipe};
use crate::platform::tunes::tune;

/// A tile turns up.
pub const FLIP: Sound = tune!(Wood: (0, 140, 67 => 79));
/// Tiles turn down.
pub const HIDE: Sound = tune!(Wood: (0, 140, 72 => 60));
/// A pawn steps on, through the snow.
pub const STEP: Sound = tune!(Bell: (0, 250, 72) (90, 450, 79)).with(&CRUNCH);
/// A pawn reaches GOAL.
pub const ARRIVE: Sound = tune!(Bell: (0, 400, 72) (110, 400, 76) (220, 400, 79) (330, 1000, 84));
/// A treasure goes into the backpack.
pub const TREASURE: Sound = tune!(Bell: (0, 200, 88) (60, 200, 91) (120, 500, 96));
/// The storm rises.
pub const GUST: Sound = tune!(Wind: (0, 900, 69 => 86) (350, 900, 84 => 72));
/// The storm is at its top.
pub const GALE: Sound = tune!(Wind: (0, 1000, 72 => 93) (250, 1100, 64 => 88) (700, 1100, 93 => 74) (1000, 900, 86 => 66));
/// Wingbeats.
pub const ROC: Sound = tune!(Wind: (0, 220, 84 => 72) (190, 220, 86 => 74) (380, 260, 88 => 76));
/// A hoot.
pub const OWL: Sound = tune!(Flute: (0, 300, 69 => 67) (340, 650, 69 => 64));
/// A roar.
pub const DRAGON: Sound = tune!(Horn: (0, 450, 48 => 67) (300, 550, 67 => 55));
/// A croak.
pub const TOAD: Sound = tune!(Horn: (0, 110, 50 => 57) (110, 170, 52 => 64));
/// The board turns.
pub const ROTATE: Sound =
    tune!(Flute: (0, 350, 60) (140, 350, 64) (280, 350, 69) (420, 350, 74) (560, 600, 79));
/// Heavy paws.
pub const BEAST: Sound = tune!(Wood: (0, 240, 52 => 45) (220, 320, 50 => 43));
/// Tiles glide over the ice.
pub const SKATE: Sound = tune!(Flute: (0, 450, 76 => 84) (450, 500, 79 => 88));
/// The fog drifts on.
pub const FOG: Sound = tune!(Wind: (0, 750, 62 => 57));
/// Tiles freeze over.
pub const FROST: Sound = tune!(Bell: (0, 150, 98) (80, 150, 95) (160, 400, 91));
/// The time is up.
pub const SUNRISE: Sound =
    tune!(Flute: (0, 1500, 60) (350, 1500, 67) (700, 1500, 74) (1050, 1800, 76));

/// Two boots, each with its heel and then its sole.
static CRUNCH: Recipe = recipe! { 620;
    CRUST, 1050: (0, 110, 76 => 64) (330, 110, 74 => 62);
    PACKING, 1400: (50, 230, 72 => 56) (380, 230, 70 => 55);
};

const CRUST: Timbre = Timbre {
    source: Source::Grains,
    formants: &[Formant(2200, 1200, 100), Formant(4500, 2000, 60)],
    loudness: &[40, 100, 60, 0],
    ..Timbre::AIR
};
const PACKING: Timbre = Timbre {
    formants: &[Formant(650, 300, 100), Formant(1300, 400, 90), Formant(2900, 1200, 40)],
    loudness: &[0, 90, 100, 70, 0],
    mouth: &[115, 85],
    ..CRUST
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::render::audition::Take;

    #[test]
    fn a_step_crunches() {
        Take::of("snow", STEP.recipe.unwrap()).check_effect(0.3..=0.85);
    }
}
