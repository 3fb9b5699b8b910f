use zoo_wire::own_zoo::{Ground, Places, Spot};

use super::plot::Plot;
use super::visit::{Gesture, Happening, Thing, Visit};
use crate::screens::catalog::Sticker;
use crate::screens::nature::{Food, Nature, Trick};

fn sticker(picture: &str, home: Ground, is_earned: bool) -> Sticker {
    let nature = Nature { home, size: 100, food: Food::Fish, trick: Trick::Leap, call: None };
    let (picture, name, how_to_win) = (picture.into(), picture.into(), String::new());
    Sticker { picture, name, is_earned, nature, how_to_win, emblem: "sun" }
}

fn places(spots: &[(&str, u8)]) -> Places {
    spots.iter().map(|&(sticker, spot)| (sticker.into(), Spot(spot))).collect()
}

/// A seal on spot 0 and a crab on spot 1. The hint is on spot 7.
fn visit() -> Visit {
    let stickers = [("seal", true), ("crab", true), ("eel", false), ("cod", false)];
    let stickers = stickers.map(|(picture, is_earned)| sticker(picture, Ground::Shore, is_earned));
    Visit::new(Plot::new(&stickers, &places(&[("seal", 0), ("crab", 1)])))
}

fn after(gestures: &[Gesture]) -> Visit {
    let mut visit = visit();
    gestures.iter().for_each(|&gesture| visit.take(gesture));
    visit
}

#[test]
fn it_opens_on_a_newcomer_and_the_next_of_each_game_waits_there() {
    let stickers = [
        sticker("old", Ground::Savannah, true),
        sticker("older", Ground::Savannah, true),
        sticker("new", Ground::Glade, true),
        sticker("next", Ground::Shore, false),
        sticker("later", Ground::Shore, false),
        Sticker { emblem: "moon", ..sticker("other", Ground::Clouds, false) },
    ];
    let plot = Plot::new(&stickers, &places(&[("old", 12), ("older", 13)]));
    assert_eq!((plot.opening, &plot.newcomers[..]), (Ground::Glade, &["new".to_owned()][..]));
    let hints = (0..=u8::MAX).map(Spot).filter(|&spot| plot.has_hint(spot));
    let hints = hints.map(|spot| (&*plot.at(spot).unwrap().picture, spot.ground().unwrap()));
    assert_eq!(Vec::from_iter(hints), [("next", Ground::Glade), ("other", Ground::Glade)]);

    let again = Plot::new(&stickers, &plot.places());
    assert_eq!((again.opening, again.places()), (Ground::Jungle, plot.places()));
}

#[test]
fn a_full_ground_sends_newcomers_elsewhere_and_takes_nobody_more() {
    let crowd = Vec::from_iter((0..60).map(|it| sticker(&it.to_string(), Ground::Shore, true)));
    let mut visit = Visit::new(Plot::new(&crowd, &Places::new()));
    let before = visit.plot.places();
    assert_eq!(before.len(), crowd.len());
    visit.take(Gesture::Send(Thing::Resident(Spot(71)), Ground::Shore));
    assert_eq!((visit.latest, visit.plot.places()), (Some(Happening::NoRoom), before));
}

#[test]
fn a_second_tap_moves_only_to_a_free_spot() {
    let tap = |spot| Gesture::Tap(Spot(spot));
    let moved = after(&[tap(0), tap(1), tap(30), tap(31)]);
    assert_eq!(moved.plot.places(), places(&[("seal", 0), ("crab", 30)]));
    let on_the_hint = after(&[tap(0), tap(7)]);
    assert_eq!(on_the_hint.latest, Some(Happening::Sought(Spot(7))));
    assert_eq!(on_the_hint.plot.places(), visit().plot.places());
}

#[test]
fn a_drop_on_another_resident_swaps_the_two_and_one_in_place_does_nothing() {
    let drop = |from, to| after(&[Gesture::Drop(Thing::Resident(Spot(from)), Spot(to))]);
    assert_eq!(drop(0, 1).plot.places(), places(&[("seal", 1), ("crab", 0)]));
    assert_eq!((drop(0, 0).latest, drop(7, 2).latest), (None, None));
}

#[test]
fn food_is_given_in_either_order_but_not_to_one_who_is_out_of_sight() {
    let (seal, fish) = (Gesture::Tap(Spot(0)), Gesture::TapFood(Food::Fish));
    let cake = Gesture::TapFood(Food::Cake);
    assert_eq!(after(&[cake, seal]).latest, Some(Happening::Refused(Spot(0), Food::Cake)));
    for gestures in [&[seal, fish][..], &[fish, seal], &[cake, seal, fish]] {
        assert_eq!(after(gestures).latest, Some(Happening::Ate(Spot(0))));
    }
    let mut elsewhere = after(&[seal]);
    elsewhere.in_view = Ground::Jungle;
    elsewhere.take(fish);
    assert_eq!(elsewhere.latest, Some(Happening::Took(Food::Fish)));
}
