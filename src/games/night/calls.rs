//! Each creature's call.

use crate::platform::render::{Formant, Recipe, Timbre, recipe};

/// The call of the creature with this picture.
pub fn of(creature: &str) -> Option<&'static Recipe> {
    CALLS.iter().find(|(name, _)| *name == creature).map(|&(_, call)| call)
}

static CALLS: [(&str, &Recipe); 29] = [
    ("unicorn", &UNICORN),
    ("mammoth", &MAMMOTH),
    ("mermaid", &MERMAID),
    ("phoenix", &PHOENIX),
    ("snowman", &SNOWMAN),
    ("dodo", &DODO),
    ("bat", &BAT),
    ("fairy", &FAIRY),
    ("ghost", &GHOST),
    ("octopus", &OCTOPUS),
    ("troll", &TROLL),
    ("sauropod", &SAUROPOD),
    ("alien", &ALIEN),
    ("genie", &GENIE),
    ("t-rex", &T_REX),
    ("wizard", &WIZARD),
    ("gnome", &GNOME),
    ("jackalope", &JACKALOPE),
    ("griffin", &GRIFFIN),
    ("pegasus", &PEGASUS),
    ("werewolf", &WEREWOLF),
    ("nessie", &NESSIE),
    ("hydra", &HYDRA),
    ("robot", &ROBOT),
    ("scarecrow", &SCARECROW),
    ("yeti", &YETI),
    ("mummy", &MUMMY),
    ("sphinx", &SPHINX),
    ("cyclops", &CYCLOPS),
];

static UNICORN: Recipe = recipe! { 1400;
    WHINNY, 600: (0, 850, 83 => 69);
    CHIME, 110: (850, 300, 96) (970, 300, 100) (1090, 300, 103);
};
static MAMMOTH: Recipe = recipe! { 1400; HORN, 600: (0, 480, 55 => 57) (540, 850, 62 => 60); };
static MERMAID: Recipe =
    recipe! { 1450; SONG, 260: (0, 330, 76) (330, 330, 79) (660, 780, 84 => 81); };
static PHOENIX: Recipe = recipe! { 1300;
    TRILL, 130: (0, 260, 91 => 98) (320, 560, 100 => 93);
    FLAME, 600: (780, 510, 60);
};
// A sneeze.
static SNOWMAN: Recipe = recipe! { 1400;
    GASP, 330: (0, 240, 62 => 65) (360, 320, 65 => 70);
    FIZZ, 300: (880, 160, 60);
    OOH, 280: (1020, 370, 74 => 64);
};
static DODO: Recipe =
    recipe! { 1100; COO, 400: (0, 170, 70) (230, 220, 65) (620, 170, 70) (850, 240, 65); };
static BAT: Recipe = recipe! { 900;
    PIP, 150: (0, 70, 108 => 101) (130, 70, 108 => 101) (260, 70, 110 => 103) (560, 70, 108 => 101) (690, 200, 103 => 110);
};
static FAIRY: Recipe = recipe! { 1200;
    CHIME, 130: (0, 300, 96) (100, 300, 98) (200, 300, 100) (300, 300, 103) (400, 300, 105) (600, 590, 108);
};
static GHOST: Recipe = recipe! { 1450; WAIL, 130: (0, 1440, 72 => 69); };
static OCTOPUS: Recipe = recipe! { 1000;
    BUBBLE, 260: (0, 90, 67 => 79) (150, 90, 72 => 84) (270, 90, 69 => 81) (520, 90, 74 => 86) (640, 90, 77 => 89) (820, 170, 79 => 96);
};
static TROLL: Recipe = recipe! { 1250; GUFFAW, 930: (0, 250, 48) (380, 250, 46) (760, 480, 43); };
static SAUROPOD: Recipe = recipe! { 1500; LOWING, 700: (0, 1490, 50 => 57); };
static ALIEN: Recipe = recipe! { 1150;
    PIP, 130: (0, 100, 88) (160, 100, 95) (320, 100, 83);
    WARBLE, 130: (520, 620, 81 => 96);
};
static GENIE: Recipe = recipe! { 1400;
    FLAME, 600: (0, 500, 60);
    TADA, 440: (520, 150, 60) (720, 670, 67);
};
static T_REX: Recipe = recipe! { 1450;
    ROAR, 600: (0, 1050, 53 => 45);
    PIP, 130: (1280, 160, 84 => 93);
};
static WIZARD: Recipe = recipe! { 1400;
    MUTTER, 680: (0, 130, 55) (160, 130, 52) (320, 130, 55) (480, 260, 59);
    PIP, 110: (800, 220, 105 => 81);
    CHIME, 140: (1030, 360, 91);
};
// A giggle.
static GNOME: Recipe = recipe! { 1000;
    TADA, 230: (0, 90, 81) (150, 90, 79) (300, 90, 77) (450, 90, 76) (720, 270, 74 => 84);
};
static JACKALOPE: Recipe =
    recipe! { 1200; WARBLE, 140: (0, 240, 69 => 88) (470, 240, 71 => 90) (940, 250, 73 => 93); };
static GRIFFIN: Recipe = recipe! { 1300;
    TRILL, 130: (0, 520, 103 => 96);
    COO, 590: (700, 590, 62 => 58);
};
static PEGASUS: Recipe = recipe! { 1450;
    FLAME, 660: (0, 200, 60) (270, 200, 60);
    WHINNY, 380: (760, 680, 88 => 76);
};
static WEREWOLF: Recipe = recipe! { 1500;
    GUFFAW, 650: (0, 130, 57);
    SONG, 320: (420, 1070, 67 => 74);
};
static NESSIE: Recipe = recipe! { 1450;
    LOWING, 640: (0, 620, 62 => 55);
    BUBBLE, 200: (900, 90, 76 => 88) (1100, 90, 81 => 93) (1320, 120, 86 => 98);
};
static HYDRA: Recipe = recipe! { 1400;
    FIZZ, 430: (0, 260, 60) (500, 260, 60) (1000, 390, 60);
};
static ROBOT: Recipe = recipe! { 1250;
    PIP, 150: (0, 150, 76) (220, 150, 100) (440, 150, 76) (660, 150, 100) (1000, 240, 91);
};
static SCARECROW: Recipe = recipe! { 1300;
    ROAR, 590: (0, 200, 67 => 62) (340, 200, 67 => 62);
    PIP, 170: (850, 80, 101 => 106) (1020, 80, 101 => 106) (1190, 100, 103 => 108);
};
// A yodel.
static YETI: Recipe = recipe! { 1450;
    OOH, 220: (0, 220, 60) (230, 220, 72) (460, 220, 64) (690, 220, 76);
    FIZZ, 430: (1150, 290, 60);
};
static MUMMY: Recipe = recipe! { 1500;
    MUTTER, 620: (0, 700, 50 => 46);
    GASP, 380: (1250, 240, 70 => 79);
};
static SPHINX: Recipe = recipe! { 1450;
    CHIME, 210: (0, 300, 88) (180, 300, 89) (360, 300, 92);
    COO, 300: (850, 590, 67 => 76);
};
static CYCLOPS: Recipe = recipe! { 1400;
    HORN, 520: (0, 200, 48);
    BUBBLE, 200: (480, 120, 84 => 96);
    GUFFAW, 650: (950, 440, 48 => 55);
};

const WHINNY: Timbre = Timbre {
    formants: &[Formant(1000, 300, 70), Formant(2100, 400, 100), Formant(3100, 500, 50)],
    bend: &[-5, 2, 1, 0, -1],
    breath: 30,
    hoarseness: 12,
    growl: (12, 55),
    vibrato: (12, 16),
    ..Timbre::THROAT
};
const CHIME: Timbre = Timbre::STRUCK;
const HORN: Timbre = Timbre {
    formants: &[Formant(750, 300, 80), Formant(1400, 400, 100), Formant(2400, 700, 70)],
    bend: &[-6, 0, 1, 1, 0, -4],
    mouth: &[75, 105, 110, 85],
    breath: 35,
    hoarseness: 22,
    rasp: 30,
    growl: (36, 35),
    ..Timbre::THROAT
};
const SONG: Timbre = Timbre {
    formants: &[Formant(850, 350, 100), Formant(1300, 300, 50), Formant(2900, 400, 25)],
    breath: 10,
    vibrato: (6, 4),
    ..Timbre::THROAT
};
const TRILL: Timbre = Timbre { vibrato: (18, 14), ..Timbre::WHISTLE };
const FLAME: Timbre = Timbre {
    formants: &[Formant(900, 600, 100), Formant(2200, 900, 50)],
    loudness: &[0, 60, 100, 55, 20, 0],
    mouth: &[60, 120, 160],
    ..Timbre::BREATH
};
const GASP: Timbre = Timbre {
    formants: &[Formant(850, 200, 100), Formant(1300, 250, 80)],
    loudness: &[0, 50, 85, 100, 0],
    breath: 120,
    hoarseness: 12,
    ..Timbre::THROAT
};
const FIZZ: Timbre =
    Timbre { formants: &[Formant(3400, 1600, 100)], loudness: &[60, 100, 70, 0], ..Timbre::AIR };
const OOH: Timbre = Timbre {
    formants: &[Formant(520, 180, 100), Formant(950, 200, 45)],
    breath: 30,
    ..Timbre::THROAT
};
const COO: Timbre = Timbre { bend: &[-3, 2, 1, -2], rasp: 30, growl: (28, 45), ..OOH };
const PIP: Timbre = Timbre::WHISTLE;
const WAIL: Timbre = Timbre {
    loudness: &[0, 70, 100, 45, 90, 100, 50, 0],
    bend: &[-3, 3, 7, 0, 4, 9, 3, -2],
    vibrato: (6, 6),
    ..Timbre::WHISTLE
};
const BUBBLE: Timbre = Timbre { loudness: &[30, 100, 60, 0], ..Timbre::WHISTLE };
const GUFFAW: Timbre = Timbre {
    formants: &[Formant(540, 120, 100), Formant(900, 160, 85), Formant(2300, 300, 20)],
    loudness: &[10, 100, 90, 60, 30, 0],
    bend: &[1, 3, 0, -3],
    breath: 70,
    hoarseness: 35,
    rasp: 40,
    ..Timbre::THROAT
};
const LOWING: Timbre = Timbre {
    formants: &[Formant(600, 140, 100), Formant(1100, 200, 60)],
    loudness: &[0, 40, 60, 85, 100, 100, 70, 0],
    bend: &[-2, 0, 2, 5, 3, -4],
    mouth: &[70, 80, 110, 160, 150, 90],
    breath: 15,
    hoarseness: 8,
    ..Timbre::THROAT
};
const WARBLE: Timbre = Timbre { vibrato: (11, 35), ..Timbre::WHISTLE };
const TADA: Timbre = Timbre {
    formants: &[Formant(780, 180, 100), Formant(1250, 220, 85), Formant(2700, 400, 40)],
    breath: 15,
    vibrato: (6, 5),
    ..Timbre::THROAT
};
const ROAR: Timbre = Timbre {
    formants: &[Formant(700, 220, 100), Formant(1350, 300, 100), Formant(2500, 500, 70)],
    loudness: &[0, 90, 100, 100, 80, 45, 0],
    bend: &[-6, 3, 5, 3, -4],
    mouth: &[70, 120, 130, 110, 70],
    breath: 140,
    hoarseness: 70,
    rasp: 50,
    growl: (26, 55),
    ..Timbre::THROAT
};
const MUTTER: Timbre = Timbre { mouth: &[60, 105, 95, 60], hoarseness: 20, ..TADA };

#[cfg(test)]
mod tests {
    use zoo_wire::{Earned, Progress};

    use crate::games::night::Menus;
    use crate::platform::render::audition::{Take, check_all_differ};
    use crate::screens::{Listing, Sticker};

    #[test]
    fn every_creature_has_a_call_of_its_own_that_a_phone_can_play() {
        crate::text::load_english();
        let creatures = Menus.stickers(&zoo_table::album(&Earned::new()), &Progress::default());
        let take = |it: &Sticker| Take::of(&it.picture, it.nature.call.expect(&it.picture));
        let takes = Vec::from_iter(creatures.iter().map(take));
        takes.iter().for_each(|take| take.check_effect(0.8..=1.5));
        check_all_differ(&takes);
    }
}
