//! A computer player for Zoo Panic.
//!
//! Medium is the simple keeper: it lands on a target if it can, else takes a car, else ends nearest
//! a target. Easy is the same keeper, but often distracted. Hard reckons with the odds of the die.

pub(super) mod odds;

use std::sync::Arc;

use self::odds::Odds;
use crate::Level;
use crate::chance::Chance;
use crate::panic::{Action, Animal, Components, Keeper, Pen, Phase, Scene, Space};

/// How often in a thousand moves the easy keeper goes just anywhere.
pub(super) const DISTRACTED: usize = 350;
/// What each step of the way home is reckoned to cost, with an animal that is yet to be found.
const TURNS_A_STEP_ON_FOOT: f32 = 0.3;
const TURNS_A_STEP_BY_CAR: f32 = 0.17;

/// A computer player. It sees only the scene.
#[derive(Clone, Debug)]
pub struct PanicBot {
    level: Level,
    chance: Chance,
    components: Arc<Components>,
    odds: Option<Odds>,
}

impl PanicBot {
    /// The same `seed` gives the same choices.
    pub fn new(level: Level, seed: u64, components: Arc<Components>, exact_landing: bool) -> Self {
        let odds = (level == Level::Hard).then(|| Odds::new(&components, exact_landing));
        Self { level, chance: Chance::new(seed), components, odds }
    }

    /// One of the `legal` moves or parking spaces. The die is not a bot's to choose.
    pub fn choose(&self, scene: &Scene, legal: &[Action]) -> Option<Action> {
        let keeper = scene.keepers.get(scene.seat.index())?;
        let targets = targets(&self.components, &scene.pens, keeper.carrying);
        let chance = &mut self.chance.branch(fingerprint(scene));
        let choices = legal.iter().filter_map(|&action| match action {
            Action::Move(space) | Action::Park(space) => Some((action, Some(space))),
            Action::Stay => Some((action, keeper.at)),
            Action::Roll(_) => None,
        });
        let choice = if self.level == Level::Easy && chance.happens(DISTRACTED) {
            chance.pick(choices)
        } else if scene.phase == Phase::Parking {
            // Near at hand, to be taken again.
            chance.cheapest(choices, |&(_, garage)| self.distance(keeper.at, garage))
        } else if let Some(odds) = &self.odds {
            let turns = self.expected_turns(odds, scene, keeper, &targets);
            chance.cheapest(choices, |&(action, end)| {
                let index = end.and_then(|end| self.components.spaces().binary_search(&end).ok());
                // Staying is no landing (Z7), even on a target.
                let wasted = if action == Action::Stay { 2.0 } else { 0.0 };
                index.map_or(u32::MAX, |index| ((turns[index] + wasted) * 1000.0) as u32)
            })
        } else {
            chance.cheapest(choices, |&(action, end)| {
                let lands_on = |spaces: &[Space]| {
                    action != Action::Stay && end.is_some_and(|end| spaces.contains(&end))
                };
                let takes_car = keeper.car.is_none() && lands_on(&scene.cars);
                let nearest = targets.iter().map(|&target| self.distance(end, Some(target))).min();
                (!lands_on(&targets), !takes_car, nearest)
            })
        };
        choice.map(|(action, _)| action)
    }

    fn distance(&self, from: Option<Space>, to: Option<Space>) -> u8 {
        from.zip(to).map_or(u8::MAX, |(from, to)| self.components.distance(from, to))
    }

    /// For each space, the turns that `keeper` can expect to need after landing there.
    fn expected_turns(
        &self,
        odds: &Odds,
        scene: &Scene,
        keeper: &Keeper,
        targets: &[Space],
    ) -> Vec<f32> {
        let spaces = self.components.spaces();
        let after = |&space: &Space, turns_a_step: f32| {
            let onward =
                || if keeper.carrying.is_some() { 0.0 } else { self.way_home(scene, space) };
            targets.contains(&space).then(|| turns_a_step * onward())
        };
        let by_car: Vec<_> = spaces.iter().map(|space| after(space, TURNS_A_STEP_BY_CAR)).collect();
        let driving = odds.turns(true, &by_car);
        if keeper.car.is_some() {
            return driving;
        }
        let on_foot = spaces.iter().zip(driving).map(|(space, turns)| {
            after(space, TURNS_A_STEP_ON_FOOT).or(scene.cars.contains(space).then_some(turns))
        });
        odds.turns(false, &on_foot.collect::<Vec<_>>())
    }

    /// How far from home, on average, the unseen animal in the pen at `space` is.
    fn way_home(&self, scene: &Scene, space: Space) -> f32 {
        let unseen = self.components.animals().zip(&scene.pens).filter(|&(animal, &pen)| {
            pen != Pen::Home && scene.keepers.iter().all(|keeper| keeper.carrying != Some(animal))
        });
        let steps =
            unseen.map(|(animal, _)| self.components.distance(space, self.components.home(animal)));
        let (sum, count) =
            steps.fold((0.0, 0.0), |(sum, count), steps| (sum + f32::from(steps), count + 1.0));
        sum / f32::max(count, 1.0)
    }
}

/// The carried animal's home, or else every unopened pen.
pub(super) fn targets(
    components: &Components,
    pens: &[Pen],
    carrying: Option<Animal>,
) -> Vec<Space> {
    let wanted = components.animals().zip(pens).filter(|&(animal, &pen)| {
        carrying.map_or(pen == Pen::Unopened, |carried| carried == animal)
    });
    wanted.map(|(animal, _)| components.home(animal)).collect()
}

/// Tells one position from another, so that a bot with no memory still varies its lots.
fn fingerprint(scene: &Scene) -> u64 {
    let roll = if let Phase::Moving(die) = scene.phase { die.pips() } else { 0 };
    let keepers = scene
        .keepers
        .iter()
        .flat_map(|keeper| [keeper.at.map_or(u32::MAX, |space| space.0), keeper.trophies.into()]);
    let parts = keepers.chain([roll.into(), scene.seat.0.into()]);
    parts.fold(0, |print: u64, part| print.wrapping_mul(1_000_003).wrapping_add(part.into()))
}
