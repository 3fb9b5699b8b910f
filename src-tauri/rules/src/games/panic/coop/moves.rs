//! Where the dice can take a keeper (Z20). It all follows from the scene, so bots may ask too.

use super::{Action, Dice, Keeper};
use crate::panic::walks::Walker;
use crate::panic::{Components, Die, Route};

/// A move that can be made now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub action: Action,
    /// The die that it takes, as a place in [`Scene::dice`](super::Scene::dice).
    pub die: usize,
}

/// One keeper, among the others.
pub(super) struct Mover<'a> {
    components: &'a Components,
    keeper: Keeper,
    walker: Walker<'a>,
}

impl<'a> Mover<'a> {
    pub fn new(components: &'a Components, keepers: &[Keeper], keeper: usize) -> Self {
        let spot = |keeper: &Keeper| components.spot(keeper.at?);
        let keeper = keepers[keeper];
        let others = keepers.iter().filter(|other| other.at != keeper.at).filter_map(spot);
        let walker = components.walks.walker(spot(&keeper), others.collect());
        Self { components, keeper, walker }
    }

    /// Each move once. One that both dice allow takes the smaller.
    pub fn offers(&self, dice: Dice) -> Vec<Offer> {
        let mut offers: Vec<Offer> = Vec::new();
        for die in if dice[0] <= dice[1] { [0, 1] } else { [1, 0] } {
            for action in dice[die].into_iter().flat_map(|face| self.moves(face)) {
                if offers.iter().all(|offer| offer.action != action) {
                    offers.push(Offer { action, die });
                }
            }
        }
        offers
    }

    fn moves(&self, die: Die) -> impl Iterator<Item = Action> {
        let landings = self.walker.landings([die.pips().into()].into_iter());
        let moves = landings.spots.iter().map(|spot| Action::Move(self.components.space(spot)));
        moves.chain(landings.stay.then_some(Action::Stay))
    }

    /// A legal way for a move that `die` allows.
    pub fn route(&self, action: Action, die: Die) -> Option<Route> {
        let goal = action.landing().or(self.keeper.at).and_then(|end| self.components.spot(end));
        let (way, short_of) = self.walker.route(die.pips().into(), goal)?;
        let space = |spot| self.components.space(spot);
        Some(Route { way: way.into_iter().map(space).collect(), short_of: short_of.map(space) })
    }
}
