//! Zoo Panic together (Z17–Z24). `small-drawing.txt` in the data shows where each space is.

use zoo_rules::code::{AnyCode, AnyPack, BadCode, Code, Pack};
use zoo_rules::panic::coop::{
    Action, Coop, CoopBot, Event, Outcome, Phase, Setting, Setup, lesson, mornings,
};
use zoo_rules::panic::{Pen, Route, Space, Zoo};
use zoo_rules::{Game, Level, Refusal, Seat, Unwatched, read};

use crate::samples::{Sample, lots, play, play_out};

/// The zebra's pen is at 50, the lion's at 40 and the crocodile's at 54.
const SWAPPED: [(&str, &str); 2] = [("zebra", "lion"), ("lion", "zebra")];
const ROUND: [(&str, &str); 3] = [("zebra", "lion"), ("lion", "crocodile"), ("crocodile", "zebra")];

fn setup(keepers: u8, turns: u8, deal: &[(&str, &str)]) -> Setup {
    let deal = deal.iter().map(|&(cage, card)| (cage.to_owned(), card.to_owned())).collect();
    Setup { components: Zoo::Small.graph(), keepers, turns, seats: 3, first: Seat(1), deal }
}

fn after(setup: &Setup, actions: &str) -> Coop {
    let mut game = Coop::start(setup).unwrap();
    play(&mut game, actions);
    game
}

fn legal(game: &Coop) -> String {
    let mut texts: Vec<String> = game.legal().iter().map(ToString::to_string).collect();
    texts.sort();
    texts.join(", ")
}

fn refusal(game: &mut Coop, action: &str) -> Refusal {
    game.apply(action.parse().unwrap(), &mut Unwatched).unwrap_err()
}

fn pen(game: &Coop, animal: &str) -> Pen {
    game.scene().pens[game.components().animal(animal).unwrap().index()]
}

#[test]
fn a_lone_keeper_takes_either_die_and_never_their_sum() {
    let mut game = after(&setup(1, 9, &SWAPPED), "roll 2 2, move 50");
    assert_eq!(refusal(&mut game, "move 40"), Refusal::NotNow);
    play(&mut game, "roll 2 1");
    assert_eq!(legal(&game), "move 30, move 40, move 41, move 60, move 61");
    assert_eq!(refusal(&mut game, "move 20"), Refusal::OutOfReach);
    assert_eq!(refusal(&mut game, "stay"), Refusal::OutOfReach);
    assert_eq!(refusal(&mut game, "roll 1 1"), Refusal::NotNow);
}

#[test]
fn a_turn_tells_all_that_happens_in_order() {
    let mut game = after(&setup(1, 9, &SWAPPED), "roll 2 2, move 50, roll 2 1");
    let [lion, zebra] = ["lion", "zebra"].map(|name| game.components().animal(name).unwrap());
    let route = Route { way: vec![Space(40)], short_of: None };
    assert_eq!(
        play(&mut game, "move 40"),
        [
            Event::Walked { keeper: 0, die: 1, route },
            Event::CameHome { keeper: 0, animal: lion, brought: true },
            Event::Found { keeper: 0, cage: lion, animal: zebra },
            Event::VisitorsStepped,
            Event::TurnBegan(Seat(0)),
        ]
    );
    assert_eq!(
        ["lion", "zebra", "panda"].map(|it| pen(&game, it)),
        [Pen::Home, Pen::Empty, Pen::Home]
    );
}

#[test]
fn a_keeper_who_carries_an_animal_opens_no_other_pen() {
    let game = after(&setup(1, 9, &ROUND), "roll 2 2, move 50, roll 6 6, move 54");
    assert_eq!(pen(&game, "crocodile"), Pen::Unopened);
    assert_eq!(game.scene().keepers[0].carrying, game.components().animal("lion").ok());
}

#[test]
fn the_second_keeper_gets_the_die_that_is_left() {
    let mut game = after(&setup(2, 9, &ROUND), "roll 3 1");
    assert_eq!(play(&mut game, "move 44").last(), Some(&Event::DiePassed { keeper: 1 }));
    assert_eq!(legal(&game), "move 60, move 61, move 62, move 63, move 64");
    assert_eq!((game.seat(), game.scene().turns_left), (Seat(1), 9));
    play(&mut game, "move 60");
    assert_eq!((game.seat(), game.scene().turns_left), (Seat(2), 8));
}

#[test]
fn a_move_that_both_dice_allow_takes_the_smaller() {
    for roll in ["roll 3 2", "roll 2 3"] {
        let game = after(&setup(2, 9, &ROUND), &format!("{roll}, move 50"));
        let left: Vec<u8> = game.scene().dice.iter().flatten().map(|die| die.pips()).collect();
        assert_eq!(left, [3], "{roll}");
    }
}

#[test]
fn a_keeper_stops_short_of_the_other() {
    let mut game = after(&setup(2, 9, &ROUND), "roll 1 1, move 60, move 61, roll 1 1");
    assert_eq!(legal(&game), "move 50, stay");
    let route = Route { way: Vec::new(), short_of: Some(Space(61)) };
    assert_eq!(play(&mut game, "stay")[0], Event::Walked { keeper: 0, die: 0, route });
}

#[test]
fn a_keeper_with_nothing_to_fetch_rests_and_leaves_both_dice_to_the_other() {
    let mut game = after(&setup(2, 9, &SWAPPED), "roll 2 3, move 50, move 40, roll 2 2");
    play(&mut game, "move 61, move 60, roll 3 3");
    assert!(play(&mut game, "move 40").contains(&Event::Rested { keeper: 0 }));
    assert_eq!(game.scene().keepers[0].at, None);
    play(&mut game, "move 63, roll 1 2");
    assert_eq!((game.seat(), game.scene().phase), (Seat(1), Phase::Moving(1)));
    assert_eq!(legal(&game), "move 52, move 54, move 61, move 62, move 64");
}

#[test]
fn the_last_animal_wins_even_in_the_last_turn() {
    for (turns, to_spare) in [(3, 0), (9, 6)] {
        let actions = "roll 2 2, move 50, roll 1 1, move 40, roll 1 1";
        let mut game = after(&setup(1, turns, &SWAPPED), actions);
        assert_eq!(play(&mut game, "move 50").last(), Some(&Event::Ended(Outcome::Won)));
        assert_eq!(game.scene().turns_to_spare(), Some(to_spare));
    }
}

#[test]
fn the_gates_open_when_the_visitors_reach_them() {
    let mut game = after(&setup(1, 2, &SWAPPED), "roll 2 2, move 50, roll 1 1");
    let events = play(&mut game, "move 40");
    assert!(events.ends_with(&[Event::VisitorsStepped, Event::Ended(Outcome::Lost)]));
    assert_eq!((game.scene().turns_to_spare(), pen(&game, "lion")), (None, Pen::Home));
    assert_eq!(refusal(&mut game, "roll 1 1"), Refusal::GameOver);
}

#[test]
fn nobody_sits_out_and_no_animal_leaves_home() {
    for seed in 0..40 {
        let rng = &mut lots(seed);
        let setup = Coop::setup(rng);
        let mut game = Coop::start(&setup).unwrap();
        let mut pens = game.scene().pens;
        play_out(&mut game, usize::MAX, rng, |game| {
            let scene = game.scene();
            let stays = |(&was, &is): (&Pen, &Pen)| was != Pen::Home || is == Pen::Home;
            assert!(pens.iter().zip(&scene.pens).all(stays), "seed {seed}");
            let seat = (setup.first.0 + setup.turns - scene.turns_left) % setup.seats;
            assert!(game.is_over() || scene.seat == Seat(seat), "seed {seed}");
            pens = scene.pens;
        });
    }
}

#[test]
fn every_move_has_a_route_and_every_bot_picks_one_on_any_board() {
    for seed in 0..20 {
        let rng = &mut lots(seed);
        let mut game = Coop::start(&Coop::setup(rng)).unwrap();
        let bots = Level::ALL.map(|level| CoopBot::new(level, seed, game.components().clone()));
        play_out(&mut game, 60, rng, |game| {
            let (scene, offers) = (game.scene(), game.offers());
            for &offer in &offers {
                let Route { way, short_of } = game.route(offer).unwrap();
                let pips = usize::from(scene.dice[offer.die].unwrap().pips());
                assert_eq!(way.len() == pips, short_of.is_none(), "seed {seed}: {offer:?}");
                assert!(offer.action.landing().is_none_or(|end| way.last() == Some(&end)));
            }
            for choice in bots.iter().map(|bot| bot.choose(&scene, &game.legal())) {
                let is_offered = offers.iter().any(|offer| Some(offer.action) == choice);
                assert!(is_offered || (choice.is_none() && offers.is_empty()), "seed {seed}");
            }
        });
    }
}

#[test]
fn the_hard_bot_leaves_the_other_keeper_the_die_that_it_needs() {
    // The first keeper can reach a pen with either die, and the second only with the 1.
    let deal = [("zebra", "lion"), ("lion", "tiger"), ("tiger", "giraffe"), ("giraffe", "zebra")];
    let game = after(&setup(2, 9, &deal), "roll 4 2, move 43, move 50, roll 1 5");
    for seed in 0..20 {
        let bot = CoopBot::new(Level::Hard, seed, game.components().clone());
        assert_eq!(bot.choose(&game.scene(), &game.legal()), Some(Action::Move(Space(20))));
    }
}

#[test]
fn a_set_up_that_cannot_be_played_is_refused_with_its_cause() {
    for (setup, cause) in [
        (setup(0, 9, &SWAPPED), "`keepers` must be from 1 to 2, not 0"),
        (setup(3, 9, &SWAPPED), "`keepers` must be from 1 to 2, not 3"),
        (setup(1, 0, &SWAPPED), "`turns` must be from 1 to 99, not 0"),
        (setup(1, 9, &[]), "the number of cards dealt must be from 1 to 10, not 0"),
        (setup(1, 9, &[("lion", "zebra")]), "the deal has no card for `lion`"),
        (setup(1, 9, &[("yeti", "yeti")]), "unknown animal `yeti`"),
        (Setup { seats: 5, ..setup(1, 9, &SWAPPED) }, "`seats` must be from 1 to 4, not 5"),
    ] {
        assert_eq!(Coop::start(&setup).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_code_deals_the_same_cards_in_every_release() {
    let codes = [Zoo::Full, Zoo::Small]
        .map(|zoo| AnyCode::of_the_day(AnyPack::PanicCoop(zoo), 2027, 3, 14));
    assert_eq!(codes.map(|code| code.to_string()), ["703 454 914", "803 454 912"]);
    assert_eq!(codes.map(|code| code.to_string().parse()), codes.map(Ok));
    let deal =
        Setting::standard(Zoo::Small).setup(1, Seat(0), |cards| codes[1].shuffle(cards)).deal;
    assert_eq!(
        Vec::from_iter(deal.into_values()).join(" "),
        "penguin lion panda tiger koala crocodile zebra elephant monkey giraffe"
    );
}

#[test]
fn the_released_readers_refuse_its_codes_and_records_and_the_new_ones_take_theirs() {
    let code = AnyCode::random(AnyPack::PanicCoop(Zoo::Small), &mut lots(0));
    assert_eq!(code.to_string().parse::<Code>(), Err(BadCode::UnknownPack));
    let released = Code::random(Pack::Panic(Zoo::Small), &mut lots(0));
    assert_eq!(released.to_string().parse(), Ok(AnyCode::from(released)));

    let record = serde_json::to_vec(&Coop::in_record(lesson())).unwrap();
    let message = read::record(&record[..]).unwrap_err().to_string();
    assert!(message.contains("\"panic-coop\" is no game of ours"), "{message}");
}

#[test]
fn each_morning_is_playable_and_its_animal_is_a_stray() {
    for morning in mornings() {
        let game = Coop::start(&morning.setting.setup(1, Seat(0), <[_]>::reverse)).unwrap();
        assert_eq!(pen(&game, &morning.animal), Pen::Unopened, "{}", morning.animal);
    }
}

#[test]
fn a_win_earns_one_star_and_turns_to_spare_earn_up_to_three() {
    for morning in mornings() {
        let [second, third] = morning.spare_for_stars;
        let spare = [0, second - 1, second, third - 1, third, u8::MAX];
        assert_eq!(spare.map(|turns| morning.stars(turns)), [1, 1, 2, 2, 3, 3], "{morning:?}");
    }
}

#[test]
fn the_lesson_can_be_won_in_five_turns_with_a_miss() {
    let script = "roll 2 6, move 30, roll 1 5, move 2, roll 3 1, move 10, roll 6 2, move 30, \
                  roll 5 4, move 24";
    assert_eq!(after(&lesson(), script).scene().turns_to_spare(), Some(7));
}
