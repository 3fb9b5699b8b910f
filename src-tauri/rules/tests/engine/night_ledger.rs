//! The referee of Night at the Zoo: entries in any order, reasons, and corrections.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use zoo_rules::companion::night::{Books, Entry as Told, Setup};
use zoo_rules::night::ledger::{Entry, Ledger, Objection};
use zoo_rules::night::{Colour, Mode, Outcome, Treasures};
use zoo_rules::{Game, Refusal, Seat, Unwatched};

use crate::companion::{night_setup, refusal};
use crate::samples::{Sample, lots, play, play_out};

fn ledger(mode: Mode, seats: u8) -> Ledger {
    Ledger::start(&Setup { keep_backpacks: true, ..night_setup(mode, seats) }).unwrap()
}

fn after(mode: Mode, entries: &str) -> Ledger {
    let mut ledger = ledger(mode, 3);
    play(&mut ledger, entries);
    ledger
}

fn orders<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let beginning_with = |first: usize| {
        let rest = [&items[..first], &items[first + 1..]].concat();
        orders(&rest).into_iter().map(move |order| [vec![items[first]], order].concat())
    };
    if items.is_empty() {
        vec![vec![]]
    } else {
        (0..items.len()).flat_map(beginning_with).collect()
    }
}

/// Enters each as the app does.
fn enter(ledger: &mut Ledger, entries: &[Told]) -> Result<(), Refusal> {
    entries
        .iter()
        .try_for_each(|&it| ledger.apply(ledger.plainest(Entry::Late(it)), &mut Unwatched))
}

#[test]
fn two_storm_tiles_and_less_storm_leave_the_dial_at_3_in_any_order() {
    let mut start = Ledger::start(&night_setup(Mode::Advanced, 2)).unwrap();
    play(&mut start, "storm tile, storm tile, end");
    for order in orders(&["storm tile", "storm tile", "dragon down"]) {
        let mut ledger = start.clone();
        enter(&mut ledger, &Vec::from_iter(order.iter().map(|it| it.parse().unwrap()))).unwrap();
        play(&mut ledger, "end");
        assert_eq!((ledger.scene().storm.level, ledger.scene().rotating), (3, false), "{order:?}");
    }
}

#[test]
fn a_turn_that_the_rules_allow_gives_the_same_books_in_every_order() {
    let mut longest = 0;
    for seed in 0..300 {
        let rng = &mut lots(seed);
        let mut start = Ledger::start(&Books::setup(rng)).unwrap();
        play_out(&mut start, rng.random_range(0..30), rng, |_| {});
        while !start.is_over() && start.apply(Entry::Late(Told::End), &mut Unwatched).is_err() {
            play(&mut start, "rotate");
        }
        // The frozen books judge a turn rightly when its tiles come before its friend.
        let (mut books, mut turn) = (start.books().clone(), Vec::new());
        let kinds: [fn(&Told) -> bool; 3] = [
            |it| matches!(it, Told::Gust(_)),
            |it| matches!(it, Told::Take(_)),
            |it| matches!(it, Told::Ask(_) | Told::Dragon(_)),
        ];
        for kind in [0, 0, 1, 1, 2].map(|it| kinds[it]) {
            if let Some(&entry) = Vec::from_iter(books.legal().into_iter().filter(kind)).choose(rng)
            {
                books.apply(entry, &mut Unwatched).unwrap();
                turn.push(entry);
            }
        }
        longest = longest.max(turn.len());
        for order in orders(&turn) {
            let mut ledger = start.clone();
            assert_eq!(enter(&mut ledger, &order), Ok(()), "seed {seed}: {order:?}");
            assert_eq!(ledger.scene(), books.scene(), "seed {seed}: {order:?}");
        }
    }
    assert_eq!(longest, 5);
}

#[test]
fn plain_entries_give_what_they_gave_in_release_1() {
    for seed in 0..200 {
        let rng = &mut lots(seed);
        let setup = Books::setup(rng);
        let (mut books, mut ledger) =
            (Books::start(&setup).unwrap(), Ledger::start(&setup).unwrap());
        for entry in play_out(&mut books.clone(), 400, rng, |_| {}) {
            let text = entry.to_string();
            assert_eq!(play(&mut ledger, &text), play(&mut books, &text), "seed {seed}");
            assert_eq!(ledger.scene(), books.scene(), "seed {seed}");
        }
    }
}

#[test]
fn each_objection_names_its_rule() {
    use Mode::*;
    use Objection::*;
    let full = "take red, take red, end, end, end, take red, take red, end, end, end, take red";
    let cases = [
        (Coop, "arrive", "end", GameOver),
        (Beginner, "end", "storm tile", NotInThisMode),
        (Advanced, "set storm 4, end", "take red", BoardFirst),
        (Advanced, "end", "rotate", NoRotation),
        (Advanced, "storm blizzard", "storm blizzard", OneBlizzard),
        (Advanced, "storm blizzard", "storm tile", NotBoth),
        (Pro, "storm tile", "storm tile", NoMoreStorms),
        (Advanced, "set storm 3, late dragon up", "storm tile", PastTheTop),
        (Advanced, "take red, take blue", "take red", TwoTreasures),
        (Advanced, &format!("set box 4 5 16 red blue yellow, {full}"), "take red", BackpackFull),
        (Advanced, "late owl", "take yellow", OwesAFriend),
        (Advanced, "late owl", "toad", OneFriend),
        (Advanced, "take yellow, take yellow", "owl", CannotPay),
        (Advanced, "arrive", "arrive", Arrived),
        (Advanced, "arrive, end", "stop", RaceOpen),
    ];
    for (mode, made, text, objection) in cases {
        let ledger = after(mode, made);
        assert!(ledger.objections().contains(&(text.parse().unwrap(), objection)), "{objection}");
        assert_eq!(refusal(&ledger, &format!("late {text}")), Some(objection.into()));
    }
    assert_eq!(BTreeSet::from(cases.map(|it| it.3.word())).len(), Objection::ALL.len());
}

#[test]
fn a_correction_changes_its_own_count_and_no_other() {
    let start = after(Mode::Advanced, "take red, storm tile, end, take blue, end");
    let corrected = |text| {
        let mut ledger = start.clone();
        play(&mut ledger, text);
        ledger.scene()
    };
    let mut expected = [(); 4].map(|()| start.scene());
    expected[0].seat = Seat(0);
    expected[1].storm.level = 3;
    expected[2].backpacks[0] = Treasures::from_iter([Colour::Red; 3]);
    expected[3].places[1] = Some(1);
    assert_eq!(
        ["set turn 0", "set storm 3", "set red 0 3", "set place 1 1"].map(corrected),
        expected
    );
    assert_eq!(corrected("set place 1 1, set place 1 0"), start.scene());
    for impossible in
        ["turn 2", "turn 3", "storm 0", "storm 5", "sunrise 3", "red 0 99", "place 0 4"]
    {
        assert!(refusal(&start, &format!("set {impossible}")).is_some(), "{impossible}");
    }
}

#[test]
fn a_corrected_sunrise_and_a_corrected_arrival_end_the_game_as_real_ones_do() {
    let lost = after(Mode::Coop, "set sunrise 1, end");
    assert_eq!(lost.scene().outcome, Some(Outcome::Lost));
    let mut race = after(Mode::Beginner, "end, set place 0 1");
    assert!(!race.is_decided());
    play(&mut race, "end, end");
    assert!(race.is_decided() && race.seat() == Seat(1));
    play(&mut race, "set place 1 2, set place 2 3");
    assert_eq!(race.scene().outcome, Some(Outcome::Finished));
}

#[test]
fn the_winning_round_follows_a_corrected_turn_and_a_late_arrival() {
    let cases = [
        ("end, end, end, end, set place 2 1", true),
        ("end, end, end, set place 0 1", true),
        ("end, end, end, end, set place 0 1", false),
        ("arrive, end, end, end, set turn 2", false),
        ("arrive, end, end, end, set turn 2, set turn 1", true),
        ("end, arrive, end, set turn 0", true),
        ("arrive, end, end, end, set place 0 0", false),
        ("arrive, end, set place 1 2", true),
    ];
    for (entries, is_decided) in cases {
        assert_eq!(after(Mode::Beginner, entries).is_decided(), is_decided, "{entries}");
    }
    let shared = after(Mode::Beginner, "arrive, end, end, end, set turn 2, arrive");
    assert_eq!(shared.scene().places[..], [Some(1), None, Some(1)]);
}

#[test]
fn a_turn_that_is_given_back_is_not_lost_to_the_sunrise() {
    let left = |entries| after(Mode::Coop, entries).scene().turns_left.unwrap();
    let corrected = ["set turn 2", "end, end, set turn 1", "end, end, set turn 1, set turn 2"];
    assert_eq!(corrected.map(left), [15, 14, 13]);
}

#[test]
fn a_dial_that_is_turned_back_needs_no_turn_of_the_board() {
    let mut ledger = after(Mode::Advanced, "set storm 4, end, set storm 2");
    assert!(!ledger.scene().rotating);
    play(&mut ledger, "end");
    assert_eq!((ledger.seat(), ledger.scene().storm.level), (Seat(1), 2));
}

#[test]
fn another_box_applies_at_once_and_takes_nothing_away() {
    let mut ledger = after(Mode::Coop, "take red, take red, end, take red, set storm 3, end");
    let left = ledger.scene().turns_left.unwrap();
    let longer = ledger.my_box().beast_cells + 2;
    play(&mut ledger, &format!("set box 6 2 {longer} red blue yellow"));
    let scene = ledger.scene();
    assert_eq!((scene.storm.level, scene.storm.top, scene.turns_left), (3, 6, Some(left + 2)));
    assert_eq!(refusal(&ledger, "late take blue"), Some(Refusal::BackpackFull));
    play(&mut ledger, "late owl");
    assert_eq!(ledger.scene().backpacks[0], Treasures::from_iter([Colour::Red; 2]));
    assert!(refusal(&ledger, "set box 4 2 16 red+red+red blue yellow").is_some());
}

#[test]
fn no_run_of_corrections_leaves_the_books_stuck_or_a_text_unreadable() {
    let numbers = |verb: &'static str| (0..6).map(move |number| format!("{verb} {number}"));
    let pairs = ["red", "blue", "place"].into_iter().flat_map(numbers);
    let pairs = pairs.flat_map(|start| (0..5).map(move |count| format!("{start} {count}")));
    let boxes = ["box 2 2 4 red red+blue yellow", "box 9 10 32 red+red+blue blue yellow"];
    let singles = ["turn", "storm", "sunrise"].into_iter().flat_map(numbers);
    let texts = singles.chain(pairs).chain(boxes.map(String::from)).map(|it| format!("set {it}"));
    let corrections = Vec::from_iter(texts.map(|text| {
        let entry: Entry = text.parse().unwrap();
        assert_eq!(entry.to_string(), text);
        entry
    }));
    for seed in 0..200 {
        let rng = &mut lots(seed);
        let mut ledger = Ledger::start(&Books::setup(rng)).unwrap();
        for _ in 0..60 {
            let before = ledger.clone();
            if ledger.apply(*corrections.choose(rng).unwrap(), &mut Unwatched).is_err() {
                assert_eq!(ledger, before, "seed {seed}");
                play_out(&mut ledger, 1, rng, |_| {});
            }
            let storm = ledger.scene().storm;
            assert!((1..=storm.top).contains(&storm.level), "seed {seed}");
        }
        play_out(&mut ledger, 5000, rng, |_| {});
        assert!(ledger.is_over(), "seed {seed}");
    }
}
