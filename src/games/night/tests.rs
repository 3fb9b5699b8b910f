//! The director, on real games of Night at the Zoo.

use zoo_table::{AnySave, AnyTable};
use zoo_wire::any::Act;
use zoo_wire::night::outing::{self, Stage, Sunrise, Twist};
use zoo_wire::night::{Cell, Event, Friend, NightGame, Spin, Treasures};
use zoo_wire::{Aid, Level, Quest, Seating};

use super::show::Night;
use super::state::{Asking, Message, Peek};
use crate::play::rehearsal::{Rehearsal, Rehearsed, plan};
use crate::play::{self, Effect, Effects, Input, Sheet, suite};

type Game = Rehearsal<NightGame>;

impl Rehearsed for NightGame {
    fn some_move(night: &Night, chance: usize) -> Act {
        let choices = night.choices();
        match choices.flips.len() {
            _ if choices.stop => Act::StopRace,
            _ if choices.rotate => Act::RotateBoard { spin: Spin::Clockwise },
            0 => Act::EndTurn,
            count => Act::FlipTile { cell: choices.flips[chance % count] },
        }
    }
}

suite::run_for!(NightGame);

fn own(it: &mut Game, message: Message) -> Effects<NightGame> {
    it.send(play::Message::Own(message))
}

fn see(it: &mut Game) -> Effects<NightGame> {
    let sights = it.table.peek_owl().unwrap();
    own(it, Message::Seen(sights))
}

fn owl_asked(rival: Option<Level>) -> Game {
    let mut it = Game::new(plan::<NightGame>(&[None, rival]));
    it.play_until(|it| {
        let mut friends = it.show().choices().friends.iter();
        friends.any(|choice| choice.friend == Friend::Owl && choice.refusal.is_none())
    });
    let cells = [0, 1].map(|index| it.show().choices().for_friends[index]);
    let asking = Asking { friend: Friend::Owl, first: Some(cells[0]) };
    it.send(play::Message::Choose(Message::Ask(Some(asking))));
    assert_eq!(it.show().own.asking, Some(asking));
    it.input(Input::Act(Act::AskOwl { cells }));
    it.settle();
    assert_eq!((it.show().own.asking, &it.show().own.marked[..]), (None, &cells[..]));
    it
}

#[test]
fn among_people_the_secret_waits_for_a_look_and_is_never_spoken() {
    let mut it = owl_asked(None);
    assert_eq!(it.show().own.peek, Peek::Due);
    own(&mut it, Message::Look);
    let effects = see(&mut it);
    assert!(matches!(
        effects[..],
        [Effect::Draw, Effect::AnnounceSecret(_), Effect::AnnounceSecret(_)]
    ));
}

#[test]
fn a_lone_person_sees_the_secret_at_once() {
    assert_eq!(owl_asked(Some(Level::Easy)).show().own.peek, Peek::Fetching);
}

#[test]
fn the_secret_vanishes_on_a_lift_a_cover_a_sheet_a_move_and_on_leaving() {
    let inputs =
        [Input::Covered, Input::Open(Sheet::Rules), Input::Act(Act::EndTurn), Input::Close];
    let lifts = [Message::LookAway, Message::ToggleLook].map(play::Message::Own);
    for message in inputs.map(play::Message::Input).into_iter().chain(lifts) {
        let mut it = owl_asked(None);
        own(&mut it, Message::Look);
        see(&mut it);
        assert!(it.show().own.peek.sights().is_some());
        assert!(it.send(message).contains(&Effect::ForgetSecrets));
        assert_eq!(it.show().own.peek, Peek::Hidden);
    }
}

#[test]
fn a_secret_that_arrives_after_the_finger_has_lifted_is_dropped() {
    let mut it = owl_asked(None);
    own(&mut it, Message::Look);
    own(&mut it, Message::LookAway);
    assert_eq!(see(&mut it), [Effect::Draw]);
    assert_eq!(it.show().own.peek, Peek::Hidden);
}

fn watching_missed_turns() -> Game {
    let mut it = Game::new(plan::<NightGame>(&[None, None]));
    it.play_until(|it| it.show().view.may_watch && it.timer.is_none());
    it.input(Input::WatchMissed);
    it.answer();
    it
}

#[test]
fn missed_turns_linger_on_their_tiles_and_are_offered_once() {
    let mut it = watching_missed_turns();
    let mut wait_before = 0;
    while it.show().plain_event() != Some(Event::TilesHidden) {
        wait_before = it.millis();
        it.time_up();
    }
    assert_eq!(wait_before, 1100);
    it.settle();
    assert!(it.director.takes_taps() && !it.show().view.may_watch);
}

#[test]
fn skipping_missed_turns_returns_to_the_present_at_once() {
    let mut it = watching_missed_turns();
    it.input(Input::LeavePlayback);
    assert_eq!(it.show().scene, it.show().view.scene);
    it.answer();
    assert!(it.director.takes_taps() && it.time_up().is_empty());
}

#[test]
fn missed_turns_that_were_left_in_the_middle_are_offered_again() {
    let mut it = watching_missed_turns();
    it.time_up();
    it.reopen();
    assert_eq!(it.prompt(), "Pass it on! Cat flips next.");
    it.input(Input::WatchMissed);
    it.settle();
    assert_eq!(it.prompt(), "Cat, flip a tile!");
    it.reopen();
    assert_eq!(it.prompt(), "Cat, flip a tile!");
}

#[test]
fn a_second_tile_that_is_tapped_before_the_reply_is_flipped_and_a_third_is_not() {
    let mut it = Game::new(plan::<NightGame>(&[None, None]));
    for cell in Cell::all().take(3) {
        it.input(Input::Act(Act::FlipTile { cell }));
    }
    it.settle();
    let actions = it.table.save().record.actions.iter().filter(|it| it.starts_with("flip"));
    assert!(actions.eq(["flip 0", "flip 1"]));
    assert!(!it.log.iter().any(|effect| matches!(effect, Effect::Complain(_))));
}

#[test]
fn the_owls_marks_and_the_peek_are_still_there_after_a_restart() {
    let mut it = owl_asked(None);
    let marked = it.show().own.marked.clone();
    it.reopen();
    assert_eq!((&it.show().own.marked, it.show().own.peek), (&marked, Peek::Due));
}

#[test]
fn a_half_made_choice_outlasts_a_change_of_seating() {
    let mut it = Game::new(plan::<NightGame>(&[None, None]));
    it.play_until(|it| it.show().may_ask(Friend::Owl));
    let asking =
        Some(Asking { friend: Friend::Owl, first: Some(it.show().choices().for_friends[0]) });
    it.send(play::Message::Choose(Message::Ask(asking)));
    it.input(Input::ActAnyway(Act::ChangeSeating { seating: Seating::Table }));
    it.settle();
    assert_eq!(it.show().own.asking, asking);
}

/// The game of a worked scenario, but for its last so many actions.
fn scenario(name: &str, left_out: usize) -> Game {
    let path = format!("{}/../tests/scenarios/night-{name}.json", env!("CARGO_MANIFEST_DIR"));
    let json = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let mut save = AnySave::from_json(json).unwrap();
    save.record.actions.truncate(save.record.actions.len() - left_out);
    let mut it = Game::new(plan::<NightGame>(&[None, None]));
    it.table = AnyTable::open(save, 0).unwrap();
    it.reopen();
    it
}

#[test]
fn the_toad_says_why_it_has_not_helped_into_the_goal() {
    for name in ["toad-cannot-complete-the-last-pair", "toad-stops-short-of-the-goal"] {
        assert_eq!(scenario(name, 0).prompt(), t!("toad-stops-short"), "{name}");
    }
    assert_eq!(scenario("toad-completes-a-pair", 0).prompt(), t!("remember-and-done"));
}

#[test]
fn everybody_is_told_that_the_race_is_won() {
    let mut it = Game::new(plan::<NightGame>(&[None; 4]));
    it.play_until(|it| matches!(it.show().plain_event(), Some(Event::Arrived { .. })));
    assert!(it.prompt().ends_with(" wins!"));
    loop {
        let turn = it.director.occasion();
        it.play_until(|it| it.director.occasion() != turn);
        let name = it.show().name(it.show().seat());
        if it.show().choices().stop {
            return assert_eq!(it.prompt(), t!("race-won", name = name));
        }
        assert_eq!(it.prompt(), t!("last-chance", name = name));
    }
}

#[test]
fn four_hearts_lock_out_every_friend_and_three_do_not() {
    let it = Game::new(plan::<NightGame>(&[None, None]));

    let hearts = |red| Treasures { red, ..Treasures::default() };
    assert_eq!([3, 4].map(|red| it.show().is_locked_out(hearts(red))), [false, true]);
}

/// A level with a computer player beside the child, as if the one before had been won.
fn level(number: u8, aid: Aid) -> Game {
    let mut plan = plan::<NightGame>(&[None, Some(Level::Hard)]);
    (plan.quest, plan.aid) = (Some(Quest::Level(number)), Some(aid));
    let mut it = Game::new(self::plan::<NightGame>(&[None, None]));
    let stars = &mut it.family.profiles[0].progress.stars;
    stars.extend(outing::CREATURES.map(|creature| (creature.into(), 1)));
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(number.into());
    it.table =
        AnyTable::deal(&plan, &it.settings.my_box, &[&it.family.profiles[0]], 0, &mut rng).unwrap();
    it.table.act(Act::EndBriefing, 0, &mut rng).unwrap();
    it.reopen();
    it
}

#[test]
fn each_stage_and_twist_is_played_and_replayed_with_a_cue_for_every_beat() {
    let mut told = Vec::new();
    for number in (1..=5).chain(18..=25) {
        let mut it = level(number, Aid { sunrise: Sunrise::Later, peek: true, hints: true });
        it.input(Input::Act(Act::TakePeek));
        while it.show().view.ending.is_none() || !it.show().is_settled() {
            if let Some(playing) = &it.show().playing {
                let cue = &playing.cue;
                assert!(cue.millis > 0 && (cue.caption.is_some() || cue.announcement.is_some()));
                told.push(playing.event);
            }
            if !it.proceed() {
                it.tap();
            }
        }
        it.input(Input::GoToStep(0));
        it.answer();
        it.input(Input::RunReplay(true));
        it.settle();
        it.input(Input::LeavePlayback);
        assert_eq!(it.show().scene, it.show().view.scene);
        assert!(!it.log.iter().any(|effect| matches!(effect, Effect::Complain(_))), "{number}");
    }
    let is_of = |twist, event: &outing::Event| match twist {
        Twist::Fog => *event == outing::Event::FogDrifted,
        Twist::Frost => *event == outing::Event::Froze,
        Twist::Ice => *event == outing::Event::Skated,
        Twist::Errand => *event == outing::Event::ErrandStepped,
        Twist::Wanderer => matches!(event, outing::Event::Wandered { .. }),
    };
    assert!(Twist::ALL.into_iter().all(|twist| told.iter().any(|event| is_of(twist, event))));
}

#[test]
fn a_first_night_has_no_tip_about_what_is_still_to_come() {
    use zoo_wire::Tip::{Owl, Roc, Storm, Sunrise, Treasure};
    let taught = [Treasure, Owl, Roc, Storm, Sunrise];
    for (number, count) in [(1, 0), (2, 2), (3, 3), (4, 4), (5, 5)] {
        let mut it = level(number, Aid::NONE);
        it.family.profiles[0].tips_met.clear();
        while it.show().view.ending.is_none() {
            it.input(Input::DismissTip);
            if !it.proceed() {
                it.tap();
            }
        }
        let met = &it.family.profiles[0].tips_met;
        assert!(met.iter().all(|tip| taught[..count].contains(tip)), "{number}: {met:?}");
        assert_eq!(met.is_empty(), it.show().stage.in_play == Stage::Tiles);
    }
}

#[test]
fn with_no_sunrise_the_beast_never_speaks_of_one() {
    let mut it = level(5, Aid::FOR_A_LITTLE_ONE);
    it.play_until(|it| matches!(it.show().plain_event(), Some(Event::BeastRan { .. })));
    assert!(!it.prompt().contains("sun"), "{}", it.prompt());
}
