//! The format versions: which one a file is in, and which one a save is written in.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use zoo_wire::FileFault;

use super::{AnySave, v1, v2};
use crate::games;

/// The latest version that this release reads.
pub const LATEST_SAVE_VERSION: u32 = 2;

impl AnySave {
    /// The version that it is written in.
    pub fn version(&self) -> u32 {
        if self.is_released() && !games::has_later_entries(&self.record) { 1 } else { 2 }
    }

    /// [`AnySave::from_json`], short of the replay.
    pub(crate) fn unchecked(json: &Value) -> Result<Self, FileFault> {
        let is_bare = json.get("record").is_none() && json.get("game").is_some();
        let is_save = !is_bare && ["version", "bot_seed"].iter().any(|key| json.get(key).is_some());
        match json.get("record").unwrap_or(json) {
            _ if is_save => migrate(json),
            record if v2::has(record) => v2::around(record),
            record => v1::around(record),
        }
    }

    /// A release must never replay a game under other rules than it was played by. So a game whose
    /// set-up no version can hold whole is not begun: it needs a new version first.
    pub(crate) fn check_it_can_be_written(&self) -> Result<(), FileFault> {
        let is_held =
            v1::holds(&self.record.setup) || v2::has(&serde_json::json!(self.record.setup));
        if is_held { Ok(()) } else { Err(FileFault::Unwritable) }
    }
}

fn migrate(file: &Value) -> Result<AnySave, FileFault> {
    match file["version"].as_u64() {
        Some(2) if v2::can_hold(&file["record"]) => v2::migrate(file),
        Some(2..) => Err(FileFault::Newer),
        // It also names the cause for a file that is of no version.
        _ => v1::migrate(file),
    }
}

/// In the oldest version that holds it, so that it opens in as many releases as can play it.
impl Serialize for AnySave {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.record.released().filter(|_| self.version() == 1) {
            Some(record) => v1::file(self, record).serialize(serializer),
            None => v2::file(self.clone()).serialize(serializer),
        }
    }
}

/// Unlike [`AnySave::from_json`], this takes only a save, and does not replay it.
impl<'de> Deserialize<'de> for AnySave {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        migrate(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
