//! Damaged files fall back to their last good copy, and their bytes are kept.

use std::fs;
use std::io::ErrorKind;

use serde_json::json;
use zoo_wire::calls::{ChangeSettings, ContinueGame, DeleteGame, GetAlbum};
use zoo_wire::{Fault, FileFault, GameId, Notice, Settings};

use crate::rig::{Rig, game_file, moment};

/// Settings, stickers, a finished game, and the unfinished one that is returned.
fn family() -> (Rig, GameId) {
    let rig = Rig::new();
    let settings = Settings { muted: true, ..Settings::default() };
    rig.call(ChangeSettings { settings }).unwrap();
    rig.finished_game();
    let id = rig.begun_game();
    (rig, id)
}

fn kinds_of_damage(good: &[u8]) -> Vec<Vec<u8>> {
    let text = String::from_utf8_lossy(good);
    vec![
        vec![],
        good[..good.len() / 2].to_vec(),
        vec![0; good.len()],
        good.iter().map(|byte| byte ^ 0xa5).collect(),
        b"{}".to_vec(),
        b"[".repeat(100_000),
        text.replace("\"version\"", "\"versiom\"").into(),
        text.replace("\"fox\"", "\"fpx\"").into(),
        // Only the checksum can notice this one.
        text.replace("Zoë", "Zoé").into(),
    ]
}

fn is_set_aside(rig: &Rig, name: &str, bytes: &[u8]) -> bool {
    let prefix = format!("{name}.damaged-");
    rig.files().iter().any(|(file, kept)| file.starts_with(&prefix) && kept == bytes)
}

#[test]
fn a_damaged_game_opens_from_one_action_earlier() {
    let rig = Rig::new();
    let id = rig.begun_game();
    let (name, before) = (game_file(&id), rig.view());
    rig.step();
    let good = rig.files()[&name].clone();
    let illegal = String::from_utf8_lossy(&good).replacen("\"flip ", "\"toad ", 1);
    for bytes in kinds_of_damage(&good).into_iter().chain([illegal.into_bytes()]) {
        let rig = rig.restarted();
        rig.write(&name, &bytes);
        assert_eq!(rig.welcome().notices, [Notice::GameRecovered]);
        assert_eq!(moment(&rig.open(&id).view), moment(&before));
        assert_eq!(rig.restarted().welcome().notices, []);
        rig.play(3);
        assert!(is_set_aside(&rig, &name, &bytes));
    }
}

#[test]
fn damaged_settings_and_progress_come_back_whole() {
    let (rig, _) = family();
    let (welcome, album) = (rig.welcome(), rig.call(GetAlbum {}));
    for name in ["settings.json", "settings.json.bak", "progress.json", "progress.json.bak"] {
        for bytes in kinds_of_damage(&rig.files()[name]) {
            let later = rig.restarted();
            later.write(name, &bytes);
            let now = later.welcome();
            assert_eq!(now.notices, [Notice::SettingsRecovered]);
            assert_eq!((&now.settings, &now.resume), (&welcome.settings, &welcome.resume));
            assert_eq!(later.call(GetAlbum {}), album);
            assert!(is_set_aside(&later, name, &bytes));
            assert_eq!(later.files()[name], rig.files()[name]);
        }
    }
}

#[test]
fn a_game_that_was_only_just_begun_has_a_good_copy_too() {
    let rig = Rig::new();
    let id = rig.start(crate::play::plan(zoo_wire::Title::Night, zoo_wire::night::Mode::Pro));
    let rig = rig.restarted();
    fs::remove_file(rig.path(&game_file(&id.sitting.id))).unwrap();
    assert_eq!(rig.welcome().notices, [Notice::GameRecovered]);
    assert_eq!(rig.open(&id.sitting.id).sitting, id.sitting);
}

#[test]
fn lost_settings_and_progress_are_rebuilt_from_the_games() {
    let (rig, id) = family();
    let later = rig.restarted();
    for name in ["settings.json", "settings.json.bak", "progress.json", "progress.json.bak"] {
        later.write(name, name);
    }
    let welcome = later.welcome();
    assert_eq!(welcome.notices, [Notice::SettingsSetAside]);
    assert_eq!((welcome.settings, welcome.resume.unwrap().id), (Settings::default(), id));
    let album = later.restarted().call(GetAlbum {}).unwrap();
    assert!(!album.players.is_empty());
    assert_eq!(Ok(album), rig.call(GetAlbum {}));
}

#[test]
fn with_every_file_damaged_again_and_again_the_app_starts_and_no_bytes_are_lost() {
    let (mut rig, _) = family();
    let mut damaged = Vec::new();
    for round in 0..3 {
        rig = rig.restarted();
        for name in rig.files().into_keys().filter(|it| !it.contains("damaged") && it != "lock") {
            rig.write(&name, format!("{round} {name}"));
            damaged.push((round, name));
        }
        assert_eq!(rig.welcome().notices, [Notice::GameSetAside, Notice::SettingsSetAside]);
        assert_eq!(rig.shelf().total, 0);
        rig.begun_game();
    }
    for (round, name) in damaged {
        assert!(is_set_aside(&rig, &name, format!("{round} {name}").as_bytes()), "{name}");
    }
}

#[test]
fn one_bad_game_hides_no_other() {
    let rig = Rig::new();
    let [lost, folder, ..] = [(); 4].map(|()| game_file(&rig.begun_game()));
    let rig = rig.restarted();
    // Its label is still good, so only a replay finds it out.
    let mut save = rig.json(&lost);
    save["record"]["actions"] = json!(["end"]);
    save.as_object_mut().unwrap().remove("checksum");
    rig.write(&lost, save.to_string());
    rig.write(&format!("{lost}.bak"), "");
    fs::remove_file(rig.path(&folder)).unwrap();
    fs::create_dir(rig.path(&folder)).unwrap();
    let shelf = rig.shelf();
    assert_eq!((shelf.total, shelf.cards.len()), (3, 3));
    assert_eq!(shelf.notices, [Notice::GameRecovered, Notice::GameSetAside]);
    assert_eq!(rig.shelf().notices, []);
}

#[test]
fn damage_done_during_play_is_set_aside_too() {
    let rig = Rig::new();
    let id = rig.begun_game();
    for name in [game_file(&id), game_file(&id) + ".bak"] {
        rig.write(&name, "scribble");
        let view = rig.play(3);
        assert!(is_set_aside(&rig, &name, b"scribble"));
        assert_eq!(moment(&rig.restarted().open(&id).view), moment(&view));
    }
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_written_over() {
    let rig = Rig::new();
    let id = rig.begun_game();
    let rig = rig.restarted();
    rig.write(&game_file(&id), "scribble");
    rig.on_step(|step, _| match step {
        zoo_after_dark_lib::Step::SetAside => Err(ErrorKind::PermissionDenied.into()),
        _ => Ok(()),
    });
    assert_eq!(rig.welcome().notices, [Notice::GameRecovered]);
    assert_eq!(rig.open(&id).notices, []);
    rig.play(2);
    assert_eq!(rig.step().notices, [Notice::NotSaving]);
    assert_eq!(rig.files()[&game_file(&id)], b"scribble");
    rig.on_step(|_, _| Ok(()));
    assert_eq!(rig.step().notices, []);
    assert!(is_set_aside(&rig, &game_file(&id), b"scribble"));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let (rig, id) = family();
    let export = rig.export(Some(&id));
    let rig = rig.restarted();
    let names = [game_file(&id), "settings.json".into(), "progress.json".into()];
    names.iter().for_each(|name| rig.write(name, r#"{"version": 99, "all": "different"}"#));
    let theirs = || {
        let mut files = rig.files();
        files.retain(|file, _| names.iter().any(|name| file.starts_with(name)));
        files
    };
    let before = theirs();

    assert_eq!(rig.welcome().notices, [Notice::Newer]);
    let shelf = rig.shelf();
    assert_eq!((shelf.total, shelf.notices), (1, vec![Notice::Newer]));
    let newer = Some(Fault::File(FileFault::Newer));
    assert_eq!(rig.call(ContinueGame { id: id.clone() }).err(), newer);
    assert_eq!(rig.call(DeleteGame { id }).err(), newer);
    assert_eq!(rig.import(export).unwrap().added, 1);
    rig.finished_game();
    let settings = Settings { sound: false, ..Settings::default() };
    assert_eq!(rig.call(ChangeSettings { settings }), Ok(vec![]));
    assert_eq!(theirs(), before);
}
