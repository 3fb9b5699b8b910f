//! Version 2 of the progress, which has profiles in place of faces. No key here may change. Those of
//! the own zoo, the team's lessons and the attempts may be missing, and a reader that ignores them loses no star or sticker.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_wire::family::{self, Age, Help, Picture, ProfileId, Traits};
use zoo_wire::own_zoo::Spot;
use zoo_wire::{Date, FileFault, GameId, Hue, MapLength, Progress, Tip, Title};

use crate::profiles::{self, Profiles};

#[derive(Serialize, Deserialize)]
pub(super) struct ProgressFile {
    version: u64,
    profiles: Vec<Profile>,
    removed: BTreeSet<ProfileId>,
    awaits_settings: bool,
    awaits_games: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    new_stickers: Vec<NewSticker>,
}

#[derive(Serialize, Deserialize)]
struct NewSticker {
    owner: ProfileId,
    sticker: String,
    game: GameId,
}

#[derive(Serialize, Deserialize)]
struct Profile {
    id: ProfileId,
    name: String,
    picture: Picture,
    hue: Hue,
    level: Age,
    help: Help,
    length: MapLength,
    stars: BTreeMap<String, u8>,
    animals: BTreeSet<String>,
    missions: BTreeSet<String>,
    tips_met: BTreeSet<Tip>,
    lessons: BTreeSet<Title>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    zoo: BTreeMap<String, u8>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    team_lessons: BTreeSet<Title>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attempts: Vec<Attempt>,
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    game: GameId,
    ended_at: u64,
    level: String,
    visit: Option<Date>,
    won: bool,
    in_time: bool,
    alone: bool,
}

impl From<Attempt> for family::Attempt {
    fn from(Attempt { game, ended_at, level, visit, won, in_time, alone }: Attempt) -> Self {
        Self { game, ended_at, level, visit, is_won: won, is_in_time: in_time, is_alone: alone }
    }
}

impl From<family::Attempt> for Attempt {
    fn from(attempt: family::Attempt) -> Self {
        let family::Attempt { game, ended_at, level, visit, is_won, is_in_time, is_alone } =
            attempt;
        Self { game, ended_at, level, visit, won: is_won, in_time: is_in_time, alone: is_alone }
    }
}

pub(super) fn profiles(file: &Value) -> Result<Profiles, FileFault> {
    let file = ProgressFile::deserialize(file).map_err(|_| FileFault::NotAGame)?;
    let ProgressFile { profiles, removed, awaits_settings, awaits_games, new_stickers, .. } = file;
    let migrate = |it: Profile| {
        let Profile { id, name, picture, hue, level: age, help, length, .. } = it;
        let Profile { stars, animals, missions, tips_met, lessons, team_lessons, attempts, .. } =
            it;
        let traits = Traits { name, picture, hue, age, help, length };
        let mut profile = family::Profile {
            id,
            traits,
            progress: Progress { stars, animals, missions },
            tips_met,
            lessons,
            team_lessons,
            zoo: BTreeMap::new(),
            attempts: attempts.into_iter().map(Into::into).collect(),
        };
        // A place that is impossible costs only that place.
        profile.house(it.zoo.into_iter().map(|(sticker, spot)| (sticker, Spot(spot))).collect());
        profile
    };
    let thaw = |NewSticker { owner, sticker, game }| profiles::NewSticker { owner, sticker, game };
    Ok(Profiles {
        all: profiles.into_iter().map(migrate).collect(),
        removed,
        awaits_settings,
        awaits_games,
        news: new_stickers.into_iter().map(thaw).collect(),
    })
}

impl From<&Profiles> for ProgressFile {
    fn from(profiles: &Profiles) -> Self {
        let Profiles { all, removed, awaits_settings, awaits_games, news } = profiles.clone();
        let note =
            |profiles::NewSticker { owner, sticker, game }| NewSticker { owner, sticker, game };
        let freeze = |profile| {
            let family::Profile {
                id,
                traits,
                progress,
                tips_met,
                lessons,
                team_lessons,
                zoo,
                attempts,
            } = profile;
            let Traits { name, picture, hue, age: level, help, length } = traits;
            let Progress { stars, animals, missions } = progress;
            Profile {
                id,
                name,
                picture,
                hue,
                level,
                help,
                length,
                stars,
                animals,
                missions,
                tips_met,
                lessons,
                zoo: zoo.into_iter().map(|(sticker, Spot(spot))| (sticker, spot)).collect(),
                team_lessons,
                attempts: attempts.into_iter().map(Into::into).collect(),
            }
        };
        Self {
            version: 2,
            profiles: all.into_iter().map(freeze).collect(),
            removed,
            awaits_settings,
            awaits_games,
            new_stickers: news.into_iter().map(note).collect(),
        }
    }
}
