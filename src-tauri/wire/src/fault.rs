//! What can go wrong, as codes that the front end puts into words.

use serde::{Deserialize, Serialize};

use crate::{Refusal, worded};

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The command answers an older view: a double tap, or a late one.
    Stale,
    /// No game is on the table, or the shelf has none with that id.
    NoSuchGame,
    Refused(Refusal),
    /// The choices do not make a game: the number of players, their colours, sides or maps.
    BadPlan,
    /// "My box" has a value that is out of range for this use.
    BadBox,
    NameTooLong,
    /// A code is mistyped.
    BadCode,
    /// The code deals another kind of game than this one can be.
    CodeForAnotherGame,
    /// The level before it in the campaign has not been won yet.
    NightLocked,
    /// Another copy of the app is running.
    AlreadyOpen,
    File(FileFault),
    /// The front end could not reach the backend, or understand it.
    Broken,
}

impl Fault {
    /// Release 1 named it for the only levels that it had.
    pub const LEVEL_LOCKED: Self = Self::NightLocked;
}

worded!(
    /// Why a file, or pasted text, could not be read or written.
    FileFault {
        Empty = "empty",
        /// It ends in the middle.
        Cut = "cut",
        TooDeep = "too-deep",
        TooLarge = "too-large",
        /// It is not a game of ours at all.
        NotAGame = "not-a-game",
        /// Its pieces, deal or players are impossible.
        InvalidSetup = "invalid-setup",
        /// One of its actions breaks the rules.
        IllegalAction = "illegal-action",
        Newer = "newer",
        Unreadable = "unreadable",
        Unwritable = "unwritable",
    }
);

worded!(
    /// Something about the saves that the players should know.
    Notice {
        /// The disk is full or read-only. Play goes on, and saving resumes by itself.
        NotSaving = "not-saving",
        /// A damaged game was opened from its last good copy.
        GameRecovered = "game-recovered",
        /// A damaged game had no good copy. Its bytes were set aside.
        GameSetAside = "game-set-aside",
        /// Damaged settings or progress were opened from their last good copy.
        SettingsRecovered = "settings-recovered",
        /// Damaged settings or progress had no good copy. Their bytes were set aside.
        SettingsSetAside = "settings-set-aside",
        /// A file from a newer version was left untouched.
        Newer = "newer",
    }
);

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<FileFault> for Fault {
    fn from(fault: FileFault) -> Self {
        Self::File(fault)
    }
}
