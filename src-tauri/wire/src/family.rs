//! The people whom the app knows.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::own_zoo::Places;
pub use crate::player::{Person, Picture, ProfileId, Who};
use crate::{Date, GameId, Habits, Hue, MapLength, Progress, SavedGame, Tip, Title, worded};

/// Each needs a picture of its own.
pub const MOST_PROFILES: usize = Picture::ALL.len();

worded!(
    /// A person's level. It only chooses the first [`Help`] and map length.
    Age { Little = "little", Child = "child", GrownUp = "grown-up" }
);
worded!(
    /// What a person gets in their own turns.
    Help {
        /// Tips, and a calmer pace.
        Lots = "lots",
        /// Each tip, once.
        Tips = "tips",
        None = "none",
    }
);

/// All that can be chosen about a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traits {
    /// May be empty: the picture then gives the name.
    pub name: String,
    pub picture: Picture,
    /// Their favourite, which they play in when it is free.
    pub hue: Hue,
    pub age: Age,
    pub help: Help,
    pub length: MapLength,
}

impl Traits {
    /// A child with no name.
    pub fn new(picture: Picture) -> Self {
        let hue = Hue::ALL[picture as usize % Hue::ALL.len()];
        let (age, help, length) = (Age::Child, Help::Tips, MapLength::Standard);
        Self { name: String::new(), picture, hue, age, help, length }
    }

    /// Also sets the help and the map length that suit that level.
    pub fn set_age(&mut self, age: Age) {
        self.age = age;
        (self.help, self.length) = match age {
            Age::Little => (Help::Lots, MapLength::Tiny),
            Age::Child => (Help::Tips, MapLength::Standard),
            Age::GrownUp => (Help::None, MapLength::Long),
        };
    }
}

/// One person, and what is theirs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: ProfileId,
    pub traits: Traits,
    pub progress: Progress,
    pub tips_met: BTreeSet<Tip>,
    /// The games whose guided first game they have been through.
    pub lessons: BTreeSet<Title>,
    /// The same, of the guided game that a team has to itself.
    pub team_lessons: BTreeSet<Title>,
    /// A sticker has no place until its owner has been to see it.
    pub zoo: Places,
    /// Their latest quests, oldest first. Only the backend has a use for them.
    #[serde(skip)]
    pub attempts: Vec<Attempt>,
}

/// How one quest went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub game: GameId,
    /// Seconds since 1970.
    pub ended_at: u64,
    /// The name under which its stars are kept. For a visit, that of the level it was modelled on.
    pub level: String,
    pub visit: Option<Date>,
    pub is_won: bool,
    /// It would have been won without more time.
    pub is_in_time: bool,
    /// Nobody else took turns, so it tells how well this person plays.
    pub is_alone: bool,
}

impl Profile {
    /// Somebody who has not played yet.
    pub fn new(id: ProfileId, traits: Traits) -> Self {
        let (progress, tips_met, lessons, team_lessons, zoo, attempts) = Default::default();
        Self { id, traits, progress, tips_met, lessons, team_lessons, zoo, attempts }
    }

    /// Takes each of `places` that is possible: the sticker has been earned and has no place yet,
    /// and the spot exists and is free.
    pub fn house(&mut self, places: Places) {
        for (sticker, spot) in places {
            let is_free = spot.ground().is_some() && self.zoo.values().all(|&taken| taken != spot);
            if is_free && self.progress.stickers().any(|earned| *earned == sticker) {
                self.zoo.entry(sticker).or_insert(spot);
            }
        }
    }
}

/// Everybody, and what they have played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Family {
    /// In the order in which they joined.
    pub profiles: Vec<Profile>,
    pub habits: Habits,
    /// The latest unfinished game.
    pub resume: Option<SavedGame>,
    /// Empty unless there is a game on the table.
    pub at_table: Vec<Person>,
    /// Somebody has a profile, or there is a game or a box to back up.
    pub has_anything: bool,
    /// Some saves cannot be read just now. They are left alone, and tried again.
    pub has_unread: bool,
    /// A setting that the released [`Settings`](crate::Settings) has no field for.
    pub is_music_off: bool,
}

impl Family {
    /// `None` once it has been removed.
    pub fn profile(&self, id: &ProfileId) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == *id)
    }

    /// The pictures that nobody has.
    pub fn free_pictures(&self) -> impl Iterator<Item = Picture> {
        let is_free =
            |&picture: &Picture| self.profiles.iter().all(|it| it.traits.picture != picture);
        Picture::ALL.into_iter().filter(is_free)
    }
}
