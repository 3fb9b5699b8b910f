//! One game's file: a bare record, as the lab reads it, or a save of any version.

use serde_json::json;
use zoo_rules::read::{self, MAX_GAME_BYTES};
use zoo_table::AnySave;

use crate::{game, samples};

pub fn seeds() -> Vec<Vec<u8>> {
    let saves = samples::saved_games();
    let scenarios = samples::all_in("scenarios");
    let records = scenarios.iter().chain(&saves).map(|file| &file["record"]);
    let plain = records.chain(&saves).map(|file| file.to_string().into_bytes());
    plain.chain([samples::bytes("fixtures/v1/unfinished.txt")]).collect()
}

pub fn check(input: &[u8]) -> bool {
    if let Ok(record) = read::any_record(input) {
        let encoded = read::encode(&json!(record).to_string());
        assert_eq!(read::any_record(encoded.as_bytes()).ok().as_ref(), Some(&record));
        assert_eq!(read::record(input).ok(), record.released());
    }
    let file = read::small_json(input, MAX_GAME_BYTES).ok();
    file.and_then(|file| AnySave::from_json(file).ok()).map(game::exercise).is_some()
}
