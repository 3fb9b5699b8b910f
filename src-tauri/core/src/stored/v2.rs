//! Version 2 of the progress, which has profiles in place of faces. No key here may change. Those of
//! the own zoo may be missing, and a reader that ignores them loses no star or sticker.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_wire::family::{self, Age, Help, Picture, ProfileId, Traits};
use zoo_wire::own_zoo::Spot;
use zoo_wire::{FileFault, GameId, Hue, Length, Progress, Tip, Title};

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
    length: Length,
    stars: BTreeMap<String, u8>,
    animals: BTreeSet<String>,
    missions: BTreeSet<String>,
    tips_met: BTreeSet<Tip>,
    lessons: BTreeSet<Title>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    zoo: BTreeMap<String, u8>,
}

pub(super) fn profiles(file: &Value) -> Result<Profiles, FileFault> {
    let file = ProgressFile::deserialize(file).map_err(|_| FileFault::NotAGame)?;
    let ProgressFile { profiles, removed, awaits_settings, awaits_games, new_stickers, .. } = file;
    let migrate = |it: Profile| {
        let Profile { id, name, picture, hue, level: age, help, length, .. } = it;
        let Profile { stars, animals, missions, tips_met, lessons, .. } = it;
        let traits = Traits { name, picture, hue, age, help, length };
        let mut profile = family::Profile {
            id,
            traits,
            progress: Progress { stars, animals, missions },
            tips_met,
            lessons,
            zoo: BTreeMap::new(),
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
        let freeze = |family::Profile { id, traits, progress, tips_met, lessons, zoo }| {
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
