//! Version 2 of a saved game, for the games and entries that version 1 cannot hold. No key may change,
//! here or in those games' terms and records.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_rules::{AnyRecord, AnySetup};
use zoo_wire::family::{Picture, ProfileId, Who};
use zoo_wire::{FileFault, GameId, Hue, Level, MapLength, Mission, Seating, Side, typed};

use super::{AnySave, Dealt, id};
use crate::games::{self, Terms};

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    version: u32,
    id: GameId,
    name: String,
    played_at: u64,
    players: Vec<Player>,
    seating: Seating,
    board_side: Option<Side>,
    bot_seed: u32,
    dealt: Dealt,
    code: Option<String>,
    briefing: bool,
    guided: bool,
    watched_at: Option<usize>,
    inherited: usize,
    named_at: u64,
    origin: Option<GameId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shown: Vec<String>,
    terms: Terms,
    record: AnyRecord,
}

#[derive(Serialize, Deserialize)]
struct Player {
    name: String,
    hue: Hue,
    picture: Picture,
    /// `None` for a guest.
    profile: Option<ProfileId>,
    bot: Option<Level>,
    side: Side,
    mission: Mission,
    length: MapLength,
}

/// Whether `record` is of one of this version's games.
pub(super) fn has(record: &Value) -> bool {
    games::OF_VERSION_2.iter().any(|game| record["game"] == *game)
}

/// Whether a file of this version can hold `record`.
pub(super) fn can_hold(record: &Value) -> bool {
    has(record) || games::WITH_LATER_ENTRIES.iter().any(|game| record["game"] == *game)
}

/// Copies the keys that a file and a save have in common.
macro_rules! copied {
    ($from:ident into $kind:ident { $($own:tt)+ }) => {
        $kind {
            id: $from.id,
            name: $from.name,
            played_at: $from.played_at,
            seating: $from.seating,
            board_side: $from.board_side,
            bot_seed: $from.bot_seed,
            dealt: $from.dealt,
            code: $from.code,
            briefing: $from.briefing,
            guided: $from.guided,
            watched_at: $from.watched_at,
            inherited: $from.inherited,
            named_at: $from.named_at,
            origin: $from.origin,
            shown: $from.shown,
            terms: $from.terms,
            record: $from.record,
            $($own)+
        }
    };
}

pub(super) fn migrate(file: &Value) -> Result<AnySave, FileFault> {
    let file = File::deserialize(file).map_err(|_| FileFault::InvalidSetup)?;
    let thaw = |Player { name, hue, picture, profile, bot, side, mission, length }| {
        let who = profile.filter(|_| bot.is_none()).map_or(Who::Guest, Who::Profile);
        typed::Player { name, hue, picture, who, bot, twin: 0, side, mission, length }
    };
    let mut players = Vec::from_iter(file.players.into_iter().map(thaw));
    typed::Player::number_twins(&mut players);
    Ok(copied!(file into AnySave { players }))
}

pub(super) fn file(save: AnySave) -> File {
    let freeze = |player: typed::Player| {
        let profile = player.profile().cloned();
        let typed::Player { name, hue, picture, bot, side, mission, length, .. } = player;
        Player { name, hue, picture, profile, bot, side, mission, length }
    };
    let players = save.players.into_iter().map(freeze).collect();
    copied!(save into File { version: 2, players })
}

/// A save for a record that came without one.
pub(super) fn around(record: &Value) -> Result<AnySave, FileFault> {
    let seats = u8::deserialize(&record["seats"]).map_err(|_| FileFault::InvalidSetup)?;
    let record = AnyRecord::deserialize(record).map_err(|_| FileFault::InvalidSetup)?;
    let setup: &AnySetup = &record.setup;
    let (id, terms) = (id::derived(setup), games::bare_terms(setup));
    Ok(AnySave::around(id, seats, Seating::Pass, terms, record))
}
