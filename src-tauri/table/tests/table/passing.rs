//! Briefings, hand-overs and reels.

use zoo_table::{Save, Table};
use zoo_wire::night::Mode;
use zoo_wire::*;

use crate::support::*;

const HOUR: u64 = 3600;
const TURN: [&str; 3] = ["flip 14", "flip 15", "end"];

fn after_turns(plan: &Plan, turns: usize) -> Table {
    open(night_after(plan, &TURN.repeat(turns)))
}

fn turns_in(reel: &Reel) -> usize {
    let begins_one = |beat: &&Beat| {
        matches!(
            beat.event,
            Event::Night(night::Event::TurnBegan(_)) | Event::Panic(panic::Event::TurnBegan(_))
        )
    };
    reel.beats.iter().filter(begins_one).count()
}

fn opened_at(table: &Table, now: u64) -> Table {
    Table::open(table.save().clone(), now).unwrap()
}

#[test]
fn night_and_the_companions_begin_with_a_briefing() {
    let briefs = |plan: Plan| view(&try_new(&plan, 0).unwrap()).briefing;
    for title in Title::ALL {
        assert_eq!(briefs(plan(title, 2)), title == Title::Night);
        assert!(briefs(companion(plan(title, 2))));
        assert!(!briefs(Plan { deal: Deal::Lesson, ..plan(title, 2) }));
    }
}

#[test]
fn the_device_is_handed_over_until_the_next_person_acts() {
    let plan = night(Mode::Beginner, 2);
    assert!(!view(&after_turns(&plan, 0)).hand_over);
    let mut table = after_turns(&plan, 1);
    assert!(view(&table).hand_over);
    play(&mut table, Act::ChangeSeating { seating: Seating::Table });
    assert!(!view(&table).hand_over && !view(&table).may_watch);
    play(&mut table, Act::ChangeSeating { seating: Seating::Pass });
    play(&mut table, flip(0));
    assert!(!view(&table).hand_over && !view(&table).may_watch);
    let to_companion = try_act(&mut table, Act::ChangeSeating { seating: Seating::Companion });
    assert_eq!(to_companion, Err(Refusal::NotInThisMode.into()));
}

#[test]
fn one_person_is_never_asked_to_hand_over_look_away_or_watch() {
    for turns in 0..4 {
        let view = view(&after_turns(&with_bot(night(Mode::Beginner, 2), 1, Level::Easy), turns));
        assert!(!view.hand_over && !view.others_look_away && !view.may_watch);
    }
    assert!(!view(&after_turns(&night(Mode::Coop, 2), 1)).others_look_away);
}

#[test]
fn the_turns_since_a_players_last_can_be_watched_once() {
    let plan = with_bot(night(Mode::Beginner, 4), 1, Level::Easy);
    assert!(!view(&after_turns(&plan, 1)).may_watch);
    for (turns, missed) in [(2, 2), (4, 3), (47, 3)] {
        let mut table = after_turns(&plan, turns);
        let reel = table.watch_missed().unwrap();
        assert_eq!(turns_in(&reel), missed);
        assert_eq!(reel.opening, view(&after_turns(&plan, turns - missed)).scene);
        assert_eq!(reel.beats.last().unwrap().scene, view(&table).scene);
        let mut table = reopened(&table);
        assert_eq!(table.watch_missed(), Err(NOT_NOW));
        assert!(view(&table).hand_over);
    }
    let zoo = view(&panic_after(
        &crate::support::plan(Title::Panic, 2),
        &[5, 15, 17],
        &["roll 1", "move 0"],
    ));
    assert!(zoo.hand_over && !zoo.may_watch);
}

#[test]
fn a_reminder_is_offered_after_an_hour_and_only_once() {
    let table = after_turns(&night(Mode::Beginner, 2), 5);
    let offered = [0, NOW - HOUR, NOW + HOUR - 1, NOW + HOUR]
        .map(|now| opened_at(&table, now).offers_reminder());
    assert_eq!(offered, [false, false, false, true]);

    let mut later = opened_at(&table, NOW + HOUR);
    assert_eq!(turns_in(&later.remind_us().unwrap()), 5);
    assert_eq!(later.remind_us(), Err(NOT_NOW));

    let mut later = opened_at(&table, NOW + HOUR);
    later.act(Act::ChangeSeating { seating: Seating::Table }, NOW + HOUR, &mut rng(0)).unwrap();
    assert!(opened_at(&later, NOW + HOUR).offers_reminder());
    later.act(flip(0), NOW + HOUR, &mut rng(0)).unwrap();
    assert!(!later.offers_reminder() && !opened_at(&later, NOW + HOUR).offers_reminder());
}

#[test]
fn new_games_finished_games_and_the_companion_need_no_reminder() {
    let mut books = begun(&companion(night(Mode::Pro, 2)), 0);
    play(&mut books, Act::EndTurn);
    for table in [books, begun(&night(Mode::Pro, 2), 0), open(scenario("night-whole-pro-game"))] {
        assert!(!opened_at(&table, NOW + HOUR).offers_reminder());
    }
}

#[test]
fn zoo_panic_reminds_of_the_last_round() {
    let played = ["roll 1", "move 0", "roll 1", "move 4", "roll 1", "move 1", "roll 2"];
    let table = panic_after(&plan(Title::Panic, 2), &[5, 15, 17], &played);
    let reel = opened_at(&table, NOW + HOUR).remind_us().unwrap();
    assert_eq!((turns_in(&reel), reel.opening.seat()), (2, Seat(1)));
    assert_eq!(reel.beats.last().unwrap().scene, view(&table).scene);
}

#[test]
fn the_longest_game_has_a_short_reel_and_never_outgrows_its_save() {
    let mut played = TURN.repeat(zoo_rules::MAX_ACTIONS / 3);
    let mut table = open(night_after(&night(Mode::Beginner, 2), &played));
    let reel = opened_at(&table, NOW + HOUR).remind_us().unwrap();
    assert_eq!(turns_in(&reel), 666);
    play(&mut table, flip(0));
    assert_eq!(try_act(&mut table, flip(1)), Err(FileFault::TooLarge.into()));
    played.extend(TURN);
    let too_long = night_after(&night(Mode::Beginner, 2), &played);
    assert_eq!(Save::from_json(too_long), Err(FileFault::TooLarge));
}
