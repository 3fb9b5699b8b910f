//! The director, on real books of Zoo Panic.

use zoo_wire::any::Act;
use zoo_wire::panic::ANIMALS;
use zoo_wire::panic::companion::{Correction, PanicCompanion};
use zoo_wire::{GamePlan, Seat, Seating};

use super::books::word;
use crate::games::panic::calls;
use crate::play::rehearsal::{Rehearsal, Rehearsed, plan};
use crate::play::{Effect, Input, Show};

impl Rehearsed for PanicCompanion {
    fn some_move(_: &Show<Self>, _: usize) -> Act {
        Act::EndTurn
    }
}

fn companion(own_die: bool) -> Rehearsal<PanicCompanion> {
    let mut plan = GamePlan { seating: Seating::Companion, ..plan::<PanicCompanion>(&[None; 3]) };
    plan.options.panic.own_die = own_die;
    Rehearsal::new(plan)
}

#[test]
fn the_companion_keeps_a_turns_quick_entries_and_none_for_the_next_player() {
    let mut it = companion(true);
    for act in [Act::NoteTrophy, Act::EndTurn, Act::EndTurn, Act::NoteTrophy] {
        it.input(Input::Act(act));
    }
    it.settle();
    assert_eq!(it.table.save().record.actions, ["trophy", "end"]);
}

#[test]
fn each_undo_belongs_to_whoever_made_that_entry() {
    let mut it = companion(true);
    it.play_until(|it| it.show().seat() == Seat(2));
    for undoer in [Some(Seat(1)), Some(Seat(0))] {
        assert_eq!(it.show().details.undoer, undoer);
        it.input(Input::Act(Act::Undo));
        it.settle();
    }
    assert!(!it.show().view.may_undo);
}

#[test]
fn the_prompt_follows_the_car_from_its_taking_to_its_parking() {
    let mut it = companion(false);
    let round = [Act::EndTurn; 3];
    assert_eq!(it.prompt_after(&[Act::RollDie, Act::NoteCar]), t!("books-car-is-yours"));
    let driving = it.prompt_after(&round);
    let pips = it.show().scene.die.unwrap().pips();
    assert!(driving.ends_with(&format!("drive {pips} or {} spaces.", 2 * pips)), "{driving}");
    assert_eq!(it.prompt_after(&[Act::NoteHomecoming]), t!("books-park-now"));
    assert!(!it.prompt_after(&[Act::NoteCar]).contains("drive"));
    assert!(!it.prompt_after(&round).contains("drive"));
}

#[test]
fn with_their_own_die_the_double_is_not_offered_a_turn_early() {
    let mut it = companion(true);
    assert_eq!(it.prompt_after(&[Act::NoteCar]), t!("books-car-is-yours"));
    assert!(it.prompt_after(&[Act::EndTurn; 3]).ends_with("You may drive double."));
}

#[test]
fn a_named_animal_calls_out_and_is_the_one_that_comes_home() {
    let mut it = companion(true);
    let animal = ANIMALS.iter().position(|&it| it == "lion").unwrap() as u8;
    it.prompt_after(&[Act::NoteHomecoming]);
    it.log.clear();
    it.prompt_after(&[Act::NameAnimal { animal }]);
    assert_eq!(Vec::from_iter(it.show().at_home().map(word)), ["lion"]);
    let roar = calls::of("lion");
    assert!(it.log.iter().any(|it| matches!(it, Effect::Sound(sound) if sound.recipe == roar)));
}

#[test]
fn undo_and_corrections_say_what_they_did() {
    let mut it = companion(false);
    it.prompt_after(&[Act::RollDie, Act::NoteHomecoming, Act::EndTurn]);
    assert_eq!(it.remark_after(Act::Undo), "“Next player” is taken back.");
    assert_eq!(it.remark_after(Act::Undo), "“An animal is home” is taken back.");
    let correction = Correction::Trophies(Seat(1), 4);
    let name = it.show().name(Seat(1));
    assert_eq!(
        it.remark_after(Act::CorrectPanic { correction }),
        format!("Put right. {name}, trophies: 4.")
    );
}
