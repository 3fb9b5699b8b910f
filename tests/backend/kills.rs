//! Real processes: killed at random moments, and running side by side.

mod player;

use std::collections::BTreeMap;
use std::time::Duration;
use std::{env, thread};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde_json::{Value, json};
use zoo_wire::any::View;
use zoo_wire::calls::{GetWelcome, NewGame, OpenGame};
use zoo_wire::night::Mode;
use zoo_wire::{Fault, GameId, Title};

use self::player::{Acknowledged, Household, Kind, Player, play_if_asked};
use crate::play::plan;
use crate::rig::{Rig, game_file};

const KILLS_OF_A_KIND: u32 = 10;
/// A round has a folder of its own, and every kind of game.
const KILLS_IN_A_ROUND: u32 = KILLS_OF_A_KIND * Kind::ALL.len() as u32;

/// What the kills have hit.
#[derive(Default, Serialize)]
struct Tally {
    /// By the version and the kind of the game on the table.
    games: BTreeMap<String, u32>,
    /// By the file whose write was cut short.
    in_mid_write: BTreeMap<String, u32>,
    /// Those that came once somebody had a sticker or a star to lose.
    with_earnings: u32,
}

fn number_in(variable: &str, default: u32) -> u32 {
    env::var(variable).map_or(default, |number| number.parse().expect(variable))
}

#[test]
fn no_kill_loses_an_acknowledged_action() {
    kill("kills::no_kill_loses_an_acknowledged_action", 0, KILLS_IN_A_ROUND);
}

/// `scripts/bench kills` runs this one, and reads the tally.
#[test]
#[ignore = "slow"]
fn nor_do_many_more_kills() {
    let tally = kill("kills::nor_do_many_more_kills", 1, number_in("ZOO_KILLS", 240));
    assert!(tally.with_earnings > 0);
    for corrected in ["v2 night-companion", "v2 panic-companion"] {
        assert!(tally.games.contains_key(corrected), "{corrected}");
    }
}

/// `ZOO_SEED` chooses the moments of the kills, with `series`.
fn kill(test: &str, series: u64, kills: u32) -> Tally {
    play_if_asked();
    let seed = number_in("ZOO_SEED", 1);
    println!("ZOO_SEED={seed}");
    let mut rng = StdRng::seed_from_u64(u64::from(seed) << 32 | series);
    let mut tally = Tally::default();
    for done in (0..kills).step_by(KILLS_IN_A_ROUND as usize) {
        let folder = tempfile::tempdir().unwrap();
        let left = Rig::in_folder(folder.path());
        for number in 0..KILLS_IN_A_ROUND.min(kills - done) {
            let kind = Kind::ALL[(number / KILLS_OF_A_KIND) as usize];
            let before = left.files();
            let mut player = Player::start(test, folder.path(), kind, number % KILLS_OF_A_KIND > 0);
            let first = player.acknowledged().next().expect("the game goes on");
            thread::sleep(Duration::from_micros(rng.random_range(0..30_000)));
            assert!(player.is_playing());
            player.kill();
            let Acknowledged { id, view, household } =
                player.acknowledged().last().unwrap_or(first);

            for (name, bytes) in left.files().into_iter().filter(|(name, _)| name != "lock") {
                if !name.ends_with(".tmp") {
                    assert!(serde_json::from_slice::<Value>(&bytes).is_ok(), "{name}");
                } else if before.get(&name) != Some(&bytes) {
                    let file = name.split(['/', '.']).next().unwrap();
                    *tally.in_mid_write.entry(file.into()).or_default() += 1;
                }
            }
            let later = left.restarted();
            assert_household_holds(&Household::of(&later), &household);
            assert_eq!(later.json("progress.json")["version"], 2);
            assert_game_holds(&left, &later, &id, &view);

            let save = later.json(&game_file(&id));
            let game = format!("v{} {}", save["version"], save["record"]["game"].as_str().unwrap());
            *tally.games.entry(game).or_default() += 1;
            let has_earned = household.profiles.iter().any(|it| it.progress != Default::default());
            tally.with_earnings += u32::from(has_earned);
        }
    }
    println!("\ntally {}", json!(tally));
    assert!(tally.games.len() >= Kind::ALL.len());
    assert!(
        tally.games.contains_key("v2 night-outing") && tally.games.contains_key("v2 panic-coop")
    );
    assert!(!tally.in_mid_write.is_empty());
    tally
}

/// It is as acknowledged, or one change further if the kill came before the answer.
fn assert_household_holds(now: &Household, then: &Household) {
    let further = [(now.language, then.language), (now.name, then.name)];
    let further = further.map(|(now, then)| now.checked_sub(then));
    assert!(matches!(further, [Some(0), Some(0 | 1)] | [Some(1), Some(0)]), "{now:?} {then:?}");
    assert_eq!(now.profiles.len(), then.profiles.len());
    for (now, then) in now.profiles.iter().zip(&then.profiles) {
        let mut both = now.progress.clone();
        zoo_table::add_progress(&mut both, &then.progress);
        assert_eq!((&now.id, &now.progress), (&then.id, &both));
    }
}

/// The same, of the game.
fn assert_game_holds(left: &Rig, later: &Rig, id: &GameId, view: &View) {
    let reopened = || {
        let opened = later.call(OpenGame { id: id.clone() }).unwrap();
        assert_eq!(opened.notices, []);
        View { revision: view.revision, ..opened.view }
    };
    if reopened() != *view {
        let name = game_file(id);
        let actions = |name: &str| left.json(name)["record"]["actions"].as_array().unwrap().clone();
        assert!(actions(&name).starts_with(&actions(&format!("{name}.bak"))));
        later.write(&name, &left.files()[&format!("{name}.bak")]);
        assert_eq!(reopened(), *view);
    }
}

#[test]
fn a_second_copy_waits_until_the_first_has_gone() {
    play_if_asked();
    let folder = tempfile::tempdir().unwrap();
    let test = "kills::a_second_copy_waits_until_the_first_has_gone";
    let mut first = Player::start(test, folder.path(), Kind::Race(Title::Night), false);
    let id = first.acknowledged().next().unwrap().id;

    let second = Rig::in_folder(folder.path());
    assert_eq!(second.call(GetWelcome {}), Err(Fault::AlreadyOpen));
    let plan = plan(Title::Night, Mode::Pro);
    assert_eq!(second.call(NewGame { plan }), Err(Fault::AlreadyOpen));
    assert_eq!(second.files()["lock"], b"");

    first.kill();
    assert_eq!(second.open(&id).notices, []);
    assert_eq!(Rig::in_folder(folder.path()).call(GetWelcome {}), Err(Fault::AlreadyOpen));
}
