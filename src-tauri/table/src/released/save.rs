//! A saved game of one of release 1's kinds.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use zoo_rules::Record;
use zoo_wire::{FileFault, GameId};

use crate::save::{AnySave, Kinship};

/// The version that a [`Save`] is written in.
pub const SAVE_VERSION: u32 = 1;

/// An [`AnySave`] whose record release 1 can play. To this type, any other is a newer file.
#[derive(Clone, Debug)]
pub struct Save {
    pub id: GameId,
    pub name: String,
    pub played_at: u64,
    pub record: Record,
    /// The fields above overrule its own.
    rest: AnySave,
}

impl Save {
    /// [`AnySave::from_json`].
    ///
    /// # Errors
    ///
    /// As that has, and for a later kind of game.
    pub fn from_json(json: serde_json::Value) -> Result<Self, FileFault> {
        AnySave::from_json(json)?.try_into()
    }

    /// [`AnySave::compare`].
    pub fn compare(&self, other: &Self) -> Kinship {
        self.any().compare(&other.any())
    }

    /// [`AnySave::forked`].
    #[must_use]
    pub fn forked(&self) -> Self {
        let rest = self.any().forked();
        Self { id: rest.id.clone(), rest, ..self.clone() }
    }

    fn any(&self) -> AnySave {
        self.clone().into()
    }
}

impl From<Save> for AnySave {
    fn from(Save { id, name, played_at, record, rest }: Save) -> Self {
        Self { id, name, played_at, record: record.into(), ..rest }
    }
}

impl TryFrom<AnySave> for Save {
    type Error = FileFault;

    fn try_from(rest: AnySave) -> Result<Self, FileFault> {
        let record = rest.record.released().ok_or(FileFault::Newer)?;
        let (id, name, played_at) = (rest.id.clone(), rest.name.clone(), rest.played_at);
        Ok(Self { id, name, played_at, record, rest })
    }
}

impl PartialEq for Save {
    fn eq(&self, other: &Self) -> bool {
        self.any() == other.any()
    }
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.any().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AnySave::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}
