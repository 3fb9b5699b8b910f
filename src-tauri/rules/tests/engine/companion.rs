//! The books that are kept beside the cardboard games.

use zoo_rules::companion::{MyBox, night, panic};
use zoo_rules::night::{Colour, Mode, Outcome, Treasures};
use zoo_rules::{Game, Refusal, Seat, Unwatched};

use crate::samples::play;

pub fn night_setup(mode: Mode, seats: u8) -> night::Setup {
    night::Setup {
        components: MyBox::default(),
        mode,
        seats,
        first: Seat(0),
        keep_backpacks: false,
    }
}

fn night_books(mode: Mode, seats: u8) -> night::Books {
    night::Books::start(&night_setup(mode, seats)).unwrap()
}

fn panic_books(seats: u8, own_die: bool) -> panic::Books {
    panic::Books::start(&panic::Setup { seats, first: Seat(0), own_die }).unwrap()
}

pub fn refusal<G: Game>(books: &G, entry: &str) -> Option<Refusal> {
    books.clone().apply(entry.parse().unwrap(), &mut Unwatched).err()
}

#[test]
fn the_top_of_the_dial_has_the_board_turned_and_resets() {
    let mut books = night_books(Mode::Advanced, 2);
    play(&mut books, "storm tile, storm tile, end, storm blizzard, end");
    assert_eq!((books.seat(), books.legal()), (Seat(1), vec![night::Entry::Rotate]));
    play(&mut books, "rotate");
    assert_eq!((books.seat(), books.scene().storm.level), (Seat(0), 1));
}

#[test]
fn the_dragon_can_calm_the_storm_in_time() {
    let mut books = night_books(Mode::Advanced, 2);
    assert_eq!(refusal(&books, "dragon down"), Some(Refusal::DialAtItsEnd));
    play(&mut books, "storm tile, storm tile, end, storm tile, dragon down, end");
    assert_eq!((books.scene().rotating, books.scene().storm.level), (false, 3));
}

#[test]
fn a_turn_has_no_more_gusts_than_two_tiles_can_show() {
    for (mode, made, one_more) in [
        (Mode::Advanced, "storm blizzard", "storm blizzard"),
        (Mode::Advanced, "storm blizzard", "storm tile"),
        (Mode::Advanced, "storm tile, storm tile", "storm tile"),
        (Mode::Pro, "storm tile", "storm tile"),
    ] {
        let mut books = night_books(mode, 2);
        play(&mut books, made);
        assert_eq!(refusal(&books, one_more), Some(Refusal::NotNow), "{made}, {one_more}");
    }
    let beginner = night_books(Mode::Beginner, 2);
    assert_eq!(refusal(&beginner, "storm tile"), Some(Refusal::NotInThisMode));
}

#[test]
fn kept_backpacks_fill_up_and_pay_one_friend_a_turn() {
    let mut setup = night::Setup { keep_backpacks: true, ..night_setup(Mode::Coop, 1) };
    setup.components.backpack = 3;
    let mut books = night::Books::start(&setup).unwrap();
    play(&mut books, "take red, take red");
    assert_eq!(refusal(&books, "take blue"), Some(Refusal::NotOnOffer));
    assert_eq!(refusal(&books, "owl"), Some(Refusal::CannotPay));
    play(&mut books, "end, take blue");
    assert_eq!(refusal(&books, "take blue"), Some(Refusal::BackpackFull));
    play(&mut books, "owl");
    assert_eq!(books.scene().backpacks[0], Treasures::from_iter([Colour::Red]));
    assert_eq!(refusal(&books, "toad"), Some(Refusal::OneFriendATurn));
}

#[test]
fn arrivals_in_the_winning_round_share_first_place() {
    let mut books = night_books(Mode::Beginner, 4);
    play(&mut books, "end, arrive, end, end, arrive");
    assert_eq!(refusal(&books, "stop"), Some(Refusal::RaceStillOpen));
    play(&mut books, "end");
    assert_eq!(refusal(&books, "stop"), None);
    play(&mut books, "arrive, end, arrive");
    assert_eq!(books.scene().places[..], [Some(2), Some(1), Some(3), Some(1)]);
    assert_eq!(books.scene().outcome, Some(Outcome::Finished));
}

#[test]
fn the_sun_rises_when_the_beast_has_gone_round_this_box() {
    let mut setup = night_setup(Mode::Coop, 2);
    setup.components.beast_cells = 4;
    let mut books = night::Books::start(&setup).unwrap();
    play(&mut books, "end, end");
    assert_eq!(books.scene().turns_left, Some(1));
    for (entry, outcome) in [("arrive", Outcome::Won), ("end", Outcome::Lost)] {
        assert_eq!(play(&mut books.clone(), entry).pop(), Some(night::Event::Ended(outcome)));
    }
}

#[test]
fn a_box_may_be_beyond_what_the_app_itself_can_play() {
    let roomy = MyBox { backpack: 10, ..MyBox::default() };
    assert!(roomy.check().is_ok() && roomy.house_rules().is_err());
    let windy = MyBox { storm_top: 3, ..MyBox::default() };
    assert_eq!(windy.house_rules().unwrap().data().storm_top, 3);
    let pathless = MyBox { beast_cells: 0, ..MyBox::default() };
    let started =
        night::Books::start(&night::Setup { components: pathless, ..night_setup(Mode::Coop, 1) });
    assert_eq!(started.unwrap_err().to_string(), "`beast_cells` must be from 4 to 32, not 0");
}

#[test]
fn a_car_doubles_the_roll_from_the_next_turn_and_there_are_only_two() {
    let mut books = panic_books(3, false);
    assert_eq!(refusal(&books, "end"), Some(Refusal::NotNow));
    play(&mut books, "roll 3, car");
    assert_eq!(books.scene().double, None);
    play(&mut books, "end, roll 1, car, end, roll 2");
    assert_eq!(refusal(&books, "car"), Some(Refusal::NotNow));
    play(&mut books, "end, roll 4");
    assert_eq!(books.scene().double, Some(8));
}

#[test]
fn finished_keepers_are_skipped_but_one_always_plays_on() {
    let mut books = panic_books(3, true);
    play(&mut books, "finish 1, end");
    assert_eq!(books.seat(), Seat(2));
    play(&mut books, "finish 2, end, end");
    assert_eq!((books.seat(), refusal(&books, "finish 0")), (Seat(0), Some(Refusal::NotNow)));
}

#[test]
fn the_last_trophy_ends_the_game_and_a_tie_is_shared() {
    let mut books = panic_books(2, true);
    for _ in 1..panic::TROPHIES {
        play(&mut books, "trophy");
        assert_eq!(refusal(&books, "trophy"), Some(Refusal::NotNow));
        play(&mut books, "end");
    }
    play(&mut books, "trophy");
    assert_eq!(books.scene().winners[..], [Seat(0), Seat(1)]);
}
