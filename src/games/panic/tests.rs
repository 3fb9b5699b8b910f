//! The director, on real games of Zoo Panic.

use zoo_wire::any::Act;
use zoo_wire::panic::{Event, Lead, PanicGame, Zoo, rescue};
use zoo_wire::{GamePlan, Level, Seat, Speed};

use super::show::Panic;
use super::{calls, cues, team};
use crate::play::rehearsal::{Rehearsal, Rehearsed, plan};
use crate::play::{Effect, Input, suite};

impl Rehearsed for PanicGame {
    fn some_move(panic: &Panic, _: usize) -> Act {
        let choices = panic.choices();
        let nearest = choices.landings.iter().min_by_key(|landing| match landing.lead {
            Lead::Towards { steps, .. } => steps,
            _ => 0,
        });
        match choices.parks.first() {
            Some(&space) => Act::ParkCar { space },
            None if choices.roll => Act::RollDie,
            None => Act::MoveKeeper { space: nearest.map(|landing| landing.space) },
        }
    }
}

suite::run_for!(PanicGame);

mod with_one_shared_keeper {
    use super::*;

    suite::run_without_tips_for!(PanicGame, |plan| share(plan, Zoo::Small));
}

mod with_two_shared_keepers {
    use super::*;

    suite::run_without_tips_for!(PanicGame, |plan| share(plan, Zoo::Full));
}

fn share(plan: &mut GamePlan, zoo: Zoo) {
    (plan.options.panic.together, plan.options.panic.zoo) = (true, zoo);
}

fn alone(zoo: Zoo) -> Rehearsal<PanicGame> {
    let mut plan = plan::<PanicGame>(&[None]);
    share(&mut plan, zoo);
    Rehearsal::new(plan)
}

#[test]
fn each_space_in_reach_shows_a_die_that_is_left_and_the_keeper_walks_that_far() {
    let mut it = alone(Zoo::Small);
    for _ in 0..10 {
        it.play_until(|it| !it.show().choices().landings.is_empty());
        let space = it.show().choices().landings.last().unwrap().space;
        let (_, die) = team::dice::for_space(it.show(), space).unwrap();
        it.input(Input::Act(Act::MoveKeeper { space: Some(space) }));
        it.answer();
        let Some(Event::Walked(route)) = it.show().zoo_event() else { unreachable!("no walk") };
        assert_eq!(route.way.len(), usize::from(die.pips()));
    }
}

#[test]
fn the_second_keeper_is_named_when_the_die_is_passed() {
    let mut it = alone(Zoo::Full);
    it.play_until(|it| it.show().event() == Some(&rescue::Event::DiePassed));
    assert_eq!(it.prompt(), "The other die is for Bo!");
}

#[test]
fn the_narrator_mentions_the_visitors_five_times_in_a_lost_game_and_a_screen_reader_every_turn() {
    let mut it = alone(Zoo::Small);
    while it.show().view.ending.is_none() {
        let choices = it.show().choices();
        let dawdle = choices.landings.iter().find(|it| matches!(it.lead, Lead::Towards { .. }));
        match dawdle.map(|landing| Some(landing.space)) {
            Some(space) => it.input(Input::Act(Act::MoveKeeper { space })),
            None => it.tap(),
        };
        it.settle();
    }
    assert!(team::is_lost(it.show()));
    let (mut said, mut announced) = (0, 0);
    for effect in &it.log {
        match effect {
            Effect::Say(words) | Effect::SayNext(words) if words.contains("bus") => said += 1,
            Effect::Announce(words) if words.starts_with("The bus") => announced += 1,
            _ => {}
        }
    }
    assert_eq!((said, announced), (5, 30));
}

#[test]
fn a_keeper_walks_space_by_space() {
    let mut it = Rehearsal::<PanicGame>::new(plan::<PanicGame>(&[None, None]));
    let way = |it: &Rehearsal<PanicGame>| match it.show().zoo_event() {
        Some(Event::Walked(route)) => route.way.clone(),
        _ => Vec::new(),
    };
    it.play_until(|it| way(it).len() > 2);
    for space in way(&it) {
        assert_eq!((it.show().own.walker.map(|walker| walker.at), it.millis()), (Some(space), 230));
        it.time_up();
    }
    it.time_up();
    assert_eq!(it.show().own.walker, None);
}

#[test]
fn a_computer_player_leaves_three_seconds_to_undo_at_any_speed_and_in_any_hurry() {
    let mut it = Rehearsal::<PanicGame>::new(plan::<PanicGame>(&[None, Some(Level::Easy)]));
    it.settings.speed = Speed::Quick;
    it.play_until(|it| it.show().view.bot_to_play && it.show().view.may_undo);
    it.input(Input::Hurry);
    it.play_until(|it| it.show().playing.is_none());
    assert!(it.millis() >= 3000);
    assert_eq!(it.show().details.undoer, Some(Seat(0)));

    it.input(Input::Act(Act::Undo));
    it.settle();
    assert!(it.show().seat() == Seat(0) && !it.show().choices().landings.is_empty());
}

#[test]
fn an_animal_calls_when_it_is_found_and_when_it_comes_home() {
    let mut it = Rehearsal::<PanicGame>::new(plan::<PanicGame>(&[None, None]));
    for is_home in [false, true] {
        let animal = |it: &Rehearsal<PanicGame>| match it.show().zoo_event() {
            Some(&Event::Found { animal, .. }) if !is_home => Some(animal),
            Some(&Event::CameHome { animal, .. }) if is_home => Some(animal),
            _ => None,
        };
        it.play_until(|it| animal(it).is_some());
        let call = calls::of(it.show().word(animal(&it).unwrap())).unwrap();
        let cue = cues::cue(it.show(), it.show().zoo_event().unwrap());
        assert_eq!(cue.sound.unwrap().recipe, Some(call));
    }
}
