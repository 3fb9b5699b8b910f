use zoo_table::Table;
use zoo_wire::panic::Space;
use zoo_wire::*;

use crate::support::*;

const GARAGES: [u32; 4] = [5, 15, 17, 19];
/// Seat 0 has the car and the tiger, and has rolled enough to bring it home to the lion's card.
const DRIVING: [&str; 9] =
    ["roll 2", "move 5", "roll 1", "move 0", "roll 1", "move 7", "roll 1", "move 1", "roll 1"];

fn two() -> Plan {
    plan(Title::Panic, 2)
}

/// Rolls until the die shows `pips`, on copies of the table.
fn roll(table: &Table, pips: u8) -> Table {
    let rolled = (0..).map(|seed| {
        let mut copy = reopened(table);
        copy.act(Act::RollDie, NOW, &mut rng(seed)).unwrap();
        copy
    });
    let wanted = format!("roll {pips}");
    rolled.take(200).find(|copy| actions(copy)[actions(table).len()] == wanted).unwrap()
}

#[test]
fn a_move_can_be_undone_but_not_its_roll() {
    let mut table = panic_after(&two(), &GARAGES, &["roll 2"]);
    let before = view(&table);
    assert!(!before.may_undo);
    play(&mut table, walk(5));
    let mut table = reopened(&table);
    assert_eq!(play(&mut table, Act::Undo), []);
    assert_eq!(view(&table), before);
}

#[test]
fn a_move_can_be_undone_until_the_next_bot_rolls() {
    let plan = with_bot(two(), 1, Level::Easy);
    let mut table = panic_after(&plan, &GARAGES, &["roll 2", "move 5"]);
    assert!(view(&table).bot_to_play && view(&table).may_undo);
    play(&mut table, Act::PlayBot);
    assert_eq!(try_act(&mut table, Act::Undo), Err(NOT_NOW));
}

#[test]
fn a_move_that_turned_a_card_stands_but_its_parking_does_not() {
    let mut table = panic_after(&two(), &GARAGES, &DRIVING);
    play(&mut table, walk(9));
    assert_eq!(panic_choices(&table).parks, [Space(17), Space(19)]);
    assert!(!view(&table).may_undo);
    play(&mut table, Act::ParkCar { space: Space(19) });
    play(&mut table, Act::Undo);
    assert_eq!(panic_choices(&table).parks.len(), 2);
}

#[test]
fn a_lone_parking_space_is_taken_and_is_undone_only_with_its_move() {
    let mut table = panic_after(&two(), &GARAGES[..3], &DRIVING);
    play(&mut table, walk(9));
    assert_eq!(actions(&table)[9..], ["move 9", "park 17"]);
    assert!(!view(&table).may_undo);

    // Here the other keeper has already taken the lion, so the delivery turns no card.
    let emptied =
        ["roll 2", "move 5", "roll 6", "move 9", "roll 1", "move 7", "roll 1", "move 10", "roll 1"];
    let mut table = panic_after(&two(), &GARAGES[..3], &emptied);
    play(&mut table, walk(9));
    assert_eq!(actions(&table)[9..], ["move 9", "park 17"]);
    play(&mut table, Act::Undo);
    assert_eq!(actions(&table), emptied);
}

#[test]
fn a_lone_move_is_played_with_its_roll_and_stands() {
    let mut json = scenario("panic-blocked-at-the-entrance-stays")["record"].take();
    // Of the triangle 0, 1, 2, space 0 leads nowhere else; the other keepers stand on 1 and 2.
    json["components"]["links"] = serde_json::json!(
        (1..20).map(|at| [at, at % 19 + 1]).chain([[0, 1], [0, 2]]).collect::<Vec<_>>()
    );
    json["seats"] = 3.into();
    json["first"] = 0.into();
    json["actions"] =
        serde_json::json!(["roll 1", "move 0", "roll 1", "move 1", "roll 1", "move 2"]);
    let table = roll(&open(json), 1);
    assert_eq!(actions(&table)[6..], ["roll 1", "stay"]);
    assert_eq!((view(&table).scene.seat(), view(&table).may_undo), (Seat(1), false));
}

#[test]
fn the_last_move_of_the_game_stands() {
    let table = open(scenario("panic-whole-game"));
    assert!(view(&table).ending.is_some() && !view(&table).may_undo);
}

#[test]
fn each_landing_says_what_it_leads_to() {
    let leads = |actions: &[&str], spaces: [u32; 2]| {
        let landings = panic_choices(&panic_after(&two(), &GARAGES, actions)).landings;
        let lead =
            |space| landings.iter().find(|landing| landing.space == Space(space)).unwrap().lead;
        serde_json::json!(spaces.map(lead)).to_string()
    };
    // By name, the lion is animal 0 and the tiger animal 2.
    assert_eq!(leads(&["roll 2"], [5, 3]), r#"["car",{"towards":{"pen":0,"steps":4}}]"#);
    assert_eq!(leads(&["roll 4"], [7, 6]), r#"[{"opens-pen":0},{"towards":{"pen":0,"steps":1}}]"#);
    assert_eq!(leads(&DRIVING, [9, 6]), r#"[{"brings-home":2},{"towards":{"pen":2,"steps":3}}]"#);
}
