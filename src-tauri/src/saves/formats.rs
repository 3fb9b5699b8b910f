//! The three kinds of file. Each is one JSON object with a `version`.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_rules::read::{MAX_GAME_BYTES, ReadError};
use zoo_table::Save;
use zoo_wire::{Face, Fault, FileFault, GameId, Progress, Remembered, Settings};

use super::staging::Entries;

pub const SETTINGS: &str = "settings.json";
pub const PROGRESS: &str = "progress.json";
pub const GAMES: &str = "games";
/// The largest game that can be imported has room to be played on.
pub const MAX_FILE_BYTES: usize = 2 * MAX_GAME_BYTES;

const SETTINGS_VERSION: u64 = 1;
const PROGRESS_VERSION: u64 = 1;
const LONGEST_LANGUAGE_TAG: usize = 35;
const MOST_STARS: u8 = 3;

pub trait Format: Sized {
    /// The backup is a copy of the file, not the file as it was one change earlier.
    const EXACT_BACKUP: bool;

    fn parse(value: Value) -> Result<Self, FileFault>;
    fn entries(&self) -> io::Result<Entries>;
}

/// What the settings file holds.
#[derive(Default, Serialize, Deserialize)]
pub struct Family {
    pub settings: Settings,
    pub remembered: Remembered,
    /// Continue goes by this and not by the clock, which can jump.
    pub last_game: Option<GameId>,
}

impl Format for Family {
    const EXACT_BACKUP: bool = true;

    fn parse(value: Value) -> Result<Self, FileFault> {
        check_version(&value, SETTINGS_VERSION)?;
        let family = Self::deserialize(&value).map_err(|_| FileFault::NotAGame)?;
        check_settings(&family.settings).map_err(|_| FileFault::InvalidSetup)?;
        Ok(family)
    }

    fn entries(&self) -> io::Result<Entries> {
        entries_of(self, "version", SETTINGS_VERSION)
    }
}

pub fn check_settings(settings: &Settings) -> Result<(), Fault> {
    settings.my_box.check().map_err(|_| Fault::BadBox)?;
    let tag = settings.language.as_deref().unwrap_or_default();
    if tag.len() > LONGEST_LANGUAGE_TAG { Err(Fault::NameTooLong) } else { Ok(()) }
}

/// Everybody's stars and stickers.
pub type Earned = BTreeMap<Face, Progress>;

impl Format for Earned {
    const EXACT_BACKUP: bool = true;

    fn parse(value: Value) -> Result<Self, FileFault> {
        check_version(&value, PROGRESS_VERSION)?;
        parse_progress(&value["players"])
    }

    fn entries(&self) -> io::Result<Entries> {
        entries_of(&BTreeMap::from([("players", self)]), "version", PROGRESS_VERSION)
    }
}

pub fn parse_progress(players: &Value) -> Result<Earned, FileFault> {
    let earned = Earned::deserialize(players).map_err(|_| FileFault::NotAGame)?;
    let possible = |one: &Progress| {
        let words = one.stars.keys().chain(&one.missions).chain(&one.animals);
        // Far more than there are to earn. It keeps the file small, whatever is imported.
        words.map(String::len).sum::<usize>() <= 10_000
            && one.stars.values().all(|&stars| stars <= MOST_STARS)
    };
    if earned.values().all(possible) { Ok(earned) } else { Err(FileFault::InvalidSetup) }
}

/// A save, with a `shelf` key that lets the shelf be sorted without replaying any game.
#[derive(Clone)]
pub struct Game {
    pub save: Save,
    pub shelf: Label,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub finished: bool,
    pub deleted: bool,
}

impl Format for Game {
    const EXACT_BACKUP: bool = false;

    fn parse(value: Value) -> Result<Self, FileFault> {
        // Without a version it would be taken for a bare record, and lose its players.
        check_version(&value, u64::MAX)?;
        let shelf = Label::deserialize(&value["shelf"]).unwrap_or_default();
        Ok(Self { save: Save::from_json(value)?, shelf })
    }

    fn entries(&self) -> io::Result<Entries> {
        entries_of(&self.save, "shelf", self.shelf)
    }
}

/// `None` for an id that is not safe as a file's name.
pub fn game_file(GameId(id): &GameId) -> Option<String> {
    let plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    (plain && (1..=64).contains(&id.len())).then(|| format!("{GAMES}/{id}.json"))
}

pub fn check_version(file: &Value, latest: u64) -> Result<(), FileFault> {
    match file["version"].as_u64() {
        None | Some(0) => Err(FileFault::NotAGame),
        Some(version) if version > latest => Err(FileFault::Newer),
        Some(_) => Ok(()),
    }
}

pub fn file_fault(error: ReadError) -> FileFault {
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

/// An object's fields, and one more.
fn entries_of(object: &impl Serialize, key: &str, extra: impl Serialize) -> io::Result<Entries> {
    let Value::Object(fields) = serde_json::to_value(object)? else {
        return Err(io::ErrorKind::InvalidData.into());
    };
    Ok(fields.into_iter().chain([(key.to_owned(), serde_json::to_value(extra)?)]).collect())
}
