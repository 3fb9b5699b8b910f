//! Who sits at the table.

use serde::{Deserialize, Serialize};

use crate::{Length, Level, Mission, worded};

/// In characters.
pub const LONGEST_NAME: usize = 16;

worded!(
    /// A player's colour. Each has a pawn of its own shape.
    Hue { Orange = "orange", Green = "green", Purple = "purple", Pink = "pink" }
);
worded!(
    /// A person's picture. No two in a family have the same one.
    Picture {
        Fox = "fox", Cat = "cat", Dog = "dog", Rabbit = "rabbit",
        Bear = "bear", Mouse = "mouse", Pig = "pig", Cow = "cow",
        Hamster = "hamster", Horse = "horse", Hedgehog = "hedgehog", Duck = "duck",
        Ladybird = "ladybird", Bee = "bee", Butterfly = "butterfly", Whale = "whale",
    }
);
worded!(
    /// A side of the tablet itself, so that players keep their seats when the screen turns. Two may
    /// share a long side. "Near" is the bottom when that side is.
    Side { LongNear = "long-near", LongFar = "long-far", ShortNear = "short-near", ShortFar = "short-far" }
);

impl Side {
    /// How many players can sit at this side.
    pub fn room(self) -> usize {
        match self {
            Self::LongNear | Self::LongFar => 2,
            Self::ShortNear | Self::ShortFar => 1,
        }
    }
}

/// A person or a computer player, in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// May be empty: the picture then gives the name.
    pub name: String,
    pub hue: Hue,
    /// Unused for a computer player, whose level has a picture of its own.
    pub picture: Picture,
    pub who: Who,
    pub bot: Option<Level>,
    pub side: Side,
    /// In co-op, the first player's mission and length count for all.
    pub mission: Mission,
    pub length: Length,
}

/// Names a profile on every device of its family, whatever its name and picture become.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProfileId(pub String);

/// Who gets what a player earns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Profile(ProfileId),
    /// Somebody who gets a profile when the game is dealt.
    Newcomer,
    /// Nobody. A computer player is one too.
    Guest,
}

/// What a released shape cannot say of a [`Player`]. It travels beside that shape, seat by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub picture: Picture,
    pub who: Who,
}

impl Player {
    /// `None` for a guest, a newcomer or a computer player.
    pub fn profile(&self) -> Option<&ProfileId> {
        match &self.who {
            Who::Profile(id) if self.bot.is_none() => Some(id),
            _ => None,
        }
    }
}

impl Person {
    /// One for each seat.
    pub fn all_of(players: &[Player]) -> Vec<Self> {
        players.iter().map(|it| Self { picture: it.picture, who: it.who.clone() }).collect()
    }

    /// Tells `players` who they are.
    pub fn seat(people: &[Self], players: &mut [Player]) {
        for (player, person) in players.iter_mut().zip(people) {
            (player.picture, player.who) = (person.picture, person.who.clone());
        }
    }
}
