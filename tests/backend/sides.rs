//! Where people sit decides the order of their turns, and a set-up's choices are kept.

use zoo_wire::Side::{LongFar, LongNear, ShortFar, ShortNear};
use zoo_wire::calls::*;
use zoo_wire::family::{Person, Picture, Who};
use zoo_wire::night::Mode;
use zoo_wire::{
    Deal, Face, Fault, Hue, Mission, Opened, Plan, Player, Refusal, Seat, Seating, Side, Title,
};

use crate::play::plan;
use crate::rig::{Rig, with_people};

fn at_a_table(sides: &[Side]) -> Plan {
    let two = plan(Title::Panic, Mode::Beginner);
    let player = |(seat, &side): (usize, &Side)| Player {
        name: seat.to_string(),
        hue: Hue::ALL[seat],
        face: Face::ALL[seat],
        mission: Mission::ALL[seat],
        side,
        ..two.players[0].clone()
    };
    let players = sides.iter().enumerate().map(player).collect();
    Plan { seating: Seating::Table, players, ..two.clone() }
}

fn newcomers(plan: &Plan) -> Vec<Person> {
    plan.players
        .iter()
        .map(|it| Person { picture: it.face.picture(), who: Who::Newcomer })
        .collect()
}

fn start(rig: &Rig, plan: Plan) -> Opened {
    let people = newcomers(&plan);
    rig.call(StartGame { plan: with_people(plan, &people) }).unwrap().try_into().unwrap()
}

fn names(opened: &Opened) -> String {
    opened.sitting.players.iter().map(|player| &*player.name).collect()
}

#[test]
fn turns_go_clockwise_from_whoever_begins() {
    let plan = Plan { first: Seat(1), ..at_a_table(&[LongFar, LongNear, ShortFar, LongNear]) };
    let rig = Rig::new();
    let opened = start(&rig, plan.clone());
    assert_eq!(names(&opened), "0213");
    assert_eq!(serde_json::json!(opened.view.scene)["panic"]["seat"], 2);
    assert_eq!(names(&start(&Rig::new(), Plan { seating: Seating::Pass, ..plan })), "0123");
}

#[test]
fn a_change_of_side_is_saved_leaves_the_board_and_orders_the_next_game() {
    let rig = Rig::new();
    let opened = start(&rig, at_a_table(&[LongNear, ShortNear, LongFar]));
    let change = |seat, side| {
        rig.call(ChangeSide { revision: opened.view.revision, seat: Seat(seat), side })
    };
    assert_eq!(change(3, LongFar), Err(Fault::Refused(Refusal::NotNow)));
    change(0, ShortNear).unwrap();
    let details = change(0, ShortFar).unwrap();
    assert_eq!(
        (&details.sides[..], details.board_side),
        (&[ShortFar, LongNear, LongFar][..], Some(LongNear))
    );
    let details = change(1, LongFar).and_then(|_| change(2, LongNear)).unwrap();

    let rig = rig.restarted();
    assert_eq!(names(&rig.open(&opened.sitting.id)), "012");
    assert_eq!(rig.call(GetTableDetails {}).unwrap(), details);
    let revision = rig.play(5000).revision;
    assert_eq!(
        names(&rig.call(NextGame { revision, aid: None }).unwrap().try_into().unwrap()),
        "021"
    );
}

#[test]
fn another_games_code_leaves_that_games_players_alone() {
    let rig = Rig::new();
    start(&rig, at_a_table(&[LongNear, ShortNear, LongFar]));
    let code = rig.play(5000).ending.unwrap().code.unwrap();
    let before = rig.welcome().remembered.panic;
    let plan = Plan { deal: Deal::Code(code), ..plan(Title::Night, Mode::Pro) };
    rig.call(NewGame { plan }).unwrap();
    assert_eq!(rig.welcome().remembered.panic, before);
}

#[test]
fn a_kept_plan_comes_back_and_renames_the_family_but_adds_nobody() {
    let rig = Rig::new();
    let anna = rig.add_profile("Anna", Picture::Fox);
    let plan = at_a_table(&[LongNear, ShortFar, LongFar]);
    let mut people = newcomers(&plan);
    people[0].who = Who::Profile(anna.id.clone());
    rig.call(KeepPlan { plan: with_people(plan.clone(), &people) }).unwrap();

    let rig = rig.restarted();
    assert_eq!(rig.welcome().remembered.panic, Some(plan));
    let family = rig.family();
    assert_eq!(family.habits.lineups()[&Title::Panic][0], people);
    assert_eq!((family.profiles.len(), rig.profile("0").id), (1, anna.id));
}
