//! What the director must do for every game. A game runs it all with [`run_for`].

use std::rc::Rc;

use zoo_wire::any::Act;
use zoo_wire::family::Age;
use zoo_wire::{Fault, Level, Notice, Seat, Seating, Side, Speed};

use super::Message;
use super::rehearsal::{Rehearsal, Rehearsed, plan};
use crate::play::cue::{Cue, Prompt};
use crate::play::effect::{Call, Effect, Token};
use crate::play::input::{Input, Sheet};

use crate::play::show::Playback;

macro_rules! suite {
    ($run:ident; $(fn $name:ident<$game:ident>() $body:block)+) => {
        $(pub fn $name<$game: Rehearsed>() $body)+

        /// Makes a test of each behaviour, for the `kind` of this game that a function plans.
        macro_rules! $run {
            ($chosen:ty, $kind:expr) => {
                $(#[test] fn $name() {
                    $crate::play::rehearsal::KIND.set($kind);
                    $crate::play::suite::$name::<$chosen>()
                })+
            };
        }
        pub(crate) use $run;
    };
}

/// Makes a test of each behaviour, for a game with tips.
macro_rules! run_for {
    ($chosen:ty) => {
        $crate::play::suite::run_without_tips_for!($chosen, |_| ());
        $crate::play::suite::run_tips_for!($chosen, |_| ());
    };
}
pub(crate) use run_for;

fn two_people<G: Rehearsed>() -> Rehearsal<G> {
    Rehearsal::new(plan::<G>(&[None, None]))
}

fn against_a_bot<G: Rehearsed>() -> Rehearsal<G> {
    Rehearsal::new(plan::<G>(&[None, Some(Level::Hard)]))
}

fn while_playing<G: Rehearsed>(wanted: fn(&Cue) -> bool) -> Rehearsal<G> {
    let mut it = against_a_bot::<G>();
    it.play_until(|it| it.show().playing.as_ref().is_some_and(|playing| wanted(&playing.cue)));
    it
}

fn while_a_bot_thinks<G: Rehearsed>() -> Rehearsal<G> {
    let mut it = against_a_bot::<G>();
    it.play_until(|it| {
        let view = &it.show().view;
        view.bot_to_play && !view.may_undo && it.show().playing.is_none()
    });
    it
}

fn finished<G: Rehearsed>() -> Rehearsal<G> {
    let mut it = against_a_bot::<G>();
    it.play_until(|it| it.show().view.ending.is_some());
    it.settle();
    it
}

suite! {
    run_without_tips_for;

    fn at_rest_it_prompts_once_and_asks_for_no_timer<G>() {
        let mut it = two_people::<G>();
        it.input(Input::Resume);
        let words = it.prompt();
        let said = it.log.iter().filter(|effect| matches!(effect, Effect::SayNext(said) if said.starts_with(&words)));
        assert_eq!(said.count(), 1);
        assert!(it.timer.is_none() && !it.director.is_busy());
    }

    fn a_second_tap_before_the_reply_sends_nothing<G>() {
        let mut it = two_people::<G>();
        it.tap();
        assert!(it.director.is_busy());
        it.tap();
        it.input(Input::ActAnyway(Act::Undo));
        assert_eq!(it.calls.len(), 1);
    }

    fn a_reply_is_drawn_with_its_first_beat_and_one_timer<G>() {
        let mut it = two_people::<G>();
        it.tap();
        let effects = it.answer();
        assert!(matches!(effects[0], Effect::Draw) && it.show().playing.is_some());
        assert_eq!(effects.iter().filter(|effect| matches!(effect, Effect::Wait { .. })).count(), 1);
    }

    fn a_whole_game_ends_on_the_views_scene_with_no_complaint<G>() {
        let it = finished::<G>();
        assert_eq!(it.show().scene, it.show().view.scene);
        assert!(it.show().is_settled() && !it.director.is_busy());
        assert!(!it.log.iter().any(|effect| matches!(effect, Effect::Complain(_) | Effect::Reload)));
    }

    fn nothing_is_offered_while_a_beat_plays<G>() {
        let mut it = while_playing::<G>(|cue| cue.matters && !cue.lets_play);
assert_eq!(*it.show().choices(), Default::default());
        it.input(Input::Act(Act::Undo));
        assert!(it.calls.is_empty());
    }

    fn a_hurry_cuts_a_flourish_short_and_its_timer_then_does_nothing<G>() {
        let mut it = while_playing::<G>(|cue| !cue.matters && !cue.lets_play);
        let (beats, (token, _)) = (it.show().beats, it.timer.unwrap());
        it.input(Input::Hurry);
        assert!(it.show().beats > beats || it.show().playing.is_none());
        assert!(it.send(Message::TimeUp(token)).is_empty());
    }

    fn a_hurry_never_cuts_short_what_matters<G>() {
        let mut it = while_playing::<G>(|cue| cue.matters && !cue.lets_play);
        let timer = it.timer;
        it.input(Input::Hurry);
        assert_eq!(it.timer, timer);
        assert!(!it.time_up().is_empty());
    }

    fn a_hurry_lasts_until_a_person_is_to_move<G>() {
        let mut it = while_a_bot_thinks::<G>();
        it.input(Input::Hurry);
        it.time_up();
        it.answer();
        let playing = it.show().playing.as_ref().unwrap();
        assert!(playing.millis < playing.cue.steps.map_or(playing.cue.millis, |steps| steps.millis));
        it.settle();
        it.tap();
        it.answer();
        let playing = it.show().playing.as_ref().unwrap();
        assert_eq!(playing.millis, playing.cue.millis);
    }

    fn the_chosen_speed_scales_a_wait<G>() {
        let [calm, normal, quick] = Speed::ALL.map(|speed| {
            let mut it = two_people::<G>();
            it.settings.speed = speed;
            it.tap();
            it.answer();
            it.millis()
        });
        assert!(calm > normal && normal > quick);
    }

    fn a_move_overtakes_the_beat_of_a_new_turn<G>() {
        let mut it = two_people::<G>();
        it.play_until(|it| it.show().playing.is_some() && it.show().turns == 1);
        let beats = it.show().beats;
        it.tap();
        it.answer();
        assert_eq!(it.show().beats, beats + 1);
    }

    fn a_bot_moves_after_its_pause<G>() {
        let mut it = while_a_bot_thinks::<G>();
        assert!(it.calls.is_empty() && it.director.is_busy());
        assert_eq!(it.millis(), G::thinking_millis(it.show()));
        it.time_up();
        it.input(Input::Resume);
        assert!(matches!(it.calls.make_contiguous(), [Call::Act(Act::PlayBot)]));
        assert!(it.timer.is_none());
    }

    fn a_bot_waits_under_a_cover<G>() {
        let mut it = while_a_bot_thinks::<G>();
        it.is_covered = true;
        it.time_up();
        assert!(!it.proceed());
        it.is_covered = false;
        it.input(Input::Resume);
        it.time_up();
        assert_eq!(it.calls.len(), 1);
    }

    fn a_sheet_holds_the_queue_until_it_closes<G>() {
        let mut it = two_people::<G>();
        it.tap();
        it.input(Input::Open(Sheet::Menu));
        it.answer();
        assert!(it.show().playing.is_none() && !it.proceed());
        it.input(Input::CloseSheet);
        it.input(Input::Resume);
        assert!(it.show().playing.is_some());
    }

    fn a_change_of_seating_does_not_disturb_the_beat<G>() {
        let mut it = while_playing::<G>(|cue| !cue.lets_play);
        let timer = it.timer;
        it.input(Input::ActAnyway(Act::ChangeSeating { seating: Seating::Table }));
        it.answer();
        assert_eq!((it.show().view.seating, it.timer), (Seating::Table, timer));
    }

    fn a_little_ones_turn_is_one_step_calmer<G>() {
        let [little, calm] = [(Age::Little, Speed::Normal), (Age::Child, Speed::Calm)].map(|(age, speed)| {
            let mut it = two_people::<G>();
            it.family.profiles[0].traits.set_age(age);
            it.settings.speed = speed;
            it.tap();
            it.answer();
            it.millis()
        });
        assert_eq!(little, calm);
    }

    fn a_remark_names_the_player_and_gives_way_to_the_prompt<G>() {
        let ends: [fn(&mut Rehearsal<G>, Token); 3] = [
            |it, token| drop(it.send(Message::RemarkOver(token))),
            |it, _| drop(it.input(Input::Open(Sheet::Menu))),
            |it, _| drop(it.tap()),
        ];
        for end in ends {
            let mut it = two_people::<G>();
            let prompt = it.prompt();
            let effects = it.input(Input::Explain(Rc::new(|| Prompt::new("hand", "Not that".into()))));
            assert_eq!(it.prompt(), "Fox: Not that");
            let token = effects.iter().find_map(|effect| match effect {
                Effect::FadeRemark(token) => Some(*token),
                _ => None,
            });
            end(&mut it, token.unwrap());
            assert_eq!(it.prompt(), prompt);
        }
    }

    fn a_change_of_seating_or_side_waits_for_the_reply_that_is_on_its_way<G>() {
        let mut it = two_people::<G>();
        it.tap();
        it.input(Input::ActAnyway(Act::ChangeSeating { seating: Seating::Table }));
        it.input(Input::ChangeSide(Seat(0), Side::ShortFar));
        it.settle();
        let show = it.show();
        assert_eq!((show.view.seating, show.players[0].side), (Seating::Table, Side::ShortFar));
        assert_eq!(show.board_side(), Side::LongNear);
    }

    fn no_tap_in_a_computer_players_turn_is_kept_for_the_next_person<G>() {
        let mut it = against_a_bot::<G>();
        let a_first_move = G::some_move(it.show(), 0);
        it.play_until(|it| it.show().seat() == Seat(1));
        while it.show().seat() == Seat(1) {
            it.input(Input::Act(a_first_move));
            it.proceed();
        }
        let revision = it.show().view.revision;
        it.settle();
        assert_eq!(it.show().view.revision, revision);
    }

    fn a_replays_buttons_stay_with_one_person<G>() {
        let mut it = finished::<G>();
        it.input(Input::GoToStep(0));
        it.answer();
        it.input(Input::RunReplay(true));
        while it.proceed() {
            assert_eq!(it.show().host(), Seat(0));
        }
    }

    fn a_stale_act_reloads_and_another_fault_is_reported<G>() {
        let mut it = two_people::<G>();
        it.tap();
        let effects = it.send(Message::Replied(Err(Fault::Stale)));
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Reload)));
        it.tap();
        let effects = it.send(Message::Replied(Err(Fault::Broken)));
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Complain(Fault::Broken))));
        assert!(it.director.takes_taps());
    }

    fn a_bots_failed_move_is_not_tried_again_by_itself<G>() {
        let mut it = while_a_bot_thinks::<G>();
        it.time_up();
        it.calls.clear();
        it.send(Message::Replied(Err(Fault::Broken)));
        assert!(!it.proceed());
    }

    fn a_closed_screen_passes_on_only_notices<G>() {
        let mut it = while_a_bot_thinks::<G>();
        it.input(Input::Close);
        assert!(it.time_up().is_empty() && it.input(Input::Resume).is_empty());
        let (view, notices) = (it.show().view.clone(), vec![Notice::NotSaving]);
        let reply = zoo_wire::typed::Reply { beats: Vec::new(), view, notices };
        let effects = it.send(Message::Replied(Ok(reply)));
        assert!(matches!(&effects[..], [Effect::TakeNotice(notices)] if notices.len() == 1));
    }

    fn a_replay_plays_a_step_forward_and_jumps_a_step_back<G>() {
        let mut it = finished::<G>();
        it.input(Input::GoToStep(0));
        it.answer();
        let deal = it.show().scene.clone();
        assert!(it.show().playing.is_none() && !it.director.is_busy());
        it.input(Input::GoToStep(1));
        it.answer();
        assert!(it.show().playing.is_some() && it.director.is_busy());
        it.input(Input::GoToStep(0));
        it.answer();
        it.settle();
        assert_eq!(it.show().scene, deal);
    }

    fn a_running_replay_stops_at_the_end_and_offers_no_tip<G>() {
        let mut it = finished::<G>();
        it.family.profiles.iter_mut().for_each(|profile| profile.tips_met.clear());
        it.input(Input::GoToStep(0));
        it.answer();
        it.input(Input::RunReplay(true));
        it.settle();
        let step = it.show().last_step();
        assert_eq!(it.show().playback, Some(Playback::Replay { step, running: false }));
        assert!(it.family.profiles.iter().all(|profile| profile.tips_met.is_empty()));
    }

    fn a_step_that_arrives_after_leaving_the_replay_is_dropped<G>() {
        let mut it = finished::<G>();
        it.input(Input::GoToStep(0));
        it.answer();
        it.input(Input::RunReplay(true));
        it.input(Input::LeavePlayback);
        it.answer();
        assert!(it.show().is_settled() && !it.proceed());
        assert_eq!(it.show().scene, it.show().view.scene);
    }
}

suite! {
    run_tips_for;

    fn a_tip_comes_once_and_holds_everything_until_it_is_dismissed<G>() {
        let mut it = against_a_bot::<G>();
        it.family.profiles.iter_mut().for_each(|profile| profile.tips_met.clear());
        it.play_until(|it| it.show().tip.is_some());
        let tip = it.show().tip;
        assert_eq!(Vec::from_iter(it.family.profiles[0].tips_met.clone()), tip.as_slice());
        assert!(!it.proceed() && !it.director.is_busy() && it.input(Input::Hurry).is_empty());
        it.input(Input::DismissTip);
        assert_ne!(it.show().tip, tip);
    }

    fn a_brother_does_not_use_up_his_sisters_tips_and_a_grown_up_gets_none<G>() {
        let mut it = Rehearsal::<G>::new(plan::<G>(&[None, None, None]));
        it.family.profiles.iter_mut().for_each(|profile| profile.tips_met.clear());
        it.family.profiles[2].traits.set_age(Age::GrownUp);
        let met = |it: &Rehearsal<G>, seat: usize| it.family.profiles[seat].tips_met.clone();
        while met(&it, 0).is_disjoint(&met(&it, 1)) {
            it.input(Input::DismissTip);
            it.play_until(|it| it.show().tip.is_some());
        }
        assert!(met(&it, 2).is_empty());
    }
}
