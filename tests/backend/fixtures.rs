//! Files that a release of the app has written must open in every later one.
//! Never change the fixtures: a new format gets a new folder beside them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use zoo_wire::calls::{GetAlbum, GetShelf, RestoreGame};
use zoo_wire::family::{Age, Picture, Profile};
use zoo_wire::{Face, Imported, Tip};

use crate::rig::{Rig, files_in};

pub fn v1() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")
}

pub fn games() -> Vec<Value> {
    let files = files_in(&v1().join("saves")).into_iter();
    let games = files.filter(|(name, _)| name.starts_with("games/"));
    games.map(|(_, bytes)| serde_json::from_slice(&bytes).unwrap()).collect()
}

#[test]
fn every_version_1_save_opens_as_it_was_left() {
    let rig = Rig::of_release_1();
    let welcome = rig.welcome();
    assert_eq!(welcome.notices, []);
    assert_eq!(welcome.settings.language.as_deref(), Some("hu"));
    assert_eq!(welcome.remembered.names[&Face::Fox], "Zoë 🦊");
    assert!(welcome.resume.is_some());
    assert_eq!(json!(rig.call(GetAlbum {}).unwrap().players), rig.json("progress.json")["players"]);

    let deleted = rig.call(GetShelf { skip: 0, take: 9, deleted: true }).unwrap().cards.remove(0);
    rig.call(RestoreGame { id: deleted.id }).unwrap();
    let shelf = rig.shelf();
    assert_eq!((shelf.cards.len(), shelf.notices), (games().len(), vec![]));

    let expected: Value =
        serde_json::from_slice(&fs::read(v1().join("expected.json")).unwrap()).unwrap();
    for card in shelf.cards {
        let view = rig.open(&card.id).view;
        let found = json!({
            "seat": view.scene.seat(), "done": card.done, "goal": card.goal,
            "finished": card.finished, "winners": card.winners,
        });
        assert_eq!(found, expected[&card.name], "{}", card.name);
        assert_eq!(rig.play(3) == view, card.finished, "{}", card.name);
    }
}

#[test]
fn the_saves_and_the_backup_with_profiles_open_whole() {
    let (v2, saved, restored) = (v1().with_file_name("v2"), Rig::new(), Rig::new());
    files_in(&v2.join("saves")).iter().for_each(|(name, bytes)| saved.write(name, bytes));
    let intake = restored.take_in(fs::read(v2.join("backup.txt")).unwrap()).unwrap();
    assert_eq!((intake.games.added, intake.damaged, intake.people), (3, 0, 3));
    assert_eq!((saved.welcome().notices, saved.looks()), (vec![], restored.looks()));

    let Profile { traits, progress, tips_met, .. } = saved.profile("Anna");
    assert_eq!(
        (traits.picture, traits.age, progress.stars["snowman"]),
        (Picture::Whale, Age::Little, 3)
    );
    assert_eq!((tips_met, saved.profile("Ben").progress.animals.len()), ([Tip::Owl].into(), 6));
    assert_eq!((saved.welcome().settings.my_box.backpack, saved.shelf().deleted), (5, 1));
    assert_eq!(saved.family().resume.unwrap().players[0].picture, Picture::Whale);
}

#[test]
fn every_version_1_export_is_imported() {
    let all = games().len() as u32 - 1;
    for (name, added) in [("unfinished.txt", 1), ("finished.json", 1), ("backup.txt", all)] {
        let imported = Rig::new().import(fs::read(v1().join(name)).unwrap());
        assert_eq!(imported, Ok(Imported { added, known: 0 }), "{name}");
    }
}
