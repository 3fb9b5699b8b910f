//! How an export or an import is going, and how it went.

use serde::{Deserialize, Serialize};

use crate::{Imported, Notice, Title};

/// How many games have been dealt with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headway {
    pub done: u32,
    /// 0 while that is not known.
    pub total: u32,
}

/// All that an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intake {
    /// Those that went into the bin are not counted.
    pub games: Imported,
    /// Games that should have been there, and were damaged or cut off.
    pub damaged: u32,
    /// Games from a newer release.
    pub newer: u32,
    /// The first few of both kinds, as far as anything tells which they were.
    pub left_out: Vec<GameLabel>,
    /// Profiles that are new, or have gained something.
    pub people: u32,
    pub changed_settings: bool,
    pub is_backup: bool,
    /// It is a backup whose profiles and settings could not be read.
    pub lacks_family: bool,
    /// Some or all of it was left for another time, since saves here cannot be read just now.
    pub must_wait: bool,
    /// With [`Notice::NotSaving`], what came in lasts only while the app is open.
    pub notices: Vec<Notice>,
}

/// Enough of a game to tell a person which one it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLabel {
    /// May be empty.
    pub name: String,
    pub title: Title,
    pub played_at: u64,
}
