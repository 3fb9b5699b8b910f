//! What the computer players do in given positions. Their strength is tested with `zoo-lab`.

use zoo_rules::bots::{Level, NightBot, PanicBot};
use zoo_rules::night::{self, Cell, Event, Mode, Night, Spin, Tile};
use zoo_rules::panic::{self, Die, Panic, Space};
use zoo_rules::{Game, Unwatched};

use crate::samples::{Sample, lots, plain_night, plain_panic, play};

fn bot_for(game: &Night, level: Level, seed: u64, heard: &[Event]) -> NightBot {
    let components = game.components().clone();
    let mut bot = NightBot::new(level, game.seat(), seed, components, game.mode(), game.maps());
    heard.iter().for_each(|event| bot.hear(event));
    bot
}

/// How many of a hundred bots make a `wanted` choice.
fn votes(game: &Night, level: Level, heard: &[Event], wanted: impl Fn(&str) -> bool) -> usize {
    let choice = |seed| bot_for(game, level, seed, heard).choose(&game.scene(), &game.legal());
    (0..100).filter(|&seed| wanted(&choice(seed).unwrap().to_string())).count()
}

/// A game after `actions`. The first map runs over cells 0, 1, 8, 11, 10 and 5.
fn night_after(mode: Mode, actions: &str) -> (Night, Vec<Event>) {
    let mut game = Night::start(&plain_night(mode)).unwrap();
    let events = play(&mut game, actions);
    (game, events)
}

#[test]
fn a_bot_flips_the_place_that_it_needs_and_has_seen() {
    let (game, events) = night_after(Mode::Beginner, "flip 2, flip 3, end, flip 0, flip 4, end");
    assert!(votes(&game, Level::Hard, &events, |choice| choice == "flip 0") > 90);
    assert!(votes(&game, Level::Hard, &[], |choice| choice == "flip 0") < 20);
}

#[test]
fn time_a_rotation_and_a_roc_make_bots_lose_track_and_easy_ones_most() {
    let (game, events) = night_after(Mode::Advanced, "flip 2, flip 3, end, flip 0, flip 4, end");
    let [from, to] = [12, 0].map(|cell| Cell::try_from(cell).unwrap());
    for (upsets, right) in [
        (vec![Event::TurnBegan(game.seat()); 8], "flip 0"),
        (vec![Event::Rotated(Spin::Clockwise)], "flip 0"),
        (vec![Event::RocHopped { roc: Tile::SmallRoc, from, to }], "flip 12"),
    ] {
        let heard = [&events[..], &upsets].concat();
        let [easy, medium, hard] =
            Level::ALL.map(|level| votes(&game, level, &heard, |choice| choice == right));
        assert!(easy < medium && medium < hard && easy < 60 && hard > 85, "{upsets:?}");
    }
}

#[test]
fn a_bot_asks_the_toad_for_a_second_step() {
    let actions = "flip 0, flip 8, take red, take yellow, end, flip 0, flip 1, take blue";
    let (game, events) = night_after(Mode::Coop, actions);
    assert!(votes(&game, Level::Hard, &events, |choice| choice == "toad 8") > 90);
}

#[test]
fn a_bot_shows_the_owl_new_tiles_and_uses_what_it_saw() {
    let (mut game, mut events) = night_after(Mode::Beginner, "flip 3, flip 7, take red, take blue");
    assert_eq!(votes(&game, Level::Easy, &events, |choice| choice.starts_with("owl")), 100);

    events.extend(play(&mut game, "owl 0 2"));
    let mut bot = bot_for(&game, Level::Hard, 0, &events);
    bot.glimpse(game.owl_secret().unwrap());
    play(&mut game, "end, flip 14, flip 15, end").iter().for_each(|event| bot.hear(event));
    assert_eq!(bot.choose(&game.scene(), &game.legal()), "flip 0".parse().ok());
}

#[test]
fn a_bot_asks_the_dragon_to_calm_a_storm_at_the_top() {
    let actions = "flip 8, flip 9, take yellow, take yellow, end, flip 14, flip 15";
    let (mut game, mut events) = night_after(Mode::Coop, actions);
    assert_eq!(votes(&game, Level::Medium, &events, |choice| choice == "end"), 100);
    events.extend(play(&mut game, "end, flip 14, flip 15"));
    assert_eq!(votes(&game, Level::Medium, &events, |choice| choice == "dragon down"), 100);
}

#[test]
fn night_bots_finish_any_game_and_choose_the_same_when_rebuilt() {
    for (seed, level) in (0..45).zip(Level::ALL.into_iter().cycle()) {
        let setup = Night::setup(&mut lots(seed));
        let mut game = Night::start(&setup).unwrap();
        let (mut bots, mut heard) = (Vec::new(), Vec::new());
        for played in 0..5000 {
            let seat = game.seat();
            if bots.iter().all(|(own, _)| *own != seat) {
                bots.push((seat, bot_for(&game, level, seed, &heard)));
            }
            let bot = &bots.iter().find(|(own, _)| *own == seat).unwrap().1;
            let Some(action) = bot.choose(&game.scene(), &game.legal()) else { break };
            assert_ne!(action, night::Action::Stop);
            if played % 20 == 0 {
                let rebuilt = bot_for(&game, level, seed, &heard);
                assert_eq!(rebuilt.choose(&game.scene(), &game.legal()), Some(action));
            }
            for event in play(&mut game, &action.to_string()) {
                bots.iter_mut().for_each(|(_, bot)| bot.hear(&event));
                heard.push(event);
            }
        }
        assert!(game.is_over(), "seed {seed}");
    }
}

fn keeper_choice(game: &Panic, level: Level) -> panic::Action {
    let bot = PanicBot::new(level, 0, game.components().clone(), game.exact_landing());
    bot.choose(&game.scene(), &game.legal()).unwrap()
}

#[test]
fn a_keeper_brings_its_animal_home_when_it_can() {
    let mut setup = plain_panic();
    setup.deal.extend([("zebra", "lion"), ("lion", "zebra")].map(|(a, b)| (a.into(), b.into())));
    let mut game = Panic::start(&setup).unwrap();
    play(&mut game, "roll 2, move 50, roll 1, move 64, roll 1");
    for level in [Level::Medium, Level::Hard] {
        assert_eq!(keeper_choice(&game, level), panic::Action::Move(Space(40)));
    }
}

#[test]
fn keepers_finish_any_zoo() {
    for (seed, level) in (0..45).zip(Level::ALL.into_iter().cycle()) {
        let rng = &mut lots(seed);
        let mut game = Panic::start(&Panic::setup(rng)).unwrap();
        for _ in 0..2000 {
            let action = match game.scene().phase {
                panic::Phase::Over => break,
                panic::Phase::Rolling => panic::Action::Roll(Die::roll(rng)),
                _ => keeper_choice(&game, level),
            };
            game.apply(action, &mut Unwatched).unwrap();
        }
        assert!(game.is_over(), "seed {seed}");
    }
}
