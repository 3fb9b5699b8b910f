//! The targets that the journey and tonight's visitor are tuned to. The series are seeded.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_fails, lab, lines, result};

const FIRST: &str = "gnome,jackalope,griffin,pegasus,werewolf";
const LATER: &str = "nessie,hydra,robot,scarecrow,yeti,mummy,sphinx,cyclops";

fn series(options: &str) -> Vec<Value> {
    lines(&lab(format!("simulate journey {options}").split(' ')))
}

fn each(nights: &[Value], pointer: &str) -> Vec<f64> {
    nights.iter().map(|night| night.pointer(pointer).unwrap().as_f64().unwrap()).collect()
}

#[test]
fn the_easy_player_wins_each_first_night_within_fifteen_turns() {
    let nights = series(&format!("--nights {FIRST} --bots easy --games 600"));
    let rates = each(&nights, "/win_rate_in_time");
    assert!(rates.len() == 5 && rates.iter().all(|&rate| rate >= 0.85), "{rates:?}");
}

#[test]
fn a_good_memory_wins_every_later_night_and_can_earn_three_stars() {
    let nights = series(&format!("--nights {LATER} --bots hard --games 100"));
    let (rates, best) = (each(&nights, "/win_rate"), each(&nights, "/win_rate_by_stars/2"));
    assert!(rates.len() == 8 && rates.iter().all(|&rate| rate > 0.5), "{rates:?}");
    assert!(best.iter().all(|&rate| rate > 0.2), "{best:?}");
}

#[test]
#[ignore = "slow"]
fn the_later_nights_get_harder_and_a_higher_pitch_is_never_clearly_easier() {
    let mut nights = series("--bots medium --games 2000");
    let later = each(&nights[17..], "/win_rate");
    assert!(later.is_sorted_by(|a, b| a > b) && later[0] > 0.6, "{later:?}");
    nights.sort_by_key(|night| night["pitch"].as_u64());
    let rates = each(&nights, "/win_rate_in_time");
    assert!(rates.is_sorted_by(|a, b| a + 0.03 > *b), "{rates:?}");
}

#[test]
fn each_help_wins_more_nights() {
    let rates = ["", " --peek", " --sunrise later", " --sunrise never"].map(|help| {
        each(&series(&format!("--nights fairy --bots easy --games 500{help}")), "/win_rate")[0]
    });
    assert!(rates.is_sorted_by(|a, b| a + 0.04 < *b) && rates[3] == 1.0, "{rates:?}");
}

#[test]
fn every_level_settles_at_about_seven_visits_won_in_ten() {
    for level in ["easy", "medium", "hard"] {
        let report = result(&format!("simulate visitor --bots {level} --games 600"));
        assert!((0.6..=0.8).contains(&report["win_rate"].as_f64().unwrap()), "{level}: {report}");
    }
}

#[test]
fn an_unknown_night_and_too_few_visits_are_refused() {
    assert_fails(
        &lab("simulate journey --nights gnome,elf".split(' ')),
        "no night is called `elf`",
    );
    assert_fails(&lab("simulate visitor --games 20".split(' ')), "--games must be more");
}

#[test]
fn an_outing_replays_and_a_bad_one_is_refused_with_its_cause() {
    let mut components = result("components night");
    components["maps"] = json!({ "gnome": ["gate", "lake", "carousel"] });
    let deal = "gate lake carousel big-rock snack-bar palm-house fountain aviary";
    let replay = |twists: &[&str], actions: &[&str]| {
        let record = json!({
            "game": "night-outing", "components": components, "stage": "tiles", "twists": twists,
            "help": { "sunrise": "usual", "peek": true }, "seats": 1, "first": 0,
            "maps": ["gnome"], "deal": Vec::from_iter(deal.split(' ')), "actions": actions,
        });
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, record.to_string()).unwrap();
        lab(["replay".as_ref(), file.path()])
    };
    let position = &lines(&replay(&[], &["peek", "flip 4", "flip 5"]))[0];
    for (pointer, expected) in [
        ("/steps", json!([1])),
        ("/tiles/3", json!(null)),
        ("/tiles/4", json!("gate")),
        ("/covers/3", json!("bare")),
        ("/turns_left", json!(null)),
        ("/has_peek", json!(false)),
        ("/legal", json!(["end"])),
    ] {
        assert_eq!(position.pointer(pointer), Some(&expected), "{pointer}");
    }
    assert_fails(&replay(&[], &["flip 0"]), "action 1 (\"flip 0\") is illegal");
    assert_fails(&replay(&["fog"], &[]), "`twists`");
}
