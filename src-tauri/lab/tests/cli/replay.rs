use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use serde_json::{Value, json};

use crate::{assert_fails, lab, lines, result};

fn scenarios() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenarios")
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn record(scenario: &str) -> Value {
    read(&scenarios().join(scenario).with_extension("json"))["record"].take()
}

/// Replays each text from a file of its own.
fn replay(texts: &[&dyn ToString]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut arguments = vec![PathBuf::from("replay")];
    for (number, text) in (1..).zip(texts) {
        let path = folder.path().join(format!("game-{number}.json"));
        fs::write(&path, text.to_string()).unwrap();
        arguments.push(path);
    }
    lab(arguments)
}

#[test]
fn every_scenario_ends_as_it_expects() {
    let files: Vec<_> =
        fs::read_dir(scenarios()).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 61, "scenarios are missing");
    let mut wrong = Vec::new();
    for file in files {
        let position = &lines(&lab([Path::new("replay"), &file]))[0];
        for (key, expected) in read(&file)["expect"].as_object().unwrap() {
            if position.get(key) != Some(expected) {
                wrong.push(format!("{file:?}: `{key}` is {}, not {expected}", position[key]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_record_prints_the_same_bytes_however_it_is_wrapped() {
    for record in ["night-whole-pro-game", "panic-delivery-swaps-cards"].map(record) {
        let bare = replay(&[&record]).stdout;
        let wrapped = format!("\u{feff}{:#}\r\n", json!({ "record": record, "name": "Anna" }));
        assert!(!bare.is_empty());
        assert_eq!(replay(&[&wrapped, &record]).stdout, bare.repeat(2));
    }
}

#[test]
fn an_illegal_action_is_named_by_its_number_and_cause() {
    for (actions, cause) in [
        (json!(["flip 0", "flip 0"]), "action 2 (\"flip 0\") is illegal: that tile is already"),
        (json!(["end"]), "action 1 (\"end\") is illegal: it does not belong"),
        (json!(["flip 0", "flip 1", "flip 16"]), "action 3 (\"flip 16\"): it is not an action"),
    ] {
        let mut record = record("night-whole-beginner-game");
        record["actions"] = actions;
        let output = replay(&[&record]);
        assert_fails(&output, cause);
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn nothing_is_legal_after_the_end() {
    let mut record = record("panic-a-tie-is-shared");
    record["actions"].as_array_mut().unwrap().push(json!("roll 1"));
    assert_fails(&replay(&[&record]), "action 9 (\"roll 1\") is illegal: the game is over");
}

#[test]
fn an_invalid_record_is_refused_with_the_field_that_is_wrong() {
    for (field, value, cause) in [
        ("/components/backpack", json!(9), "`backpack` must be from 3 to 8, not 9"),
        ("/components/backpack", json!("four"), "`components.backpack`"),
        ("/components/paw_path/2", json!(16), "`components.paw_path[2]`"),
        ("/mode", json!("expert"), "`mode`"),
        ("/first", json!(-1), "`first`"),
        ("/game", json!("chess"), "`game`"),
    ] {
        let mut record = record("night-whole-pro-game");
        *record.pointer_mut(field).unwrap() = value;
        assert_fails(&replay(&[&record]), cause);
    }
}

#[test]
fn replay_stops_at_the_first_bad_file_and_names_it() {
    let sound = record("panic-a-tie-is-shared");
    let output = replay(&[&sound, &"", &sound]);
    assert_fails(&output, "game-2.json: the file is empty");
    assert_eq!(output.stdout, replay(&[&sound]).stdout);
    assert_fails(&lab(["replay", "no-such-game.json"]), "no-such-game.json");
}

#[test]
fn the_printed_components_make_a_record() {
    let mut night = record("night-whole-pro-game");
    night["components"] = result("components night");
    (night["maps"], night["actions"]) = (json!(["unicorn", "mermaid", "phoenix"]), json!([]));

    let zoo = result("components panic");
    let animals = zoo["cages"].as_object().unwrap().keys();
    let panic = json!({
        "game": "panic", "exact_landing": true, "seats": 2, "first": 0, "actions": ["roll 1"],
        "deal": Value::from_iter(animals.map(|name| (name, json!(name)))), "components": zoo,
    });

    let positions = lines(&replay(&[&night, &panic]));
    assert_eq!(positions[0]["steps"], json!([0, 0, 0]));
    assert_eq!(positions[1]["face_down"].as_object().unwrap().len(), 22);
    assert_eq!(positions[1]["legal"].as_array().unwrap().len(), 5);
}

#[test]
fn a_companions_books_replay_too() {
    let books = json!({
        "game": "panic-companion", "seats": 2, "first": 1, "own_die": true,
        "actions": ["trophy", "end"],
    });
    let position = &lines(&replay(&[&books]))[0];
    assert_eq!((&position["seat"], &position["trophies_left"]), (&json!(0), &json!(21)));
}
