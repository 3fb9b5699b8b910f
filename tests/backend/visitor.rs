//! Tonight's visitor. How often one is won is tested with `zoo-lab simulate visitor`.

use zoo_wire::calls::{GetVisitor, NextGame};
use zoo_wire::family::Profile;
use zoo_wire::night::outing::{CREATURES, OutingStage, Stage};
use zoo_wire::{Date, Fault, GamePlan, Quest, Title, Visitor};

use crate::quests::*;
use crate::rig::Rig;

const fn march(day: u8) -> Date {
    Date { year: 2027, month: 3, day }
}

fn visitor(rig: &Rig, host: &Profile, day: u8) -> Visitor {
    rig.call(GetVisitor { id: Some(host.id.clone()), date: march(day) }).unwrap()
}

fn visit(host: &Profile, day: u8) -> GamePlan {
    GamePlan { quest: Some(Quest::Visit(march(day))), ..plan_for(Title::Night, &[host]) }
}

#[test]
fn a_visit_is_as_announced_and_earns_a_sticker_but_no_star() {
    let (rig, anna) = with_anna();
    let announced = visitor(&rig, &anna, 1);
    assert_eq!(rig.call(GetVisitor { id: None, date: march(1) }).as_ref(), Ok(&announced));
    assert_eq!((announced.look.in_play, announced.is_won), (Stage::Tiles, false));
    let stage: OutingStage = rig.deal(visit(&anna, 1)).unwrap().sitting.stage.try_into().unwrap();
    let places = stage.maps[0].places.iter().map(|place| stage.places[place.index()].art.clone());
    assert_eq!(
        (&stage.maps[0].creature, places.collect()),
        (&announced.look.creature, announced.look.places.clone())
    );

    let view = rig.win_night();
    let ending = view.ending.unwrap();
    assert_eq!((ending.stars, ending.code, view.onward), (None, None, None));
    let rig = rig.restarted();
    assert_eq!(visitor(&rig, &anna, 1), Visitor { is_won: true, ..announced.clone() });
    assert!(!visitor(&rig, &anna, 2).is_won);
    let progress = rig.profile("Anna").progress;
    assert_eq!((progress.stars.len(), progress.missions), (0, [announced.look.creature].into()));
    assert_eq!(rig.family().habits.plans().count(), 0);
}

#[test]
fn wins_bring_harder_visits_and_days_away_change_nothing() {
    let (rig, anna) = with_anna();
    for day in 1..=3 {
        rig.deal(visit(&anna, day)).unwrap();
        rig.win_night();
    }
    let rules = |day| {
        let look = visitor(&rig, &anna, day).look;
        (look.in_play, look.places.len(), look.twists)
    };
    assert_eq!(rules(4).0, Stage::Whole);
    assert_eq!(rules(4), rules(31));
}

#[test]
fn an_old_hand_begins_higher_and_a_second_try_is_as_hard_but_shuffled_anew() {
    let (rig, anna) = with_stars(&CREATURES[5..9]);
    let announced = visitor(&rig, &anna, 1);
    assert_eq!(announced.look.in_play, Stage::Whole);
    let deal = || rig.record(&rig.on_table().sitting.id)["deal"].take();
    let [first, begun_again] = [(); 2].map(|()| rig.deal(visit(&anna, 1)).map(|_| deal()).unwrap());
    assert_eq!(first, begun_again);
    for _ in 0..3 {
        let revision = rig.lose().revision;
        rig.call(NextGame { revision, aid: None }).unwrap();
        assert_ne!(deal(), first);
    }
    assert_eq!(visitor(&rig, &anna, 1), announced);
    assert!(visitor(&rig, &anna, 2).look.places.len() < announced.look.places.len());
    assert!(rig.journey(&[&anna]).nights.iter().all(|night| !night.standing.offers_help));
}

#[test]
fn a_day_that_does_not_exist_has_no_visitor_and_nor_has_zoo_panic() {
    let (rig, anna) = with_anna();
    assert_eq!(rig.call(GetVisitor { id: None, date: march(32) }), Err(Fault::BadPlan));
    assert_eq!(rig.deal(visit(&anna, 0)), Err(Fault::BadPlan));
    assert_eq!(rig.deal(GamePlan { title: Title::Panic, ..visit(&anna, 1) }), Err(Fault::BadPlan));
}
