//! Zoo Panic together: its targets, its flags and its records. The series are seeded.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_fails, lab, lines, result};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn series(options: &str) -> Value {
    result(&format!("simulate panic --coop {options}"))
}

/// Gives the most turns that any level's median game takes.
fn check_the_levels(options: &str) -> f64 {
    let reports = ["easy", "medium", "hard"].map(|it| series(&format!("--bots {it} {options}")));
    let [easy, medium, hard] = reports.each_ref().map(|report| number(&report["win_rate"]));
    assert!((0.4..=0.75).contains(&medium), "medium: {medium}");
    assert!(hard >= 0.85 && hard >= easy + 0.4, "hard: {hard}, easy: {easy}");
    reports.iter().map(|report| number(&report["median_turns"])).fold(0.0, f64::max)
}

#[test]
fn alone_each_level_wins_its_share_in_at_most_30_turns() {
    assert!(check_the_levels("--games 2000") <= 30.0);
}

#[test]
#[ignore = "slow"]
fn each_level_wins_its_share_in_the_full_zoo_too() {
    check_the_levels("--zoo full --games 1000");
}

#[test]
fn two_three_and_four_have_the_chances_of_one() {
    let rate = |seats| {
        let bots = vec!["medium"; seats].join(",");
        number(&series(&format!("--bots {bots} --games 1000"))["win_rate"])
    };
    let [alone, more @ ..] = [1, 2, 3, 4].map(rate);
    assert!(more.iter().all(|rate| (rate - alone).abs() < 0.06), "{alone}, then {more:?}");
}

fn mornings(options: &str) -> Vec<Value> {
    lines(&lab(format!("simulate mornings {options}").split(' ')))
}

#[test]
fn the_mornings_run_from_gentle_to_hard() {
    let medium = mornings("--bots medium --games 400");
    let rates = Vec::from_iter(medium.iter().map(|morning| number(&morning["win_rate"])));
    assert!(rates.len() == 8 && rates.is_sorted_by(|a, b| a > b), "{rates:?}");
    assert!(rates[0] > 0.95 && rates[7] < 0.3, "{rates:?}");
    let first = &mornings("--bots easy --games 200")[0];
    assert!(number(&first["win_rate"]) >= 0.85, "{first}");
}

#[test]
#[ignore = "slow"]
fn good_play_wins_every_morning_and_can_earn_three_stars() {
    for morning in mornings("--bots hard --games 400") {
        assert!(number(&morning["win_rate"]) > 0.6, "{morning}");
        assert!(number(&morning["win_rate_by_stars"][2]) > 0.2, "too rare: {morning}");
    }
}

#[test]
fn other_numbers_can_be_tried_but_only_together() {
    let hurried = series("--games 50 --turns 5");
    assert_eq!((&hurried["win_rate"], &hurried["median_turns"]), (&json!(0.0), &json!(5)));
    assert!(number(&series("--games 50 --keepers 2")["median_turns"]) < 24.0);
    assert_fails(&lab("simulate panic --coop --keepers 3".split(' ')), "`keepers` must be");
    for options in ["--coop --quick", "--turns 9", "--keepers 2"] {
        assert_eq!(lab(format!("simulate panic {options}").split(' ')).status.code(), Some(2));
    }
}

#[test]
fn a_record_replays_and_a_bad_one_is_refused_with_its_cause() {
    let replay = |turns: Value, actions: &[&str]| {
        let record = json!({
            "game": "panic-coop", "components": result("components panic"), "seats": 2, "first": 1,
            "keepers": 2, "turns": turns, "actions": actions,
            "deal": { "crocodile": "rhino", "rhino": "crocodile" },
        });
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, record.to_string()).unwrap();
        lab(["replay".as_ref(), file.path()])
    };
    let actions = ["roll 2 1", "move 100", "move 105", "roll 1 2", "move 80", "roll 4 3"];
    let position = &lines(&replay(json!(9), &actions))[0];
    for (key, expected) in [
        ("outcome", json!(null)),
        ("seat", json!(1)),
        ("turns_left", json!(7)),
        ("dice", json!([4, 3])),
        ("moving", json!(0)),
        ("face_down", json!({})),
        ("keepers", json!([80, null])),
        ("carrying", json!(["crocodile", null])),
        ("resting", json!([false, true])),
    ] {
        assert_eq!(position[key], expected, "{key}");
    }
    assert_fails(&replay(json!(1), &actions), "action 4 (\"roll 1 2\") is illegal: the game is");
    assert_fails(&replay(json!("soon"), &[]), "`turns`");
}
