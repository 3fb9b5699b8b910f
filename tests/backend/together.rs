//! Zoo Panic together: its lesson, its mornings and its codes.

use zoo_wire::any::{Act, Hint, View};
use zoo_wire::calls::{NextGame, StartNextLevel};
use zoo_wire::family::Picture;
use zoo_wire::panic::Zoo;
use zoo_wire::panic::rescue::{Scene, Team};
use zoo_wire::{Deal, Fault, GamePlan, Level, Quest, Refusal, Seat, Title};

use crate::quests::*;

fn team(view: &View) -> Team {
    Scene::try_from(view.scene.clone()).unwrap().team.unwrap()
}

#[test]
fn the_lesson_is_for_one_and_leads_to_a_win() {
    let (rig, anna) = with_anna();
    let plan = GamePlan { deal: Deal::Lesson, ..together(Zoo::Full, &[&anna]) };
    let opened = rig.deal(plan).unwrap();
    assert_eq!((opened.sitting.players.len(), opened.view.hint), (1, Some(Hint::RollTwo)));
    let view = rig.go(10, |view| {
        let choices = panic_choices(view);
        assert!(view.hint.is_some() && choices.landings.len() + usize::from(choices.roll) == 1);
        sensible(view)
    });
    assert_eq!(view.ending.unwrap().winners, [Seat(0)]);
    let anna = rig.restarted().profile("Anna");
    assert_eq!((anna.team_lessons, anna.lessons), ([Title::Panic].into(), [].into()));
    assert!(!rig.welcome().remembered.panic_lesson_begun);
    rig.call(NextGame { revision: view.revision, aid: None }).unwrap();
    assert_eq!(team(&rig.on_table().view).turns, 30);
}

#[test]
fn a_morning_gives_the_whole_team_its_stars_and_stickers_and_opens_the_next() {
    let (rig, anna) = with_anna();
    rig.device().now += 1;
    let ben = rig.add_profile("Ben", Picture::Cat);
    assert_eq!(rig.deal(morning(2, &[&anna])), Err(Fault::NightLocked));
    assert_eq!(rig.deal(morning(9, &[&anna])), Err(Fault::BadPlan));
    rig.deal(morning(1, &[&anna, &ben])).unwrap();
    let view = rig.go(200, sensible);
    let stars = view.ending.as_ref().unwrap().stars.unwrap();
    let needed = rig.journey(&[]).mornings[0].spare_for_stars;
    let reached = needed.iter().filter(|&&spare| team(&view).turns_left > spare).count();
    assert_eq!(usize::from(stars), 1 + reached);
    for person in [&anna, &ben] {
        let mornings = rig.restarted().journey(&[person]).mornings;
        assert_eq!((mornings[0].standing.stars, mornings.len()), (stars, 8));
        assert_eq!(mornings.iter().filter(|it| it.standing.is_open).count(), 2);
        assert!(rig.profile(&person.traits.name).progress.animals.iter().eq(&mornings[0].strays));
    }
    let next = rig.call(StartNextLevel { revision: view.revision }).unwrap();
    assert_eq!(next.sitting.quest, Some(Quest::Level(2)));

    let lost = rig.lose();
    assert_eq!((lost.ending.unwrap().stars, lost.onward), (Some(0), Some(Default::default())));
}

#[test]
fn each_landing_names_its_die_and_a_move_but_no_roll_can_be_taken_back() {
    let (rig, anna) = with_anna();
    rig.deal(together(Zoo::Full, &[&anna])).unwrap();
    let rolled = rig.go(1, sensible);
    assert_eq!(rig.send(Act::Undo, rolled.revision), Err(Refusal::NotNow.into()));
    let (choices, mut revision) = (panic_choices(&rolled), rolled.revision);
    let plain =
        choices.landings.iter().filter(|it| matches!(it.lead, zoo_wire::Lead::Towards { .. }));
    assert!(plain.clone().count() > 4);
    for landing in plain {
        let moved =
            rig.send(Act::MoveKeeper { space: Some(landing.space) }, revision).unwrap().view;
        let spent = team(&moved).dice.iter().position(Option::is_none);
        assert_eq!((spent, team(&moved).keeper), (choices.die_for(landing.space), 1));
        let undone = rig.send(Act::Undo, moved.revision).unwrap().view;
        assert_eq!(undone.scene, rolled.scene);
        revision = undone.revision;
    }
}

#[test]
fn a_game_with_a_computer_player_ends_with_a_code_that_deals_it_again() {
    let (rig, anna) = with_anna();
    let mut plan = together(Zoo::Small, &[&anna, &anna]);
    plan.players[1].bot = Some(Level::Hard);
    let id = rig.deal(plan.clone()).unwrap().sitting.id;
    assert_eq!(
        rig.restarted().family().habits.of(Title::Panic).last.as_ref().unwrap().options,
        plan.options
    );
    let code = rig.go(500, sensible).ending.unwrap().code.unwrap();
    assert!(code.starts_with('8'), "{code}");

    let typed = |plan| rig.deal(GamePlan { deal: Deal::Code(code.clone()), ..plan });
    let again = typed(plan_for(Title::Night, &[&anna])).unwrap().sitting.id;
    assert_eq!(rig.record(&again)["deal"], rig.record(&id)["deal"]);
    assert_eq!(typed(night(1, &[&anna])), Err(Fault::CodeForAnotherGame));
    let id = rig.deal(together(Zoo::Full, &[&anna])).unwrap().sitting.id;
    assert!(rig.json(&crate::rig::game_file(&id))["code"].as_str().unwrap().starts_with('7'));
}

#[test]
fn a_morning_with_few_strays_shows_no_code_and_leads_on_only_where_it_was_won() {
    let (rig, anna) = with_anna();
    let id = rig.deal(morning(1, &[&anna])).unwrap().sitting.id;
    let won = rig.go(200, sensible);
    assert_eq!((won.ending.unwrap().code, won.onward.unwrap().next.is_some()), (None, true));

    let cousins = crate::rig::Rig::new();
    cousins.take_in(rig.export(Some(&id))).unwrap();
    let view = cousins.call(zoo_wire::calls::OpenGame { id }).unwrap().view;
    assert_eq!(view.onward.unwrap().next, None);
    assert!(cousins.call(StartNextLevel { revision: view.revision }).is_err());
}
