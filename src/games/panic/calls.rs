//! Each animal's call. A phone plays no bass, so a deep voice is heard by its formants and its pulse.

use crate::platform::render::{Formant, Recipe, Timbre, recipe};

/// The call of the animal with this picture.
pub fn of(animal: &str) -> Option<&'static Recipe> {
    CALLS.iter().find(|(name, _)| *name == animal).map(|&(_, call)| call)
}

static CALLS: [(&str, &Recipe); 22] = [
    ("lion", &LION),
    ("tiger", &TIGER),
    ("elephant", &ELEPHANT),
    ("giraffe", &GIRAFFE),
    ("zebra", &ZEBRA),
    ("gorilla", &GORILLA),
    ("monkey", &MONKEY),
    ("panda", &PANDA),
    ("koala", &KOALA),
    ("kangaroo", &KANGAROO),
    ("hippo", &HIPPO),
    ("rhino", &RHINO),
    ("camel", &CAMEL),
    ("crocodile", &CROCODILE),
    ("penguin", &PENGUIN),
    ("flamingo", &FLAMINGO),
    ("parrot", &PARROT),
    ("seal", &SEAL),
    ("polar-bear", &POLAR_BEAR),
    ("sloth", &SLOTH),
    ("turtle", &TURTLE),
    ("snake", &SNAKE),
];

static LION: Recipe = recipe! { 1500;
    ROAR, 670: (0, 950, 50 => 46);
    ROAR, 400: (1010, 210, 45 => 41) (1280, 210, 44 => 40);
};
static TIGER: Recipe = recipe! { 1400;
    GROWL, 530: (0, 680, 36 => 39);
    SNARL, 470: (660, 730, 43 => 41);
};
static ELEPHANT: Recipe = recipe! { 1250; TRUMPET, 590: (0, 240, 69 => 71) (270, 970, 73 => 72); };
static GIRAFFE: Recipe = recipe! { 1400; HUM, 1000: (0, 620, 47 => 49) (690, 700, 50 => 45); };
static ZEBRA: Recipe = recipe! { 1150;
    YIP, 510: (0, 130, 76) (380, 130, 77) (760, 130, 76);
    BRAY, 510: (140, 170, 62) (520, 170, 63) (900, 230, 62 => 59);
};
static GORILLA: Recipe = recipe! { 1400;
    GRUNT, 750: (0, 210, 46) (270, 250, 48);
    CHEST, 300: (600, 90, 72 => 66) (790, 90, 72 => 66) (970, 90, 73 => 67) (1150, 90, 72 => 66);
    CHEST, 250: (700, 90, 69 => 63) (880, 90, 70 => 64) (1060, 90, 69 => 63) (1260, 130, 68 => 62);
};
static MONKEY: Recipe = recipe! { 1350;
    HOOT, 300: (0, 150, 67 => 70) (210, 150, 69 => 72) (410, 140, 71 => 75);
    SCREECH, 380: (610, 200, 81) (850, 200, 83) (1090, 250, 84 => 81);
};
static PANDA: Recipe = recipe! { 950; BLEAT, 810: (0, 940, 66 => 64); };
static KOALA: Recipe = recipe! { 1450;
    SNORE, 940: (0, 430, 24 => 28) (740, 430, 25 => 29);
    BELCH, 810: (460, 230, 40 => 35) (1200, 240, 39 => 33);
};
static KANGAROO: Recipe = recipe! { 950;
    CLUCK, 1510: (0, 45, 84) (130, 45, 84) (260, 45, 84);
    COUGH, 580: (430, 200, 54 => 47) (720, 220, 53 => 45);
};
static HIPPO: Recipe = recipe! { 1500;
    WHEEZE, 600: (0, 430, 62 => 69);
    HONK, 1340: (480, 200, 48) (730, 200, 47) (980, 210, 45) (1240, 250, 43);
};
static RHINO: Recipe = recipe! { 1150;
    SNORT, 1170: (0, 250, 60) (330, 330, 60);
    GRUNT, 940: (700, 440, 41 => 37);
};
static CAMEL: Recipe = recipe! { 1350; GARGLE, 1300: (0, 1340, 53 => 46); };
static CROCODILE: Recipe = recipe! { 1300;
    RUMBLE, 1100: (0, 1020, 26 => 20);
    CLUCK, 1100: (1120, 50, 84);
    CHEST, 330: (1126, 120, 64 => 52);
};
static PENGUIN: Recipe = recipe! { 1450;
    HAW, 1010: (0, 130, 60) (240, 130, 60) (500, 940, 61 => 59);
    YIP, 400: (140, 80, 72) (380, 100, 73);
};
static FLAMINGO: Recipe = recipe! { 1000;
    GABBLE, 1050: (0, 90, 66) (120, 170, 70) (400, 90, 66) (520, 170, 71) (800, 190, 69);
};
static PARROT: Recipe = recipe! { 1200;
    SQUAWK, 720: (0, 430, 77 => 74);
    WHISTLE, 90: (540, 190, 88 => 101) (790, 130, 88 => 98) (900, 290, 98 => 86);
};
static SEAL: Recipe =
    recipe! { 1200; BARK, 650: (0, 230, 63) (310, 230, 64) (620, 230, 63) (930, 260, 62); };
static POLAR_BEAR: Recipe = recipe! { 1400;
    CHUFF, 950: (0, 170, 60) (230, 170, 60);
    BELLOW, 950: (460, 930, 48 => 42);
};
static SLOTH: Recipe = recipe! { 1400; CRY, 160: (0, 560, 92 => 95) (680, 710, 96 => 91); };
static TURTLE: Recipe = recipe! { 1200;
    PUFF, 280: (0, 220, 60) (620, 220, 60);
    SQUEAK, 390: (240, 280, 70 => 68) (860, 330, 69 => 65);
};
static SNAKE: Recipe = recipe! { 1300; HISS, 180: (0, 1290, 60); RATTLE, 230: (500, 790, 60); };

const SUDDEN: &[i16] = &[70, 100, 70, 40, 18, 0];

const ROAR: Timbre = Timbre {
    formants: &[Formant(480, 160, 100), Formant(900, 220, 100), Formant(1900, 400, 55)],
    loudness: &[0, 70, 100, 100, 85, 60, 35, 0],
    bend: &[-5, 2, 4, 3, 1, -2, -5],
    mouth: &[70, 115, 130, 125, 105, 85, 70],
    breath: 130,
    hoarseness: 75,
    rasp: 45,
    growl: (30, 45),
    ..Timbre::THROAT
};
const SNARL: Timbre = Timbre {
    formants: &[Formant(700, 200, 80), Formant(1500, 300, 100), Formant(2700, 500, 70)],
    loudness: &[20, 100, 100, 70, 35, 0],
    bend: &[0, 8, 9, 3, -3],
    mouth: &[80, 120, 125, 100, 70],
    breath: 150,
    hoarseness: 60,
    growl: (21, 85),
    ..Timbre::THROAT
};
const GROWL: Timbre = Timbre {
    loudness: &[0, 70, 90, 100, 100, 0],
    bend: &[0],
    mouth: &[62, 72],
    breath: 70,
    ..SNARL
};
const TRUMPET: Timbre = Timbre {
    formants: &[Formant(1150, 400, 80), Formant(2000, 500, 100), Formant(3200, 800, 90)],
    loudness: &[0, 90, 100, 100, 95, 85, 60, 0],
    bend: &[-7, 0, 2, 2, 2, 1, 0, -5],
    mouth: &[75, 105, 110, 105, 85],
    breath: 35,
    hoarseness: 22,
    rasp: 22,
    growl: (48, 35),
    vibrato: (9, 2),
    ..Timbre::THROAT
};
const HUM: Timbre = Timbre {
    formants: &[Formant(470, 90, 100), Formant(950, 140, 35)],
    loudness: &[0, 70, 100, 90, 55, 0],
    bend: &[-1, 1, 1, 0],
    mouth: &[90, 108, 92],
    breath: 8,
    hoarseness: 6,
    ..Timbre::THROAT
};
const YIP: Timbre = Timbre {
    formants: &[Formant(1000, 300, 70), Formant(2000, 400, 100)],
    bend: &[-5, 2, 4, 0],
    breath: 50,
    hoarseness: 15,
    ..Timbre::THROAT
};
const BRAY: Timbre = Timbre {
    formants: &[Formant(800, 200, 100), Formant(1350, 250, 90), Formant(2600, 400, 40)],
    loudness: SUDDEN,
    bend: &[4, 1, -4],
    breath: 70,
    hoarseness: 35,
    rasp: 35,
    ..Timbre::THROAT
};
const GRUNT: Timbre = Timbre {
    formants: &[Formant(430, 110, 100), Formant(800, 160, 75), Formant(2100, 300, 15)],
    bend: &[-2, 2, 0, -4],
    mouth: &[90, 115, 85],
    breath: 70,
    hoarseness: 45,
    rasp: 40,
    ..Timbre::THROAT
};
const CHEST: Timbre = Timbre::STRUCK;
const HOOT: Timbre = Timbre {
    formants: &[Formant(480, 160, 100), Formant(950, 200, 40)],
    bend: &[-2, 2, 0],
    breath: 45,
    hoarseness: 8,
    ..Timbre::THROAT
};
const SCREECH: Timbre = Timbre {
    formants: &[Formant(1150, 350, 70), Formant(2200, 500, 100), Formant(3300, 600, 60)],
    bend: &[-7, 1, 3, 1, -5],
    breath: 45,
    hoarseness: 25,
    rasp: 25,
    ..Timbre::THROAT
};
const BLEAT: Timbre = Timbre {
    formants: &[Formant(700, 200, 70), Formant(1850, 280, 100), Formant(2800, 400, 60)],
    bend: &[-2, 1, 1, 0, -1],
    mouth: &[65, 100, 105, 105, 95],
    breath: 20,
    hoarseness: 10,
    growl: (11, 70),
    vibrato: (11, 12),
    ..Timbre::THROAT
};
const SNORE: Timbre = Timbre {
    formants: &[Formant(620, 120, 70), Formant(1150, 160, 100), Formant(1900, 260, 70)],
    loudness: &[0, 55, 85, 100, 100, 0],
    mouth: &[90, 115],
    breath: 35,
    hoarseness: 25,
    ..Timbre::THROAT
};
const BELCH: Timbre = Timbre { breath: 25, hoarseness: 70, mouth: &[120, 90], ..GRUNT };
const CLUCK: Timbre = Timbre {
    formants: &[Formant(1500, 250, 100), Formant(2900, 500, 70)],
    loudness: Timbre::STRUCK.loudness,
    mouth: &[115, 80],
    ..Timbre::AIR
};
const COUGH: Timbre = Timbre {
    formants: &[Formant(650, 220, 100), Formant(1300, 300, 80), Formant(2400, 500, 40)],
    loudness: SUDDEN,
    breath: 220,
    hoarseness: 80,
    ..Timbre::THROAT
};
const WHEEZE: Timbre = Timbre {
    formants: &[Formant(900, 200, 80), Formant(1700, 300, 100)],
    loudness: &[0, 40, 75, 100, 90, 0],
    breath: 160,
    hoarseness: 25,
    ..Timbre::THROAT
};
const HONK: Timbre = Timbre {
    formants: &[Formant(540, 110, 100), Formant(1000, 150, 90), Formant(2200, 300, 30)],
    loudness: &[20, 100, 90, 60, 30, 0],
    bend: &[1, 2, -1, -4],
    mouth: &[110, 110, 85],
    breath: 25,
    hoarseness: 22,
    rasp: 55,
    ..Timbre::THROAT
};
const SNORT: Timbre = Timbre {
    formants: &[Formant(600, 250, 100), Formant(1400, 450, 70), Formant(2800, 900, 30)],
    loudness: SUDDEN,
    mouth: &[120, 100, 75],
    growl: (42, 80),
    ..Timbre::BREATH
};
const GARGLE: Timbre = Timbre {
    formants: &[Formant(620, 130, 100), Formant(1150, 170, 100), Formant(2450, 300, 55)],
    loudness: &[0, 80, 100, 100, 90, 90, 65, 0],
    bend: &[-4, 1, 2, 0, 1, -1, -4],
    mouth: &[70, 105, 118, 95, 115, 90, 75],
    breath: 30,
    hoarseness: 28,
    rasp: 60,
    growl: (14, 80),
    vibrato: (7, 7),
    ..Timbre::THROAT
};
const RUMBLE: Timbre = Timbre {
    formants: &[Formant(420, 70, 100), Formant(720, 110, 85), Formant(1400, 300, 25)],
    bend: &[0, 4, 3, -2],
    mouth: &[90, 115, 110, 85],
    breath: 30,
    hoarseness: 35,
    ..Timbre::THROAT
};
const HAW: Timbre = Timbre {
    formants: &[Formant(950, 200, 90), Formant(1600, 250, 100), Formant(3000, 450, 70)],
    loudness: &[0, 90, 100, 100, 100, 90, 80, 0],
    bend: &[-4, 0, 1, 1, 1, 0, -3],
    mouth: &[85, 105, 105, 90],
    breath: 25,
    hoarseness: 14,
    rasp: 30,
    growl: (24, 40),
    ..Timbre::THROAT
};
const GABBLE: Timbre = Timbre {
    formants: &[Formant(1250, 250, 90), Formant(2350, 300, 100), Formant(3500, 500, 50)],
    loudness: &[30, 100, 100, 70, 0],
    bend: &[-5, 0, 1, 0, -3],
    breath: 20,
    hoarseness: 16,
    rasp: 45,
    ..Timbre::THROAT
};
const SQUAWK: Timbre = Timbre {
    formants: &[Formant(1600, 400, 80), Formant(2700, 500, 100), Formant(4000, 700, 60)],
    bend: &[-6, 1, 2, 1, -4],
    mouth: &[80, 110, 105, 80],
    breath: 80,
    hoarseness: 55,
    rasp: 60,
    growl: (70, 55),
    ..Timbre::THROAT
};
const WHISTLE: Timbre = Timbre::WHISTLE;
const BARK: Timbre = Timbre {
    formants: &[Formant(720, 160, 100), Formant(1200, 200, 90), Formant(2500, 400, 35)],
    loudness: &[10, 100, 100, 80, 40, 0],
    bend: &[-6, 2, 3, 0, -6],
    mouth: &[95, 118, 100, 68],
    breath: 35,
    hoarseness: 28,
    rasp: 25,
    ..Timbre::THROAT
};
const CHUFF: Timbre = Timbre {
    formants: &[Formant(750, 300, 100), Formant(1700, 600, 45)],
    loudness: SUDDEN,
    ..Timbre::BREATH
};
const BELLOW: Timbre = Timbre {
    formants: &[Formant(560, 130, 100), Formant(1020, 180, 85), Formant(2300, 400, 40)],
    bend: &[-3, 3, 4, 2, -2],
    mouth: &[75, 105, 110, 95, 72],
    breath: 60,
    hoarseness: 45,
    rasp: 35,
    growl: (17, 50),
    ..Timbre::THROAT
};
const CRY: Timbre = Timbre {
    formants: &[Formant(1800, 900, 100), Formant(3800, 900, 40)],
    loudness: &[0, 70, 100, 90, 50, 0],
    bend: &[-4, 0, 1, 0, -2],
    breath: 25,
    hoarseness: 6,
    vibrato: (6, 2),
    ..Timbre::THROAT
};
const PUFF: Timbre = Timbre { loudness: &[0, 60, 100, 0], mouth: &[130, 170], ..CHUFF };
const SQUEAK: Timbre = Timbre {
    formants: &[Formant(850, 220, 100), Formant(1450, 300, 55)],
    loudness: &[0, 100, 85, 55, 25, 0],
    bend: &[-3, 1, 0, -3],
    breath: 90,
    hoarseness: 14,
    ..Timbre::THROAT
};
const HISS: Timbre = Timbre {
    formants: &[Formant(4800, 1400, 80), Formant(6800, 1800, 100)],
    loudness: &[0, 75, 100, 95, 70, 35, 0],
    mouth: &[85, 105, 100, 92],
    ..Timbre::AIR
};
const RATTLE: Timbre =
    Timbre { formants: &[Formant(3600, 1500, 100)], growl: (34, 100), ..Timbre::AIR };

#[cfg(test)]
mod tests {
    use zoo_wire::panic::ANIMALS;

    use super::*;
    use crate::platform::render::audition::{Take, check_all_differ};

    #[test]
    fn every_animal_has_a_call_of_its_own_that_a_phone_can_play() {
        let takes = ANIMALS.map(|animal| Take::of(animal, of(animal).expect(animal)));
        takes.iter().for_each(|take| take.check_effect(0.8..=1.5));
        check_all_differ(&takes);
    }
}
