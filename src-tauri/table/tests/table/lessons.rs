use std::collections::BTreeSet;

use zoo_table::Table;
use zoo_wire::companion::MyBox;
use zoo_wire::night::{Mode, Tile};
use zoo_wire::panic::Zoo;
use zoo_wire::*;

use crate::family::{Family, offered};
use crate::support::*;

fn lesson(title: Title) -> Table {
    let plan = with_bot(
        Plan { mode: Mode::Pro, zoo: Zoo::Full, quick: true, ..plan(title, 3) },
        0,
        Level::Hard,
    );
    try_new(&Plan { deal: Deal::Lesson, first: Seat(2), ..plan }, 0).unwrap()
}

/// Follows the script, and gives each hint with the view before it and the beats after it.
fn follow(table: &mut Table) -> Vec<(Hint, View, Vec<Beat>)> {
    let stage = table.sitting().stage;
    let mut steps = Vec::new();
    while view(table).ending.is_none() {
        let view = view(table);
        let act = match offered(&view, &stage)[..] {
            [] if view.bot_to_play => Act::PlayBot,
            [only] => only,
            ref several => panic!("{several:?}"),
        };
        assert!(!view.may_undo);
        steps.push((view.hint.unwrap(), view, play(table, act)));
    }
    steps
}

#[test]
fn the_child_wins_both_lessons_and_meets_every_hint() {
    let mut met = BTreeSet::new();
    for title in Title::ALL {
        let mut table = lesson(title);
        let steps = follow(&mut table);
        assert!(steps.len() <= 25);
        for (hint, view, _) in steps {
            assert_eq!(view.bot_to_play, [Hint::Watch, Hint::OtherKeeper].contains(&hint));
            met.insert(hint);
        }
        let view = view(&table);
        assert_eq!((view.hint, view.ending.unwrap().winners), (None, vec![Seat(0)]));
    }
    assert_eq!(met, Hint::ALL.into());
}

#[test]
fn nights_hints_tell_the_truth() {
    let mut table = lesson(Title::Night);
    let Stage::Night(stage) = table.sitting().stage else { panic!() };
    let ends =
        stage.maps.iter().map(|map| (&*map.creature, &*stage.places[map.places[2].index()].art));
    assert_eq!(ends.collect::<Vec<_>>(), [("unicorn", "carousel"), ("mammoth", "elephant-house")]);

    let (mut seen, mut shown_by_the_bot) = (Vec::new(), Vec::new());
    for (hint, _, beats) in follow(&mut table) {
        let Event::Night(night::Event::Flipped(sight)) = beats[0].event else { continue };
        assert!(matches!(sight.tile, Tile::Place(_)));
        let steps = beats.iter().any(|beat| beat.event == Event::Night(night::Event::Stepped));
        match hint {
            Hint::Watch => shown_by_the_bot.push(sight),
            Hint::Ahead | Hint::Goal => assert!(steps && shown_by_the_bot.contains(&sight)),
            Hint::Guess => assert!(!steps && !seen.contains(&sight)),
            Hint::Behind => assert!(seen.contains(&sight)),
            _ => assert_eq!(steps, hint == Hint::AnyTile),
        }
        seen.push(sight);
    }
}

#[test]
fn zoo_panics_hints_tell_the_truth() {
    for (hint, view, beats) in follow(&mut lesson(Title::Panic)) {
        let (Choices::Panic(choices), Scene::Panic(scene)) = (view.choices, view.scene) else {
            panic!()
        };
        let Some(Landing { lead, .. }) = choices.landings.first() else { continue };
        let Event::Panic(panic::Event::Walked(route)) = &beats[0].event else { panic!() };
        let panic::Phase::Moving(die) = scene.phase else { panic!() };
        assert_eq!(
            route.way.len(),
            usize::from(die.pips()) * if hint == Hint::Drive { 2 } else { 1 }
        );
        assert!(matches!(
            (hint, lead),
            (Hint::OpenPen, Lead::OpensPen(_))
                | (Hint::TakeCar, Lead::Car)
                | (Hint::BringHome | Hint::Drive, Lead::BringsHome(_))
        ));
    }
}

#[test]
fn the_first_person_meets_an_easy_bot_across_the_table() {
    let players = lesson(Title::Night).sitting().players;
    let seated: Vec<_> =
        players.iter().map(|player| (player.bot, player.hue, player.side)).collect();
    assert_eq!(players[0].face, Face::Cat);
    assert_eq!(
        seated,
        [(None, Hue::Green, Side::LongFar), (Some(Level::Easy), Hue::Orange, Side::LongNear)]
    );
}

#[test]
fn a_skipped_lesson_goes_on_freely_and_is_followed_by_a_gentle_game() {
    for title in Title::ALL {
        let mut table = lesson(title);
        play(&mut table, Act::SkipLesson);
        let mut table = reopened(&table);
        Family::finish(&mut table, 1, |table, _, _| assert_eq!(view(table).hint, None));

        let again = table.again(&MyBox::default(), NOW, &mut rng(1)).unwrap();
        let card = again.card();
        assert_eq!((view(&again).hint, &card.players), (None, &table.card().players));
        match title {
            Title::Night => assert_eq!((card.mode, card.goal), (Some(Mode::Beginner), 5)),
            Title::Panic => assert_eq!(card.zoo, Some(Zoo::Small)),
        }
    }
}
