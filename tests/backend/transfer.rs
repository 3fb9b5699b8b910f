//! Taking games along: by file and by clipboard, one or all.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, TestRunner};
use serde_json::{Value, json};
use zoo_wire::calls::{CopyGame, DeleteGame, GetAlbum, ImportFile, ImportText, PasteGame};
use zoo_wire::{Fault, FileFault, Imported};

use crate::rig::{NOON, Rig, decoded, game_file, moment};

const ADDED: Result<Imported, Fault> = Ok(Imported { added: 1, known: 0 });
const KNOWN: Result<Imported, Fault> = Ok(Imported { added: 0, known: 1 });

#[test]
fn an_unfinished_game_leaves_encoded_and_goes_on_elsewhere() {
    let here = Rig::new();
    let id = here.begun_game();
    let file = here.export(Some(&id));
    assert!(!file.contains("small-roc"));
    let plain = format!("\u{feff}{:#}", decoded(&file)).replace("\n ", "\r\n\u{a0}");
    for bytes in [file.into(), Vec::from_iter(plain.encode_utf16().flat_map(u16::to_le_bytes))] {
        let there = Rig::new();
        assert_eq!([there.import(bytes.clone()), there.import(bytes)], [ADDED, KNOWN]);
        let there = there.restarted();
        assert_eq!(there.shelf().cards, here.shelf().cards);
        assert_eq!(moment(&there.open(&id).view), moment(&here.view()));
    }
}

#[test]
fn a_finished_game_leaves_as_plain_json() {
    let here = Rig::new();
    let file = here.export(Some(&here.finished_game()));
    assert_eq!(serde_json::from_str::<Value>(&file).unwrap()["record"]["game"], "panic");
    assert_eq!(Rig::new().import(file), ADDED);
}

#[test]
fn a_copied_game_can_be_pasted_from_a_chat() {
    let (here, there) = (Rig::new(), Rig::new());
    assert_eq!(there.call(PasteGame {}), Err(FileFault::Empty.into()));
    for id in [here.begun_game(), here.finished_game()] {
        here.call(CopyGame { id }).unwrap();
        let quoted = here.device().clipboard.replace('\n', "\r\n> ");
        there.device().clipboard = format!("[19:02] Here it is:\n> {quoted}\nGood night!");
        assert_eq!([there.call(PasteGame {}), there.call(PasteGame {})], [ADDED, KNOWN]);
    }
    assert_eq!(there.shelf().cards, here.shelf().cards);
}

#[test]
fn text_from_a_field_is_read_as_the_clipboard_is() {
    let (here, there) = (Rig::new(), Rig::new());
    let typed = |text: &str| there.call(ImportText { text: text.into() });
    here.call(CopyGame { id: here.begun_game() }).unwrap();
    let copied = here.device().clipboard.clone();
    assert_eq!(typed(" \n"), Err(FileFault::Empty.into()));
    assert_eq!(typed(&copied[..copied.len() / 2]), Err(FileFault::Cut.into()));
    // A web page shows, and gives back, each line break as a space.
    assert_eq!([typed(&copied.replace('\n', " ")), typed(&copied)], [ADDED, KNOWN]);
    assert_eq!(there.restarted().shelf().cards, here.shelf().cards);
}

#[test]
fn an_import_replaces_only_what_is_behind_it() {
    let (here, there) = (Rig::new(), Rig::new());
    let id = here.begun_game();
    let early = here.export(Some(&id));
    let view = here.play(4);
    let late = here.export(Some(&id));

    assert_eq!(here.import(early.clone()), KNOWN);
    assert_eq!(here.view(), view);

    assert_eq!(there.import(early), ADDED);
    let behind = there.open(&id).view;
    assert_eq!(there.import(late), ADDED);
    assert_eq!(there.act(there.choose(&behind).unwrap(), behind.revision), Err(Fault::NoSuchGame));
    assert_eq!((there.shelf().total, moment(&there.open(&id).view)), (1, moment(&view)));
}

#[test]
fn a_copy_that_went_another_way_is_kept_beside_ours() {
    let here = Rig::new();
    let id = here.begun_game();
    let ours = here.files()[&game_file(&id)].clone();
    let mut theirs = here.json(&game_file(&id));
    theirs["record"]["actions"] = json!([theirs["record"]["actions"][1]]);
    assert_eq!([here.import(theirs.to_string()), here.import(theirs.to_string())], [ADDED, KNOWN]);
    assert_eq!((here.shelf().total, &here.files()[&game_file(&id)]), (2, &ours));
}

#[test]
fn importing_a_deleted_game_brings_it_back_as_far_as_it_had_come() {
    let rig = Rig::new();
    let id = rig.begun_game();
    let (early, view) = (rig.export(Some(&id)), rig.play(3));
    rig.call(DeleteGame { id: id.clone() }).unwrap();
    assert_eq!(rig.import(early), ADDED);
    assert_eq!(moment(&rig.open(&id).view), moment(&view));
}

#[test]
fn a_bare_record_is_imported_once_and_dated_today() {
    let (here, there) = (Rig::new(), Rig::new());
    let record = here.json(&game_file(&here.begun_game()))["record"].take();
    let wrapped = json!({ "about": "a scenario", "record": record });
    assert_eq!([record, wrapped].map(|it| there.import(it.to_string())), [ADDED, KNOWN]);
    assert_eq!(there.shelf().cards[0].played_at, NOON);
}

#[test]
fn a_backup_carries_every_game_and_the_album() {
    let (here, there) = (Rig::new(), Rig::new());
    here.call(DeleteGame { id: here.finished_game() }).unwrap();
    here.begun_game();
    here.begun_game();
    let backup = here.export(None);
    assert!(!backup.contains("small-roc"));
    assert_eq!(there.import(backup.clone()), Ok(Imported { added: 2, known: 0 }));
    // A backup may be larger than one game may.
    let padded = backup + &" ".repeat(5 << 20);
    assert_eq!(there.import(padded), Ok(Imported { added: 0, known: 2 }));
    let there = there.restarted();
    assert_eq!(there.shelf().cards, here.shelf().cards);
    assert!(!there.call(GetAlbum {}).unwrap().players.is_empty());
    assert_eq!(there.call(GetAlbum {}), here.call(GetAlbum {}));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (here, there) = (Rig::new(), Rig::new());
    here.finished_game();
    let game = here.export(Some(&here.begun_game()));
    let backup = here.export(None);
    let with = |text: &str, pointer: &str, value: Value| {
        let mut json = decoded(text);
        *json.pointer_mut(pointer).unwrap() = value;
        json.to_string()
    };
    there.begun_game();
    let before = (there.files(), there.shelf(), there.call(GetAlbum {}));
    let four_stars = json!({ "fox": { "stars": { "dodo": 4 }, "animals": [], "missions": [] } });
    for (text, cause) in [
        (String::new(), FileFault::Empty),
        (game[..game.len() / 2].into(), FileFault::Cut),
        (backup[..100].into(), FileFault::Cut),
        ("[".repeat(1 << 20), FileFault::TooDeep),
        (game.clone() + &" ".repeat(4 << 20), FileFault::TooLarge),
        ("Dear all".into(), FileFault::NotAGame),
        ("[1, 2]".into(), FileFault::NotAGame),
        (with(&game, "/version", json!(2)), FileFault::Newer),
        (with(&game, "/id", json!("../settings")), FileFault::InvalidSetup),
        (with(&game, "/record/deal/0", json!("moon")), FileFault::InvalidSetup),
        (with(&game, "/record/actions/0", json!("end")), FileFault::IllegalAction),
        (with(&backup, "/version", json!(2)), FileFault::Newer),
        (with(&backup, "/progress", four_stars), FileFault::InvalidSetup),
        (with(&backup, "/family/progress/version", json!(99)), FileFault::Newer),
        (with(&game, "/name", json!(vec![json!({ "a": 0 }); 20_000])), FileFault::TooLarge),
    ] {
        assert_eq!(there.import(text), Err(cause.into()));
    }
    for head in ["{", "ZOO-AFTER-DARK-BEGIN"] {
        there.device().to_import = Some(Box::new(head.as_bytes().chain(io::repeat(b'A'))));
        assert_eq!(there.call(ImportFile {}), Err(FileFault::TooLarge.into()));
    }
    assert_eq!(there.call(ImportFile {}), Ok(None));
    assert_eq!((there.files(), there.shelf(), there.call(GetAlbum {})), before);
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        // The first few stand for the rest, so that the other fields get their share.
        Value::Array(items) => (0..3).zip(items).map(|(n, it)| (n.to_string(), it)).collect(),
        _ => vec![],
    };
    children.into_iter().for_each(|(key, child)| pointers(child, format!("{at}/{key}"), all));
    all.push(at);
}

#[test]
fn no_mutated_save_causes_a_panic() {
    let saves = crate::fixtures::games();
    let odd = json!([
        null,
        true,
        0,
        1,
        2,
        3,
        5,
        16,
        200,
        255,
        65_535,
        -1,
        0.5,
        u64::MAX,
        "",
        "end",
        "hard",
        "coop",
        "companion",
        "panic",
        "🦊",
        [],
        [0],
        {}
    ]);
    let rig = Rig::new();
    let config = Config { cases: 1500, failure_persistence: None, ..Config::default() };
    let rng = proptest::test_runner::TestRng::deterministic_rng(config.rng_algorithm);
    let mutations = any::<(Index, Index, Index, u8, Option<(Index, u8)>)>();
    let outcome = TestRunner::new_with_rng(config, rng).run(&mutations, |mutation| {
        let (save, place, value, kind, byte) = mutation;
        let mut save = save.get(&saves).clone();
        // A new id each time, so that it is this copy that is shelved and played.
        save["id"] = json!(format!("game-{}", rig.shelf().deleted));
        let mut places = Vec::new();
        pointers(&save, String::new(), &mut places);
        let other = save.pointer(value.get(&places).as_str()).unwrap().clone();
        *save.pointer_mut(place.get(&places).as_str()).unwrap() =
            if kind < 64 { other } else { value.get(odd.as_array().unwrap()).clone() };
        let mut bytes = save.to_string().into_bytes();
        if let Some((at, byte)) = byte.filter(|_| kind >= 192) {
            *at.get_mut(&mut bytes) = byte;
        }
        match rig.import(bytes) {
            Ok(Imported { added: 1, .. }) => {
                let card = rig.shelf().cards.remove(0);
                rig.open(&card.id);
                rig.play(4);
                rig.call(DeleteGame { id: card.id }).unwrap();
            }
            answer => prop_assert!(matches!(answer, Err(Fault::File(_))), "{answer:?}"),
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(rig.shelf().deleted > 0);
}
