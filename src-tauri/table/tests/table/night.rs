use serde_json::json;
use zoo_wire::night::{Colour, Friend, Mode, Treasures, Wish};
use zoo_wire::*;

use crate::support::*;

const RED_AND_BLUE: [&str; 4] = ["flip 3", "flip 1", "take red", "take blue"];

#[test]
fn useful_treasure_is_collected_and_put_back_piece_by_piece() {
    let mut table = open(night_after(&night(Mode::Beginner, 2), &["flip 3"]));
    assert!(play(&mut table, flip(1)).len() >= 3);
    assert_eq!(actions(&table), RED_AND_BLUE);

    assert_eq!(play(&mut table, Act::Undo), []);
    assert_eq!(night_choices(&table).takes, [Colour::Blue]);
    let mut table = reopened(&table);
    play(&mut table, Act::Undo);
    assert_eq!(night_choices(&table).takes, [Colour::Red, Colour::Blue]);
    assert_eq!(try_act(&mut table, Act::Undo), Err(NOT_NOW), "a flip stands");

    play(&mut table, Act::TakeTreasure { colour: Colour::Blue });
    play(&mut table, Act::EndTurn);
    assert_eq!(actions(&table), ["flip 3", "flip 1", "take blue", "end"]);
    assert!(!view(&table).may_undo, "so does the end of a turn");
}

#[test]
fn a_real_choice_of_treasure_is_asked_once() {
    let one_turn = ["flip 2", "flip 5", "take yellow", "take yellow", "end"];
    let mut json = night_after(&night(Mode::Coop, 1), &one_turn);
    json["record"]["components"]["backpack"] = json!(3);
    let mut table = open(json);
    play(&mut table, flip(3));
    play(&mut table, flip(1));
    let choices = night_choices(&table);
    assert!(choices.must_pick && choices.end);
    assert_eq!(choices.takes, [Colour::Red, Colour::Blue]);
    play(&mut table, Act::TakeTreasure { colour: Colour::Red });
    assert!(!night_choices(&table).must_pick);
    play(&mut table, Act::Undo);
    assert!(night_choices(&table).must_pick);
}

#[test]
fn a_friend_who_cannot_be_asked_says_what_is_missing() {
    let friends =
        night_choices(&open(night_after(&night(Mode::Advanced, 2), &RED_AND_BLUE))).friends;
    let yellow = |yellow| Treasures { yellow, ..Treasures::default() };
    let choice = |friend, refusal, missing| FriendChoice { friend, refusal, missing };
    let expected = [
        choice(Friend::Owl, None, yellow(0)),
        choice(Friend::Dragon, Some(Refusal::CannotPay), yellow(1)),
        choice(Friend::Toad, Some(Refusal::CannotPay), yellow(2)),
    ];
    assert_eq!(friends, expected);
}

#[test]
fn the_dragon_can_be_undone_but_not_the_owl() {
    let blue_and_yellow = ["flip 1", "flip 2", "take blue", "take yellow"];
    let mut table = open(night_after(&night(Mode::Beginner, 2), &blue_and_yellow));
    let before = view(&table);
    play(&mut table, Act::AskDragon { wish: Wish::Swap(cell(9), cell(4)) });
    assert_eq!(actions(&table)[4], "dragon 4 9");
    play(&mut table, Act::Undo);
    assert_eq!(view(&table), before);

    let mut table = open(night_after(&night(Mode::Beginner, 2), &RED_AND_BLUE));
    play(&mut table, Act::AskOwl { cells: [cell(4), cell(9)] });
    assert!(!view(&table).may_undo);
}

#[test]
fn the_owls_secret_lasts_for_the_turn() {
    let mut table = open(night_after(&night(Mode::Beginner, 2), &RED_AND_BLUE));
    assert_eq!(table.peek_owl(), Err(NOT_NOW));
    let beats = play(&mut table, Act::AskOwl { cells: [cell(14), cell(15)] });
    let looked = night::Event::OwlLooked { cells: [cell(14), cell(15)], shown: None };
    assert_eq!(beats.last().unwrap().event, Event::Night(looked));
    assert!(night_choices(&table).peek && view(&table).others_look_away);
    assert_eq!(
        reopened(&table).peek_owl().unwrap().map(|sight| sight.tile),
        [night::Tile::Storm; 2]
    );
    play(&mut table, Act::EndTurn);
    assert_eq!((night_choices(&table).peek, table.peek_owl()), (false, Err(NOT_NOW)));
}

#[test]
fn a_bots_owl_is_shown_only_by_the_coop_event() {
    for mode in [Mode::Advanced, Mode::Coop] {
        let asked = [&RED_AND_BLUE[..], &["owl 14 15"]].concat();
        let json = night_after(&with_bot(night(mode, 2), 0, Level::Hard), &asked);
        let save = zoo_table::Save::from_json(json).unwrap();
        let mut table = zoo_table::Table::open(save, NOW + 3600).unwrap();
        assert_eq!((night_choices(&table).peek, table.peek_owl()), (false, Err(NOT_NOW)));
        let last = table.remind_us().unwrap().beats.pop().unwrap().event;
        let Event::Night(night::Event::OwlLooked { shown, .. }) = last else { panic!("{last:?}") };
        assert_eq!(shown.is_some(), mode == Mode::Coop);
    }
}

#[test]
fn bots_race_on_only_while_a_person_does() {
    let idle = ["flip 14", "flip 15", "end"];
    let steps =
        [["flip 0", "flip 1", "end"], ["flip 0", "flip 1", "end"], ["flip 1", "flip 2", "end"]];
    let played: Vec<&str> =
        steps.into_iter().flat_map(|step| [step, idle, idle]).flatten().collect();
    let one_bot = with_bot(night(Mode::Beginner, 3), 1, Level::Hard);
    for (plan, stops) in [(one_bot.clone(), false), (with_bot(one_bot, 2, Level::Easy), true)] {
        let mut json = night_after(&plan, &played);
        json["record"]["components"]["maps"]["unicorn-short"] = json!(["gate", "lake", "big-rock"]);
        let mut table = open(json);
        play(&mut table, Act::PlayBot);
        assert_eq!(view(&table).ending.is_some(), stops);
    }
}
