//! The second errand: another map, on which the same flips count (N37).

use super::{Event, Outing};
use crate::Audience;
use crate::night::{Map, steps_shown};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Errand {
    pub map: Map,
    pub steps: u8,
    /// Where its pawn began the turn.
    pub steps_before: u8,
}

impl Errand {
    pub fn new(map: Map) -> Self {
        Self { map, steps: 0, steps_before: 0 }
    }

    pub fn is_done(&self) -> bool {
        usize::from(self.steps) == self.map.len()
    }
}

impl Outing {
    /// Takes the steps that two or three face-up tiles are worth, as the first pawn does.
    pub(super) fn run_errand(&mut self, audience: &mut impl Audience<Self>) {
        let flips = self.night.turn.face_up.len();
        while let Some(errand) = &mut self.ours.errand {
            let shown = steps_shown(&errand.map, errand.steps_before, |it| self.night.shows(it));
            // The Toad never helps into GOAL (N20).
            let farthest = errand.map.len() as u8 - u8::from(flips > 2);
            if flips < 2 || errand.steps >= farthest.min(errand.steps_before + shown) {
                return;
            }
            errand.steps += 1;
            self.night.waits_in_goal = !errand.is_done();
            audience.hear(self, || Event::ErrandStepped);
            if !self.night.waits_in_goal && self.night.steps_to_goal() == 0 {
                self.night.arrive(&mut self.ours.relay(audience));
            }
        }
    }
}
