//! A night with our own rules. To the front end every night is one: a published game is an outing
//! with everything in play, no twist and no help.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
pub use zoo_rules::night::Hint;
use zoo_rules::night::journey::Help;
pub use zoo_rules::night::journey::{Cover, Event, POND, Scene, Stage, Sunrise, Twist};

use super::{MapLook, NightChoices, NightStage};

/// The creature of each night of the journey, first to last.
#[rustfmt::skip]
pub const CREATURES: [&str; 25] = [
    "gnome", "jackalope", "griffin", "pegasus", "werewolf",
    "snowman", "dodo", "bat", "fairy", "ghost", "octopus",
    "troll", "sauropod", "alien", "genie", "t-rex", "wizard",
    "nessie", "hydra", "robot", "scarecrow", "yeti", "mummy", "sphinx", "cyclops",
];

/// The help that a night is played with. It costs stars, never the way on (N42–N44).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aid {
    pub sunrise: Sunrise,
    /// One free peek is on offer.
    pub peek: bool,
    /// [`OutingChoices::hint`] is filled.
    pub hints: bool,
}

impl Aid {
    /// The night as it is meant.
    pub const NONE: Self = Self { sunrise: Sunrise::Usual, peek: false, hints: false };
    /// What a little one has, unless something else is chosen.
    pub const FOR_A_LITTLE_ONE: Self = Self { sunrise: Sunrise::Never, peek: false, hints: true };

    /// The part of it that changes the rules.
    pub fn help(self) -> Help {
        Help { sunrise: self.sunrise, peek: self.peek }
    }

    /// The most stars that a win can earn, if the peek is taken.
    pub fn most_stars(self) -> u8 {
        self.help().most_stars().min(if self.hints { 2 } else { 3 })
    }
}

/// A [`NightStage`], and what our rules add.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutingStage {
    pub pieces: NightStage,
    /// How much of the game is in play.
    pub in_play: Stage,
    pub twists: Vec<Twist>,
    /// The second map of [`Twist::Errand`].
    pub errand: Option<MapLook>,
    pub aid: Aid,
}

impl From<NightStage> for OutingStage {
    fn from(pieces: NightStage) -> Self {
        Self { pieces, in_play: Stage::Whole, twists: Vec::new(), errand: None, aid: Aid::NONE }
    }
}

impl Deref for OutingStage {
    type Target = NightStage;

    fn deref(&self) -> &NightStage {
        &self.pieces
    }
}

/// [`NightChoices`], and what our rules add.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OutingChoices {
    pub night: NightChoices,
    /// `take_peek` can be sent.
    pub free_peek: bool,
    /// One of the flips, with [`Aid::hints`]. It tells only of what has been shown.
    pub hint: Option<Hint>,
}

impl From<NightChoices> for OutingChoices {
    fn from(night: NightChoices) -> Self {
        Self { night, ..Self::default() }
    }
}

impl Deref for OutingChoices {
    type Target = NightChoices;

    fn deref(&self) -> &NightChoices {
        &self.night
    }
}
