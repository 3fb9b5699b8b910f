use std::collections::BTreeSet;

use serde_json::json;
use zoo_table::Table;
use zoo_wire::companion::MyBox;
use zoo_wire::night::{Colour, Friend, Mode, Spin};
use zoo_wire::panic::{Space, Zoo};
use zoo_wire::*;

use crate::family::{Family, offered};
use crate::support::*;

pub fn every_kind() -> Vec<Plan> {
    let mut plans = vec![
        night(Mode::Beginner, 2),
        with_bot(night(Mode::Beginner, 3), 1, Level::Easy),
        with_bot(night(Mode::Advanced, 3), 0, Level::Medium),
        with_bot(night(Mode::Pro, 4), 3, Level::Hard),
        night(Mode::Coop, 1),
        with_bot(night(Mode::Coop, 3), 1, Level::Hard),
        Plan { night: Some(1), ..night(Mode::Coop, 2) },
        plan(Title::Panic, 2),
        Plan { quick: true, zoo: Zoo::Full, ..with_bot(plan(Title::Panic, 4), 2, Level::Easy) },
        with_bot(plan(Title::Panic, 3), 0, Level::Hard),
        companion(plan(Title::Panic, 3)),
        companion(Plan { own_die: true, ..plan(Title::Panic, 2) }),
    ];
    plans.extend(Mode::ALL.map(|mode| companion(night(mode, 3))));
    plans.extend(Title::ALL.map(|title| Plan { deal: Deal::Lesson, ..plan(title, 1) }));
    plans
}

#[test]
fn every_game_ends_and_reopens_as_it_was_at_every_moment() {
    for (seed, plan) in (0..).zip(every_kind()) {
        let mut table = try_new(&plan, seed).unwrap();
        let mut previous = reopened(&table);
        Family::finish(&mut table, seed, |table, act, _| {
            if act == Act::PlayBot && !actions(table).last().unwrap().starts_with("roll") {
                play(&mut previous, act);
                assert_eq!(actions(&previous), actions(table), "a rebuilt bot chooses the same");
            }
            previous = reopened(table);
            assert_eq!(previous.save(), table.save());
            assert_eq!(view(&previous), view(table));
            assert_eq!((previous.card(), previous.earned()), (table.card(), table.earned()));
        });
        assert_eq!(previous.sitting(), table.sitting());
        assert!(table.card().finished);
        assert_eq!(table.card().winners, view(&table).ending.unwrap().winners);
    }
}

#[test]
fn the_views_choices_never_run_out_and_the_last_beat_shows_the_view() {
    for (seed, plan) in (200..560).zip(every_kind().into_iter().cycle()) {
        Family::finish(&mut begun(&plan, seed), seed, |table, act, beats| {
            assert_eq!(beats.is_empty(), act == Act::Undo);
            let scene = view(table).scene;
            let mut last = beats.last().map_or(&scene, |beat| &beat.scene).clone();
            // No event says that a car must be parked: only the view does.
            if let (Scene::Panic(last), Scene::Panic(scene)) = (&mut last, &scene)
                && scene.phase == panic::Phase::Parking
            {
                last.phase = scene.phase;
            }
            assert_eq!(last, scene);
        });
    }
}

#[test]
fn an_act_that_is_not_offered_is_refused_and_changes_nothing() {
    let probes = [
        flip(5),
        Act::TakeTreasure { colour: Colour::Red },
        Act::AskOwl { cells: [cell(3), cell(3)] },
        Act::EndTurn,
        Act::RotateBoard { spin: Spin::Clockwise },
        Act::StopRace,
        Act::RollDie,
        walk(21),
        Act::MoveKeeper { space: None },
        Act::ParkCar { space: Space(30) },
        Act::NoteFriend { friend: Friend::Dragon },
        Act::NoteArrival,
        Act::NoteTrophy,
        Act::NoteFinish { seat: Seat(200) },
        Act::PlayBot,
        Act::Undo,
        Act::EndBriefing,
        Act::SkipLesson,
    ];
    for (seed, plan) in (100..).zip(every_kind()) {
        let mut table = try_new(&plan, seed).unwrap();
        let (stage, mut family) = (table.sitting().stage, Family::at(&table, seed));
        for _ in 0..80 {
            let (before, save) = (view(&table), table.save().clone());
            let mut offers = offered(&before, &stage);
            assert!(offers.is_empty() || !(before.bot_to_play || before.briefing));
            offers.extend(before.bot_to_play.then_some(Act::PlayBot));
            offers.extend(before.may_undo.then_some(Act::Undo));
            offers.extend(before.briefing.then_some(Act::EndBriefing));
            offers.extend(before.hint.map(|_| Act::SkipLesson));
            for act in probes.into_iter().filter(|act| !offers.contains(act)) {
                let answer = table.act(act, NOW + 1, &mut rng(0));
                assert!(matches!(answer, Err(Fault::Refused(_))), "{act:?} in {before:?}");
            }
            assert_eq!((&view(&table), table.save()), (&before, &save));
            if before.ending.is_some() {
                break;
            }
            let beats = play(&mut table, family.choose(&before));
            family.remember(&beats);
        }
    }
}

#[test]
fn a_bot_makes_one_action_at_a_time_which_cannot_be_undone() {
    for title in Title::ALL {
        let mut table = begun(&with_bot(plan(title, 2), 1, Level::Medium), 3);
        let (mut before, mut by_the_bot) = (0, 0);
        Family::finish(&mut table, 3, |table, act, _| {
            if act == Act::PlayBot {
                assert_eq!(actions(table).len(), before + 1);
                assert!(!view(table).may_undo);
                by_the_bot += 1;
            }
            before = actions(table).len();
        });
        assert!(by_the_bot > 10);
    }
}

/// Plays both tables alike for as long as `hidden` says that their difference has not been seen.
fn assert_alike(mut tables: [Table; 2], hidden: impl Fn(&Table) -> bool) -> usize {
    assert_eq!(tables[0].sitting(), tables[1].sitting());
    let mut family = Family::at(&tables[0], 5);
    loop {
        let shown = tables.each_ref().map(|table| (view(table), table.card(), table.earned()));
        assert_eq!(shown[0], shown[1]);
        let reels = tables.each_ref().map(|table| {
            let mut later = Table::open(table.save().clone(), NOW + 3600).unwrap();
            (later.remind_us(), later.watch_missed(), later.replay_step(0), later.peek_owl())
        });
        assert_eq!(reels[0], reels[1]);
        let act = family.choose(&shown[0].0);
        let beats = tables.each_mut().map(|table| play(table, act));
        if !hidden(&tables[0]) || view(&tables[0]).ending.is_some() {
            return actions(&tables[0]).len();
        }
        assert_eq!(beats[0], beats[1]);
        family.remember(&beats[0]);
    }
}

#[test]
fn unseen_tiles_change_nothing_that_is_shown() {
    let mut compared = 0;
    for (seed, mode) in (0..12).zip(Mode::ALL.into_iter().cycle()) {
        let table = begun(&with_bot(night(mode, 3), 1, Level::Hard), seed);
        let mut other = saved(&table);
        let deal = other["record"]["deal"].as_array_mut().unwrap();
        let places: Vec<usize> =
            (0..14).rev().filter(|&at| PLACES.iter().any(|id| deal[at] == *id)).take(2).collect();
        deal.swap(places[0], places[1]);
        let ids = [places[0], places[1]].map(|at| deal[at].as_str().unwrap().to_owned());
        let hidden = |table: &Table| {
            let zoo_rules::Setup::Night(setup) = &table.save().record.setup else { unreachable!() };
            let mut seen = Vec::new();
            let mut watch = |game: &zoo_rules::night::Night, _| {
                let faces = zoo_rules::Game::scene(game).faces.into_iter().flatten();
                let peeked = game.owl_secret().into_iter().flatten().map(|sight| sight.tile);
                seen.extend(
                    faces.chain(peeked).map(|tile| game.components().name(tile).to_owned()),
                );
            };
            zoo_rules::replay(setup, actions(table), &mut watch).unwrap();
            !ids.iter().any(|id| seen.contains(id))
        };
        compared += assert_alike([table, open(other)], hidden);
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn unseen_cards_change_nothing_that_is_shown() {
    let table =
        begun(&Plan { zoo: Zoo::Full, ..with_bot(plan(Title::Panic, 3), 1, Level::Hard) }, 2);
    let mut other = saved(&table);
    let deal = &mut other["record"]["deal"];
    (deal["panda"], deal["seal"]) = (deal["seal"].clone(), deal["panda"].clone());
    let pens = ["panda", "seal"].map(|pen| &other["record"]["components"]["cages"][pen]);
    let visits = pens.map(|space| format!("move {space}"));
    let hidden = |table: &Table| !actions(table).iter().any(|text| visits.contains(text));
    assert!(assert_alike([table, open(other)], hidden) > 20);
}

#[test]
fn a_finished_game_replays_step_by_step_with_nothing_hidden() {
    let mut table = begun(&night(Mode::Pro, 2), 4);
    assert_eq!(table.replay_step(0), Err(NOT_NOW));
    Family::finish(&mut table, 4, |_, _, _| {});
    let ending = view(&table).ending.unwrap();
    let faces = |scene: &Scene| match scene {
        Scene::Night(scene) => scene.faces.map(Option::unwrap).to_vec(),
        _ => unreachable!(),
    };
    for step in 0..=ending.steps {
        let still = table.replay_step(step).unwrap();
        assert_eq!(still.beats.is_empty(), step == 0);
        assert!(still.beats.iter().all(|beat| faces(&beat.scene).len() == 16));
    }
    assert_eq!(faces(&table.replay_step(ending.steps).unwrap().scene), ending.tiles);
    assert_eq!(table.replay_step(ending.steps + 1), Err(NOT_NOW));

    let table = open(scenario("panic-whole-game"));
    let face_down = |step| table.replay_step(step).unwrap().cards.iter().flatten().count();
    assert_eq!((face_down(0), face_down(actions(&table).len() as u32)), (22, 0));
}

#[test]
fn praise_and_the_tally_of_rolls_are_true() {
    let table = open(scenario("panic-whole-game"));
    let View { scene: Scene::Panic(scene), ending: Some(ending), .. } = view(&table) else {
        panic!()
    };
    let count =
        |pips| actions(&table).iter().filter(|text| **text == format!("roll {pips}")).count();
    assert_eq!(ending.rolls, Some([1, 2, 3, 4, 5, 6].map(|pips| count(pips) as u32)));
    let homecomings =
        ending.praise.iter().position(|praise| praise.deed == Deed::Homecomings).unwrap();
    assert_eq!(ending.praise[homecomings].count, u32::from(scene.keepers[homecomings].trophies));

    // Three seats take a step each, which wins before the fourth has had a turn.
    let mut json = night_after(&night(Mode::Coop, 4), &[]);
    json["record"]["components"]["maps"]["unicorn-short"] =
        json!(["big-rock", "snack-bar", "carousel"]);
    json["record"]["actions"] =
        json!(["flip 2", "flip 3", "end", "flip 2", "flip 3", "end", "flip 3", "flip 5"]);
    let praise = view(&open(json)).ending.unwrap().praise;
    let praise: Vec<_> = praise.iter().map(|praise| (praise.deed, praise.count)).collect();
    assert_eq!(praise, [(Deed::Steps, 1), (Deed::Places, 2), (Deed::Steps, 1), (Deed::Company, 0)]);
}

#[test]
fn each_player_is_praised_for_something_else() {
    for (seed, title) in (0..6).zip(Title::ALL.into_iter().cycle()) {
        let mut table = begun(&plan(title, 3), seed);
        Family::finish(&mut table, seed, |_, _, _| {});
        let praise = view(&table).ending.unwrap().praise;
        assert_eq!(praise.iter().map(|praise| praise.deed).collect::<BTreeSet<_>>().len(), 3);
        assert!(praise.iter().all(|praise| praise.count > u32::from(praise.deed == Deed::Streak)));
    }
}

#[test]
fn playing_again_keeps_the_choices_and_deals_afresh() {
    for (seed, plan) in (0..).zip(every_kind()).filter(|(_, plan)| plan.deal != Deal::Lesson) {
        let mut table = begun(&plan, seed);
        assert_eq!(table.again(&MyBox::default(), NOW, &mut rng(99)).unwrap_err(), NOT_NOW);
        Family::finish(&mut table, seed, |_, _, _| {});
        let again = table.again(&MyBox::default(), NOW, &mut rng(99)).unwrap();
        assert_eq!(again.save(), try_new(&plan, 99).unwrap().save());
        assert_ne!(again.save().id, table.save().id);
    }
}
