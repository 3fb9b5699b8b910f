//! Treasure that is collected by itself.

use zoo_rules::night::Colour::{Blue, Red, Yellow};
use zoo_rules::night::{Action, Collecting, Colour, Friend, Mode, Night};
use zoo_rules::{Game, Unwatched};

use crate::samples::{Sample, lots, plain_night, play, shuffled};

/// In co-op, where red lies at 3 and 6, blue at 7 and 10, and yellow at 8 and 9.
fn after(backpack: u8, actions: &str) -> Collecting {
    let mut setup = plain_night(Mode::Coop);
    setup.components.backpack = backpack;
    let mut game = Night::start(&setup).unwrap();
    play(&mut game, actions);
    game.collecting()
}

fn takes(colours: &[Colour]) -> Collecting {
    Collecting { by_itself: colours.to_vec(), must_pick: false }
}

#[test]
fn all_useful_treasure_is_taken_without_a_question() {
    assert_eq!(after(4, "flip 3, flip 7"), takes(&[Red, Blue]));
    assert_eq!(after(4, "flip 8, flip 9"), takes(&[Yellow, Yellow]));
    assert_eq!(after(4, "flip 3"), takes(&[]));
}

#[test]
fn treasure_that_no_price_needs_is_left() {
    assert_eq!(after(4, "flip 3, flip 6"), takes(&[Red]));
    assert_eq!(after(4, "flip 3, flip 6, take red, end, flip 3, flip 7"), takes(&[Blue]));
}

#[test]
fn the_player_picks_only_between_two_useful_colours_with_room_for_one() {
    let one_gap = "flip 3, flip 8, take red, take yellow, end, flip 7, flip 9";
    assert_eq!(after(3, one_gap), Collecting { by_itself: Vec::new(), must_pick: true });
    assert_eq!(after(3, &format!("{one_gap}, take blue")), takes(&[]));
    assert_eq!(after(4, one_gap), takes(&[Blue, Yellow]));
}

#[test]
fn collecting_is_legal_and_always_leaves_room_for_some_price() {
    let mut questions = 0;
    for seed in 0..200 {
        let rng = &mut lots(seed);
        let mut game = Night::start(&Night::setup(rng)).unwrap();
        let components = game.components().clone();
        for _ in 0..200 {
            let Collecting { by_itself, must_pick } = game.collecting();
            for colour in by_itself {
                game.apply(Action::Take(colour), &mut Unwatched).unwrap();
            }
            assert_eq!(game.collecting(), Collecting { by_itself: Vec::new(), must_pick });

            let mut choices = shuffled(game.legal(), rng);
            choices.retain(|action| matches!(action, Action::Take(_)) == must_pick);
            assert!(!must_pick || choices.len() == 2, "seed {seed}");
            questions += usize::from(must_pick);
            let Some(&action) = choices.first() else { break };
            game.apply(action, &mut Unwatched).unwrap();

            for pawn in game.scene().pawns {
                let room = usize::from(components.data().backpack) - pawn.backpack.total();
                let fits = |friend| components.price(friend).without(pawn.backpack).total() <= room;
                assert!(Friend::ALL.into_iter().any(fits), "seed {seed}: {pawn:?}");
            }
        }
    }
    assert!(questions > 20, "only {questions} questions");
}
