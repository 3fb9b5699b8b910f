//! A computer player for Zoo Panic together.
//!
//! Medium lands on a target if it can, and else ends nearest one. Easy is the same, but often
//! distracted. Hard reckons with the odds of the dice, and with the die that it leaves over.

use std::sync::Arc;

use super::moves::Mover;
use super::{Action, Keeper, Offer, Phase, Scene};
use crate::Level;
use crate::chance::Chance;
use crate::panic::bot::odds::PairOdds;
use crate::panic::bot::{DISTRACTED, targets};
use crate::panic::{Components, Space};

/// What a move that lands nowhere is reckoned to cost, in turns: more than any landing.
const TURNS_FOR_STAYING: f32 = 20.0;

/// A computer player. It sees only the scene.
#[derive(Clone, Debug)]
pub struct CoopBot {
    level: Level,
    chance: Chance,
    components: Arc<Components>,
    odds: Option<PairOdds>,
}

impl CoopBot {
    /// The same `seed` gives the same choices.
    pub fn new(level: Level, seed: u64, components: Arc<Components>) -> Self {
        let odds = (level == Level::Hard).then(|| PairOdds::new(&components));
        Self { level, chance: Chance::new(seed), components, odds }
    }

    /// One of the `legal` moves. The dice are not a bot's to choose.
    pub fn choose(&self, scene: &Scene, legal: &[Action]) -> Option<Action> {
        let Phase::Moving(keeper) = scene.phase else { return None };
        let targets = self.targets(scene, scene.keepers.get(keeper)?);
        let mut offers = Mover::new(&self.components, &scene.keepers, keeper).offers(scene.dice);
        offers.retain(|offer| legal.contains(&offer.action));
        // No two moves of a game have the same keeper and the same turns left.
        let chance = &mut self.chance.branch(u64::from(scene.turns_left) << 8 | keeper as u64);
        let choice = if self.level == Level::Easy && chance.happens(DISTRACTED) {
            chance.pick(offers)
        } else if let Some(odds) = &self.odds {
            let own = self.expected_turns(odds, &targets);
            let next = scene.keeper_after(Some(keeper)).map(|next| {
                (next, self.expected_turns(odds, &self.targets(scene, &scene.keepers[next])))
            });
            chance.cheapest(offers, |&offer| {
                let others = next.as_ref().map_or(0.0, |(next, turns)| {
                    let replies = self.replies(scene, keeper, offer, *next).into_iter();
                    replies.map(|reply| self.cost(turns, reply)).fold(TURNS_FOR_STAYING, f32::min)
                });
                ((self.cost(&own, offer) + others) * 1000.0) as u32
            })
        } else {
            chance.cheapest(offers, |offer| {
                let steps = |end| targets.iter().map(|&to| self.components.distance(end, to)).min();
                offer.action.landing().and_then(steps).unwrap_or(u8::MAX)
            })
        };
        choice.map(|offer| offer.action)
    }

    fn targets(&self, scene: &Scene, keeper: &Keeper) -> Vec<Space> {
        targets(&self.components, &scene.pens, keeper.carrying)
    }

    /// For each space, the turns to the next target that a keeper who lands there can expect.
    fn expected_turns(&self, odds: &PairOdds, targets: &[Space]) -> Vec<f32> {
        let spaces = self.components.spaces().iter();
        odds.turns(&Vec::from_iter(spaces.map(|space| targets.contains(space).then_some(0.0))))
    }

    fn cost(&self, turns: &[f32], offer: Offer) -> f32 {
        let spot = offer.action.landing().and_then(|space| self.components.spot(space));
        spot.map_or(TURNS_FOR_STAYING, |spot| turns[spot.index()])
    }

    /// What the `next` keeper can do once `keeper` has taken `offer`.
    fn replies(&self, scene: &Scene, keeper: usize, offer: Offer, next: usize) -> Vec<Offer> {
        let (mut keepers, mut dice) = (scene.keepers.clone(), scene.dice);
        keepers[keeper].at = offer.action.landing().or(keepers[keeper].at);
        dice[offer.die] = None;
        Mover::new(&self.components, &keepers, next).offers(dice)
    }
}
