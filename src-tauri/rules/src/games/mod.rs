//! The list of games: what a record and a code can hold.

pub mod night;
pub mod panic;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::night::Mode;
use self::panic::Zoo;
use crate::Company;
use crate::read::{ReadError, fields};

/// Any game before its first action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum AnySetup {
    NightOuting(night::journey::Setup),
    PanicCoop(panic::coop::Setup),
    #[serde(untagged)]
    Released(Setup),
}

impl AnySetup {
    /// As [`Setup::read`].
    pub(crate) fn read(game: &str, record: &Value) -> Option<Result<Self, ReadError>> {
        Some(match game {
            "night-outing" => fields(record).map(Self::NightOuting),
            "panic-coop" => fields(record).map(Self::PanicCoop),
            _ => Setup::read(game, record)?.map(Self::Released),
        })
    }
}

/// The games of release 1. This list cannot grow, so later ones join [`AnySetup`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum Setup {
    Night(night::Setup),
    Panic(panic::Setup),
    NightCompanion(night::companion::Setup),
    PanicCompanion(panic::companion::Setup),
}

impl Setup {
    /// `None` if no game has this name. Serde's own tagged enums would lose a wrong field's name.
    pub(crate) fn read(game: &str, record: &Value) -> Option<Result<Self, ReadError>> {
        Some(match game {
            "night" => fields(record).map(Self::Night),
            "panic" => fields(record).map(Self::Panic),
            "night-companion" => fields(record).map(Self::NightCompanion),
            "panic-companion" => fields(record).map(Self::PanicCompanion),
            _ => return None,
        })
    }
}

/// The tiles or cards that a code shuffles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyPack {
    Released(Pack),
    /// The lesson's zoo counts as the small one.
    PanicCoop(Zoo),
}

impl AnyPack {
    /// Every pack that has codes.
    pub fn all() -> impl Iterator<Item = Self> {
        let later = [Self::PanicCoop(Zoo::Full), Self::PanicCoop(Zoo::Small)];
        Pack::ALL.map(Self::Released).into_iter().chain(later)
    }

    /// Who can play a game that is dealt from this pack.
    pub fn company(self) -> Company {
        match self {
            Self::Released(pack) => pack.company(),
            Self::PanicCoop(_) => panic::coop::COMPANY,
        }
    }

    /// `None` for a pack that release 1 does not have.
    pub fn released(self) -> Option<Pack> {
        if let Self::Released(pack) = self { Some(pack) } else { None }
    }

    /// A code's first digit. It never changes.
    pub(crate) fn digit(self) -> u32 {
        match self {
            Self::Released(pack) => pack.digit(),
            Self::PanicCoop(Zoo::Full) => 7,
            Self::PanicCoop(Zoo::Small | Zoo::Lesson) => 8,
        }
    }
}

/// The packs of release 1. This list cannot grow, so later ones join [`AnyPack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    /// The tiles of this mode.
    Night(Mode),
    /// The lesson's zoo has a fixed deal and no codes of its own: it counts as the small one.
    Panic(Zoo),
}

impl Pack {
    /// Every pack that has codes.
    pub const ALL: [Self; 6] = [
        Self::Night(Mode::Beginner),
        Self::Night(Mode::Advanced),
        Self::Night(Mode::Pro),
        Self::Night(Mode::Coop),
        Self::Panic(Zoo::Full),
        Self::Panic(Zoo::Small),
    ];

    /// Who can play a game that is dealt from this pack.
    pub fn company(self) -> Company {
        match self {
            Self::Night(mode) => mode.company(),
            Self::Panic(_) => panic::COMPANY,
        }
    }

    fn digit(self) -> u32 {
        match self {
            Self::Night(Mode::Beginner) => 1,
            Self::Night(Mode::Advanced) => 2,
            Self::Night(Mode::Pro) => 3,
            Self::Night(Mode::Coop) => 4,
            Self::Panic(Zoo::Full) => 5,
            Self::Panic(Zoo::Small | Zoo::Lesson) => 6,
        }
    }
}
