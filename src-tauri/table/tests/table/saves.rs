use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use zoo_table::{Kinship, Save, Table};
use zoo_wire::companion::MyBox;
use zoo_wire::night::Mode;
use zoo_wire::*;

use crate::family::Family;
use crate::support::*;
use crate::whole_games::every_kind;

fn save_after(actions: &[&str]) -> Save {
    Save::from_json(night_after(&night(Mode::Beginner, 2), actions)).unwrap()
}

#[test]
fn version_1_is_read_and_written_with_these_keys() {
    let json = json!({
        "version": 1, "id": "00c0ffee", "name": "Sunday", "played_at": 5,
        "players": [{
            "name": "Mia", "hue": "pink", "face": "cow", "bot": null,
            "side": "long-near", "mission": "mermaid", "length": "long",
        }, {
            "name": "", "hue": "green", "face": "cow", "bot": "hard",
            "side": "short-far", "mission": "mermaid", "length": "short",
        }],
        "seating": "pass", "bot_seed": 7, "dealt": "code", "code": "ABC", "night": 2,
        "house_rules": true, "briefing": true, "watched_at": 3, "inherited": 4,
        "record": night_after(&night(Mode::Coop, 2), &[])["record"],
    });
    assert_eq!(saved(&open(json.clone())), json);

    let lesson = saved(&begun(&Plan { deal: Deal::Lesson, ..plan(Title::Night, 1) }, 0));
    assert_eq!((&lesson["dealt"], &lesson["guided"]), (&json!("lesson"), &json!(true)));
    assert_eq!(lesson.as_object().unwrap().len(), 10);
}

#[test]
fn unknown_keys_and_untidy_actions_change_nothing() {
    let tidy = ["flip 3", "flip 1", "take red", "take blue", "owl 4 9"];
    let untidy = [" flip\u{a0}3", "flip  1", "take red", "take blue", "owl 9 4"];
    let mut json = night_after(&night(Mode::Beginner, 2), &untidy);
    for object in ["", "/players/0", "/record", "/record/components"] {
        json.pointer_mut(object).unwrap()["note"] = json!([1]);
    }
    assert_eq!(Save::from_json(json), Ok(save_after(&tidy)));
}

#[test]
fn a_computer_player_is_nobodys_profile_whatever_the_file_says() {
    let plain = saved(&begun(&with_bot(night(Mode::Coop, 2), 1, Level::Hard), 0));
    let with_profile = |profile: Value| {
        let mut json = plain.clone();
        json["people"] = json!([["whale", "anna"], ["cat", profile]]);
        zoo_table::AnySave::from_json(json).unwrap()
    };
    assert_eq!(with_profile(json!("bence")), with_profile(Value::Null));

    let night = include_str!("../../../../tests/fixtures/v2-journey/games/0798bf7158626d5d.json");
    let in_version_2 = |profile: Value| {
        let mut json: Value = serde_json::from_str(night).unwrap();
        json["record"]["seats"] = json!(2);
        json["players"].as_array_mut().unwrap().push(json!({
            "name": "", "hue": "green", "picture": "cat", "profile": profile, "bot": "hard",
            "side": "long-far", "mission": "mermaid", "length": "standard",
        }));
        zoo_table::AnySave::from_json(json).unwrap()
    };
    assert_eq!(in_version_2(json!("bence")), in_version_2(Value::Null));
}

#[test]
fn a_faulty_save_is_refused_with_its_cause() {
    use FileFault::{IllegalAction, InvalidSetup, Newer, NotAGame};
    let faults = [
        ("", json!([]), NotAGame),
        ("", json!({ "game": "chess" }), NotAGame),
        ("", json!({ "version": 2 }), Newer),
        ("/record", json!(3), NotAGame),
        ("/version", json!(2), Newer),
        ("/version", json!(0), InvalidSetup),
        ("/id", json!("../settings"), InvalidSetup),
        ("/id", json!(""), InvalidSetup),
        ("/id", json!("nul"), InvalidSetup),
        ("/name", json!("a".repeat(41)), InvalidSetup),
        ("/seating", json!("companion"), InvalidSetup),
        ("/players", json!([]), InvalidSetup),
        ("/players/1/hue", json!("orange"), InvalidSetup),
        ("/players/1/name", json!("a".repeat(17)), InvalidSetup),
        ("/record/deal/0", json!("lake"), InvalidSetup),
        ("/record/actions", json!(["end"]), IllegalAction),
        ("/record/actions", json!(["dance"]), IllegalAction),
    ];
    for (pointer, value, fault) in faults {
        let mut json = night_after(&night(Mode::Beginner, 2), &[]);
        *json.pointer_mut(pointer).unwrap() = value;
        assert_eq!(Save::from_json(json), Err(fault), "{pointer}");
    }
}

#[test]
fn copies_are_compared_by_their_play() {
    let (short, long, other) = (save_after(&[]), save_after(&["flip 1"]), save_after(&["flip 2"]));
    let redealt = begun(&night(Mode::Beginner, 2), 1).save().clone();
    assert_eq!(long.compare(&long.forked()), Kinship::Same);
    assert_eq!(short.compare(&long), Kinship::Behind);
    assert_eq!(long.compare(&short), Kinship::Ahead);
    assert_eq!((long.compare(&other), short.compare(&redealt)), (Kinship::Apart, Kinship::Apart));

    assert_eq!(long.forked().id, long.forked().id);
    assert!(![long.id.clone(), other.forked().id].contains(&long.forked().id));
    Table::open(long.forked(), NOW).unwrap();
}

#[test]
fn a_record_gets_the_same_id_bare_or_wrapped_and_further_on() {
    let wrapped = scenario("night-whole-pro-game");
    let mut bare = wrapped["record"].clone();
    bare["actions"] = json!([]);
    let id = |json| Save::from_json(json).unwrap().id;
    assert_eq!(id(bare), id(wrapped.clone()));
    assert_ne!(id(wrapped), id(scenario("night-whole-coop-game")));
}

#[test]
fn every_scenario_opens_as_a_table() {
    let files: Vec<_> = std::fs::read_dir(scenario_folder()).unwrap().map(Result::unwrap).collect();
    assert!(files.len() > 50);
    for file in files {
        let json = scenario(file.file_name().to_str().unwrap());
        let mut table = open(json.clone());
        assert_eq!(table.sitting().players.len(), json["record"]["seats"]);
        assert_eq!(actions(&table).len(), json["record"]["actions"].as_array().unwrap().len());
        if view(&table).ending.is_some() {
            table = table.again(&MyBox::default(), NOW, &mut rng(0)).unwrap();
        }
        let act = Family::at(&table, 0).choose(&view(&table));
        play(&mut table, act);
    }
}

/// Replaces, drops or doubles one value somewhere in `json`.
fn mutate(json: &mut Value, rng: &mut StdRng) {
    let go_deeper = rng.random_ratio(9, 10);
    match json {
        Value::Array(items) if !items.is_empty() => {
            let index = rng.random_range(0..items.len());
            match (go_deeper, rng.random()) {
                (true, _) => mutate(&mut items[index], rng),
                (false, true) => drop(items.remove(index)),
                (false, false) => items.push(items[index].clone()),
            }
        }
        Value::Object(keys) if !keys.is_empty() => {
            let key = keys.keys().nth(rng.random_range(0..keys.len())).unwrap().clone();
            if go_deeper { mutate(&mut keys[&key], rng) } else { drop(keys.remove(&key)) }
        }
        _ => {
            let odd = json!([
                null,
                true,
                false,
                0,
                1,
                2,
                3,
                4,
                5,
                12,
                255,
                -1,
                u64::MAX,
                "",
                "coop",
                "hard",
                "end",
                "lesson",
                "companion",
                [],
                {}
            ]);
            *json = odd.as_array().unwrap().choose(rng).unwrap().clone();
        }
    }
}

#[test]
fn a_mutated_save_is_refused_or_can_be_played() {
    let (mut rng, mut opened, mut refused) = (rng(0), 0, 0);
    for (seed, plan) in (0..).zip(every_kind()) {
        let mut table = try_new(&plan, seed).unwrap();
        let mut moments = vec![table.save().clone()];
        Family::finish(&mut table, seed, |table, _, _| moments.push(table.save().clone()));
        for _ in 0..150 {
            let save =
                if rng.random_ratio(1, 5) { moments.last() } else { moments.choose(&mut rng) };
            let mut json = json!(save);
            if rng.random() {
                let key = ["night", "guided", "briefing", "watched_at", "inherited", "code"]
                    .choose(&mut rng);
                json[key.unwrap()] =
                    [json!(true), json!(1), json!(u64::MAX)].choose(&mut rng).unwrap().clone();
            } else {
                mutate(&mut json, &mut rng);
            }
            match Save::from_json(json) {
                Ok(save) => {
                    use_everything(Table::open(save, u64::MAX).unwrap());
                    opened += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(opened > 300 && refused > 300, "{opened} {refused}");
}

fn use_everything(mut table: Table) {
    let _ = (table.card(), table.earned(), table.peek_owl(), table.replay_step(1));
    let _ =
        (table.remind_us(), table.watch_missed(), table.again(&MyBox::default(), 0, &mut rng(0)));
    let mut family = Family::at(&table, 0);
    for _ in 0..4 {
        let view = view(&table);
        if view.ending.is_none() {
            play(&mut table, family.choose(&view));
        }
    }
}
