//! The save format.

pub(crate) mod id;
mod read;

use serde::{Deserialize, Serialize};
use zoo_rules::{Record, Setup};
use zoo_wire::{GameId, Player, Seat, Seating, Title, worded};

pub const SAVE_VERSION: u32 = 1;

/// One game, as one JSON object with a key for each field.
///
/// The position, the bots' memories and what can be undone all follow from replaying `record`.
/// Unknown keys are ignored. These keys are left out when they are null, false or 0:
///
/// | Key | Meaning |
/// |---|---|
/// | `code` | the code that gives the deal |
/// | `night` | the night of the campaign, from 1 |
/// | `house_rules` | the pieces came from "My box", and do again in the next game |
/// | `briefing` | the missions, or the companion's set-up, are still to be read |
/// | `guided` | the guided game's script has not been skipped |
/// | `watched_at` | how many actions there were when a player last watched what they had missed |
/// | `inherited` | how many actions came with a bare record: they earn nobody a sticker |
///
/// These are always there, with the public fields:
///
/// | Key | Meaning |
/// |---|---|
/// | `version` | [`SAVE_VERSION`] |
/// | `players` | for each seat: `name`, `hue`, `face`, `bot` (a level or null), `side`, `mission`, `length` |
/// | `seating` | `pass`, `table` or `companion` |
/// | `bot_seed` | a 32-bit number for the bots' whims, unrelated to the deal |
/// | `dealt` | `shuffled`, `code` (typed in, or the day's: no stars) or `lesson` |
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub(crate) version: u32,
    /// Up to 64 of `a`–`z`, `0`–`9` and `-`, so it is safe as a file's name.
    pub id: GameId,
    /// What the family has called the game. Empty at first.
    pub name: String,
    /// The last action's time, in seconds since 1970.
    pub played_at: u64,
    pub(crate) players: Vec<Player>,
    pub(crate) seating: Seating,
    pub(crate) bot_seed: u32,
    pub(crate) dealt: Dealt,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) code: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) night: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) house_rules: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) briefing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) guided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) watched_at: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) inherited: usize,
    /// The components, the deal and every action.
    pub record: Record,
}

worded!(Dealt { Shuffled = "shuffled", Code = "code", Lesson = "lesson" });

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How one copy of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    /// The other has these actions, and more.
    Behind,
    Ahead,
    /// Another set-up, or the play went another way.
    Apart,
}

impl Save {
    /// This save against `other`, by set-up and actions alone.
    pub fn compare(&self, other: &Self) -> Kinship {
        let (own, others) = (&self.record.actions, &other.record.actions);
        if self.record.setup != other.record.setup {
            return Kinship::Apart;
        }
        match (others.starts_with(own), own.starts_with(others)) {
            (true, true) => Kinship::Same,
            (true, false) => Kinship::Behind,
            (false, true) => Kinship::Ahead,
            (false, false) => Kinship::Apart,
        }
    }

    /// This game under a new id, for a copy that went another way. The same copy gets the same id.
    #[must_use]
    pub fn forked(&self) -> Self {
        Self { id: id::derived(&(&self.id, &self.record.actions)), ..self.clone() }
    }

    pub(crate) fn title(&self) -> Title {
        match self.record.setup {
            Setup::Night(_) | Setup::NightCompanion(_) => Title::Night,
            Setup::Panic(_) | Setup::PanicCompanion(_) => Title::Panic,
        }
    }

    pub(crate) fn is_bot(&self, seat: Seat) -> bool {
        self.players[seat.index()].bot.is_some()
    }
}
