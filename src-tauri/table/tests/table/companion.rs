use zoo_table::Table;
use zoo_wire::night::{Friend, Mode};
use zoo_wire::*;

use crate::family::Family;
use crate::support::*;

fn offers(table: &Table) -> Vec<Offer> {
    let Choices::Companion(offers) = view(table).choices else { panic!("not the companion") };
    offers
}

#[test]
fn ending_a_turn_rolls_for_the_next_and_both_are_undone_together() {
    let mut table = begun(&companion(plan(Title::Panic, 2)), 0);
    assert_eq!(try_act(&mut table, Act::EndTurn), Err(NOT_NOW));
    play(&mut table, Act::RollDie);
    let before = view(&table);
    play(&mut table, Act::EndTurn);
    let Scene::PanicCompanion(scene) = view(&table).scene else { panic!() };
    assert_eq!((scene.seat, scene.die.is_some(), actions(&table).len()), (Seat(1), true, 3));
    let mut table = reopened(&table);
    play(&mut table, Act::Undo);
    assert_eq!(view(&table), before);
}

#[test]
fn with_their_own_die_the_app_never_rolls() {
    let mut table = begun(&companion(Plan { own_die: true, ..plan(Title::Panic, 2) }), 0);
    assert!(offers(&table).iter().all(|offer| offer.act != Act::RollDie));
    Family::finish(&mut table, 0, |_, _, _| {});
    assert!(actions(&table).iter().all(|text| !text.starts_with("roll")));
    assert_eq!(view(&table).ending.unwrap().rolls, None);
}

#[test]
fn a_finished_evening_earns_nothing_and_can_be_undone_to_its_start() {
    for plan in [plan(Title::Panic, 3), night(Mode::Pro, 3), night(Mode::Coop, 2)] {
        let mut table = begun(&companion(plan), 1);
        let mut views = vec![view(&table)];
        Family::finish(&mut table, 1, |table, act, _| match act {
            Act::Undo => drop(views.pop()),
            _ => views.push(view(table)),
        });
        let ending = views.pop().unwrap().ending.unwrap();
        assert!(ending.praise.is_empty() && ending.code.is_none() && table.earned().is_empty());
        while let Some(earlier) = views.pop() {
            play(&mut table, Act::Undo);
            assert_eq!(view(&table), earlier);
        }
        assert!(actions(&table).is_empty() && !view(&table).may_undo);
    }
}

#[test]
fn only_the_modes_own_entries_are_listed() {
    let acts = |plan| -> Vec<Act> {
        offers(&begun(&companion(plan), 0)).iter().map(|offer| offer.act).collect()
    };
    let friends = Friend::ALL.map(|friend| Act::NoteFriend { friend });
    let plain = [&friends[..], &[Act::NoteArrival, Act::EndTurn, Act::StopRace]].concat();
    assert_eq!(acts(Plan { keep_backpacks: false, ..night(Mode::Beginner, 2) }), plain);
    let coop = acts(night(Mode::Coop, 2));
    assert_eq!(coop.len(), 12);
    assert!(coop.contains(&Act::NoteRotation) && !coop.contains(&Act::StopRace));

    let table = begun(&companion(night(Mode::Pro, 2)), 0);
    assert!(offers(&table).contains(&Offer { act: friends[0], refusal: Some(Refusal::CannotPay) }));
}
