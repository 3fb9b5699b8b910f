//! Reading and checking a save that may have come from anywhere.

use serde_json::Value;
use zoo_rules::{MAX_ACTIONS, Record, Setup};
use zoo_wire::night::Mode;
use zoo_wire::{FileFault, LONGEST_GAME_NAME, Seating};

use super::{Dealt, SAVE_VERSION, Save, id};
use crate::play::{self, Play};
use crate::{players, progress};

const GAMES: [&str; 4] = ["night", "panic", "night-companion", "panic-companion"];

impl Save {
    /// Reads a save, a bare record or an object with a `record` key, and checks it by replaying.
    pub fn from_json(mut json: Value) -> Result<Self, FileFault> {
        let is_bare = json.get("record").is_none() && json.get("game").is_some();
        let version = json.get("version").filter(|_| !is_bare);
        if version.and_then(Value::as_u64).is_some_and(|version| version > SAVE_VERSION.into()) {
            return Err(FileFault::Newer);
        }
        let is_save = version.is_some() || (!is_bare && json.get("bot_seed").is_some());
        let record = if is_bare { Some(&mut json) } else { json.get_mut("record") };
        let names_a_game = |record: &&mut Value| GAMES.iter().any(|game| record["game"] == *game);
        let record = record.filter(names_a_game).ok_or(FileFault::NotAGame)?;
        let save = if is_save {
            serde_json::from_value(json)
        } else {
            serde_json::from_value(record.take()).map(Self::around)
        };
        let mut save = save.map_err(|_| FileFault::InvalidSetup)?;
        save.check()?;
        Ok(save)
    }

    fn around(record: Record) -> Self {
        let is_companion = players::is_companion(&record.setup);
        Self {
            version: SAVE_VERSION,
            id: id::derived(&record.setup),
            name: String::new(),
            played_at: 0,
            players: players::unnamed(players::seats(&record.setup)),
            seating: if is_companion { Seating::Companion } else { Seating::Pass },
            bot_seed: 0,
            dealt: Dealt::Shuffled,
            code: None,
            night: None,
            house_rules: false,
            briefing: true,
            guided: false,
            watched_at: None,
            inherited: record.actions.len(),
            record,
        }
    }

    /// Checks everything, tidies what is only untidy, and gives the game as the record leaves it.
    pub(crate) fn check(&mut self) -> Result<Box<dyn Play>, FileFault> {
        if self.version > SAVE_VERSION {
            return Err(FileFault::Newer);
        }
        if self.record.actions.len() > MAX_ACTIONS {
            return Err(FileFault::TooLarge);
        }
        let setup = &self.record.setup;
        let is_coop = matches!(setup, Setup::Night(setup) if setup.mode == Mode::Coop);
        let sound = self.version == SAVE_VERSION
            && id::is_safe(&self.id)
            && players::fit(&self.players, setup)
            && players::is_companion(setup) == (self.seating == Seating::Companion)
            && self.night.is_none_or(|number| is_coop && progress::night(number).is_some());
        if !sound {
            return Err(FileFault::InvalidSetup);
        }
        players::tidy_names(&mut self.players).map_err(|_| FileFault::InvalidSetup)?;
        self.name = players::tidy_name(&self.name, LONGEST_GAME_NAME)
            .map_err(|_| FileFault::InvalidSetup)?;
        self.briefing &= self.record.actions.is_empty() && !matches!(setup, Setup::Panic(_));
        // Another release's lesson goes on as a free game.
        self.guided = self.guided && *setup == crate::lesson::setup(self.title());

        let play = play::replay(self)?;
        self.record.actions = play.texts(0);
        Ok(play)
    }
}
