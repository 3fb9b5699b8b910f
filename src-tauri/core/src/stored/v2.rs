//! Version 2 of the progress, which has profiles in place of faces. Nothing here may change.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_wire::family::{self, Age, Help, Picture, ProfileId, Traits};
use zoo_wire::{FileFault, Hue, Length, Progress, Tip, Title};

use crate::profiles::Profiles;

#[derive(Serialize, Deserialize)]
pub(super) struct ProgressFile {
    version: u64,
    profiles: Vec<Profile>,
    removed: BTreeSet<ProfileId>,
    awaits_settings: bool,
    awaits_games: bool,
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
}

pub(super) fn profiles(file: &Value) -> Result<Profiles, FileFault> {
    let file = ProgressFile::deserialize(file).map_err(|_| FileFault::NotAGame)?;
    let ProgressFile { profiles, removed, awaits_settings, awaits_games, .. } = file;
    let migrate = |it: Profile| {
        let Profile { id, name, picture, hue, level: age, help, length, .. } = it;
        let Profile { stars, animals, missions, tips_met, lessons, .. } = it;
        let traits = Traits { name, picture, hue, age, help, length };
        family::Profile {
            id,
            traits,
            progress: Progress { stars, animals, missions },
            tips_met,
            lessons,
        }
    };
    Ok(Profiles {
        all: profiles.into_iter().map(migrate).collect(),
        removed,
        awaits_settings,
        awaits_games,
    })
}

impl From<&Profiles> for ProgressFile {
    fn from(profiles: &Profiles) -> Self {
        let Profiles { all, removed, awaits_settings, awaits_games } = profiles.clone();
        let freeze = |family::Profile { id, traits, progress, tips_met, lessons }| {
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
            }
        };
        Self {
            version: 2,
            profiles: all.into_iter().map(freeze).collect(),
            removed,
            awaits_settings,
            awaits_games,
        }
    }
}
