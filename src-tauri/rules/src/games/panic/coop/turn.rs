//! A turn from the roll to the visitors' step (Z19–Z23).

use super::{Coop, Event, Keeper, Offer, Outcome, Phase};
use crate::Audience;
use crate::panic::{Animal, Die, Pen};

impl Coop {
    pub(super) fn roll(&mut self, dice: [Die; 2], audience: &mut impl Audience<Self>) {
        self.scene.dice = dice.map(Some);
        // An animal that is not home yet keeps some keeper from resting.
        self.scene.phase = Phase::Moving(self.scene.keeper_after(None).unwrap_or_default());
        audience.hear(self, || Event::Rolled(dice));
    }

    pub(super) fn walk(&mut self, keeper: usize, offer: Offer, audience: &mut impl Audience<Self>) {
        let route = || self.route(offer).unwrap_or_default();
        audience.hear(self, || Event::Walked { keeper, die: offer.die, route: route() });
        self.scene.dice[offer.die] = None;
        if let Some(space) = offer.action.landing() {
            self.scene.keepers[keeper].at = Some(space);
            if let Some(cage) = self.components.cage(space) {
                self.visit(keeper, cage, audience);
            }
        }
        if self.scene.pens.iter().all(|&pen| pen == Pen::Home) {
            return self.end(Outcome::Won, audience);
        }
        self.rest_the_idle(audience);
        match self.scene.keeper_after(Some(keeper)) {
            Some(keeper) => {
                self.scene.phase = Phase::Moving(keeper);
                audience.hear(self, || Event::DiePassed { keeper });
            }
            None => self.complete_turn(audience),
        }
    }

    /// Z8–Z11.
    fn visit(&mut self, keeper: usize, cage: Animal, audience: &mut impl Audience<Self>) {
        match self.scene.keepers[keeper].carrying {
            Some(animal) if animal == cage => self.bring_home(keeper, animal, true, audience),
            Some(_) => return,
            None => {}
        }
        let Some(animal) = self.face_down.remove(&cage) else { return };
        if self.scene.pens[cage.index()] == Pen::Unopened {
            self.scene.pens[cage.index()] = Pen::Empty;
        }
        self.scene.keepers[keeper].carrying = Some(animal);
        audience.hear(self, || Event::Found { keeper, cage, animal });
        if animal == cage {
            self.bring_home(keeper, animal, false, audience);
        }
    }

    fn bring_home(
        &mut self,
        keeper: usize,
        animal: Animal,
        brought: bool,
        audience: &mut impl Audience<Self>,
    ) {
        self.scene.pens[animal.index()] = Pen::Home;
        self.scene.keepers[keeper].carrying = None;
        audience.hear(self, || Event::CameHome { keeper, animal, brought });
    }

    /// Z21.
    fn rest_the_idle(&mut self, audience: &mut impl Audience<Self>) {
        for keeper in 0..self.scene.keepers.len() {
            let Keeper { carrying, resting, .. } = self.scene.keepers[keeper];
            if self.face_down.is_empty() && carrying.is_none() && !resting {
                self.scene.keepers[keeper] = Keeper { resting: true, ..Keeper::default() };
                audience.hear(self, || Event::Rested { keeper });
            }
        }
    }

    fn complete_turn(&mut self, audience: &mut impl Audience<Self>) {
        self.scene.dice = [None; 2];
        self.scene.turns_left -= 1;
        audience.hear(self, || Event::VisitorsStepped);
        if self.scene.turns_left == 0 {
            return self.end(Outcome::Lost, audience);
        }
        self.scene.seat = self.seats.after(self.scene.seat).next().unwrap_or(self.scene.seat);
        self.scene.phase = Phase::Rolling;
        audience.hear(self, || Event::TurnBegan(self.scene.seat));
    }

    fn end(&mut self, outcome: Outcome, audience: &mut impl Audience<Self>) {
        self.scene.dice = [None; 2];
        self.scene.phase = Phase::Over(outcome);
        audience.hear(self, || Event::Ended(outcome));
    }
}
