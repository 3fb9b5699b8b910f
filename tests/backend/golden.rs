//! What release 1 answered, it still answers: a reply may gain keys, and may not lose or change
//! one. `docs/testing.md` says how the transcripts were recorded. Never change them.

use std::collections::BTreeSet;
use std::{fs, io};

use serde::Deserialize;
use serde_json::{Value, json};
use zoo_wire::any::Act;
use zoo_wire::calls;

use crate::fixtures::v1;
use crate::rig::{Rig, decoded};

const ADDED_SINCE: [&str; 38] = [
    "back_up",
    "change_side",
    "choose_first",
    "choose_mission",
    "correct_night",
    "correct_panic",
    "empty_bin",
    "family",
    "forget_tips",
    "headway",
    "import_text",
    "journey",
    "keep_plan",
    "missed_turns",
    "name_animal",
    "new_stickers",
    "next_game",
    "next_level",
    "note_entry",
    "note_homecoming",
    "note_tip",
    "note_watched",
    "on_table",
    "open_clipboard",
    "open_file",
    "open_game",
    "open_text",
    "place_residents",
    "reminder",
    "remove_profile",
    "replay_action",
    "save_profile",
    "saved_games",
    "start_game",
    "switch_music",
    "table_details",
    "take_peek",
    "visitor",
];

/// Puts right what release 1 got wrong.
fn correct(place: &str, answer: &mut Value) {
    let Some((file, line)) = place.strip_suffix(" welcome").and_then(|it| it.split_once(':'))
    else {
        return;
    };
    let (line, answer): (usize, _) = (line.parse().unwrap(), &mut answer["ok"]);
    // After a restore it had nothing to continue.
    if (file, line) == ("shelf-and-transfer.jsonl", 11) {
        answer["resume"] = json!({ "id": "b3254895b5ad24bb", "finished": false });
    }
    // A code that was typed in one game's set-up replaced what the other game remembered.
    if file == "plans.jsonl" {
        let remembered = &mut answer["remembered"];
        let fox = json!({ "face": "fox", "mission": "unicorn" });
        let players = json!([fox, { "face": "cat", "mission": "mammoth" }]);
        remembered["night"] = json!({ "mode": "coop", "house_rules": false, "players": players });
        if line < 16 {
            remembered["panic"] = json!({ "seating": "pass", "zoo": "full", "players": players });
        }
    }
}

#[derive(Deserialize)]
struct Line {
    now: u64,
    command: String,
    arguments: Value,
    /// The picked file, or the clipboard.
    given: Option<String>,
    answer: Value,
    /// What was exported or copied.
    taken: Option<String>,
}

fn transcripts() -> Vec<(String, Vec<Line>)> {
    let transcript = |file: io::Result<fs::DirEntry>| {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().map(|line| serde_json::from_str(line).unwrap());
        (path.file_name().unwrap().display().to_string(), lines.collect())
    };
    fs::read_dir(v1().join("replies")).unwrap().map(transcript).collect()
}

/// The path of the first thing in `released` that `today` has lost or changed.
fn difference(released: &Value, today: &Value) -> Option<String> {
    let within = |key: String, old, new: Option<_>| match new {
        Some(new) => difference(old, new).map(|rest| format!("/{key}{rest}")),
        None => Some(format!("/{key} is gone")),
    };
    match (released, today) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().find_map(|(key, old)| within(key.clone(), old, new.get(key)))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().enumerate().find_map(|(at, old)| within(at.to_string(), old, new.get(at)))
        }
        _ => (released != today).then(|| format!(" was {released}, and is {today}")),
    }
}

#[test]
fn every_recorded_reply_is_still_given() {
    for (name, lines) in transcripts() {
        let rig = Rig::seeded();
        for (number, mut line) in (1..).zip(lines) {
            let place = format!("{name}:{number} {}", line.command);
            correct(&place, &mut line.answer);
            let mut device = rig.device();
            (device.now, device.exported) = (line.now, String::new());
            device.clipboard = line.given.clone().unwrap_or_default();
            device.to_import = line.given.map(|text| Box::new(io::Cursor::new(text)) as _);
            drop(device);

            let answer = match rig.invoke(&line.command, line.arguments) {
                Ok(answer) => json!({ "ok": answer }),
                Err(error) => json!({ "error": error }),
            };
            assert_eq!(difference(&line.answer, &answer), None, "{place}");
            if let Some(taken) = line.taken {
                let device = rig.device();
                let today = format!("{}{}", device.exported, device.clipboard);
                assert_eq!(today.starts_with('{'), taken.starts_with('{'), "{place}");
                assert_eq!(difference(&decoded(&taken), &decoded(&today)), None, "{place}");
            }
        }
    }
}

#[test]
fn every_released_command_has_a_recorded_success() {
    let lines = transcripts().into_iter().flat_map(|(_, lines)| lines);
    let successes = lines.filter(|line| line.answer.get("ok").is_some());
    let recorded: BTreeSet<String> = successes.map(|line| line.command).collect();
    let names = Act::NAMES.iter().chain(calls::NAMES).filter(|name| !ADDED_SINCE.contains(name));
    assert_eq!(recorded, names.map(ToString::to_string).collect());
}

#[test]
fn a_reply_may_only_gain_keys() {
    let released = json!({ "view": { "seats": [0, { "at": null }] } });
    let against = |today| difference(&released, &today);
    assert_eq!(against(json!({ "view": { "seats": [0, { "at": null, "new": 1 }] } })), None);
    assert_eq!(
        against(json!({ "view": { "seats": [0, {}] } })).unwrap(),
        "/view/seats/1/at is gone"
    );
    assert!(against(json!({ "view": { "seats": [1, { "at": null }] } })).is_some());
    assert!(against(json!({ "view": { "seats": [0, { "at": null }, 2] } })).is_some());
}
