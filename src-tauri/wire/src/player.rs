//! Who sits at the table.

use serde::{Deserialize, Serialize};

use crate::{Level, MapLength, Mission, worded};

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
    /// Seen from above.
    pub const CLOCKWISE: [Self; 4] =
        [Self::LongNear, Self::ShortNear, Self::LongFar, Self::ShortFar];

    /// The side that is so many quarters further round, clockwise.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Self {
        Self::CLOCKWISE[(self.quarters_from(Self::LongNear) + quarters) % 4]
    }

    /// How many quarters lead clockwise from `other` to this side.
    pub fn quarters_from(self, other: Self) -> usize {
        let place = |side| Self::CLOCKWISE.iter().take_while(|&&it| it != side).count();
        (4 + place(self) - place(other)) % 4
    }

    /// Whether two can share it.
    pub fn is_long(self) -> bool {
        self.room() > 1
    }
    /// How many players can sit at this side.
    pub fn room(self) -> usize {
        match self {
            Self::LongNear | Self::LongFar => 2,
            Self::ShortNear | Self::ShortFar => 1,
        }
    }
}

/// A person or a computer player, in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// May be empty: the picture then gives the name.
    pub name: String,
    pub hue: Hue,
    /// Unused for a computer player, whose level has a picture of its own.
    pub picture: Picture,
    pub who: Who,
    pub bot: Option<Level>,
    /// How many computer players of the same level have an earlier seat. Each looks different.
    pub twin: u8,
    pub side: Side,
    /// In co-op, the first player's mission and length count for all.
    pub mission: Mission,
    pub length: MapLength,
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
    /// Works out every [`Player::twin`] at a table.
    pub fn number_twins(players: &mut [Self]) {
        for seat in 0..players.len() {
            let level = players[seat].bot;
            let twins = players[..seat].iter().filter(|it| level.is_some() && it.bot == level);
            players[seat].twin = twins.count() as u8;
        }
    }

    /// Gives `mission` to the player at `seat`. Whoever had it gets theirs in exchange.
    pub fn claim_mission(players: &mut [Self], seat: usize, mission: Mission) {
        let old = players[seat].mission;
        players.iter_mut().filter(|it| it.mission == mission).for_each(|it| it.mission = old);
        players[seat].mission = mission;
    }

    /// Gives `seat` this side. If that is full, the last one there takes the side that is left.
    pub fn move_to(players: &mut [Self], seat: usize, side: Side) {
        let left = std::mem::replace(&mut players[seat].side, side);
        let others = players.iter_mut().enumerate().filter(|(other, _)| *other != seat);
        if let Some((_, last)) = others.filter(|(_, it)| it.side == side).nth(side.room() - 1) {
            last.side = left;
        }
    }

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
