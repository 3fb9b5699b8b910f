//! The targets that the components and the bots are tuned to. The series are seeded.

use serde_json::Value;

use crate::{lab, lines, result};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn win_rate(options: &str) -> f64 {
    number(&result(&format!("simulate {options}"))["win_rate"])
}

#[test]
fn each_level_wins_its_share_of_solo_nights() {
    for (level, target) in [("easy", 0.05..=0.35), ("medium", 0.5..=0.8), ("hard", 0.98..=1.0)] {
        let rate = win_rate(&format!("night --mode coop --bots {level} --games 2000"));
        assert!(target.contains(&rate), "{level}: {rate}");
    }
}

#[test]
fn each_level_clearly_beats_the_one_below() {
    for game in ["night --mode beginner", "night --mode advanced", "night --mode pro", "panic"] {
        for bots in ["medium,easy", "hard,medium"] {
            let games = if game == "panic" { 100 } else { 600 };
            let rate = win_rate(&format!("{game} --bots {bots} --games {games}"));
            assert!(rate > 0.6, "{game}, {bots}: {rate}");
        }
    }
}

fn assert_maps_are_even(options: &str) {
    let report = result(&format!("simulate night {options}"));
    let by_map = report["win_rate_by_map"].as_object().unwrap();
    let mut rates: Vec<f64> = by_map.values().map(number).collect();
    rates.sort_by(f64::total_cmp);
    assert!(rates.len() == 4 && rates[3] - rates[0] <= 0.03, "{options}: {by_map:?}");
}

#[test]
fn no_standard_map_wins_three_points_more_often_than_another() {
    assert_maps_are_even("--mode coop --games 20000");
    assert_maps_are_even("--mode advanced --bots hard --games 5000");
}

#[test]
fn each_friend_is_worth_asking() {
    let with_all = win_rate("night --games 4000");
    for friend in ["owl", "dragon", "toad"] {
        let without = win_rate(&format!("night --games 4000 --without {friend}"));
        assert!(without < with_all - 0.02, "{friend}: {without} against {with_all}");
    }
}

#[test]
fn a_short_map_against_a_long_one_gives_a_weaker_player_a_real_race() {
    let race = "night --mode beginner --bots easy,hard --games 1000";
    let (even, helped) = (win_rate(race), win_rate(&format!("{race} --places 4,8")));
    assert!(even < 0.25 && (0.4..0.6).contains(&helped), "{even}, then {helped}");
}

#[test]
fn five_places_against_eight_even_out_medium_and_hard() {
    let race = "night --mode beginner --bots medium,hard --games 1000";
    let (even, helped) = (win_rate(race), win_rate(&format!("{race} --places 5,8")));
    assert!(even < 0.3 && (0.35..0.65).contains(&helped), "{even}, then {helped}");
}

#[test]
fn no_tiny_map_wins_three_points_more_often_than_another() {
    assert_maps_are_even("--mode beginner --bots hard --places 4 --games 5000");
}

#[test]
fn the_campaign_runs_from_gentle_to_barely_manageable() {
    let series = |options: &str| lines(&lab(format!("simulate campaign {options}").split(' ')));
    let rates =
        |nights: &[Value]| Vec::from_iter(nights.iter().map(|night| number(&night["win_rate"])));
    let medium = rates(&series("--bots medium --games 1500"));
    assert!(medium.len() == 12 && medium.is_sorted_by(|a, b| a > b), "{medium:?}");
    assert!(medium[0] > 0.95 && medium[11] < 0.05, "{medium:?}");

    let hard = series("--bots hard --games 200");
    assert!((0.5..0.85).contains(&rates(&hard)[11]), "{}", hard[11]);
    for night in hard {
        assert!(number(&night["win_rate_by_stars"][2]) > 0.2, "three stars are too rare: {night}");
    }
}

#[test]
fn four_simple_keepers_finish_the_full_zoo_in_140_turns() {
    let turns = number(&result("simulate panic --bots medium --games 400")["median_turns"]);
    assert!(turns <= 140.0, "{turns}");
}

#[test]
fn the_lengths_in_the_set_up_are_within_an_eighth_of_the_simulated_ones() {
    use zoo_wire::panic::{Options, Zoo};
    for (zoo, quick) in
        [Zoo::Full, Zoo::Small].into_iter().flat_map(|zoo| [(zoo, false), (zoo, true)])
    {
        let flag = if quick { " --quick" } else { "" };
        let command =
            format!("simulate panic --zoo {zoo}{flag} --bots medium,medium,medium --games 200");
        let simulated = number(&result(&command)["median_turns"]);
        let shown =
            f64::from(Options { zoo, quick, own_die: false, together: false }.usual_turns());
        assert!((shown - simulated).abs() <= simulated / 8.0, "{command}: {simulated}");
    }
}
