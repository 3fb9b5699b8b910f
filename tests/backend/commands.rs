//! Every command is there, and one that is refused changes nothing.

use std::thread;

use serde_json::json;
use zoo_wire::calls::{self, ChangeSettings, ContinueGame, NewGame, PlayAgain, RemindUs};
use zoo_wire::night::Mode;
use zoo_wire::{
    Act, Fault, GameId, Level, Mission, Refusal, Revision, Seat, Seating, Settings, Title, night,
    panic,
};

use crate::play::plan;
use crate::rig::{NOON, Rig, moment};

#[test]
fn every_call_is_a_command() {
    let rig = Rig::new();
    let missing =
        |name: &str| rig.invoke(name, json!({})) == Err(json!(format!("Command {name} not found")));
    assert!(missing("peek_at_the_deal"));
    assert_eq!(Vec::from_iter(calls::NAMES.iter().filter(|name| missing(name))), [&""; 0]);
}

#[test]
fn every_act_is_a_command_that_takes_its_fields() {
    let rig = Rig::new();
    for &name in zoo_wire::any::Act::NAMES {
        let correction = match name {
            "correct_night" => json!(night::companion::Correction::Storm(1)),
            _ => json!(panic::companion::Correction::Trophies(Seat(0), 1)),
        };
        let arguments = json!({
            "command": name, "revision": 0, "cell": 1, "cells": [1, 2], "colour": "red",
            "wish": { "storm": "up" }, "spin": "cw", "space": 1, "friend": "owl", "seat": 0,
            "gust": night::Gust::ALL[0], "seating": "pass", "mission": Mission::ALL[0],
            "entry": night::companion::Entry::Arrive, "animal": 0, "correction": correction,
        });
        assert_eq!(
            serde_json::from_value::<zoo_wire::any::Act>(arguments.clone()).unwrap().name(),
            name
        );
        if Act::NAMES.contains(&name) {
            assert_eq!(serde_json::from_value::<Act>(arguments.clone()).unwrap().name(), name);
        }
        assert_eq!(rig.invoke(name, arguments), Err(json!(Fault::NoSuchGame)), "{name}");
    }
}

#[test]
fn late_repeated_and_illegal_commands_change_nothing() {
    let rig = Rig::new();
    rig.start(plan(Title::Night, Mode::Pro));
    let before = rig.play(1);
    let flip = rig.choose(&before).unwrap();
    let view = rig.act(flip, before.revision).unwrap().view;
    let (revision, files) = (view.revision, rig.files());

    assert_eq!(rig.act(flip, before.revision), Err(Fault::Stale));
    assert_eq!(rig.act(Act::EndTurn, Revision(revision.0 + 1)), Err(Fault::Stale));
    for illegal in [flip, Act::EndTurn, Act::RollDie, Act::Undo, Act::PlayBot, Act::NoteCar] {
        assert!(matches!(rig.act(illegal, revision), Err(Fault::Refused(_))), "{illegal:?}");
    }
    let not_now = Some(Fault::Refused(Refusal::NotNow));
    assert_eq!(rig.call(PlayAgain { revision }).err(), not_now);
    assert_eq!(rig.call(calls::PeekOwl { revision }).err(), not_now);
    assert_eq!(rig.call(calls::ReplayStep { step: 0 }).err(), not_now);
    assert_eq!(rig.call(RemindUs { revision: before.revision }), Err(Fault::Stale));
    assert!(rig.invoke("flip_tile", json!({ "revision": revision, "cell": 16 })).is_err());

    let mut alone = plan(Title::Night, Mode::Pro);
    alone.players.pop();
    assert_eq!(rig.call(NewGame { plan: alone }), Err(Fault::BadPlan));
    for id in ["", "unknown", "../settings", &"x".repeat(5000)] {
        assert_eq!(rig.call(ContinueGame { id: GameId(id.into()) }), Err(Fault::NoSuchGame));
    }
    let mut settings = Settings::default();
    settings.my_box.backpack = 0;
    assert_eq!(rig.call(ChangeSettings { settings }), Err(Fault::BadBox));

    assert_eq!((rig.view(), rig.files()), (view, files));
}

#[test]
fn of_many_taps_at_once_only_one_counts() {
    let rig = Rig::new();
    let revision = rig.start(plan(Title::Night, Mode::Pro)).view.revision;
    let act = Act::ChangeSeating { seating: Seating::Table };
    let faults = thread::scope(|scope| {
        let taps = [(); 8].map(|()| scope.spawn(|| rig.act(act, revision).err()));
        Vec::from_iter(taps.into_iter().filter_map(|tap| tap.join().unwrap()))
    });
    assert_eq!(faults, [Fault::Stale; 7]);
}

#[test]
fn a_tap_meant_for_one_game_does_not_land_in_the_next() {
    let rig = Rig::new();
    let first = rig.start(plan(Title::Night, Mode::Pro));
    let second = rig.start(plan(Title::Night, Mode::Pro));
    assert_eq!(rig.act(Act::EndBriefing, first.view.revision), Err(Fault::Stale));
    let again = rig.open(&first.sitting.id);
    assert_eq!(rig.act(Act::EndBriefing, second.view.revision), Err(Fault::Stale));
    rig.call(calls::LeaveGame {}).unwrap();
    assert_eq!(rig.act(Act::EndBriefing, again.view.revision), Err(Fault::NoSuchGame));
}

#[test]
fn every_kind_of_game_goes_on_after_a_restart_from_the_same_moment() {
    for title in Title::ALL {
        for seating in Seating::ALL {
            let mut plan = zoo_wire::Plan { seating, ..plan(title, Mode::Advanced) };
            plan.players[1].bot = (seating == Seating::Table).then_some(Level::Hard);
            let mut rig = Rig::new();
            let id = rig.start(plan).sitting.id;
            for acts in [0, 2, 1, 7] {
                let view = rig.play(acts);
                rig = rig.restarted();
                assert_eq!(moment(&rig.open(&id).view), moment(&view));
            }
        }
    }
}

#[test]
fn settings_and_choices_are_remembered() {
    let rig = Rig::new();
    let settings = Settings { language: Some("hu".into()), muted: true, ..Settings::default() };
    assert_eq!(rig.call(ChangeSettings { settings: settings.clone() }), Ok(vec![]));
    let id = rig.start(plan(Title::Night, Mode::Coop)).sitting.id;
    let welcome = rig.restarted().welcome();
    assert_eq!(welcome.settings, settings);
    assert_eq!(welcome.remembered.night, Some(plan(Title::Night, Mode::Coop)));
    assert_eq!(welcome.resume.unwrap().id, id);
    assert_eq!((welcome.opened, welcome.notices), (None, vec![]));
}

#[test]
fn undo_survives_a_restart() {
    let rig = Rig::new();
    let id = rig.start(plan(Title::Panic, Mode::Pro)).sitting.id;
    let pairs = std::iter::repeat_with(|| (rig.view(), rig.step().view));
    let (before, _) = pairs.take(100).find(|(_, after)| after.may_undo).unwrap();
    let rig = rig.restarted();
    let undone = rig.act(Act::Undo, rig.open(&id).view.revision).unwrap().view;
    assert_eq!(undone.scene, before.scene);
}

#[test]
fn a_reminder_is_offered_once_after_an_hour() {
    let rig = Rig::new();
    let id = rig.begun_game();
    rig.device().now = NOON + 3599;
    assert!(!rig.open(&id).offer_reminder);
    rig.device().now = NOON + 3600;
    let opened = rig.open(&id);
    assert!(opened.offer_reminder);
    let revision = opened.view.revision;
    assert!(!rig.call(RemindUs { revision }).unwrap().beats.is_empty());
    assert_eq!(rig.call(RemindUs { revision }), Err(Fault::Refused(Refusal::NotNow)));
}

#[test]
fn a_finished_game_can_be_replayed_and_played_again() {
    let rig = Rig::new();
    let id = rig.finished_game();
    let rig = rig.restarted();
    assert_eq!(rig.welcome().resume, None);
    let view = rig.open(&id).view;
    let step = view.ending.unwrap().steps;
    assert_eq!(rig.call(calls::ReplayStep { step }).unwrap().scene, view.scene);
    let next = rig.call(PlayAgain { revision: view.revision }).unwrap().sitting.id;
    let cards = rig.restarted().shelf().cards;
    assert_eq!(Vec::from_iter(cards.into_iter().map(|card| card.id)), [next, id]);
}
