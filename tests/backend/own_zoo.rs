//! Where a person's residents stand, and which stickers a game has to reveal.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;
use zoo_wire::calls::{GetNewStickers, PlaceResidents, RemoveProfile};
use zoo_wire::family::{Picture, ProfileId};
use zoo_wire::night::Mode;
use zoo_wire::own_zoo::{Places, Spot};
use zoo_wire::{Fault, Title};

use crate::fixtures::v1;
use crate::play::plan;
use crate::rig::Rig;

/// Ben has a crocodile, an elephant, a monkey, a panda, a penguin and a zebra. Gran has the lion.
fn with_stickers() -> Rig {
    let rig = Rig::new();
    rig.take_in(fs::read(v1().with_file_name("v2").join("backup.txt")).unwrap()).unwrap();
    rig
}

fn places(spots: &[(&str, u8)]) -> Places {
    spots.iter().map(|&(sticker, spot)| (sticker.into(), Spot(spot))).collect()
}

fn place(rig: &Rig, name: &str, spots: &[(&str, u8)]) -> Result<(), Fault> {
    rig.call(PlaceResidents { id: rig.profile(name).id, places: places(spots) }).map(drop)
}

fn news(rig: &Rig) -> Vec<Vec<String>> {
    rig.call(GetNewStickers {}).unwrap().into_iter().map(Vec::from_iter).collect()
}

#[test]
fn each_person_has_their_own_places_and_they_outlast_a_restart() {
    let rig = with_stickers();
    assert_eq!(rig.profile("Ben").zoo, Places::new());
    place(&rig, "Ben", &[("zebra", 0), ("panda", 71), ("monkey", 5)]).unwrap();
    place(&rig, "Gran", &[("lion", 0)]).unwrap();
    // Two change places, and a third takes the spot of one who is not named.
    place(&rig, "Ben", &[("zebra", 71), ("panda", 0)]).unwrap();
    place(&rig, "Ben", &[("penguin", 5)]).unwrap();

    let rig = rig.restarted();
    assert_eq!(rig.profile("Ben").zoo, places(&[("zebra", 71), ("panda", 0), ("penguin", 5)]));
    assert_eq!(rig.profile("Gran").zoo, places(&[("lion", 0)]));
}

#[test]
fn an_impossible_place_is_refused_and_changes_nothing() {
    let rig = with_stickers();
    place(&rig, "Ben", &[("zebra", 3)]).unwrap();
    let before = rig.files();
    for impossible in [("lion", 1), ("", 1), ("panda", 72), ("panda", 4)] {
        assert_eq!(place(&rig, "Ben", &[("zebra", 4), impossible]), Err(Fault::BadPlan));
    }
    let stranger = PlaceResidents { id: ProfileId("nobody".into()), places: Places::new() };
    assert_eq!(rig.call(stranger), Err(Fault::Stale));
    assert_eq!((rig.files(), rig.profile("Ben").zoo), (before, places(&[("zebra", 3)])));
}

#[test]
fn an_impossible_place_in_a_file_costs_only_that_place() {
    let rig = with_stickers();
    let (mut file, ben) = (rig.json("progress.json"), rig.profile("Ben"));
    file.as_object_mut().unwrap().remove("checksum");
    file["profiles"][1]["zoo"] = json!({ "lion": 1, "monkey": 2, "panda": 2, "zebra": 200 });
    rig.write("progress.json", file.to_string());

    let rig = rig.restarted();
    assert_eq!(rig.welcome().notices, []);
    let opened = rig.profile("Ben");
    assert_eq!((opened.progress, opened.zoo), (ben.progress, places(&[("monkey", 2)])));
}

#[test]
fn a_backup_brings_the_places_and_moves_nobody_who_has_one() {
    let (old, empty, used) = (with_stickers(), Rig::new(), with_stickers());
    place(&old, "Ben", &[("zebra", 1), ("panda", 2), ("monkey", 3)]).unwrap();
    place(&used, "Ben", &[("zebra", 9), ("penguin", 2)]).unwrap();
    for rig in [&empty, &used] {
        rig.take_in(old.export(None)).unwrap();
    }
    assert_eq!(empty.restarted().profile("Ben"), old.profile("Ben"));
    assert_eq!(
        used.restarted().profile("Ben").zoo,
        places(&[("zebra", 9), ("penguin", 2), ("monkey", 3)])
    );
}

#[test]
fn a_sticker_is_news_in_the_game_that_first_earned_it_until_it_has_moved_in() {
    let rig = Rig::new();
    assert_eq!(rig.call(GetNewStickers {}), Err(Fault::NoSuchGame));
    let (anna, ben) = (rig.add_profile("Anna", Picture::Fox), rig.add_profile("Ben", Picture::Cat));
    let first = rig.won_night(1, &[&anna]);
    assert_eq!(news(&rig), [vec!["snowman"], vec![], vec![], vec![]]);
    let second = rig.won_night(1, &[&anna, &ben]);
    assert_eq!(news(&rig), [vec![], vec!["snowman"], vec![], vec![]]);

    let rig = rig.restarted();
    rig.open(&first);
    assert_eq!(news(&rig)[0], ["snowman"]);
    place(&rig, "Anna", &[("snowman", 40)]).unwrap();
    assert!(news(&rig).concat().is_empty());
    rig.open(&second);
    assert_eq!(news(&rig)[1], ["snowman"]);
    rig.call(RemoveProfile { id: ben.id }).unwrap();
    assert!(news(&rig).concat().is_empty());
}

#[test]
fn animals_from_before_a_restart_are_revealed_with_the_rest_and_a_guest_gets_none() {
    let rig = with_stickers();
    let gran = rig.profile("Gran");
    let play_until_she_gains = |_| {
        let id = rig.seat(plan(Title::Panic, Mode::Pro), &[&gran]).unwrap().sitting.id;
        let has_gained = || rig.profile("Gran").progress != gran.progress;
        while !has_gained() && rig.step().view.ending.is_none() {}
        has_gained().then_some(id)
    };
    let id = (0..100).find_map(play_until_she_gains).expect("a new animal");
    let rig = rig.restarted();
    rig.open(&id);
    assert!(rig.play(5000).ending.is_some());

    let gained = &rig.profile("Gran").progress.animals - &gran.progress.animals;
    assert_eq!(rig.call(GetNewStickers {}), Ok(vec![gained, BTreeSet::new()]));
}
