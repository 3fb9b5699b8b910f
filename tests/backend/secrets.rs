//! No answer tells what lies face down.

mod friends;
mod lessons;

use serde_json::{Value, json};
use zoo_rules::panic::Panic;
use zoo_rules::{Record, Setup, Unwatched};
use zoo_wire::any::Opened;
use zoo_wire::calls::OpenGame;
use zoo_wire::night::{Cell, Mode, Tile};
use zoo_wire::{Act, Choices, GameId, Title};

use crate::play::{command, plan};
use crate::rig::{Rig, game_file};

/// A new device, with this game on its table.
fn opened_from(save: &Value) -> (Rig, Opened) {
    let (rig, mut save) = (Rig::seeded(), save.clone());
    save.as_object_mut().unwrap().remove("checksum");
    let id = GameId(save["id"].as_str().unwrap().into());
    rig.write(&game_file(&id), save.to_string());
    let opened = rig.call(OpenGame { id }).unwrap();
    (rig, opened)
}

/// Where `save` has the tiles that lie face down, and are none of those `shown`.
fn unseen_tiles(save: &Value, shown: &[Tile]) -> Vec<String> {
    let name = |tile: &Tile| match tile {
        Tile::Place(place) => {
            save["record"]["components"]["locations"][place.index()]["id"].clone()
        }
        _ => json!(tile),
    };
    let shown = Vec::from_iter(shown.iter().chain([&Tile::Beast]).map(name));
    let deal = save["record"]["deal"].as_array().unwrap().iter().enumerate();
    let unseen = deal.filter(|(_, tile)| !shown.contains(tile));
    unseen.map(|(cell, _)| format!("/record/deal/{cell}")).collect()
}

/// Everything that the webview can ask for, with the game on the table.
fn everything(rig: &Rig, id: &GameId) -> Vec<Result<Value, Value>> {
    let revision = rig.view().revision;
    let arguments = json!({
        "id": id, "revision": revision, "step": 0, "skip": 0, "take": 9, "deleted": false,
    });
    let asking = [
        "welcome",
        "album",
        "family",
        "shelf",
        "saved_games",
        "watch_missed",
        "remind_us",
        "replay_step",
        "export_file",
        "copy_game",
        "paste_game",
        "open_clipboard",
        "continue_game",
    ];
    asking.map(|name| rig.invoke(name, arguments.clone())).into()
}

/// Plays `acts` on a copy of the game that `alter` has changed, and gives every answer.
fn answers(rig: &Rig, id: &GameId, acts: &[Act], alter: impl Fn(&mut Value)) -> Value {
    let mut save = rig.json(&game_file(id));
    let rig = Rig::seeded();
    alter(&mut save);
    save.as_object_mut().unwrap().remove("checksum");
    rig.write(&game_file(id), save.to_string());
    assert_eq!(rig.open(id).notices, []);
    let mut answers = everything(&rig, id);
    for &act in acts {
        let (name, arguments) = command(act, rig.view().revision);
        answers.push(Ok(rig.invoke(&name, arguments).unwrap()));
        rig.device().now += 3600;
        answers.extend([everything(&rig, id), everything(&rig, id)].concat());
    }
    json!(answers)
}

#[test]
fn games_that_differ_only_in_unseen_tiles_give_the_same_answers() {
    for mode in Mode::ALL {
        let rig = Rig::new();
        let id = rig.start(plan(Title::Night, mode)).sitting.id;
        let Choices::Night(choices) = rig.play(1).choices else { panic!("a game of Night") };
        let deal = rig.json(&game_file(&id))["record"]["deal"].take();
        let is_plain = |cell: &Cell| !deal[cell.index()].as_str().unwrap().ends_with("roc");
        let cells: Vec<Cell> = choices.flips.into_iter().filter(is_plain).collect();
        let acts = [Act::FlipTile { cell: cells[0] }, Act::FlipTile { cell: cells[1] }];
        let other = answers(&rig, &id, &acts, |save| {
            let tiles = save["record"]["deal"].as_array_mut().unwrap();
            cells[2..].windows(2).for_each(|pair| tiles.swap(pair[0].index(), pair[1].index()));
            assert_ne!(save["record"]["deal"], deal);
            (save["bot_seed"], save["code"]) = (json!(7), Value::Null);
        });
        assert_eq!(answers(&rig, &id, &acts, |_| {}), other);
    }
}

#[test]
fn games_that_differ_only_in_unopened_pens_give_the_same_answers() {
    let mut pens_opened = 0;
    for seed in 0..4 {
        let rig = Rig::seeded();
        rig.device().now += seed;
        let id = rig.start(plan(Title::Panic, Mode::Pro)).sitting.id;
        let (acts, unopened) = until_the_second_pen(&rig, &id);
        let deal = rig.json(&game_file(&id))["record"]["deal"].take();
        pens_opened += deal.as_object().unwrap().len() - unopened.len();
        let other = answers(&rig, &id, &acts, |save| {
            for (pen, from) in unopened.iter().zip(unopened.iter().cycle().skip(1)) {
                save["record"]["deal"][pen] = deal[from].clone();
            }
            assert_ne!(save["record"]["deal"], deal);
            (save["bot_seed"], save["code"]) = (json!(7), Value::Null);
        });
        assert_eq!(answers(&rig, &id, &acts, |_| {}), other);
    }
    assert_eq!(pens_opened, 8);
}

/// The acts of a copy of the game, with the dice that [`answers`] will roll, until two pens have
/// been opened; and the pens that are then still shut.
fn until_the_second_pen(rig: &Rig, id: &GameId) -> (Vec<Act>, Vec<String>) {
    let copy = Rig::seeded();
    copy.write(&game_file(id), rig.json(&game_file(id)).to_string());
    let (mut view, mut acts) = (copy.open(id).view, Vec::new());
    loop {
        let record = serde_json::from_value(copy.json(&game_file(id))["record"].take()).unwrap();
        let Record { setup: Setup::Panic(setup), actions } = record else { panic!("Zoo Panic") };
        let game: Panic = zoo_rules::replay(&setup, &actions, &mut Unwatched).unwrap();
        let shut =
            Vec::from_iter(game.face_down().map(|(pen, _)| game.components().name(pen).into()));
        if shut.len() + 2 <= setup.deal.len() {
            return (acts, shut);
        }
        let act = copy.choose(&view).unwrap();
        view = copy.act(act, view.revision).unwrap().view;
        copy.device().now += 3600;
        acts.push(act);
    }
}

#[test]
fn the_code_is_told_only_at_the_end_and_the_seed_never() {
    for title in Title::ALL {
        let rig = Rig::new();
        let opened = rig.start(plan(title, Mode::Coop));
        let (id, mut view) = (opened.sitting.id, opened.view);
        let save = rig.json(&game_file(&id));
        let (code, seed) = (save["code"].to_string(), format!(":{}", save["bot_seed"]));
        let mut told = String::new();
        while let Some(act) = rig.choose(&view) {
            if view.revision.0 % 20 == 1 {
                told += &json!(everything(&rig, &id)).to_string();
                view = rig.view();
            }
            assert!(!told.contains(&code) && !told.contains(&seed), "{told}");
            let reply = rig.act(act, view.revision).unwrap();
            (told, view) = (json!(reply).to_string(), reply.view);
        }
        assert!(told.contains(&code) && !told.contains(&seed));
    }
}

#[test]
fn a_reloaded_webview_gets_the_screen_back_without_the_owls_tiles() {
    let rig = Rig::new();
    let asked = |view: &zoo_wire::View| matches!(&view.choices, Choices::Night(it) if it.peek);
    // A backpack can fill up with what the Owl does not want, so one game may not be enough.
    let mut tries = (0..100).filter_map(|_| {
        rig.start(plan(Title::Night, Mode::Advanced));
        (0..100).map(|_| rig.play(1)).find(asked)
    });
    let view = tries.next().unwrap();
    let sights = rig.call(zoo_wire::calls::PeekOwl { revision: view.revision }).unwrap();
    let welcome = rig.welcome();
    assert!(!json!(welcome).to_string().contains("\"tile\""));
    assert_eq!(welcome.opened.unwrap().view, view);
    let zoo_wire::Scene::Night(scene) = view.scene else { panic!("a game of Night") };
    assert_eq!(sights.map(|sight| scene.faces[sight.cell.index()]), [None, None]);
}
