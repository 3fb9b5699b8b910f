//! The engine's moves against every single walk, followed step by step (Z5–Z7, Z12, Z16).

use std::collections::BTreeSet;

use rand::RngExt;
use zoo_rules::Game;
use zoo_rules::panic::{Action, Components, Panic, Phase, Space, Zoo};

use crate::samples::{lots, odd_zoo, play_out};

const MOST_WALKS: usize = 3000;

/// The spaces really walked, and the keeper's space that ended the move early.
type Way = (Vec<Space>, Option<Space>);

/// Every way that the keeper can go, unless there are too many to list.
fn every_way(game: &Panic, pips: usize) -> Option<BTreeSet<Way>> {
    let (scene, board) = (game.scene(), game.components().data());
    let keeper = scene.keepers[scene.seat.index()];
    let taken = |space: &Space| {
        keeper.at != Some(*space) && scene.keepers.iter().any(|other| other.at == Some(*space))
    };
    let next_to = |space: Option<Space>| match space {
        None => board.entrance.clone(),
        Some(space) => (board.links.iter().filter(|link| link.contains(&space)))
            .map(|&[a, b]| if a == space { b } else { a })
            .collect(),
    };
    let farthest = if keeper.car.is_some() { 2 * pips } else { pips };
    let (mut walks, mut ways) = (vec![vec![keeper.at]], BTreeSet::new());
    for steps in 1..=farthest {
        let longer = |walk: &Vec<Option<Space>>| {
            let just_left = steps.checked_sub(2).and_then(|index| walk[index]);
            let onward = next_to(walk[steps - 1]).into_iter().filter(|&to| Some(to) != just_left);
            onward.map(|to| [&walk[..], &[Some(to)]].concat()).collect::<Vec<_>>()
        };
        walks = walks.iter().flat_map(longer).collect();
        if walks.len() > MOST_WALKS {
            return None;
        }
        if steps == pips || steps == farthest || !game.exact_landing() {
            ways.extend(walks.iter().map(|walk| {
                let (mut way, mut short_of) =
                    (Vec::from_iter(walk[1..].iter().flatten().copied()), None);
                while way.last().is_some_and(taken) {
                    short_of = way.pop();
                }
                (way, short_of)
            }));
        }
    }
    Some(ways)
}

#[test]
fn moves_and_routes_are_those_of_real_walks() {
    let (mut cut_short, mut blocked, mut round_trips, mut long_drives) = (0, 0, 0, 0);
    for seed in 0..240 {
        let rng = &mut lots(seed);
        let (size, shortcuts) = match seed % 12 {
            0 => (200, rng.random_range(0..300)),
            1 => (rng.random_range(10..14), 60),
            _ => (rng.random_range(10..14), rng.random_range(0..7)),
        };
        let mut game = Panic::start(&odd_zoo(size, shortcuts, rng)).unwrap();
        play_out(&mut game, 80, rng, |game| {
            let scene = game.scene();
            let Phase::Moving(die) = scene.phase else { return };
            let Some(ways) = every_way(game, die.pips().into()) else { return };
            let start = scene.keepers[scene.seat.index()].at;
            let end = |way: &[Space]| way.last().copied().filter(|&end| Some(end) != start);

            let goal = |action| if let Action::Move(space) = action { Some(space) } else { None };
            let goals: BTreeSet<_> = game.legal().into_iter().map(goal).collect();
            assert_eq!(goals, ways.iter().map(|(way, _)| end(way)).collect(), "seed {seed}");
            for goal in goals {
                let route = game.route(goal).unwrap();
                assert_eq!(end(&route.way), goal, "seed {seed}");
                assert!(ways.contains(&(route.way.clone(), route.short_of)), "seed {seed}");
                let full = |(way, short_of): &Way| end(way) == goal && short_of.is_none();
                assert_eq!(route.short_of.is_none(), ways.iter().any(full), "seed {seed}");

                cut_short += usize::from(route.short_of.is_some());
                blocked += usize::from(route.way.is_empty());
                round_trips += usize::from(goal.is_none() && !route.way.is_empty());
                long_drives += usize::from(route.way.len() > 8);
            }
        });
    }
    let cases = [cut_short, blocked, round_trips, long_drives];
    assert!(cases.iter().all(|&count| count > 100), "too few hard cases: {cases:?}");
}

#[test]
fn distance_is_the_fewest_steps() {
    let zoo = Components::new(Zoo::Small.plan().components).unwrap();
    for &from in zoo.spaces() {
        for &to in zoo.spaces() {
            let nearest = zoo.neighbours(from).map(|next| zoo.distance(next, to)).min().unwrap();
            assert_eq!(zoo.distance(from, to), if from == to { 0 } else { nearest + 1 });
        }
        assert_eq!(zoo.distance(from, Space(999)), u8::MAX);
    }
}
