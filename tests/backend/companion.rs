//! The companions, through the real commands and files.

use std::fs;

use serde_json::json;
use zoo_wire::any::{Act, View};
use zoo_wire::calls::{ChangeSettings, GetSavedGames, OpenGame};
use zoo_wire::family::{Picture, Who};
use zoo_wire::night::companion::{self as night, Entry};
use zoo_wire::night::{Colour, Gust, Mode, Shift, Wish};
use zoo_wire::panic::companion as panic;
use zoo_wire::{Fault, GameId, GamePlan, Mission, Seat, Seating, Title};

use crate::quests::{plan_for, with_anna};
use crate::rig::{Rig, files_in, game_file};

/// Anna and Ben, at the walk-through.
fn beside_the_box(title: Title) -> (Rig, GameId) {
    let (rig, anna) = with_anna();
    rig.device().now += 1;
    let ben = rig.add_profile("Ben", Picture::Cat);
    let mut plan = GamePlan { seating: Seating::Companion, ..plan_for(title, &[&anna, &ben]) };
    (plan.options.night.mode, plan.options.night.keep_backpacks) = (Mode::Advanced, false);
    let id = rig.deal(plan).unwrap().sitting.id;
    (rig, id)
}

fn enter(rig: &Rig, acts: &[Act]) -> View {
    let send = |view: View, &act| rig.send(act, view.revision).unwrap().view;
    acts.iter().fold(rig.on_table().view, send)
}

fn reopened(rig: &Rig, id: &GameId) -> Rig {
    let again = rig.restarted();
    again.call(OpenGame { id: id.clone() }).unwrap();
    again
}

fn die(view: View) -> u8 {
    panic::Scene::try_from(view.scene).unwrap().die.unwrap().pips()
}

fn trophies(seat: u8, count: u8) -> Act {
    Act::CorrectPanic { correction: panic::Correction::Trophies(Seat(seat), count) }
}

#[test]
fn a_roll_that_has_been_shown_stands_through_undos_and_restarts() {
    let (mut rig, id) = beside_the_box(Title::Panic);
    let turns = [Act::RollDie, Act::EndTurn, Act::EndTurn, Act::EndTurn];
    enter(&rig, &[Act::EndBriefing]);
    let shown = turns.map(|act| die(enter(&rig, &[act])));
    for _ in 0..6 {
        enter(&rig, &[Act::Undo; 4]);
        rig = reopened(&rig, &id);
        assert_eq!(turns.map(|act| die(enter(&rig, &[act]))), shown);
    }
    let next = die(enter(&rig, &[Act::Undo, Act::NoteHomecoming, Act::EndTurn]));
    assert_eq!(next, shown[3]);
    let later = Vec::from_iter((0..20).map(|_| die(enter(&rig, &[Act::EndTurn]))));
    assert!(later.iter().any(|&pips| pips != later[0]), "{later:?}");
}

#[test]
fn a_roll_that_has_been_shown_stands_when_the_turn_is_given_back() {
    let (rig, _) = beside_the_box(Title::Panic);
    let first = die(enter(&rig, &[Act::EndBriefing, Act::RollDie]));
    let second = die(enter(&rig, &[Act::EndTurn]));
    let back = Act::CorrectPanic { correction: panic::Correction::Turn(Seat(0)) };
    for _ in 0..10 {
        assert_eq!([back, Act::EndTurn].map(|act| die(enter(&rig, &[act]))), [first, second]);
    }
}

#[test]
fn the_released_commands_count_the_dragon_after_the_tiles_too() {
    let (rig, _) = beside_the_box(Title::Night);
    let storm = Act::NoteGust { gust: Gust::StormTile };
    let calm = Act::AskDragon { wish: Wish::Storm(Shift::Down) };
    let view = enter(
        &rig,
        &[Act::EndBriefing, storm, storm, Act::EndTurn, calm, storm, storm, Act::EndTurn],
    );
    let scene = night::Scene::try_from(view.scene).unwrap();
    assert_eq!((scene.storm.level, scene.rotating), (3, false));
    assert_eq!(rig.welcome().opened.unwrap().view.scene.seat(), Seat(0));
}

#[test]
fn a_save_is_of_version_1_until_it_needs_more_and_a_backup_holds_it_either_way() {
    let (rig, id) = beside_the_box(Title::Panic);
    let version = || rig.json(&game_file(&id))["version"].clone();
    enter(&rig, &[Act::EndBriefing, Act::RollDie, Act::NoteHomecoming, Act::EndTurn]);
    assert_eq!(version(), 1);
    let view = enter(&rig, &[trophies(0, 4)]);
    assert_eq!(version(), 2);
    for exported in [rig.export(Some(&id)), rig.export(None)] {
        let other = Rig::new();
        assert_eq!(other.take_in(exported).unwrap().games.added, 1);
        let again = other.call(OpenGame { id: id.clone() }).unwrap().view;
        assert_eq!((&again.scene, &again.desk), (&view.scene, &view.desk));
    }
    enter(&rig, &[Act::Undo]);
    assert_eq!(version(), 1);
}

#[test]
fn the_walk_through_settles_who_begins_and_the_missions() {
    let (rig, id) = beside_the_box(Title::Night);
    let [annas, bens] = [Mission::ALL[0], Mission::ALL[1]];
    let first = Act::ChooseFirst { seat: Seat(1) };
    enter(&rig, &[first, Act::ChooseMission { seat: Seat(0), mission: bens }]);
    let revision = rig.on_table().view.revision;
    assert!(rig.send(Act::ChooseFirst { seat: Seat(2) }, revision).is_err());

    let rig = reopened(&rig, &id);
    let missions = Vec::from_iter(rig.on_table().sitting.players.iter().map(|it| it.mission));
    let view = enter(&rig, &[Act::EndBriefing]);
    let seat = night::Scene::try_from(view.scene).unwrap().seat;
    assert_eq!((seat, missions), (Seat(1), vec![bens, annas]));
    assert!(rig.send(first, view.revision).is_err());
}

#[test]
fn the_result_stands_in_our_games_under_the_players_profiles() {
    let arrive = Act::NoteEntry { entry: Entry::Arrive };
    for (title, acts) in [
        (Title::Panic, &[trophies(0, 9), trophies(1, 13)][..]),
        (Title::Night, &[Act::EndTurn, arrive, Act::EndTurn, Act::StopRace]),
    ] {
        let (rig, _) = beside_the_box(title);
        enter(&rig, &[&[Act::EndBriefing], acts].concat());
        let rig = rig.restarted();
        let game =
            rig.call(GetSavedGames { skip: 0, take: 9, deleted: false }).unwrap().games.remove(0);
        let people = ["Anna", "Ben"].map(|name| Who::Profile(rig.profile(name).id));
        assert_eq!(Vec::from_iter(game.players.into_iter().map(|it| it.who)), people);
        assert_eq!((game.card.finished, game.card.winners), (true, vec![Seat(1)]));
    }
}

#[test]
fn a_box_whose_backpack_cannot_hold_a_price_is_refused() {
    let rig = Rig::new();
    let before = rig.welcome().settings;
    let mut settings = before.clone();
    (settings.my_box.backpack, settings.my_box.costs.owl) = (2, vec![Colour::Red; 3]);
    assert_eq!(rig.call(ChangeSettings { settings }).err(), Some(Fault::BadBox));
    assert_eq!(rig.restarted().welcome().settings, before);
}

#[test]
fn the_first_corrected_saves_still_open() {
    let (rig, folder) = (Rig::new(), crate::fixtures::v1().with_file_name("v2-companion"));
    files_in(&folder).iter().for_each(|(name, bytes)| rig.write(name, bytes));
    let page = rig.call(GetSavedGames { skip: 0, take: 9, deleted: false }).unwrap();
    let found = page.games.iter().map(|game| {
        let view = rig.call(OpenGame { id: game.card.id.clone() }).unwrap().view;
        (game.card.id.0.clone(), json!(view.scene))
    });
    let expected = fs::read(folder.with_extension("json")).unwrap();
    assert_eq!(
        serde_json::Value::from_iter(found),
        serde_json::from_slice::<serde_json::Value>(&expected).unwrap()
    );
}
