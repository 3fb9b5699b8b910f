use std::fs;

use serde_json::json;

use crate::{assert_fails, lab, lines, result};

#[test]
fn bench_plays_whole_games_and_reports_their_speed() {
    for game in ["night", "panic"] {
        let report = result(&format!("bench {game}"));
        let [speed, actions, seconds, games] =
            ["actions_per_second", "actions", "seconds", "games"]
                .map(|key| report[key].as_f64().unwrap());
        assert!(games >= 1.0 && actions > 100.0 * games, "{report}");
        assert!((speed - actions / seconds).abs() < 2.0, "{report}");
    }
}

#[test]
fn a_simulation_depends_on_its_seed_alone() {
    for game in ["night --mode pro", "panic --zoo small --quick"] {
        let run = |seed| result(&format!("simulate {game} --games 40 --seed {seed}"));
        assert_eq!(run(1), run(1));
        assert_ne!(run(1), run(2));
    }
}

#[test]
fn other_components_can_be_tried() {
    let mut components = result("components night");
    components["maps"] = json!({ "stroll": ["gate", "lake", "aviary"] });
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, components.to_string()).unwrap();
    let command = "simulate night --bots hard --games 9 --places 3 --components".split(' ');
    let report = &lines(&lab(command.chain(file.path().to_str())))[0];
    assert_eq!(report["win_rate_by_map"], json!({ "stroll": 1.0 }));
}

#[test]
fn a_series_that_cannot_be_played_is_refused_with_its_cause() {
    for (options, cause) in [
        ("night --places 7", "no map has 7 places"),
        ("night --mode pro --places 5,8", "--places takes one length"),
        ("night --components no-such.json", "no-such.json"),
        ("panic --bots easy,easy,easy,easy,easy", "at most 4"),
    ] {
        assert_fails(&lab(format!("simulate {options}").split(' ')), cause);
    }
    for options in ["night --games 0", "night --bots clever", "panic --zoo lesson"] {
        assert_eq!(lab(format!("simulate {options}").split(' ')).status.code(), Some(2));
    }
}

#[test]
fn fewer_games_than_seats_still_give_a_whole_report() {
    let report = result("simulate night --mode beginner --games 1");
    let shares = report["win_rate_by_turn_order"].as_array().unwrap();
    let total: f64 = shares.iter().map(|share| share.as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 0.001, "{report}");
}
