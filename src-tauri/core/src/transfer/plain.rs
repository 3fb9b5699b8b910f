//! A backup that is one piece of JSON, as release 1 writes it. Only one game is parsed at a time.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;
use zoo_rules::read::{self, MAX_GAME_BYTES};
use zoo_wire::{Face, FileFault, Level};

use super::backup::Household;
use crate::preferences::Preferences;
use crate::profiles::Profiles;
use crate::stored::{self, BACKUP_FORMAT, MAX_FILE_BYTES, v1};

/// No damage makes so many things in a backup that are nothing like a game.
const MOST_STRANGERS: u32 = 1000;

#[derive(Deserialize)]
pub struct PlainBackup<'a> {
    format: &'a str,
    version: Option<u64>,
    #[serde(borrow)]
    progress: Option<&'a RawValue>,
    #[serde(borrow)]
    family: Option<&'a RawValue>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
    #[serde(borrow)]
    later_games: Option<&'a RawValue>,
    #[serde(borrow)]
    bin: Option<&'a RawValue>,
}

/// What a game says of its people.
#[derive(Deserialize)]
struct Glance {
    played_at: u64,
    players: Vec<Player>,
}

#[derive(Deserialize)]
struct Player {
    name: String,
    /// Only version 1 has faces.
    face: Option<Face>,
    bot: Option<Level>,
}

pub fn parsed(json: &RawValue, limit: usize) -> Result<Value, FileFault> {
    read::small_json(json.get().as_bytes(), limit).map_err(stored::file_fault)
}

impl<'a> PlainBackup<'a> {
    /// `None` if it does not call itself one.
    pub fn of(json: &'a RawValue) -> Option<Self> {
        serde_json::from_str(json.get()).ok().filter(|backup: &Self| backup.format == BACKUP_FORMAT)
    }

    pub fn has_settings(&self) -> bool {
        self.family.is_some()
    }

    /// Also refuses a backup whose games are none.
    pub fn household(&self) -> Result<Household, FileFault> {
        match self.version {
            Some(1) => {}
            Some(2..) => return Err(FileFault::Newer),
            _ => return Err(FileFault::NotAGame),
        }
        let progress = parsed(self.progress.ok_or(FileFault::NotAGame)?, MAX_FILE_BYTES)?;
        let mut profiles = stored::possible(Profiles::of_faces(v1::earned(&progress)?))?;
        let (count, names) = self.survey()?;
        if let Some(family) = self.family {
            return Ok(Household { count, ..Household::parse(parsed(family, MAX_FILE_BYTES)?)? });
        }
        // It has no settings, so each face has the name that it last played under.
        let mut only_names = Preferences::default();
        only_names.habits.names = names;
        only_names.hand_down(&mut profiles);
        Ok(Household { preferences: Preferences::default(), profiles, count })
    }

    /// Visits each game, with whether it was deleted, for as long as `visit` says true.
    pub fn each_game(
        &self,
        mut visit: impl FnMut(&RawValue, bool) -> bool,
    ) -> Result<(), FileFault> {
        let games = self.games.ok_or(FileFault::NotAGame)?;
        let lists = [(Some(games), false), (self.later_games, false), (self.bin, true)];
        for (list, deleted) in
            lists.into_iter().filter_map(|(list, deleted)| Some((list?, deleted)))
        {
            list.deserialize_seq(Items(|game: &RawValue| visit(game, deleted)))
                .map_err(|_| FileFault::NotAGame)?;
        }
        Ok(())
    }

    fn survey(&self) -> Result<(u32, BTreeMap<Face, String>), FileFault> {
        let (mut count, mut strangers, mut latest) = (0, 0, BTreeMap::new());
        self.each_game(|game, _| {
            count += 1;
            let text = Some(game.get()).filter(|text| text.len() <= MAX_GAME_BYTES);
            let glance = text.and_then(|text| serde_json::from_str::<Glance>(text).ok());
            match glance.filter(|glance| !glance.players.is_empty()) {
                None => strangers += 1,
                Some(Glance { played_at, players }) => {
                    let people =
                        players.into_iter().filter(|it| it.bot.is_none() && !it.name.is_empty());
                    for (face, name) in people.filter_map(|it| Some((it.face?, it.name))) {
                        let known = latest.entry(face).or_insert((0, String::new()));
                        *known = (played_at, name).max(std::mem::take(known));
                    }
                }
            }
            strangers <= MOST_STRANGERS
        })?;
        Ok((count, latest.into_iter().map(|(face, (_, name))| (face, name)).collect()))
    }
}

struct Items<F>(F);

impl<'de, F: FnMut(&RawValue) -> bool> Visitor<'de> for Items<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            if !(self.0)(item) {
                return Err(A::Error::custom("given up"));
            }
        }
        Ok(())
    }
}
