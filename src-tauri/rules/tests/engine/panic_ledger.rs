//! The referee of Zoo Panic: reasons, named animals, and corrections.

use rand::seq::IndexedRandom;
use zoo_rules::companion::panic::{Books, Setup, TROPHIES};
use zoo_rules::panic::ANIMALS;
use zoo_rules::panic::ledger::{Claim, Entry, Ledger, Objection};
use zoo_rules::{Game, Refusal, Seat, Unwatched};

use crate::companion::refusal;
use crate::samples::{Sample, lots, play, play_out};

fn after(own_die: bool, entries: &str) -> Ledger {
    let mut ledger = Ledger::start(&Setup { seats: 3, first: Seat(0), own_die }).unwrap();
    play(&mut ledger, entries);
    ledger
}

#[test]
fn plain_entries_give_what_they_gave_in_release_1() {
    for seed in 0..100 {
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
    use Objection::*;
    let cases = [
        ("set trophies 0 22", Claim::Trophy, GameOver),
        ("roll 1, end", Claim::Car, RollFirst),
        ("roll 1, trophy", Claim::Trophy, OneTrophy),
        ("roll 1, car, end, roll 1, car, end, roll 1", Claim::Car, TwoCars),
        ("set trophies 0 20, set finished 1 yes", Claim::Driving(Seat(1)), Finished),
        ("set trophies 0 19", Claim::Finished(Seat(1)), AnimalsLeft),
    ];
    for (made, claim, objection) in cases {
        assert!(after(false, made).objections().contains(&(claim, objection)), "{objection}");
    }
    assert_eq!(cases.map(|it| it.2), Objection::ALL);
}

#[test]
fn a_finish_is_possible_once_the_others_can_carry_the_rest_and_can_be_taken_back() {
    assert!(refusal(&after(true, "set trophies 0 19"), "set finished 1 yes").is_some());
    let mut ledger = after(true, "set trophies 0 20, set finished 1 yes");
    assert!(refusal(&ledger, "set finished 2 yes").is_some());
    play(&mut ledger, "set finished 1 no, end");
    assert_eq!(ledger.seat(), Seat(1));
}

#[test]
fn a_trophy_and_its_keepers_finish_count_in_either_order() {
    let [first, second] = ["trophy, finish 0", "finish 0, late trophy"]
        .map(|turn| after(true, &format!("set trophies 1 19, {turn}")).scene());
    assert_eq!((first.keepers[0].trophies, &first), (1, &second));
}

#[test]
fn the_double_is_offered_from_the_turn_after_the_car_until_the_keeper_has_arrived() {
    let mut ledger = after(true, "car");
    let mut offered = vec![ledger.may_double()];
    for entries in ["end, end, end", "trophy", "end, end, end", "car"] {
        play(&mut ledger, entries);
        offered.push(ledger.may_double());
    }
    assert_eq!(offered, [false, true, false, true, false]);
}

#[test]
fn a_trophy_has_one_name_and_an_animal_comes_home_once() {
    let named =
        |ledger: &Ledger| Vec::from_iter(ledger.named().iter().map(|&it| ANIMALS[it as usize]));
    assert_eq!(refusal(&after(true, "end"), "name zebra"), Some(Refusal::NotNow));
    let mut ledger = after(true, "trophy, name zebra, name lion, end, trophy");
    assert_eq!(refusal(&ledger, "name lion"), Some(Refusal::NotNow));
    play(&mut ledger, "name zebra");
    assert_eq!(named(&ledger), ["lion", "zebra"]);
    play(&mut ledger, "set trophies 1 0");
    assert_eq!(named(&ledger), ["lion"]);
}

#[test]
fn a_roll_stays_with_its_turn_when_that_is_given_back() {
    let mut ledger = after(false, "roll 2, car, end, roll 5");
    let shown = ["set turn 0", "end", "set turn 0", "set turn 1", "set turn 2"].map(|entry| {
        play(&mut ledger, entry);
        (ledger.scene().die.map(|it| it.pips()), ledger.scene().double)
    });
    assert_eq!(shown, [Some(2), Some(5), Some(2), Some(5), None].map(|die| (die, None)));
}

#[test]
fn a_finish_that_is_taken_back_returns_the_car_if_one_is_free() {
    let drives = |between: &str| {
        let entries = format!("car, set trophies 1 20, finish 0, {between}set finished 0 no");
        after(true, &entries).scene().keepers[0].driving
    };
    assert_eq!(["", "set driving 1 yes, set driving 2 yes, "].map(drives), [true, false]);
}

#[test]
fn the_race_is_decided_once_nobody_can_draw_level() {
    assert_eq!(after(true, "set trophies 2 11").uncatchable(), None);
    assert_eq!(after(true, "set trophies 2 12").uncatchable(), Some(Seat(2)));
    let over = after(true, "set trophies 2 12, set trophies 0 10");
    assert_eq!(over.scene().winners[..], [Seat(2)]);
}

#[test]
fn no_run_of_corrections_loses_a_trophy_or_leaves_the_books_stuck() {
    let of_seat = |seat| {
        let counts = [0, 1, 2, 7, 19, 255].map(|count| format!("set trophies {seat} {count}"));
        let switches = ["driving", "finished"]
            .map(|what| ["yes", "no"].map(|answer| format!("set {what} {seat} {answer}")));
        [&counts[..], switches.as_flattened(), &[format!("set turn {seat}")]].concat()
    };
    let texts = (0..5).flat_map(of_seat).chain(ANIMALS.map(|it| format!("name {it}")));
    let corrections = Vec::from_iter(texts.map(|text| {
        let entry: Entry = text.parse().unwrap();
        assert_eq!(entry.to_string(), text);
        entry
    }));
    for seed in 0..300 {
        let rng = &mut lots(seed);
        let mut ledger = Ledger::start(&Books::setup(rng)).unwrap();
        for _ in 0..120 {
            let before = ledger.clone();
            if ledger.apply(*corrections.choose(rng).unwrap(), &mut Unwatched).is_err() {
                assert_eq!(ledger, before, "seed {seed}");
                play_out(&mut ledger, 1, rng, |_| {});
            }
            let scene = ledger.scene();
            let won: u8 = scene.keepers.iter().map(|it| it.trophies).sum();
            assert_eq!(won + scene.trophies_left, TROPHIES, "seed {seed}");
            assert!(ledger.named().len() <= won.into(), "seed {seed}");
            assert!(scene.keepers.iter().filter(|it| it.driving).count() <= 2, "seed {seed}");
        }
        play_out(&mut ledger, 5000, rng, |_| {});
        assert!(ledger.is_over(), "seed {seed}");
    }
}
