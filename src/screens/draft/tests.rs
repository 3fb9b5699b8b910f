use zoo_wire::family::{Age, Picture, Profile, ProfileId, Traits, Who};
use zoo_wire::typed::Player;
use zoo_wire::{Hue, Level, MapLength, Side};

use super::*;

const TITLE: Title = Title::ALL[0];
const PHONE: Bearing = Bearing { bottom: Side::ShortNear, is_tablet: false };
const TABLET: Bearing = Bearing { bottom: Side::LongNear, is_tablet: true };

fn first_time(bearing: Bearing) -> GamePlan {
    opening(TITLE, None, &State::default(), bearing)
}

fn each<T>(plan: &GamePlan, field: fn(&Player) -> T) -> Vec<T> {
    plan.players.iter().map(field).collect()
}

fn four_at_a_tablet() -> GamePlan {
    let mut plan = first_time(TABLET);
    (0..5).for_each(|_| add(&mut plan, Sitter::Newcomer, &Family::default(), TABLET));
    plan
}

#[test]
fn the_first_two_sit_opposite_with_the_first_at_the_bottom() {
    assert_eq!(each(&first_time(PHONE), |p| p.picture), [Picture::Fox, Picture::Cat]);
    assert_eq!(each(&first_time(PHONE), |p| p.side), [Side::ShortNear, Side::ShortFar]);
    assert_eq!(each(&first_time(TABLET), |p| p.side), [Side::LongNear, Side::LongFar]);
}

#[test]
fn a_tablet_lies_on_the_table_unless_the_family_passes_it() {
    let (on_a_phone, mut state) = (first_time(PHONE), State::default());
    let on_a_tablet = |state: &State| opening(TITLE, Some(&on_a_phone), state, TABLET);
    assert_eq!(on_a_phone.seating, Seating::Pass);
    assert_eq!(on_a_tablet(&state).seating, Seating::Table);
    state.settings.pass_the_tablet = true;
    assert_eq!(on_a_tablet(&state).seating, Seating::Pass);
}

#[test]
fn a_fifth_player_is_not_added() {
    assert_eq!(each(&four_at_a_tablet(), |p| p.hue), Hue::ALL);
}

#[test]
fn two_share_a_long_side_and_a_third_swaps() {
    use Side::{LongFar, LongNear, ShortFar, ShortNear};
    let mut plan = four_at_a_tablet();
    Player::move_to(&mut plan.players, 2, LongNear);
    assert_eq!(each(&plan, |p| p.side), [LongNear, ShortNear, LongNear, ShortFar]);
    Player::move_to(&mut plan.players, 1, LongNear);
    Player::move_to(&mut plan.players, 0, LongFar);
    assert_eq!(each(&plan, |p| p.side), [LongFar, LongNear, ShortNear, ShortFar]);
}

#[test]
fn the_usual_seats_go_clockwise_and_those_chosen_by_hand_stay() {
    let mut plan = four_at_a_tablet();
    assert_eq!(each(&plan, |p| p.side), Side::CLOCKWISE);
    remove(&mut plan, 0);
    assert_eq!(each(&plan, |p| p.side), Side::CLOCKWISE[..3]);

    let mut plan = first_time(TABLET);
    Player::move_to(&mut plan.players, 1, Side::ShortFar);
    add(&mut plan, Sitter::Newcomer, &Family::default(), TABLET);
    assert_eq!(each(&plan, |p| p.side), [Side::LongNear, Side::ShortFar, Side::LongFar]);
    assert_eq!([0, 1, 2].map(|seat| turns_before(&plan, seat)), [0, 2, 1]);
}

#[test]
fn computer_players_of_one_level_differ_in_name_and_face() {
    crate::text::load_english();
    for level in Level::ALL {
        let mut plan = four_at_a_tablet();
        (1..4).for_each(|seat| set_bot(&mut plan, seat, level));
        mend(&mut plan, &Family::default(), TABLET);
        for look in [crate::names::player, crate::names::player_art] {
            assert_eq!(std::collections::BTreeSet::from_iter(each(&plan, look)).len(), 4);
        }
    }
}

#[test]
fn the_companion_has_no_computer_players() {
    let mut plan = first_time(PHONE);
    set_bot(&mut plan, 1, Level::Hard);
    plan.seating = Seating::Companion;
    mend(&mut plan, &Family::default(), PHONE);
    assert_eq!(people(&plan), 2);
}

#[test]
fn the_same_player_begins_when_another_leaves() {
    let mut plan = four_at_a_tablet();
    plan.first = Seat(3);
    remove(&mut plan, 0);
    assert_eq!(plan.players[plan.first.index()].picture, Picture::Rabbit);
}

/// Anna is a little one, and she and Cleo both like pink.
fn with_a_family() -> (GamePlan, State) {
    let member = |(name, picture, hue): (&str, _, _)| {
        Profile::new(
            ProfileId(name.into()),
            Traits { name: name.into(), hue, ..Traits::new(picture) },
        )
    };
    let looks = [
        ("Anna", Picture::Whale, Hue::Pink),
        ("Ben", Picture::Fox, Hue::Orange),
        ("Cleo", Picture::Cat, Hue::Pink),
    ];
    let mut profiles = looks.map(member);
    profiles[0].traits.set_age(Age::Little);
    let family = Family { profiles: profiles.into(), ..Family::default() }.into();
    let state = State { family, ..State::default() };
    (opening(TITLE, None, &state, PHONE), state)
}

fn names(plan: &GamePlan) -> Vec<String> {
    each(plan, |player| player.name.clone())
}

#[test]
fn the_family_sits_down_with_their_colours_and_maps_as_far_as_those_are_free() {
    let (mut plan, State { family, .. }) = with_a_family();
    toggle(&mut plan, &family.profiles[2], &family, PHONE);
    assert_eq!(names(&plan), ["Anna", "Ben", "Cleo"]);
    assert_eq!(each(&plan, |p| p.hue), [Hue::Pink, Hue::Orange, Hue::Green]);
    assert_eq!(
        each(&plan, |p| p.length),
        [MapLength::Tiny, MapLength::Standard, MapLength::Standard]
    );
}

#[test]
fn two_taps_exchange_two_people_in_either_order() {
    for taps in [[1, 2], [2, 1]] {
        let (mut plan, State { family, .. }) = with_a_family();
        taps.into_iter().for_each(|who| toggle(&mut plan, &family.profiles[who], &family, PHONE));
        assert_eq!(names(&plan), ["Anna", "Cleo"]);
    }
}

#[test]
fn another_picture_leaves_a_child_who_she_is() {
    let (mut plan, State { family, .. }) = with_a_family();
    set_picture(&mut plan, 0, Picture::Rabbit, &family);
    let Player { name, picture, who, .. } = &plan.players[0];
    assert_eq!(
        (&**name, *picture, who),
        ("Anna", Picture::Rabbit, &Who::Profile(ProfileId("Anna".into())))
    );
}

#[test]
fn a_guest_looks_like_none_of_the_family() {
    let (mut plan, State { family, .. }) = with_a_family();
    sit(&mut plan, 1, Sitter::Guest, &family);
    add(&mut plan, Sitter::Guest, &family, PHONE);
    assert_eq!(each(&plan, |p| p.picture), [Picture::Whale, Picture::Dog, Picture::Rabbit]);
    assert_eq!(names(&plan), ["Anna", "", ""]);
}

#[test]
fn last_times_players_come_back_as_they_now_are_unless_they_were_removed() {
    let (last, mut state) = with_a_family();
    let profiles = &mut std::rc::Rc::make_mut(&mut state.family).profiles;
    profiles[0].traits.name = "Annie".into();
    profiles.remove(1);
    assert_eq!(names(&opening(TITLE, Some(&last), &state, PHONE)), ["Annie", "Cleo"]);
}

#[test]
fn the_lesson_goes_to_the_child() {
    let (mut plan, mut state) = with_a_family();
    plan.players.swap(0, 1);
    assert_eq!(learner(&plan, &state.family, false), 1);
    let profiles = &mut std::rc::Rc::make_mut(&mut state.family).profiles;
    profiles[0].lessons.insert(TITLE);
    assert_eq!(learner(&plan, &state.family, false), 0);

    let (mut strangers, nobody) = (four_at_a_tablet(), Family::default());
    strangers.first = Seat(3);
    assert_eq!([false, true].map(|youngest| learner(&strangers, &nobody, youngest)), [0, 3]);
    strangers.players[2].length = MapLength::Short;
    assert_eq!(learner(&strangers, &nobody, true), 2);
}

#[test]
fn a_newcomer_who_has_had_a_lesson_since_comes_back_as_herself() {
    let (mut last, state) = with_a_family();
    last.players[0].who = Who::Newcomer;
    let back = opening(TITLE, Some(&last), &state, PHONE);
    assert_eq!(back.players[0].who, Who::Profile(ProfileId("Anna".into())));
}
