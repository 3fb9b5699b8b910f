//! Our own rules for Night at the Zoo, one by one (N31–N44).

use rand::seq::IndexedRandom;
use zoo_rules::night::journey::{Action, Cover, Event, Help, Outing, Setup, Stage, Sunrise, Twist};
use zoo_rules::night::{self, Cell, Colour, Guide, Hint, Mode, Night, Outcome, Sight};
use zoo_rules::{Game, Refusal, Unwatched};

use crate::samples::{Sample, lots, plain_night, play};

/// The tiles lie in ascending order. On a full board the map is cells 0, 1, 3 and 5, and the second
/// errand's is 1, 3 and 7. Each friend asks for one blue treasure.
fn setup(stage: Stage, twists: &[Twist], help: Help) -> Setup {
    let night::Setup { mut components, seats, first, mut deal, .. } = plain_night(Mode::Coop);
    let map = |cells: &[usize]| cells.iter().map(|&cell| deal[cell].clone()).collect();
    components.maps = [("a".into(), map(&[0, 1, 3, 5])), ("b".into(), map(&[1, 3, 7]))].into();
    let blue = || vec![Colour::Blue];
    components.costs = night::Costs { owl: blue(), dragon: blue(), toad: blue() };
    deal.truncate(16 - stage.bare().len());
    let maps = ["a", "b"].map(String::from)[..=twists.contains(&Twist::Errand).into()].to_vec();
    Setup { components, stage, twists: twists.to_vec(), help, seats, first, maps, deal }
}

fn at(stage: Stage) -> Outing {
    Outing::start(&setup(stage, &[], Help::NONE)).unwrap()
}

/// The Beast oversleeps, so that it is in nobody's way for five turns.
fn with(twist: Twist) -> Outing {
    Outing::start(&setup(Stage::Whole, &[twist], Help { sunrise: Sunrise::Later, peek: true }))
        .unwrap()
}

fn helped(sunrise: Sunrise, peek: bool) -> Outing {
    Outing::start(&setup(Stage::Whole, &[], Help { sunrise, peek })).unwrap()
}

fn cell(number: u8) -> Cell {
    number.try_into().unwrap()
}

fn refusal(game: &Outing, action: &str) -> Option<Refusal> {
    game.clone().apply(action.parse().unwrap(), &mut Unwatched).err()
}

fn covered(game: &Outing, cover: Cover) -> Vec<usize> {
    (0..16).filter(|&cell| game.scene().covers[cell] == Some(cover)).collect()
}

fn name_at(game: &Outing, cell: usize) -> &str {
    game.night().components().name(game.night().tiles()[cell])
}

fn steps(game: &Outing) -> (u8, Option<u8>) {
    (game.scene().night.pawns[0].steps, game.scene().errand_steps)
}

/// Turns that flip two unmarked places, which are no step.
fn dawdle(game: &mut Outing, turns: usize) {
    for _ in 0..turns {
        let beast = game.scene().night.beast;
        let free = Vec::from_iter([7, 9, 11].into_iter().filter(|&it| beast != Some(cell(it))));
        play(game, &format!("flip {}, flip {}, end", free[0], free[1]));
    }
}

#[test]
fn with_nothing_of_ours_it_is_the_published_coop() {
    let coops = (0..120).map(|seed| Night::setup(&mut lots(seed)));
    for (seed, plain) in (0..).zip(coops.filter(|setup| setup.mode == Mode::Coop)) {
        let mut night = Night::start(&plain).unwrap();
        let night::Setup { components, seats, first, maps, deal, .. } = plain;
        let ours = setup(Stage::Whole, &[], Help::NONE);
        let mut outing =
            Outing::start(&Setup { components, seats, first, maps, deal, ..ours }).unwrap();
        let rng = &mut lots(seed);
        while let Some(&action) = night.legal().choose(rng) {
            assert!(outing.legal().into_iter().eq(night.legal().into_iter().map(Action::Night)));
            let (mut told, mut retold) = (Vec::new(), Vec::new());
            let mut hear = |it: &Night, event| told.push((it.scene(), Event::Night(event)));
            night.apply(action, &mut hear).unwrap();
            let mut hear = |it: &Outing, event| retold.push((it.scene().night, event));
            outing.apply(Action::Night(action), &mut hear).unwrap();
            assert_eq!(retold, told, "seed {seed}");
        }
        assert!(outing.is_over(), "seed {seed}");
    }
}

#[test]
fn n31_tiles_alone_have_a_small_board_and_no_treasure() {
    let mut game = at(Stage::Tiles);
    assert_eq!(covered(&game, Cover::Bare), [0, 1, 2, 3, 12, 13, 14, 15]);
    assert_eq!(refusal(&game, "flip 0"), Some(Refusal::NotNow));
    play(&mut game, "flip 4, flip 5");
    assert_eq!(steps(&game).0, 1);
    assert_eq!(game.legal(), [Action::Night(night::Action::End)]);
    assert!(game.collecting().by_itself.is_empty());
}

#[test]
fn n31_the_owl_is_the_only_friend_of_the_first_nights() {
    for stage in [Stage::Owl, Stage::Rocs, Stage::Storm, Stage::Beast] {
        let mut game = at(stage);
        // The lake or the big rock, which are both blue.
        play(&mut game, "flip 2, flip 4, take blue");
        assert_eq!(refusal(&game, "owl 5 6"), None, "{stage}");
        for action in ["toad 5", "dragon up"] {
            assert_eq!(refusal(&game, action), Some(Refusal::NotInThisMode), "{stage}");
        }
    }
}

#[test]
fn n32_a_roc_flies_over_a_bare_cell() {
    let mut setup = setup(Stage::Rocs, &[], Help::NONE);
    setup.deal.swap(7, 12);
    let events = play(&mut Outing::start(&setup).unwrap(), "flip 8, flip 1");
    let hop = night::Event::RocHopped { roc: night::Tile::SmallRoc, from: cell(8), to: cell(13) };
    assert_eq!(events.last(), Some(&Event::Night(hop)));
}

#[test]
fn n33_marks_raise_no_storm_before_its_night() {
    for (stage, level) in [(Stage::Rocs, 1), (Stage::Storm, 2)] {
        let mut game = at(stage);
        play(&mut game, "flip 0, flip 2");
        assert_eq!(game.scene().night.storm.level, level, "{stage}");
    }
}

#[test]
fn n34_the_sunrise_comes_with_the_beast() {
    let (mut before, mut game) = (at(Stage::Storm), at(Stage::Beast));
    dawdle(&mut before, 20);
    let scene = before.scene().night;
    assert_eq!((scene.beast, scene.turns_left, before.is_over()), (None, None, false));
    dawdle(&mut game, 15);
    assert_eq!((game.night().outcome(), game.turns()), (Some(Outcome::Lost), 15));
    assert_eq!(game.stars([1, 2]), None);
}

#[test]
fn n36_fog_keeps_one_row_after_another_from_flips_and_friends() {
    let mut game = with(Twist::Fog);
    assert_eq!(refusal(&game, "flip 3"), Some(Refusal::NotNow));
    play(&mut game, "flip 7, flip 11, take blue");
    for action in ["owl 0 4", "toad 2"] {
        assert_eq!(refusal(&game, action), Some(Refusal::NotNow));
    }
    play(&mut game, "end");
    assert_eq!(covered(&game, Cover::Fog), [4, 5, 6, 7]);
    play(&mut game, "flip 1, flip 3, end, flip 1, flip 3, end, flip 1, flip 3, end");
    assert_eq!(covered(&game, Cover::Fog), [0, 1, 2, 3]);
}

#[test]
fn n37_flips_count_for_both_errands_and_both_must_be_done() {
    let mut game = with(Twist::Errand);
    play(&mut game, "flip 0, flip 9, end, flip 0, flip 1, end");
    assert_eq!(steps(&game), (2, Some(1)));
    play(&mut game, "flip 1, flip 3, end");
    assert_eq!(steps(&game), (3, Some(2)));
    for (one, other) in [(5, 7), (7, 5)] {
        let mut game = game.clone();
        play(&mut game, &format!("flip 3, flip {one}, end"));
        assert!(!game.is_over());
        play(&mut game, &format!("flip 3, flip {other}"));
        assert_eq!((steps(&game), game.night().outcome()), ((4, Some(3)), Some(Outcome::Won)));
    }
}

#[test]
fn n37_the_toad_helps_the_second_errand_but_not_into_goal() {
    let mut game = with(Twist::Errand);
    play(&mut game, "flip 1, flip 9, take blue, end, flip 1, flip 7, take blue, toad 3");
    assert_eq!(steps(&game), (0, Some(2)));
    play(&mut game, "end, flip 3, flip 9, toad 7");
    assert_eq!(steps(&game), (0, Some(2)));
}

#[test]
fn n38_the_middle_tiles_skate_clockwise() {
    let mut game = with(Twist::Ice);
    assert!(play(&mut game, "flip 7, flip 11, end").contains(&Event::Skated));
    let pond = [6, 10, 9, 5].map(|cell| name_at(&game, cell));
    assert_eq!(pond, ["carousel", "fountain", "playground", "elephant-house"]);
}

#[test]
fn n39_the_goal_wanders_from_the_turn_in_which_it_is_flipped() {
    let mut game = with(Twist::Wanderer);
    play(&mut game, "flip 7, flip 11, end");
    assert_eq!(name_at(&game, 5), "carousel");
    let events = play(&mut game, "flip 5, flip 11, end, flip 7, flip 11, end");
    assert!(events.contains(&Event::Wandered { from: cell(5), to: cell(9) }));
    assert_eq!([5, 9, 8].map(|it| name_at(&game, it)), ["elephant-house", "aquarium", "carousel"]);
}

#[test]
fn n40_flipped_tiles_are_frozen_for_one_turn() {
    let mut game = with(Twist::Frost);
    play(&mut game, "flip 7, flip 11, take blue, toad 0, end");
    assert_eq!(covered(&game, Cover::Frost), [0, 7, 11]);
    assert_eq!(refusal(&game, "flip 0"), Some(Refusal::NotNow));
    play(&mut game, "flip 3, flip 9, end");
    assert_eq!(covered(&game, Cover::Frost), [3, 9]);
}

#[test]
fn n41_a_later_sunrise_lets_the_beast_sleep_for_five_turns() {
    let mut game = helped(Sunrise::Later, false);
    dawdle(&mut game, 4);
    assert_eq!((game.scene().night.beast, game.scene().night.turns_left), (None, Some(16)));
    dawdle(&mut game, 1);
    assert_eq!(game.scene().night.beast, Some(cell(1)));
    dawdle(&mut game, 15);
    assert_eq!(game.night().outcome(), Some(Outcome::Lost));
}

#[test]
fn n41_with_no_sunrise_the_beast_runs_round_and_round() {
    let mut game = helped(Sunrise::Never, false);
    dawdle(&mut game, 16 * 17);
    let scene = game.scene().night;
    assert_eq!((scene.beast, scene.turns_left, game.is_over()), (Some(cell(1)), None, false));
}

#[test]
fn n42_the_peek_shows_the_next_two_places_once() {
    assert_eq!(refusal(&at(Stage::Whole), "peek"), Some(Refusal::NotInThisMode));
    let mut game = helped(Sunrise::Later, true);
    play(&mut game, "flip 0, flip 9, end, flip 0");
    assert_eq!(refusal(&game, "peek"), Some(Refusal::NotNow));
    play(&mut game, "flip 1, end");
    let sight = |at| Sight { cell: cell(at), tile: game.night().tiles()[usize::from(at)] };
    let peeked = Event::Peeked([1, 3].map(sight));
    assert_eq!(play(&mut game, "peek"), [peeked]);
    assert_eq!((refusal(&game, "peek"), game.scene().has_peek), (Some(Refusal::NotNow), false));
}

#[test]
fn n43_help_costs_stars_but_never_the_last() {
    use Sunrise::{Later, Never, Usual};
    let stars = |stage, sunrise, begin: &str, spare| {
        let mut game = Outing::start(&setup(stage, &[], Help { sunrise, peek: true })).unwrap();
        play(&mut game, &format!("{begin}flip 0, flip 9, end, flip 0, flip 1, end"));
        play(&mut game, "flip 1, flip 3, end, flip 3, flip 5");
        game.stars(spare).unwrap()
    };
    let all = |stage, begin| [Usual, Later, Never].map(|it| stars(stage, it, begin, [5, 11]));
    assert_eq!(all(Stage::Beast, ""), [3, 2, 1]);
    assert_eq!(all(Stage::Beast, "peek, "), [2, 1, 1]);
    assert_eq!(all(Stage::Storm, ""), [3, 3, 3]);
    // The extra turns are not turns to spare.
    assert_eq!(stars(Stage::Beast, Later, "", [12, 13]), 1);
}

#[test]
fn n44_a_hint_points_to_a_step_only_once_its_tiles_have_been_shown() {
    let mut game = with(Twist::Ice);
    let mut guide = Guide::new(game.night().components().clone(), &game.maps());
    let mut hint_after = |actions| {
        play(&mut game, actions).iter().for_each(|event| guide.hear(event));
        guide.hint(&game.scene(), &game.legal())
    };
    assert_eq!(hint_after("flip 0, flip 5"), None);
    let unseen = hint_after("end");
    assert!(matches!(unseen, Some(Hint::Unseen(it)) if it != cell(0) && it != cell(6)));
    assert_eq!(hint_after("flip 1"), Some(Hint::Step(cell(0))));
    // The carousel has skated three cells since it was seen.
    assert_eq!(hint_after("flip 0, end, flip 1, flip 3, end, flip 3"), Some(Hint::Step(cell(9))));
}

#[test]
fn an_invalid_outing_is_refused_with_its_cause() {
    type Flaw = (fn(&mut Setup), &'static str);
    let flaws: [Flaw; 8] = [
        (|s| s.twists = vec![Twist::Fog; 9], "twist `fog` is used twice"),
        (
            |s| s.twists = vec![Twist::Fog],
            "the number of `twists` at this `stage` must be 0, not 1",
        ),
        (|s| s.maps.clear(), "the number of `maps` must be 1, not 0"),
        (|s| s.maps[0] = "c".into(), "unknown map `c`"),
        (|s| s.deal.truncate(3), "the length of `deal` must be 8, not 3"),
        (|s| s.deal[0] = "storm".into(), "the deal is not exactly this mode's 16 tiles"),
        (|s| s.seats = 5, "`seats` must be from 1 to 4, not 5"),
        (|s| s.components.costs.toad.clear(), "a price in `costs` must be from 1 to 3, not 0"),
    ];
    for (spoil, message) in flaws {
        let mut setup = setup(Stage::Tiles, &[], Help::NONE);
        spoil(&mut setup);
        assert_eq!(Outing::start(&setup).unwrap_err().to_string(), message);
    }
}
