//! A player as release 1 knows one: by one of eight faces.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::family::{Person, Picture, ProfileId, Who};
use crate::{Hue, Length, Level, Mission, Progress, Side, typed, worded};

worded!(
    /// The first eight [`Picture`]s. To a released command it is also who a player is.
    Face {
        Fox = "fox", Cat = "cat", Dog = "dog", Rabbit = "rabbit",
        Bear = "bear", Mouse = "mouse", Pig = "pig", Cow = "cow",
    }
);

/// Stars and stickers, by the face that their owner now has.
pub type Earned = BTreeMap<Face, Progress>;

/// A [`typed::Player`], without its [`Person`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub hue: Hue,
    pub face: Face,
    pub bot: Option<Level>,
    pub side: Side,
    pub mission: Mission,
    pub length: Length,
}

impl Face {
    /// `None` for a picture that release 1 lacks.
    pub fn of(picture: Picture) -> Option<Self> {
        Self::from_word(picture.word())
    }

    /// The same animal.
    pub fn picture(self) -> Picture {
        Picture::ALL[self as usize]
    }

    /// The profile that this face's name and progress have become.
    pub fn profile(self) -> ProfileId {
        ProfileId(self.word().into())
    }
}

impl From<Player> for typed::Player {
    fn from(Player { name, hue, face, bot, side, mission, length }: Player) -> Self {
        let who = if bot.is_some() { Who::Guest } else { Who::Profile(face.profile()) };
        let length = length.into();
        Self { name, hue, picture: face.picture(), who, bot, twin: 0, side, mission, length }
    }
}

impl Player {
    /// The players of one table. A face that nobody there has stands in for a later picture.
    pub fn all_of(players: &[typed::Player]) -> Vec<Self> {
        let is_free = |face: &Face| players.iter().all(|player| player.picture != face.picture());
        let mut stand_ins = Face::ALL.into_iter().filter(is_free);
        let release = |player: &typed::Player| {
            let typed::Player { name, hue, picture, bot, side, mission, length, .. } =
                player.clone();
            let face = Face::of(picture).or_else(|| stand_ins.next()).unwrap_or(Face::Fox);
            Self { name, hue, face, bot, side, mission, length: length.into() }
        };
        players.iter().map(release).collect()
    }

    /// The way back. Those beyond the end of `people` are who their face says.
    pub fn joined(players: Vec<Self>, people: &[Person]) -> Vec<typed::Player> {
        let mut players: Vec<typed::Player> = players.into_iter().map(Into::into).collect();
        Person::seat(people, &mut players);
        typed::Player::number_twins(&mut players);
        players
    }
}
