use std::collections::BTreeMap;

use zoo_table::{Table, album, merge_progress};
use zoo_wire::companion::MyBox;
use zoo_wire::night::Mode;
use zoo_wire::*;

use crate::family::Family;
use crate::support::*;

fn starred(face: Face, creature: &str, stars: u8) -> BTreeMap<Face, Progress> {
    [(face, Progress { stars: [(creature.into(), stars)].into(), ..Progress::default() })].into()
}

fn first_night() -> Plan {
    with_bot(Plan { night: Some(1), ..night(Mode::Pro, 3) }, 2, Level::Hard)
}

fn finished(plan: &Plan) -> Table {
    let mut table = begun(plan, 1);
    Family::finish(&mut table, 1, |_, _, _| {});
    table
}

#[test]
fn a_won_night_gives_every_person_its_stars_and_its_sticker() {
    let table = finished(&first_night());
    let View { scene: Scene::Night(scene), ending: Some(ending), .. } = view(&table) else {
        panic!()
    };
    let stars = zoo_rules::campaign::nights()[0].stars(scene.turns_left.unwrap() - 1);
    assert_eq!((ending.stars, ending.winners.len()), (Some(stars), 3));
    let each = Progress {
        stars: [("snowman".into(), stars)].into(),
        missions: ["snowman".into()].into(),
        ..Progress::default()
    };
    assert_eq!(table.earned(), [(Face::Fox, each.clone()), (Face::Cat, each)].into());
}

#[test]
fn a_known_deal_or_a_lost_night_earns_no_star() {
    let code = Deal::Code(view(&finished(&first_night())).ending.unwrap().code.unwrap());
    for deal in [code, Deal::Tonight(Date { year: 2030, month: 1, day: 1 })] {
        let table = finished(&Plan { deal, ..first_night() });
        let ending = view(&table).ending.unwrap();
        assert_eq!((ending.stars, ending.winners.len()), (Some(0), 3));
        assert!(table.earned()[&Face::Fox].stars.is_empty());
    }
    let mut lost = saved(&open(scenario("night-coop-is-lost-at-sunrise")));
    (lost["night"], lost["inherited"]) = (1.into(), 0.into());
    let lost = open(lost);
    let ending = view(&lost).ending.unwrap();
    assert_eq!((ending.stars, ending.winners, lost.earned()), (Some(0), vec![], [].into()));
}

#[test]
fn one_persons_star_opens_the_next_night() {
    let fault = |night, progress| {
        let plan = Plan { night: Some(night), ..first_night() };
        Table::new(&plan, &MyBox::default(), &progress, NOW, &mut rng(0)).err()
    };
    assert_eq!(fault(2, starred(Face::Cat, "snowman", 1)), None);
    assert_eq!(fault(3, starred(Face::Cat, "snowman", 3)), Some(Fault::NightLocked));
    assert_eq!(fault(2, starred(Face::Cat, "snowman", 0)), Some(Fault::NightLocked));
    let of_the_bots_face = starred(Face::Dog, "snowman", 3);
    assert_eq!(fault(2, of_the_bots_face), Some(Fault::NightLocked));
}

#[test]
fn people_get_a_sticker_for_each_trophy_and_each_arrival() {
    let table = finished(&with_bot(plan(Title::Panic, 2), 1, Level::Easy));
    let Scene::Panic(scene) = view(&table).scene else { panic!() };
    assert_eq!(table.earned().keys().collect::<Vec<_>>(), [&Face::Fox]);
    assert_eq!(table.earned()[&Face::Fox].animals.len(), usize::from(scene.keepers[0].trophies));

    let table = finished(&night(Mode::Beginner, 4));
    let Scene::Night(scene) = view(&table).scene else { panic!() };
    for (player, place) in table.sitting().players.iter().zip(scene.places) {
        let missions = table.earned().remove(&player.face).map(|earned| earned.missions);
        assert_eq!(missions, place.map(|_| [player.mission.to_string()].into()));
    }
}

#[test]
fn a_bare_record_earns_only_what_is_played_after_it_came() {
    let mut json = scenario("panic-whole-game");
    assert!(open(json.clone()).earned().is_empty());
    let last = json["record"]["actions"].as_array_mut().unwrap().pop().unwrap();
    let mut table = open(json);
    play(&mut table, walk(last.as_str().unwrap()["move ".len()..].parse().unwrap()));
    let earned = reopened(&table).earned();
    assert_eq!(earned.values().map(|earned| earned.animals.len()).collect::<Vec<_>>(), [1]);
}

#[test]
fn merging_keeps_the_best_and_says_whether_it_grew() {
    let mut kept = BTreeMap::new();
    let grew =
        [2, 2, 1, 3].map(|stars| merge_progress(&mut kept, &starred(Face::Fox, "bat", stars)));
    assert_eq!(grew, [true, false, false, true]);
    assert!(!merge_progress(&mut kept, &[(Face::Pig, Progress::default())].into()));
    assert_eq!(kept, starred(Face::Fox, "bat", 3));
}

#[test]
fn the_album_lists_the_nights_and_those_who_have_earned_something() {
    let mut progress = starred(Face::Fox, "bat", 3);
    progress.insert(Face::Pig, Progress::default());
    let Album { nights, players } = album(&progress);
    assert_eq!((nights.len(), players), (12, starred(Face::Fox, "bat", 3)));
    let places: Vec<&str> = nights.iter().flat_map(|night| &night.places).map(|id| &**id).collect();
    assert!(places.len() >= 36 && places.iter().all(|id| PLACES.contains(id)));
}
