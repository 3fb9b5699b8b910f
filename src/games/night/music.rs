//! A lullaby on a music box, with wind over the snow.

use crate::platform::render::{Formant, Music, Recipe, Source, Timbre, recipe};

/// What is heard behind the game.
pub const MUSIC: Music = Music { theme: &THEME, ambience: &WIND };

/// Thirteen bars of 2.4 s in three time, of which the last is a rest.
static THEME: Recipe = recipe! { 31200;
    MUSIC_BOX, 30:
        (0, 1800, 76) (800, 1400, 81) (1600, 1400, 84) (2400, 2200, 86) (3600, 1000, 84) (4000, 1400, 81)
        (4800, 2200, 79) (6400, 1400, 76) (7200, 2400, 81)
        (9600, 1800, 76) (10400, 1400, 81) (11200, 1400, 84) (12000, 2200, 88) (13200, 1000, 86) (13600, 1400, 84)
        (14400, 2200, 86) (16000, 1400, 81) (16800, 2400, 79)
        (19200, 1800, 84) (20000, 1400, 81) (20800, 1400, 79) (21600, 2200, 76) (23200, 1400, 74)
        (24000, 1800, 76) (24800, 1400, 72) (25600, 1400, 79) (26400, 3000, 81);
    GLOW, 11:
        (0, 2700, 57) (2400, 2700, 62) (4800, 2700, 64) (7200, 2700, 57)
        (9600, 2700, 57) (12000, 2700, 60) (14400, 2700, 62) (16800, 2700, 64)
        (19200, 2700, 57) (21600, 2700, 60) (24000, 2700, 64) (26400, 3400, 57);
};

static WIND: Recipe = recipe! { 23000;
    GUST, 60: (0, 9000, 60) (13500, 9500, 60);
    GUST, 42: (6500, 9500, 60);
    CHIME, 5: (4300, 1500, 96) (4520, 1500, 100) (4900, 1800, 93) (17100, 1500, 98) (17400, 1800, 103);
};

const MUSIC_BOX: Timbre = Timbre { source: Source::Bar(3), ..Timbre::STRUCK };
const CHIME: Timbre = Timbre::STRUCK;
const GLOW: Timbre =
    Timbre { loudness: &[0, 80, 100, 80, 45, 0], vibrato: (4, 1), ..Timbre::WHISTLE };
const GUST: Timbre = Timbre {
    formants: &[Formant(520, 130, 100), Formant(930, 90, 55)],
    loudness: &[0, 45, 80, 100, 65, 80, 40, 0],
    mouth: &[75, 90, 118, 135, 105, 118, 90, 75],
    ..Timbre::BREATH
};
