//! The journey's data. Its difficulty is tested with `zoo-lab simulate journey`.

use std::collections::BTreeSet;

use zoo_rules::code::{Code, Pack};
use zoo_rules::night::journey::{Action, Help, Outing, Stage, Sunrise, Twist, nights};
use zoo_rules::night::{self, Guide, Hint, Mode, campaign};
use zoo_rules::{Game, Seat};

use crate::samples::lots;

fn code(seed: u64) -> Code {
    Code::random(Pack::Night(Mode::Coop), &mut lots(seed))
}

#[test]
fn five_stages_lead_to_the_campaign_and_every_twist_comes_alone_before_it_is_mixed() {
    let nights = nights();
    assert!(nights[..6].iter().map(|night| night.stage).eq(Stage::ALL));
    assert!(nights[17..22].iter().flat_map(|night| night.twists.clone()).eq(Twist::ALL));
    assert!(nights[22..].iter().map(|night| night.twists.len()).eq([2; 3]));
    assert_eq!(BTreeSet::from_iter(nights.iter().map(|night| &night.creature)).len(), 25);
    assert_eq!(BTreeSet::from_iter(nights.iter().map(|night| night.pitch)), (0..25).collect());
}

#[test]
fn a_campaign_night_keeps_its_number_its_stars_and_its_deal() {
    for ((number, old), night) in (1..).zip(campaign::nights()).zip(&nights()[5..]) {
        assert_eq!(
            (night.campaign_number, night.spare_for_stars),
            (Some(number), old.spare_for_stars)
        );
        let game =
            Outing::start(&night.setup(1, Seat(0), Help::NONE, |it| code(3).shuffle(it)).unwrap())
                .unwrap();
        let components = game.night().components();
        let mut tiles = Mode::Coop.tiles(components);
        code(3).shuffle(&mut tiles);
        assert_eq!((components.data(), game.night().tiles()), (&old.components, &tiles));
    }
}

#[test]
fn a_little_one_who_only_follows_hints_wins_every_night() {
    let help = Help { sunrise: Sunrise::Never, peek: false };
    for (night, seed) in nights().iter().flat_map(|night| (0..8).map(move |seed| (night, seed))) {
        let mut game =
            Outing::start(&night.setup(1, Seat(0), help, |it| code(seed).shuffle(it)).unwrap())
                .unwrap();
        let mut guide = Guide::new(game.night().components().clone(), &game.maps());
        while !game.is_over() {
            let legal = game.legal();
            let action = match guide.hint(&game.scene(), &legal) {
                Some(Hint::Step(cell) | Hint::Unseen(cell)) => {
                    Action::Night(night::Action::Flip(cell))
                }
                // It ends the turn if it can, and otherwise taps anything.
                None if legal.contains(&Action::Night(night::Action::End)) => {
                    legal[legal.len() - 1]
                }
                None => legal[game.turns() as usize % legal.len()],
            };
            game.apply(action, &mut |_: &Outing, event| guide.hear(&event)).unwrap();
            assert!(game.turns() < 60, "{}, seed {seed}", night.creature);
        }
        assert!(game.stars(night.spare_for_stars).is_some());
    }
}
