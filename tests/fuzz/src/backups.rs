//! A backup. The input is a byte that chooses its form, and then its JSON. Checksums and the
//! envelope are made afresh, so that a change reaches the code behind them.

use std::io;

use serde_json::{Value, json};
use zoo_rules::read::{self, Encoder};

use crate::device::{Device, Files};
use crate::intake::{self, LIVED_IN};
use crate::samples;

const LISTS: [&str; 3] = ["games", "later_games", "bin"];

/// Each device's household, with each of its games: small inputs run many times faster.
pub fn seeds() -> Vec<Vec<u8>> {
    let by_face = samples::json("fixtures/v1/backup.txt")["progress"].take();
    let mut backups = Vec::new();
    for device in samples::DEVICES {
        let file = |name| samples::json(&format!("{device}/{name}.json"));
        let family =
            json!({ "settings": file("settings"), "progress": file("progress"), "count": 1 });
        for (game, list) in
            samples::all_in(&format!("{device}/games")).iter().zip(LISTS.iter().cycle())
        {
            let mut backup = json!({
                "format": "zoo-after-dark-backup", "version": 1, "progress": by_face, "family": family,
                "games": [], "end": { "count": 1, "follows": null },
            });
            backup[list] = json!([game]);
            backups.push(backup);
        }
    }
    let mut of_release_1 = samples::json("fixtures/v1/backup.txt");
    of_release_1["games"].as_array_mut().expect("a list").truncate(2);
    let seed = |(backup, form): (&Value, u8)| [&[form], backup.to_string().as_bytes()].concat();
    let forms = backups.iter().zip((0..5).cycle());
    forms.chain([(&of_release_1, 2), (&of_release_1, 3)]).map(seed).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((form, json)) = input.split_first() else { return false };
    let Ok(backup) = serde_json::from_slice::<Value>(json) else { return false };
    let offer = |files, text: &[u8]| intake::offer(files, |device| intake::open_file(device, text));
    let device = match form % 5 {
        0 => offer(Files::new(), &in_records(&backup).unwrap()),
        1 => offer(LIVED_IN.clone(), &in_records(&backup).unwrap()),
        2 => offer(Files::new(), read::encode(&backup.to_string()).as_bytes()),
        3 => offer(LIVED_IN.clone(), json),
        _ => Some(Device::with(as_saves(&backup))),
    };
    device.inspect(intake::use_all_of).is_some()
}

fn games(backup: &Value) -> impl Iterator<Item = &Value> {
    LISTS.iter().filter_map(|&list| backup[list].as_array()).flatten()
}

fn in_records(backup: &Value) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let mut encoder = Encoder::new(&mut text)?;
    for record in [&backup["family"]].into_iter().chain(games(backup)).chain([&backup["end"]]) {
        encoder.record(&sealed(record))?;
    }
    encoder.finish()?;
    Ok(text)
}

/// As the device's own backup brings them back: no import has checked them.
fn as_saves(backup: &Value) -> Files {
    let household = ["settings", "progress"].map(|key| (key.to_owned(), &backup["family"][key]));
    let name = |game: &Value| format!("games/{}", game["id"].as_str().unwrap_or_default());
    let files = games(backup).map(|game| (name(game), game)).chain(household);
    files.map(|(name, file)| (name + ".json", sealed(file).into())).collect()
}

/// With the checksum of `docs/saves.md`.
fn sealed(record: &Value) -> String {
    let mut record = record.clone();
    if let Some(keys) = record.as_object_mut() {
        keys.remove("checksum");
        record.sort_all_objects();
        record["checksum"] =
            format!("{:08x}", crc32fast::hash(record.to_string().as_bytes())).into();
    }
    record.to_string()
}
