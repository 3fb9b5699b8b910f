//! What is stored, as the core holds it. Each kind of file is one JSON object with a `version`, and
//! each version has frozen types of its own and a migration to these.

pub(crate) mod seal;
pub(crate) mod v1;
mod v2;

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Read};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_rules::read::{self, MAX_GAME_BYTES, ReadError};
use zoo_table::AnySave;
use zoo_wire::family::Profile;
use zoo_wire::{FileFault, GameId, LONGEST_NAME, tidy_name};

use crate::attempts;
use crate::preferences::{Preferences, check_settings};
use crate::profiles::Profiles;

/// The file that has the settings, and what is remembered between games.
pub(crate) const SETTINGS: &str = "settings.json";
pub(crate) const PROGRESS: &str = "progress.json";
/// The folder that has a file for each game.
pub const GAMES: &str = "games";
/// No stored file is larger. The largest game that can be imported has room to be played on.
pub const MAX_FILE_BYTES: usize = 2 * MAX_GAME_BYTES;
pub(crate) const BACKUP_FORMAT: &str = "zoo-after-dark-backup";

const MOST_STARS: u8 = 3;

/// A file's keys, and their values.
pub type Entries = HashMap<String, Value>;

/// A kind of file.
pub trait Format: Sized {
    /// A spare copy must be of the file as it is, not as it was one change earlier.
    const EXACT_BACKUP: bool;

    /// Migrates a file of any version, and checks it.
    ///
    /// # Errors
    ///
    /// [`FileFault::Newer`] for a file that must be left alone, or else how it is damaged.
    fn parse(file: Value) -> Result<Self, FileFault>;

    /// Its keys, in the version that it is written in.
    ///
    /// # Errors
    ///
    /// If it cannot be put as JSON.
    fn json(&self) -> serde_json::Result<Value>;

    /// What is to be written: those keys, and their checksum.
    ///
    /// # Errors
    ///
    /// As [`Format::json`] has.
    fn entries(&self) -> io::Result<Entries> {
        match seal::sealed(self.json()?) {
            Value::Object(entries) => Ok(entries.into_iter().collect()),
            _ => Err(io::ErrorKind::InvalidData.into()),
        }
    }

    /// [`Format::parse`], from a file's bytes.
    ///
    /// # Errors
    ///
    /// As that has, and if the bytes are not JSON or do not fit their checksum.
    fn read(bytes: impl Read) -> Result<Self, FileFault> {
        let mut file = read::small_json(bytes, MAX_FILE_BYTES).map_err(file_fault)?;
        let is_changed = seal::is_whole(&mut file) == Some(false);
        Self::parse(file).and_then(|value| if is_changed { Err(FileFault::Cut) } else { Ok(value) })
    }
}

pub(crate) fn version(file: &Value) -> Result<u64, FileFault> {
    file["version"].as_u64().filter(|&version| version > 0).ok_or(FileFault::NotAGame)
}

impl Format for Preferences {
    const EXACT_BACKUP: bool = true;

    fn parse(file: Value) -> Result<Self, FileFault> {
        let preferences = match version(&file)? {
            1 => v1::preferences(&file)?,
            _ => return Err(FileFault::Newer),
        };
        check_settings(&preferences.settings).map_err(|_| FileFault::InvalidSetup)?;
        Ok(preferences)
    }

    fn json(&self) -> serde_json::Result<Value> {
        serde_json::to_value(v1::SettingsFile::from(self))
    }
}

impl Format for Profiles {
    const EXACT_BACKUP: bool = true;

    fn parse(file: Value) -> Result<Self, FileFault> {
        possible(match version(&file)? {
            1 => Self::of_faces(v1::earned(&file["players"])?),
            2 => v2::profiles(&file)?,
            _ => return Err(FileFault::Newer),
        })
    }

    fn json(&self) -> serde_json::Result<Value> {
        serde_json::to_value(v2::ProgressFile::from(self))
    }
}

/// The limit is far more than there is to earn. It keeps the file small, whatever is imported.
pub(crate) fn possible(mut profiles: Profiles) -> Result<Profiles, FileFault> {
    let mut ids = BTreeSet::new();
    let is_possible = |Profile { id, traits, progress, attempts, .. }: &mut Profile| {
        traits.name = tidy_name(&traits.name);
        let words = progress.stars.keys().chain(&progress.missions).chain(&progress.animals);
        attempts.retain(|it| it.game.0.len() + it.level.len() <= 128);
        attempts::forget_the_oldest(attempts);
        words.chain([&id.0]).map(String::len).sum::<usize>() <= 10_000
            && progress.stars.values().all(|&stars| stars <= MOST_STARS)
            && traits.name.chars().count() <= LONGEST_NAME
            && ids.insert(id.clone())
    };
    if profiles.all.iter_mut().all(is_possible) {
        Ok(profiles)
    } else {
        Err(FileFault::InvalidSetup)
    }
}

/// A save, with a `shelf` key that lets the shelf be sorted without replaying any game.
#[derive(Clone)]
pub(crate) struct Shelved {
    pub save: AnySave,
    pub shelf: Label,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub finished: bool,
    pub deleted: bool,
}

impl Format for Shelved {
    const EXACT_BACKUP: bool = false;

    fn parse(file: Value) -> Result<Self, FileFault> {
        // Without a version it would be taken for a bare record, and lose its players.
        version(&file)?;
        let shelf = Label::deserialize(&file["shelf"]).unwrap_or_default();
        Ok(Self { save: AnySave::from_json(file)?, shelf })
    }

    fn json(&self) -> serde_json::Result<Value> {
        let mut file = serde_json::to_value(&self.save)?;
        file["shelf"] = serde_json::to_value(self.shelf)?;
        Ok(file)
    }
}

/// `None` for an id that is not safe as a file's name.
pub(crate) fn game_file(GameId(id): &GameId) -> Option<String> {
    let plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    (plain && (1..=64).contains(&id.len())).then(|| format!("{GAMES}/{id}.json"))
}

pub(crate) fn file_fault(error: ReadError) -> FileFault {
    match error {
        ReadError::Empty => FileFault::Empty,
        ReadError::Cut => FileFault::Cut,
        ReadError::TooDeep => FileFault::TooDeep,
        ReadError::TooLarge { .. } => FileFault::TooLarge,
        ReadError::NotAGame(_) => FileFault::NotAGame,
        ReadError::Field { .. } => FileFault::InvalidSetup,
        ReadError::Unreadable(_) => FileFault::Unreadable,
    }
}
