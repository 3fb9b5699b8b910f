//! Version 1 of a saved game, and the list of games that it can hold. Nothing here may change.
//!
//! A file of this version names its night by number, and its board by the graph. What those stood
//! for in release 1 is frozen here, so the app's own campaign and drawings are free to change. A
//! game that was played on other terms keeps them in `stars` or `drawing`. Release 1 ignores those
//! keys, and its replay does not depend on them. The same goes for `people`, `named_at`, `origin`,
//! `board_side` and `tiny`.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use zoo_rules::panic::{ComponentsData, Drawing, Square, Zoo};
use zoo_wire::family::{Picture, ProfileId, Who};
use zoo_wire::{FileFault, GameId, MapLength, Seating, Side};

use super::{AnySave, Dealt, id};
use crate::games::night::{self, Stars};
use crate::games::{Terms, panic};

/// Each night's creature, and the turns to spare for its second star and its third.
const NIGHTS: [(&str, [u8; 2]); 12] = [
    ("snowman", [5, 8]),
    ("dodo", [4, 7]),
    ("bat", [4, 7]),
    ("fairy", [3, 6]),
    ("ghost", [2, 5]),
    ("octopus", [1, 4]),
    ("troll", [2, 5]),
    ("sauropod", [1, 4]),
    ("alien", [1, 4]),
    ("genie", [1, 3]),
    ("t-rex", [1, 2]),
    ("wizard", [1, 2]),
];

/// Each board, by the [`id::derived`] of its graph. A space's number was its row and column.
const ZOOS: [(&str, Zoo); 3] = [
    ("9e17c2b23fdc34c5", Zoo::Full),
    ("02744daeb7ff71d2", Zoo::Small),
    ("9c731bcc8ffdc0cb", Zoo::Lesson),
];

const GAMES: [&str; 4] = ["night", "panic", "night-companion", "panic-companion"];

/// The keys from `code` to `tiny` are left out when they are null, false or 0.
#[derive(Serialize, Deserialize)]
pub(crate) struct File<P, R> {
    version: u32,
    id: GameId,
    name: String,
    played_at: u64,
    players: P,
    seating: Seating,
    bot_seed: u32,
    dealt: Dealt,
    #[serde(default, skip_serializing_if = "is_default")]
    code: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    night: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    house_rules: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    briefing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    guided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    watched_at: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    inherited: usize,
    /// `[creature, [turns, turns]]`.
    #[serde(default, skip_serializing_if = "is_default")]
    stars: Value,
    /// `[zoo, {space: {row, column}}]`.
    #[serde(default, skip_serializing_if = "is_default")]
    drawing: Value,
    /// For each seat, `[picture, profile]`, with no profile for a guest. Without this key, each
    /// person is the profile that their face became.
    #[serde(default, skip_serializing_if = "is_default")]
    people: Vec<(String, Option<String>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    named_at: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Option<GameId>,
    #[serde(default, skip_serializing_if = "is_default")]
    board_side: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    shown: Vec<String>,
    /// The seats whose `length` says "short", and is "tiny".
    #[serde(default, skip_serializing_if = "is_default")]
    tiny: Vec<usize>,
    record: R,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct Player {
    name: String,
    hue: String,
    face: String,
    bot: Option<String>,
    side: String,
    mission: String,
    length: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(flatten)]
    setup: Setup,
    actions: Vec<String>,
}

/// The order of the keys matters: a bare record's id is derived from it.
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
enum Setup {
    Night {
        components: NightPieces,
        mode: String,
        seats: u8,
        first: u8,
        maps: Vec<String>,
        deal: Vec<String>,
    },
    Panic {
        components: Board,
        exact_landing: bool,
        seats: u8,
        first: u8,
        deal: BTreeMap<String, String>,
    },
    NightCompanion {
        components: MyBox,
        mode: String,
        seats: u8,
        first: u8,
        keep_backpacks: bool,
    },
    PanicCompanion {
        seats: u8,
        first: u8,
        own_die: bool,
    },
}

#[derive(Serialize, Deserialize)]
struct NightPieces {
    locations: Vec<Place>,
    maps: BTreeMap<String, Vec<String>>,
    backpack: u8,
    supply: u8,
    storm_top: u8,
    costs: Costs,
    bird_path: Vec<u8>,
    paw_path: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Place {
    id: String,
    treasure: String,
    blizzard: bool,
}

#[derive(Serialize, Deserialize)]
struct Costs {
    owl: Vec<String>,
    dragon: Vec<String>,
    toad: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Board {
    links: Vec<[u32; 2]>,
    entrance: Vec<u32>,
    garages: Vec<u32>,
    cages: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
struct MyBox {
    storm_top: u8,
    backpack: u8,
    costs: Costs,
    beast_cells: u8,
}

const MODES: [&str; 4] = ["beginner", "advanced", "pro", "coop"];

/// Between a frozen type and today's, for as long as their keys agree.
fn convert<T: DeserializeOwned>(from: &impl Serialize) -> Result<T, FileFault> {
    serde_json::to_value(from).and_then(serde_json::from_value).map_err(|_| FileFault::InvalidSetup)
}

fn check_names_a_game(record: &Value) -> Result<(), FileFault> {
    if GAMES.iter().any(|game| record["game"] == *game) { Ok(()) } else { Err(FileFault::NotAGame) }
}

/// Whether release 1 knows every key and word of this set-up, and so would play it as we do.
pub(crate) fn holds(setup: &impl Serialize) -> bool {
    let Ok(frozen) = convert::<Setup>(setup) else { return false };
    let knows_the_mode = match &frozen {
        Setup::Night { mode, .. } | Setup::NightCompanion { mode, .. } => MODES.contains(&&**mode),
        Setup::Panic { .. } | Setup::PanicCompanion { .. } => true,
    };
    knows_the_mode && convert::<Value>(&frozen) == convert(setup)
}

pub(crate) fn migrate(file: &Value) -> Result<AnySave, FileFault> {
    check_names_a_game(&file["record"])?;
    let file = File::<Vec<Player>, Record>::deserialize(file).ok().filter(|file| file.version == 1);
    let file = file.ok_or(FileFault::InvalidSetup)?;
    let record: zoo_rules::Record = convert(&file.record)?;
    let terms = match (terms_by_default(&record.setup, file.night), file.night) {
        (Terms::Night(terms), _) => {
            let kept = convert(&file.stars).ok();
            let stars = kept.map(|(creature, spare)| Stars { creature, spare }).or(terms.stars);
            Terms::Night(night::Terms { house_rules: file.house_rules, stars, ..terms })
        }
        (_, Some(_)) => return Err(FileFault::InvalidSetup),
        (Terms::Panic(board), None) => {
            let kept = convert(&file.drawing).ok();
            Terms::Panic(kept.map(|(zoo, drawing)| panic::Board { zoo, drawing }).or(board))
        }
        (terms, None) => terms,
    };
    let File { id, name, played_at, seating, bot_seed, dealt, code, .. } = file;
    let File { briefing, guided, watched_at, inherited, named_at, origin, board_side, .. } = file;
    let mut players = zoo_wire::Player::joined(convert(&file.players)?, &[]);
    for (player, (picture, profile)) in players.iter_mut().zip(file.people) {
        // A later release may have more pictures.
        player.picture = Picture::from_word(&picture).unwrap_or(player.picture);
        let profile = profile.filter(|_| player.bot.is_none());
        player.who = profile.map(ProfileId).map_or(Who::Guest, Who::Profile);
    }
    for (_, player) in players.iter_mut().enumerate().filter(|(seat, _)| file.tiny.contains(seat)) {
        player.length = MapLength::Tiny;
    }
    Ok(AnySave {
        id,
        name,
        played_at,
        players,
        seating,
        board_side,
        bot_seed,
        dealt,
        code,
        briefing,
        guided,
        watched_at,
        inherited,
        named_at,
        origin,
        shown: file.shown,
        terms,
        record: record.into(),
    })
}

/// A save for a record that came without one.
pub(crate) fn around(record: &Value) -> Result<AnySave, FileFault> {
    check_names_a_game(record)?;
    let frozen = Record::deserialize(record).map_err(|_| FileFault::InvalidSetup)?;
    let (seats, seating) = match frozen.setup {
        Setup::Night { seats, .. } | Setup::Panic { seats, .. } => (seats, Seating::Pass),
        Setup::NightCompanion { seats, .. } | Setup::PanicCompanion { seats, .. } => {
            (seats, Seating::Companion)
        }
    };
    let record: zoo_rules::Record = convert(&frozen)?;
    let (id, terms) = (id::derived(&frozen.setup), terms_by_default(&record.setup, None));
    Ok(AnySave::around(id, seats, seating, terms, record.into()))
}

/// The terms on which release 1 plays this set-up.
fn terms_by_default(setup: &zoo_rules::Setup, night: Option<u8>) -> Terms {
    match setup {
        zoo_rules::Setup::Night(_) => {
            let index = night.and_then(|number| usize::from(number).checked_sub(1));
            let known = index.and_then(|index| NIGHTS.get(index));
            let stars = known.map(|&(creature, spare)| Stars { creature: creature.into(), spare });
            Terms::Night(night::Terms { night, stars, house_rules: false })
        }
        zoo_rules::Setup::Panic(setup) => Terms::Panic(board_of(&setup.components)),
        _ => Terms::None,
    }
}

fn board_of(graph: &ComponentsData) -> Option<panic::Board> {
    let ComponentsData { links, entrance, garages, cages, .. } = graph;
    let GameId(mark) = id::derived(&(links, entrance, garages, cages));
    let &(_, zoo) = ZOOS.iter().find(|(known, _)| *known == mark)?;
    let square = |number: u32| Square { row: (number / 10) as u8, column: (number % 10) as u8 };
    let drawing: Drawing = links.iter().flatten().map(|&space| (space, square(space.0))).collect();
    Some(panic::Board { zoo, drawing })
}

/// `record` is the save's, whose keys [`holds`] has vouched for. The players are a released shape.
pub(crate) fn file(
    save: &AnySave,
    record: zoo_rules::Record,
) -> File<Vec<zoo_wire::Player>, zoo_rules::Record> {
    let players = zoo_wire::Player::all_of(&save.players);
    let faces_tell_all = zoo_wire::Player::joined(players.clone(), &[]) == save.players;
    let people = save.players.iter().filter(|_| !faces_tell_all);
    let people = people.map(|it| (it.picture.to_string(), it.profile().map(|id| id.0.clone())));
    let mut file = File {
        version: 1,
        id: save.id.clone(),
        name: save.name.clone(),
        played_at: save.played_at,
        players,
        seating: save.seating,
        bot_seed: save.bot_seed,
        dealt: save.dealt,
        code: save.code.clone(),
        night: None,
        house_rules: false,
        briefing: save.briefing,
        guided: save.guided,
        watched_at: save.watched_at,
        inherited: save.inherited,
        stars: Value::Null,
        drawing: Value::Null,
        people: people.collect(),
        named_at: save.named_at,
        origin: save.origin.clone(),
        board_side: save.board_side,
        shown: save.shown.clone(),
        tiny: (0..save.players.len())
            .filter(|&seat| save.players[seat].length == MapLength::Tiny)
            .collect(),
        record,
    };
    if let Terms::Night(terms) = &save.terms {
        (file.night, file.house_rules) = (terms.night, terms.house_rules);
    }
    match (&save.terms, terms_by_default(&file.record.setup, file.night)) {
        (Terms::Night(night::Terms { stars: Some(own), .. }), Terms::Night(usual))
            if usual.stars.as_ref() != Some(own) =>
        {
            file.stars = serde_json::json!([own.creature, own.spare]);
        }
        (Terms::Panic(Some(own)), Terms::Panic(usual)) if usual.as_ref() != Some(own) => {
            file.drawing = serde_json::json!([own.zoo, own.drawing]);
        }
        _ => {}
    }
    file
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_set_up_with_a_game_key_or_mode_that_release_1_lacks_is_not_held() {
        let costs = json!({ "owl": ["red"], "dragon": ["red"], "toad": ["red"] });
        let known = json!({
            "game": "night-companion", "mode": "pro", "seats": 2, "first": 0, "keep_backpacks": true,
            "components": { "storm_top": 4, "backpack": 4, "costs": costs, "beast_cells": 16 },
        });
        assert!(holds(&known));
        let changes: [fn(&mut Value); 4] = [
            |setup| setup["game"] = json!("chess"),
            |setup| setup["mode"] = json!("fog"),
            |setup| setup["twist"] = json!("fog"),
            |setup| setup["components"]["dice"] = json!(2),
        ];
        for change in changes {
            let mut setup = known.clone();
            change(&mut setup);
            assert!(!holds(&setup), "{setup}");
        }
    }
}
