//! Tonight's visitor (N45). How often it is won is tested with `zoo-lab simulate visitor`.

use std::collections::BTreeSet;

use zoo_rules::night::journey::visitor::{Played, RECENT, tonight};
use zoo_rules::night::journey::{Help, JourneyNight, Outing, nights};
use zoo_rules::{Game, Seat};

fn results(pitch: u8, wins: usize, losses: usize) -> Vec<Played> {
    (0..wins + losses).map(|game| Played { pitch, won: game < wins }).collect()
}

fn pitch(results: &[Played]) -> u8 {
    tonight(results, 2027, 1, 1).night.pitch
}

#[test]
fn wins_raise_the_pitch_a_little_and_losses_lower_it() {
    assert_eq!(pitch(&[]), 0);
    assert_eq!(
        [(10, 0), (7, 3), (4, 6)].map(|(won, lost)| pitch(&results(10, won, lost))),
        [12, 10, 6]
    );
    assert_eq!(pitch(&results(u8::MAX, 5, 0)), 24);
}

#[test]
fn only_recent_results_count() {
    let recent = results(8, RECENT - 3, 3);
    assert_eq!(pitch(&[results(2, 0, 30), recent.clone()].concat()), pitch(&recent));
}

#[test]
fn each_day_has_its_own_deal_and_the_date_never_changes_the_pitch() {
    let results = results(9, 7, 3);
    let visit = |day| tonight(&results, 2027, 3, day);
    let deals = (1..=31).map(|day| visit(day).setup(1, Seat(0), Help::NONE).unwrap().deal);
    assert_eq!(BTreeSet::from_iter(deals).len(), 31);
    assert!(BTreeSet::from_iter((1..=31).map(|day| visit(day).night.creature)).len() > 1);
    assert_eq!(visit(5), visit(5));
    assert_eq!(tonight(&[], 2027, 3, 5).night.creature, visit(5).night.creature);
    assert_eq!(tonight(&results, 2031, 8, 2).night.pitch, visit(5).night.pitch);
}

#[test]
fn a_visit_is_like_the_night_of_its_pitch_and_ends_at_the_visitors_home() {
    let marks = |night: &JourneyNight| {
        let places = night.components.maps[&night.creature].iter();
        let places =
            places.flat_map(|id| night.components.locations.iter().find(|it| it.id == *id));
        Vec::from_iter(places.map(|place| (place.treasure, place.blizzard)))
    };
    let nights = nights();
    for (model, day) in nights.iter().flat_map(|night| (1..=6).map(move |day| (night, day))) {
        let visit = tonight(&results(model.pitch, 7, 3), 2027, 3, day);
        assert_eq!((marks(&visit.night), &visit.night.twists), (marks(model), &model.twists));
        let own = nights.iter().find(|night| night.creature == visit.night.creature).unwrap();
        assert_eq!(visit.night.home(), own.home());
        Outing::start(&visit.setup(2, Seat(1), Help::NONE).unwrap()).unwrap();
    }
}
