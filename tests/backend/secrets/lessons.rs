//! A lesson has only one deal. So each of its steps is held against a free game with the same
//! actions, in which all that is unseen lies elsewhere.

use serde_json::{Value, json};
use zoo_rules::panic::{Panic, coop::Coop};
use zoo_rules::{AnyRecord, AnySetup, Setup, Unwatched, replay};
use zoo_wire::any::{Beat, Choices, Event, Hint, View};
use zoo_wire::calls::GetReminder;
use zoo_wire::panic::Zoo;
use zoo_wire::{Deal, GamePlan, Title, night};

use super::{opened_from, unseen_tiles};
use crate::later_games::twin;
use crate::offers::offered;
use crate::quests::{panic_choices, plan_for, together, with_anna};
use crate::rig::game_file;

/// Where `save` has what `beats` have not shown.
fn unseen(save: &Value, beats: &[Beat]) -> Vec<String> {
    let flipped = beats.iter().filter_map(|beat| match beat.event {
        Event::Night(night::Event::Flipped(sight)) => Some(sight.tile),
        _ => None,
    });
    let AnyRecord { setup, actions } = serde_json::from_value(save["record"].clone()).unwrap();
    let shut = match setup {
        AnySetup::Released(Setup::Panic(setup)) => {
            let game: Panic = replay(&setup, &actions, &mut Unwatched).unwrap();
            Vec::from_iter(game.face_down().map(|(pen, _)| game.components().name(pen).to_owned()))
        }
        AnySetup::PanicCoop(setup) => {
            let game: Coop = replay(&setup, &actions, &mut Unwatched).unwrap();
            Vec::from_iter(game.face_down().map(|(pen, _)| game.components().name(pen).to_owned()))
        }
        _ => return unseen_tiles(save, &Vec::from_iter(flipped)),
    };
    shut.iter().map(|pen| format!("/record/deal/{pen}")).collect()
}

/// The lesson shows the same, but for its hint and its fewer choices.
fn assert_only_narrows(guided: &View, free: &View) {
    assert!(offered(guided).iter().all(|act| offered(free).contains(act)));
    if matches!(guided.choices, Choices::Panic(_) | Choices::Rescue(_)) {
        let landings = panic_choices(free).zoo.landings;
        assert!(panic_choices(guided).landings.iter().all(|it| landings.contains(it)));
    }
    let View { revision, choices, may_undo, .. } = free.clone();
    assert_eq!(View { revision, choices, may_undo, hint: None, ..guided.clone() }, *free);
}

#[test]
fn no_step_of_any_lesson_shows_more_than_a_free_game_would() {
    let (rig, anna) = with_anna();
    let plans = Title::ALL.map(|title| plan_for(title, &[&anna]));
    let (mut hints, mut with_secrets) = (Vec::new(), 0);
    for plan in plans.into_iter().chain([together(Zoo::Small, &[&anna])]) {
        let opened = rig.deal(GamePlan { deal: Deal::Lesson, ..plan }).unwrap();
        let (mut view, mut beats, mut latest) = (opened.view, Vec::new(), Vec::new());
        while let Some(hint) = view.hint {
            hints.push(hint);
            let mut save = rig.json(&game_file(&opened.sitting.id));
            (save["guided"], save["played_at"]) = (json!(false), json!(1));
            let unseen = unseen(&save, &beats);
            // The last shut pen is no secret.
            if unseen.len() > 1 {
                (save, with_secrets) = (twin(&save, &unseen), with_secrets + 1);
            }
            let (other, free) = opened_from(&save);
            assert_eq!(opened.sitting, free.sitting);
            assert_only_narrows(&view, &free.view);
            let reminder = other.call(GetReminder { revision: free.view.revision });
            assert!(reminder.map_or(Vec::new(), |reel| reel.beats).ends_with(&latest), "{hint}");

            let reply = rig.send(offered(&view)[0], view.revision).unwrap();
            (view, latest) = (reply.view, reply.beats);
            beats.extend(latest.clone());
        }
    }
    assert_eq!(Vec::from_iter(Hint::ALL.iter().filter(|it| !hints.contains(it))), [&Hint::Roll; 0]);
    assert!(with_secrets > 30, "only {with_secrets} steps had anything to hide");
}
