//! What holds for every game, on any valid components.

use std::collections::BTreeSet;

use zoo_rules::{AnyRecord, AnySetup, MAX_ACTIONS, Record, Unwatched, read, replay};

use crate::samples::{Sample, lots, play_out};

const GAMES: u64 = 40;

fn listed_actions_apply_and_others_change_nothing<G: Sample>() {
    for seed in 0..GAMES {
        let rng = &mut lots(seed);
        let setup = G::setup(rng);
        let actions: Vec<G::Action> =
            G::texts(&setup).iter().map(|text| text.parse().unwrap()).collect();
        let mut played = 0;
        play_out(&mut G::start(&setup).unwrap(), MAX_ACTIONS, rng, |game| {
            played += 1;
            if played > 60 && played % 47 != 0 && !game.is_over() {
                return;
            }
            let legal = game.legal();
            let mut accepted = 0;
            for &action in &actions {
                let (mut tried, mut events) = (game.clone(), 0);
                let result = tried.apply(action, &mut |_: &G, _| events += 1);
                assert_eq!(result.is_ok(), legal.contains(&action), "seed {seed}: {action}");
                assert_eq!(result.is_ok(), events > 0, "seed {seed}: {action}");
                assert!(result.is_ok() || tried == *game, "seed {seed}: {action}");
                accepted += usize::from(result.is_ok());
            }
            assert_eq!(accepted, legal.len(), "seed {seed}: {legal:?}");
        });
    }
}

fn games_end_and_never_leave_nothing_to_do<G: Sample>() {
    for seed in 0..GAMES {
        let rng = &mut lots(seed);
        let mut game = G::start(&G::setup(rng)).unwrap();
        play_out(&mut game, MAX_ACTIONS, rng, |game| {
            assert_eq!(game.legal().is_empty(), game.is_over(), "seed {seed}");
        });
        assert!(game.is_over(), "seed {seed}");
    }
}

fn actions_keep_their_text<G: Sample>() {
    let texts = G::texts(&G::setup(&mut lots(0)));
    let written = texts.iter().map(|text| text.parse::<G::Action>().unwrap().to_string());
    assert_eq!(written.collect::<Vec<_>>(), texts);

    let verbs: BTreeSet<&str> = texts.iter().filter_map(|text| text.split(' ').next()).collect();
    for verb in verbs {
        for rest in ["-1", "+1", "01", "1.0", "99999999999", "1 2 3", "purple", "٣"] {
            assert!(format!("{verb} {rest}").parse::<G::Action>().is_err(), "{verb} {rest}");
        }
    }
    assert!("".parse::<G::Action>().is_err());
}

fn replay_equals_play<G: Sample<Setup: Clone>>() {
    for seed in 0..GAMES {
        let rng = &mut lots(seed);
        let setup = G::setup(rng);
        let mut game = G::start(&setup).unwrap();
        let actions = play_out(&mut game, 1 + 40 * seed as usize, rng, |_| {});
        let actions = actions.iter().map(ToString::to_string).collect();

        let record = AnyRecord { setup: G::in_record(setup.clone()), actions };
        let json = serde_json::to_vec(&record).unwrap();
        let read = read::any_record(&json[..]).unwrap();
        assert_eq!(read, record, "seed {seed}");
        assert_eq!(serde_json::from_slice::<AnyRecord>(&json).unwrap(), record, "seed {seed}");
        if let AnySetup::Released(setup) = record.setup {
            let released = Record { setup, actions: record.actions };
            assert_eq!(serde_json::to_vec(&released).unwrap(), json, "seed {seed}");
            assert_eq!(read::record(&json[..]).unwrap(), released, "seed {seed}");
        }
        let unwatched = replay::<G>(&setup, &read.actions, &mut Unwatched);
        let watched = replay::<G>(&setup, &read.actions, &mut |_: &G, _| {});
        assert_eq!(unwatched.as_ref(), Ok(&game), "seed {seed}");
        assert_eq!(watched, unwatched, "seed {seed}");
    }
}

macro_rules! suite {
    ($name:ident, $game:ty) => {
        suite!(
            $name,
            $game,
            listed_actions_apply_and_others_change_nothing,
            games_end_and_never_leave_nothing_to_do,
            actions_keep_their_text,
            replay_equals_play
        );
    };
    ($name:ident, $game:ty, $($property:ident),+) => {
        mod $name {
            $(#[test]
            fn $property() {
                super::$property::<$game>();
            })+
        }
    };
}

suite!(night, zoo_rules::night::Night);
suite!(night_outing, zoo_rules::night::journey::Outing);
suite!(panic, zoo_rules::panic::Panic);
suite!(panic_coop, zoo_rules::panic::coop::Coop);
suite!(night_companion, zoo_rules::companion::night::Books);
suite!(panic_companion, zoo_rules::companion::panic::Books);
suite!(night_ledger, zoo_rules::night::ledger::Ledger);
suite!(panic_ledger, zoo_rules::panic::ledger::Ledger);
