use zoo_wire::family::{Age, Picture, Profile, ProfileId, Traits, Who};
use zoo_wire::typed::Player;
use zoo_wire::{Hue, Length, Level, Side};

use super::*;

const TITLE: Title = Title::ALL[0];
const PHONE: Size = Size { width: 360, height: 640 };
const TABLET: Size = Size { width: 1180, height: 820 };

fn first_time(window: Size) -> GamePlan {
    opening(TITLE, None, &State::default(), window)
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
    claim(&mut plan, 1, |p| &mut p.side, LongNear, LongNear.room());
    assert_eq!(each(&plan, |p| p.side), [LongNear, LongNear, ShortNear, ShortFar]);
    claim(&mut plan, 2, |p| &mut p.side, LongNear, LongNear.room());
    claim(&mut plan, 0, |p| &mut p.side, LongFar, LongFar.room());
    assert_eq!(each(&plan, |p| p.side), [LongFar, ShortNear, LongNear, ShortFar]);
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
    assert_eq!(each(&plan, |p| p.length), [Length::Short, Length::Standard, Length::Standard]);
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
