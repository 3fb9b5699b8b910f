//! A backup's records. Together they are a backup of version 1, with more keys, so release 1
//! still takes its games and stars. Each has a checksum of its own, so damage costs only that one.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zoo_rules::read::Encoder;
use zoo_wire::{FileFault, GameId, GameLabel, LONGEST_GAME_NAME, Title, tidy_name};

use crate::preferences::Preferences;
use crate::profiles::Profiles;
use crate::stored::{BACKUP_FORMAT, Format, Shelved, seal, v1};

/// All of a family but its games.
pub struct Household {
    pub preferences: Preferences,
    pub profiles: Profiles,
    /// How many games follow.
    pub count: u32,
}

impl Household {
    pub fn parse(mut record: Value) -> Result<Self, FileFault> {
        let count = record.get("count").and_then(Value::as_u64).ok_or(FileFault::NotAGame)? as u32;
        let preferences = Preferences::parse(record["settings"].take())?;
        Ok(Self { preferences, profiles: Profiles::parse(record["progress"].take())?, count })
    }

    fn json(&self) -> serde_json::Result<Value> {
        Ok(
            json!({ "settings": self.preferences.json()?, "progress": self.profiles.json()?, "count": self.count }),
        )
    }
}

/// Which game a record is. The next record has it too, to tell what is missing.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tag {
    pub id: GameId,
    name: String,
    title: Title,
    played_at: u64,
}

impl Tag {
    /// From a game that has not been checked.
    pub fn of(game: &Value) -> Option<Self> {
        let title = game["record"]["game"].as_str()?.split('-').next()?;
        Some(Self {
            id: GameId(game["id"].as_str()?.into()),
            name: game["name"].as_str().unwrap_or_default().into(),
            title: Title::from_word(title)?,
            played_at: game["played_at"].as_u64().unwrap_or_default(),
        })
    }

    pub fn label(self) -> GameLabel {
        let name = tidy_name(&self.name).chars().take(LONGEST_GAME_NAME).collect();
        GameLabel { name, title: self.title, played_at: self.played_at }
    }
}

pub struct Writer<W> {
    encoder: Encoder<W>,
    last: Option<Tag>,
    count: u32,
    is_list_empty: bool,
}

impl<W: Write> Writer<W> {
    /// Writes the household twice, since nothing else could stand in for it, and begins the games.
    pub fn begin(out: W, household: &Household) -> io::Result<Self> {
        let mut encoder = Encoder::new(out)?;
        let by_face = json!(v1::players(household.profiles.earned()));
        encoder
            .text(&format!(r#"{{"format":"{BACKUP_FORMAT}","version":1,"progress":{by_face}"#))?;
        let record = seal::sealed(household.json()?).to_string();
        for key in [r#","family":"#, r#","family_again":"#] {
            encoder.text(key)?;
            encoder.record(&record)?;
        }
        encoder.text(r#","games":["#)?;
        Ok(Self { encoder, last: None, count: 0, is_list_empty: true })
    }

    pub fn game(&mut self, game: &Shelved) -> io::Result<()> {
        let mut record = game.json()?;
        let tag = Tag::of(&record);
        record["follows"] = json!(std::mem::replace(&mut self.last, tag));
        self.encoder.text(if std::mem::take(&mut self.is_list_empty) { "" } else { "," })?;
        self.count += 1;
        self.encoder.record(&seal::sealed(record).to_string())
    }

    /// The games that follow are under another key.
    pub fn begin_list(&mut self, key: &str) -> io::Result<()> {
        self.is_list_empty = true;
        self.encoder.text(&format!(r#"],"{key}":["#))
    }

    pub fn finish(mut self) -> io::Result<()> {
        let end = seal::sealed(json!({ "follows": self.last, "count": self.count }));
        self.encoder.text(r#"],"end":"#)?;
        self.encoder.record(&end.to_string())?;
        self.encoder.text("}")?;
        self.encoder.finish()
    }
}
