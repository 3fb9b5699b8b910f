//! A backup is the whole family, and damage to it costs as little as it can.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc;
use std::thread;

use serde_json::{Value, json};
use zoo_wire::calls::*;
use zoo_wire::family::Picture;
use zoo_wire::night::Mode;
use zoo_wire::{Fault, FileFault, Headway, Imported, Notice, Settings, Speed, Tip, Title};

use crate::fixtures::v1;
use crate::play::plan;
use crate::rig::{Rig, decoded, game_file};

/// With something of everything. Continue does not lead to the game with the latest time.
pub fn family() -> Rig {
    let rig = Rig::new();
    let mut settings =
        Settings { language: Some("hu".into()), speed: Speed::Calm, ..Settings::default() };
    settings.my_box.backpack = 5;
    rig.call(ChangeSettings { settings }).unwrap();
    let (anna, gran) =
        (rig.add_profile("Anna", Picture::Whale), rig.add_profile("Gran", Picture::Fox));
    rig.call(NoteTip { id: anna.id.clone(), tip: Tip::Owl }).unwrap();
    rig.won_night(1, &[&anna]);
    let begin = |title| {
        rig.device().now -= 60;
        let id = rig.seat(plan(title, Mode::Pro), &[&gran, &anna]).unwrap().sitting.id;
        rig.play(6);
        id
    };
    rig.call(DeleteGame { id: begin(Title::Panic) }).unwrap();
    rig.call(RenameGame { id: begin(Title::Panic), name: "Sunday".into() }).unwrap();
    begin(Title::Night);
    rig
}

/// Copies of one game, called `Game 0` and so on.
fn shelf_of(count: usize, change: impl Fn(&mut Value)) -> Rig {
    let rig = Rig::new();
    let id = rig.begun_game();
    let mut game = rig.json(&game_file(&id));
    game.as_object_mut().unwrap().remove("checksum");
    change(&mut game);
    let rig = Rig::new();
    rig.add_profile("Anna", Picture::Bee);
    for number in 0..count {
        (game["id"], game["name"]) =
            (json!(format!("{number:03}")), json!(format!("Game {number}")));
        ["", ".bak"]
            .iter()
            .for_each(|end| rig.write(&format!("games/{number:03}.json{end}"), game.to_string()));
    }
    rig
}

#[test]
fn a_fresh_device_that_restores_it_looks_like_the_old_one() {
    for old in [family(), Rig::of_release_1()] {
        let (new, backup) = (Rig::new(), old.export(None));
        assert!(!new.family().has_anything);
        let intake = new.take_in(backup.clone()).unwrap();
        assert_eq!(
            (intake.games.added, intake.people, intake.changed_settings),
            (old.shelf().total, 2, true)
        );
        assert_eq!(new.looks(), old.looks());
        assert_eq!(new.restarted().looks(), old.looks());

        let again = new.take_in(backup).unwrap();
        assert_eq!((again.games.added, again.people, again.changed_settings), (0, 0, false));
        assert_eq!(new.looks(), old.looks());
    }
}

#[test]
fn a_device_that_was_played_on_first_loses_nothing_to_a_restore() {
    let (old, new) = (family(), Rig::new());
    new.call(ChangeSettings { settings: Settings { speed: Speed::Quick, ..Settings::default() } })
        .unwrap();
    let (anna, max) = (new.add_profile("anna", Picture::Cat), new.add_profile("Max", Picture::Fox));
    let id = new.seat(plan(Title::Night, Mode::Pro), &[&anna, &max]).unwrap().sitting.id;
    new.take_in(old.export(None)).unwrap();

    let welcome = new.welcome();
    assert_eq!((welcome.settings.speed, welcome.settings.my_box.backpack), (Speed::Quick, 5));
    assert_eq!(welcome.resume.unwrap().id, id);
    assert_eq!(new.profile("anna").progress, old.profile("Anna").progress);
    assert_eq!((new.profile("Max"), new.family().profiles.len()), (max, 3));
    assert_ne!(new.profile("Gran").traits.picture, Picture::Fox);
    new.open(&old.welcome().resume.unwrap().id);
    assert_eq!(new.family().at_table[1].who, zoo_wire::family::Who::Profile(anna.id));
}

#[test]
fn a_backup_of_version_1_brings_its_faces_as_profiles_and_none_to_a_namesake_of_the_face() {
    let (rig, backup) = (Rig::new(), std::fs::read(v1().join("backup.txt")).unwrap());
    let mut ours = plan(Title::Night, Mode::Pro);
    ours.players[0].name = "Max".into();
    rig.start(ours);
    let max = rig.profile("Max");
    for _ in 0..2 {
        rig.take_in(backup.clone()).unwrap();
        assert_eq!((rig.profile("Max"), rig.family().profiles.len()), (max.clone(), 3));
        assert_eq!(rig.profile("Zoë 🦊").progress, Rig::of_release_1().profile("Zoë 🦊").progress);
        assert_eq!(rig.profile("<b>Ann</b>").progress.animals.len(), 4);
    }
}

#[test]
fn two_children_who_had_each_others_faces_on_another_device_are_not_mixed_up() {
    let (old, new) = (Rig::of_release_1(), Rig::of_release_1());
    let mut settings = new.json("settings.json");
    settings["remembered"]["names"] = json!({ "cat": "Zoë 🦊", "fox": "<b>Ann</b>" });
    new.write("settings.json", settings.to_string());
    new.take_in(old.export(None)).unwrap();
    assert_eq!(new.family().profiles.len(), 2);
    assert_eq!(new.profile("Zoë 🦊").progress.stars, old.profile("Zoë 🦊").progress.stars);
}

#[test]
fn continue_leads_to_a_backups_game_if_that_is_later_than_ours() {
    let (old, new) = (family(), Rig::new());
    new.device().now -= 86_400;
    new.begun_game();
    new.take_in(old.export(None)).unwrap();
    assert_eq!(new.restarted().welcome().resume, old.welcome().resume);
}

#[test]
fn an_empty_device_writes_no_backup() {
    let rig = Rig::new();
    rig.call(ChangeSettings { settings: Settings { muted: true, ..Settings::default() } }).unwrap();
    assert_eq!(rig.call(ExportFile { id: None }), Err(FileFault::Empty.into()));
    assert_eq!(rig.device().exported, "");
}

#[test]
fn one_changed_letter_in_a_backup_of_100_games_costs_one_and_names_it() {
    let mut backup = shelf_of(100, |_| {}).export(None).into_bytes();
    let middle = backup.len() / 2;
    let at = middle + backup[middle..].iter().position(|&letter| letter == b'\n').unwrap() + 9;
    backup[at] = if backup[at] == b'A' { b'B' } else { b'A' };
    let rig = Rig::new();
    let intake = rig.take_in(backup).unwrap();
    assert_eq!((intake.games.added, intake.damaged, intake.left_out.len()), (99, 1, 1));
    let missing = &intake.left_out[0].name;
    assert!(
        missing.starts_with("Game ") && rig.shelf().cards.iter().all(|card| card.name != *missing)
    );
}

#[test]
fn no_changed_lost_or_added_letter_costs_more_than_one_game_or_passes_unnoticed() {
    let old = shelf_of(3, |_| {});
    let (backup, cards) = (old.export(None).into_bytes(), old.shelf().cards);
    let seams =
        backup.windows(4).enumerate().filter(|(_, word)| word == b"CQoJ").map(|(at, _)| at + 5);
    let places =
        (0..backup.len()).step_by(backup.len() / 25).chain(seams).chain([backup.len() - 4]);
    for (number, at) in places.enumerate() {
        let mut damaged = backup.clone();
        match number % 3 {
            0 => damaged[at] ^= 3,
            1 => drop(damaged.remove(at)),
            _ => damaged.insert(at, b'x'),
        }
        let rig = Rig::new();
        let intake = rig.take_in(damaged).unwrap();
        assert!(
            intake.damaged <= 1 && intake.games.added + intake.damaged == 3,
            "{at}: {intake:?}"
        );
        assert_eq!(intake.left_out.len() as u32, intake.damaged, "{at}");
        assert_eq!(rig.family().profiles, old.family().profiles, "{at}");
        assert!(rig.shelf().cards.iter().all(|card| cards.contains(card)), "{at}");
    }
}

#[test]
fn a_backup_that_is_cut_off_gives_what_it_has_and_counts_the_rest() {
    let backup = shelf_of(10, |_| {}).export(None);
    let intake = Rig::new().take_in(&backup[..backup.len() / 2]).unwrap();
    assert_eq!((intake.games.added, intake.damaged, intake.people), (4, 6, 1));
}

#[test]
fn a_bad_game_in_a_backup_of_version_1_is_named_and_the_others_come_in() {
    let mut backup = decoded(&std::fs::read_to_string(v1().join("backup.txt")).unwrap());
    backup["games"][0]["record"]["actions"] = json!(["fly"]);
    backup["games"][1]["version"] = json!(99);
    let intake = Rig::new().take_in(backup.to_string()).unwrap();
    assert_eq!((intake.games.added, intake.damaged, intake.newer), (9, 1, 1));
    assert_eq!(json!(intake.left_out[0].name), backup["games"][0]["name"]);
}

#[test]
#[ignore = "slow"]
fn a_shelf_over_32_mib_has_a_backup() {
    let old = shelf_of(12, |game| game["code"] = json!("1".repeat(3 << 20)));
    let backup = old.export(None);
    assert!(backup.len() > 36 << 20);
    assert_eq!(Rig::new().import(backup), Ok(Imported { added: 12, known: 0 }));
}

#[test]
fn a_file_of_things_that_are_no_games_is_refused_and_changes_nothing() {
    let fox = r#"{"fox":{"stars":{"dodo":3},"animals":[],"missions":[]}}"#;
    let games = r#"{"a":0},"#.repeat(100_000);
    let json = format!(
        r#"{{"format":"zoo-after-dark-backup","version":1,"progress":{fox},"games":[{games}0]}}"#
    );
    for text in [zoo_rules::read::encode(&json), json] {
        let rig = Rig::new();
        assert_eq!(rig.import(text), Err(FileFault::NotAGame.into()));
        assert!(!rig.family().has_anything);
    }
}

#[test]
fn a_plain_backup_that_has_changed_anything_is_not_said_to_be_refused() {
    let old = Rig::new();
    let settings = Settings { speed: Speed::Calm, ..Settings::default() };
    old.call(ChangeSettings { settings }).unwrap();
    let mut nameless = plan(Title::Night, Mode::Pro);
    nameless.players.iter_mut().for_each(|player| player.name.clear());
    old.seat(nameless, &[]).unwrap();
    let mut only_settings = decoded(&old.export(None));
    let mut only_a_game = only_settings.clone();
    only_a_game.as_object_mut().unwrap().remove("family");
    only_settings["games"][0]["record"]["actions"] = json!(["fly"]);
    let mut nothing = only_settings.clone();
    nothing.as_object_mut().unwrap().remove("family");

    let outcome = |text: String| {
        let intake = Rig::new().take_in(text).unwrap();
        (intake.changed_settings, intake.games.added, intake.damaged)
    };
    let rig = Rig::new();
    assert_eq!(rig.take_in(nothing.to_string()), Err(FileFault::IllegalAction.into()));
    assert_eq!(Vec::from_iter(rig.files().into_keys()), ["lock"]);
    assert_eq!(outcome(only_settings.to_string()), (true, 0, 1));
    assert_eq!(outcome(format!("{only_a_game}{nothing}")), (false, 1, 1));
    assert_eq!(outcome(format!("{nothing}{only_a_game}")), (false, 1, 1));
}

#[test]
fn a_remembered_plan_under_the_wrong_key_costs_no_other_its_place() {
    let stored = Rig::of_release_1().json("settings.json");
    let remembered = |key: &str| stored["remembered"][key].clone();
    let mut in_campaign = remembered("night");
    in_campaign["night"] = json!(3);
    for (key, plan) in
        [("night", in_campaign), ("panic", remembered("night")), ("campaign", remembered("panic"))]
    {
        let (rig, mut settings) = (Rig::new(), stored.clone());
        settings["remembered"][key] = plan;
        rig.write("settings.json", settings.to_string());
        rig.call(SwitchMusic { on: false }).unwrap();
        let habits = rig.family().habits;
        assert_eq!(habits.plans().count(), 2, "{key}");
        assert!(habits.plans().eq(rig.restarted().family().habits.plans()), "{key}");
    }
}

#[test]
fn an_import_says_what_it_really_did() {
    let old = Rig::new();
    old.won_night(1, &[&old.add_profile("Anna", Picture::Fox)]);
    old.shelf().cards.into_iter().for_each(|card| old.call(DeleteGame { id: card.id }).unwrap());
    old.call(EmptyBin {}).unwrap();
    let intake = Rig::new().take_in(old.export(None)).unwrap();
    assert_eq!((intake.games, intake.people, intake.notices), (Imported::default(), 1, vec![]));

    let full = Rig::new();
    full.on_step(|_, _| Err(ErrorKind::StorageFull.into()));
    assert_eq!(full.take_in(family().export(None)).unwrap().notices, [Notice::NotSaving]);
}

/// Gives nothing until it is let go.
struct Held(mpsc::Sender<()>, mpsc::Receiver<()>);

impl Read for Held {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        let _ = self.0.send(());
        let _ = self.1.recv();
        Ok(0)
    }
}

#[test]
fn a_slow_import_tells_how_far_it_is_and_lets_no_second_one_begin() {
    let (rig, backup) = (Rig::new(), shelf_of(3, |_| {}).export(None));
    // More than is read ahead.
    let padded = io::Cursor::new(backup.clone() + &" ".repeat(5 << 20));
    let ((has_stalled, stalled), (let_go, is_let_go)) = (mpsc::channel(), mpsc::channel());
    rig.device().to_import = Some(Box::new(padded.chain(Held(has_stalled, is_let_go))));
    thread::scope(|scope| {
        let first = scope.spawn(|| rig.call(ImportFile {}));
        stalled.recv().unwrap();
        let during =
            (rig.call(GetHeadway {}), rig.import(backup), rig.call(ExportFile { id: None }));
        drop(let_go);
        assert_eq!(
            during,
            (Ok(Some(Headway { done: 3, total: 3 })), Err(Fault::Stale), Err(Fault::Stale))
        );
        assert_eq!(first.join().unwrap(), Ok(Some(Imported { added: 3, known: 0 })));
    });
    assert_eq!(rig.call(GetHeadway {}), Ok(None));
}
