//! The director, on real books of Night at the Zoo.

use zoo_wire::any::Act;
use zoo_wire::night::companion::{Correction, Entry, NightCompanion};
use zoo_wire::night::{Colour, Friend, Gust, Mode, Shift};
use zoo_wire::{GamePlan, Seat, Seating};

use super::set_up;
use crate::play::Show;
use crate::play::rehearsal::{Rehearsal, Rehearsed, plan};

impl Rehearsed for NightCompanion {
    fn some_move(_: &Show<Self>, _: usize) -> Act {
        Act::EndTurn
    }
}

fn companion(mode: Mode) -> Rehearsal<NightCompanion> {
    let mut plan = GamePlan { seating: Seating::Companion, ..plan::<NightCompanion>(&[None; 3]) };
    (plan.options.night.mode, plan.options.night.keep_backpacks) = (mode, true);
    Rehearsal::new(plan)
}

fn note(entry: Entry) -> Act {
    Act::NoteEntry { entry }
}

#[test]
fn the_prompt_follows_the_race_from_the_first_arrival_to_its_decision() {
    let mut it = companion(Mode::Beginner);
    let [first, second] = [0, 1].map(|seat| it.show().name(Seat(seat)));
    assert_eq!(it.prompt_after(&[note(Entry::Arrive)]), t!("books-arrived", name = first));
    assert_eq!(it.prompt_after(&[Act::EndTurn]), t!("books-last-chance", name = second));
    assert_eq!(it.prompt_after(&[Act::EndTurn; 2]), t!("race-won", name = second));
}

#[test]
fn it_prompts_the_beasts_move_and_the_boards_turn() {
    assert!(companion(Mode::Coop).prompt().contains("move the Beast one step"));
    let mut it = companion(Mode::Pro);
    assert!(it.prompt().ends_with("move the Beast!"));
    let at_the_top = Act::CorrectNight { correction: Correction::Storm(4) };
    assert_eq!(it.prompt_after(&[at_the_top, Act::EndTurn]), t!("books-turn-board-pro"));
    let turned = [note(Entry::Rotate), note(Entry::Arrive)];
    for acts in [&turned[..], &[Act::EndTurn], &[Act::EndTurn]] {
        assert!(it.prompt_after(acts).contains("move the Beast"), "{}", it.prompt());
    }
}

#[test]
fn a_friend_who_is_entered_first_asks_for_the_treasure() {
    let mut it = companion(Mode::Beginner);
    assert_eq!(it.prompt_after(&[note(Entry::Ask(Friend::Owl))]), t!("books-owed"));
    let price = [Colour::Red, Colour::Blue].map(|colour| note(Entry::Take(colour)));
    assert_eq!(it.prompt_after(&price), t!("books-go-on"));
    assert_eq!(it.show().backpack(Seat(0)).total(), 0);
}

#[test]
fn less_storm_in_a_calm_asks_for_the_storm() {
    let mut it = companion(Mode::Advanced);
    assert_eq!(it.prompt_after(&[note(Entry::Dragon(Shift::Down))]), t!("books-owed-storm"));
    assert_eq!(it.prompt_after(&[note(Entry::Gust(Gust::Blizzard))]), t!("books-owed"));
}

#[test]
fn the_walk_through_reads_each_mission_and_ends_with_who_went_to_bed_latest() {
    for (mode, missions) in [(Mode::Beginner, 3), (Mode::Pro, 3), (Mode::Coop, 1)] {
        let it = companion(mode);
        let words = Vec::from_iter(set_up::steps(it.show()).into_iter().map(|step| step.words));
        let players = &it.show().players[..missions];
        let read = players.iter().map(|it| t!("creature.mission" - it.mission));
        let end = Vec::from_iter(read.chain([t!("setup-first" - "night")]));
        assert_eq!(words[0], t!("books-tiles" - mode));
        assert!(words.ends_with(&end), "{words:?}");
    }
}
