//! Every game is kept, and can be found again.

use zoo_wire::calls::{ContinueGame, DeleteGame, GetShelf, RenameGame, RestoreGame};
use zoo_wire::{Fault, GameId, Notice};

use crate::rig::{NOON, Rig, game_file, moment};

fn page(rig: &Rig, skip: u32, take: u32, deleted: bool) -> Vec<GameId> {
    let shelf = rig.call(GetShelf { skip, take, deleted }).unwrap();
    shelf.cards.into_iter().map(|card| card.id).collect()
}

#[test]
fn unfinished_games_come_first_and_then_the_latest() {
    let rig = Rig::new();
    let mut ids = Vec::new();
    for _ in 0..4 {
        rig.device().now += 1;
        ids.insert(0, rig.begun_game());
    }
    rig.device().now += 1;
    ids.push(rig.finished_game());
    for rig in [&rig.restarted(), &rig] {
        assert_eq!(
            [2, 0, 4, 6].map(|skip| page(rig, skip, 2, false)),
            [&ids[2..4], &ids[..2], &ids[4..], &[]]
        );
        assert_eq!(rig.shelf().total, 5);
    }
}

#[test]
fn a_deleted_game_can_be_brought_back_after_a_restart() {
    let rig = Rig::new();
    let id = rig.begun_game();
    let view = rig.view();
    rig.call(DeleteGame { id: id.clone() }).unwrap();
    for rig in [&rig.restarted(), &rig] {
        let (welcome, shelf) = (rig.welcome(), rig.shelf());
        assert_eq!((welcome.resume, welcome.opened), (None, None));
        assert_eq!((shelf.total, shelf.deleted), (0, 1));
        assert_eq!(page(rig, 0, 9, true), std::slice::from_ref(&id));
        assert_eq!(rig.call(ContinueGame { id: id.clone() }), Err(Fault::NoSuchGame));
        rig.call(RestoreGame { id: id.clone() }).unwrap();
        assert_eq!(moment(&rig.restarted().open(&id).view), moment(&view));
    }
}

#[test]
fn a_name_is_kept_whether_or_not_the_game_is_on_the_table() {
    let rig = Rig::new();
    let name = "Zoë's <b>\"best\"</b> 🦒";
    for id in [rig.begun_game(), rig.begun_game()] {
        rig.call(RenameGame { id: id.clone(), name: name.into() }).unwrap();
        assert_eq!(rig.call(RenameGame { id, name: "x".repeat(41) }), Err(Fault::NameTooLong));
    }
    rig.step();
    let cards = rig.restarted().shelf().cards;
    assert_eq!(Vec::from_iter(cards.iter().map(|card| &card.name)), [name; 2]);
}

#[test]
fn a_clock_that_jumps_loses_nothing() {
    let rig = Rig::new();
    for (games, now) in (1..).zip([NOON, u64::MAX, 0, NOON - 1]) {
        rig.device().now = now;
        let id = rig.begun_game();
        let (view, later) = (rig.view(), rig.restarted());
        assert_eq!(later.welcome().resume.unwrap().id, id);
        assert_eq!(moment(&later.open(&id).view), moment(&view));
        assert_eq!(later.shelf().total, games);
    }
}

#[test]
fn the_start_and_an_action_touch_no_other_game() {
    let rig = Rig::new();
    let (other, last) = (rig.begun_game(), rig.begun_game());
    let rig = rig.restarted();
    rig.write(&game_file(&other), "damage that any reader would report");
    let files = rig.files();
    assert_eq!((rig.welcome().notices, rig.open(&last).notices), (vec![], vec![]));
    assert_eq!(rig.files(), files);
    assert_eq!(rig.step().notices, []);
    assert_eq!(rig.shelf().notices, [Notice::GameRecovered]);
}

#[test]
fn a_copied_file_is_a_game_of_its_own_and_strange_files_are_ignored() {
    let rig = Rig::new();
    let (id, copy) = (rig.begun_game(), GameId("copy".into()));
    let bytes = rig.files()[&game_file(&id)].clone();
    for name in ["games/copy.json", "games/My Copy.json", "games/.DS_Store"] {
        rig.write(name, &bytes);
    }
    assert_eq!(rig.shelf().total, 2);
    rig.open(&copy);
    rig.step();
    assert_eq!(rig.files()[&game_file(&id)], bytes);
}

#[test]
fn paging_reads_the_folder_again_only_when_that_has_changed() {
    let rig = Rig::new();
    let bytes = {
        let id = rig.begun_game();
        rig.files()[&game_file(&id)].clone()
    };
    let set_time = |seconds| {
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        std::fs::File::open(rig.path("games")).unwrap().set_modified(time).unwrap();
    };
    set_time(1);
    assert_eq!(rig.shelf().total, 1);
    rig.write("games/copy.json", bytes);
    set_time(1);
    assert_eq!(rig.shelf().total, 1);
    set_time(2);
    assert_eq!(rig.shelf().total, 2);
}
