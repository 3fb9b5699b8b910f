//! What moves from one turn to the next: the Beast, and the twists (N34–N41).

use super::{Event, Outing, POND, Stage, Twist};
use crate::Audience;
use crate::night::{self, Outcome};

impl Outing {
    pub(super) fn complete_turn(&mut self, audience: &mut impl Audience<Self>) {
        let flipped = self.night.turn.face_up.clone();
        self.ours.goal_was_flipped |= self.night.shows(self.goal());
        self.night.hide_tiles(&mut self.ours.relay(audience));
        self.ours.turns_done += 1;
        self.run_beast(audience);
        if self.turns_left() == Some(0) {
            return self.night.finish(Outcome::Lost, &mut self.ours.relay(audience));
        }
        if self.has(Twist::Ice) {
            POND[1..].iter().for_each(|&cell| self.night.swap(POND[0], cell));
            audience.hear(self, || Event::Skated);
        }
        if self.has(Twist::Wanderer) && self.ours.goal_was_flipped {
            let from = self.sight_of(self.goal()).cell;
            let to = self.night.components.bird_path().after(from);
            self.night.swap(from, to);
            audience.hear(self, || Event::Wandered { from, to });
        }
        if let Some(row) = &mut self.ours.fog_row {
            *row = (*row + 1) % 4;
            audience.hear(self, || Event::FogDrifted);
        }
        if self.has(Twist::Frost) {
            self.ours.frozen = flipped;
            audience.hear(self, || Event::Froze);
        }
        if let Some(errand) = &mut self.ours.errand {
            errand.steps_before = errand.steps;
        }
        self.night.begin_turn(&mut self.ours.relay(audience));
    }

    pub(super) fn beast_is_about(&self) -> bool {
        let lie_in = self.ours.help.sunrise.lie_in();
        self.ours.stage >= Stage::Beast && self.ours.turns_done >= lie_in.into()
    }

    fn run_beast(&mut self, audience: &mut impl Audience<Self>) {
        if self.beast_is_about() {
            let paw_path = self.night.components.paw_path();
            let from = self.night.beast.unwrap_or(paw_path.start());
            let to = paw_path.after(from);
            self.night.beast = Some(to);
            audience.hear(self, || Event::Night(night::Event::BeastRan { from, to }));
        }
    }
}
