//! The players, and what they choose for a new game.

use serde::{Deserialize, Serialize};

use crate::night::Mode;
use crate::panic::Zoo;
use crate::{Level, Seat, worded};

/// In characters.
pub const LONGEST_NAME: usize = 16;

worded!(Title { Night = "night", Panic = "panic" });
worded!(
    /// How the device is used.
    Seating { Pass = "pass", Table = "table", Companion = "companion" }
);
worded!(
    /// A player's colour. Each has a pawn of its own shape.
    Hue { Orange = "orange", Green = "green", Purple = "purple", Pink = "pink" }
);
worded!(
    /// A player's picture. It is also who they are: names and progress are kept by it.
    Face {
        Fox = "fox", Cat = "cat", Dog = "dog", Rabbit = "rabbit",
        Bear = "bear", Mouse = "mouse", Pig = "pig", Cow = "cow",
    }
);
worded!(
    /// A side of the tablet itself, so that players keep their seats when the screen turns. Two may
    /// share a long side. "Near" is the bottom when that side is.
    Side { LongNear = "long-near", LongFar = "long-far", ShortNear = "short-near", ShortFar = "short-far" }
);
worded!(
    /// A map, named for the creature who hands it over.
    Mission { Unicorn = "unicorn", Mammoth = "mammoth", Mermaid = "mermaid", Phoenix = "phoenix" }
);
worded!(Length { Short = "short", Standard = "standard", Long = "long" });

impl Side {
    /// How many players can sit at this side.
    pub fn room(self) -> usize {
        match self {
            Self::LongNear | Self::LongFar => 2,
            Self::ShortNear | Self::ShortFar => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// May be empty: the picture then gives the name.
    pub name: String,
    pub hue: Hue,
    /// Unused for a computer player, whose level has a face of its own.
    pub face: Face,
    pub bot: Option<Level>,
    pub side: Side,
    /// In co-op, the first player's mission and length count for all.
    pub mission: Mission,
    pub length: Length,
}

/// A day in the players' own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

/// Where the deal comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deal {
    Shuffled,
    /// The guided game, for the plan's first person. The table picks all else.
    Lesson,
    /// The code decides the game and its mode or zoo, whatever the plan says.
    Code(String),
    /// The day's deal for the plan's game and mode or zoo.
    Tonight(Date),
}

/// Every choice for a new game. Those that the game has no use for are kept for next time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub title: Title,
    pub seating: Seating,
    pub players: Vec<Player>,
    pub first: Seat,
    pub deal: Deal,

    pub mode: Mode,
    /// A night of the campaign, from 1. It decides the mode, the map and the pieces.
    pub night: Option<u8>,
    /// Use the dial, backpack and prices of "My box".
    pub house_rules: bool,

    pub zoo: Zoo,
    /// Z16.
    pub quick: bool,

    pub keep_backpacks: bool,
    pub own_die: bool,
}
