//! Asking the backend. What cannot be asked yet is kept, for as long as its turn lasts.

use zoo_wire::any::Act;

use super::state::{Director, Kept, Pending, Phase, Surroundings, Wish};
use crate::platform::Sound;
use crate::play::effect::{Approach, Call, Effect};
use crate::play::script::{Moment, Script};
use crate::play::show::Playback;

impl<G: Script> Director<G> {
    /// Does what is wished now, or keeps it for when it can be done.
    pub(super) fn wish(&mut self, wish: Wish<G>, around: &Surroundings) {
        if self.is_ready_for(&wish) {
            return self.grant(wish, false, around);
        }
        let is_a_move = !matches!(wish, Wish::Anytime(_));
        if is_a_move && (self.show.playback.is_some() || self.show.tip.is_some()) {
            return;
        }
        self.kept.push(Kept { wish, occasion: self.occasion() });
        if is_a_move && !self.show.is_settled() {
            self.hurry(around);
        }
    }

    /// Does whatever has been kept, and can now be done.
    pub(super) fn grant_kept(&mut self, around: &Surroundings) {
        let now = self.occasion();
        self.kept.retain(|kept| matches!(kept.wish, Wish::Anytime(_)) || kept.occasion == now);
        while let Some(index) = self.kept.iter().position(|kept| self.is_ready_for(&kept.wish)) {
            let wish = self.kept.remove(index).wish;
            self.grant(wish, true, around);
        }
    }

    fn is_ready_for(&self, wish: &Wish<G>) -> bool {
        match wish {
            Wish::Move(_) | Wish::Choice(_) => self.takes_taps(),
            Wish::Undo => self.pending.is_none() && self.show.is_settled(),
            Wish::Anytime(_) => self.pending.is_none(),
        }
    }

    fn grant(&mut self, wish: Wish<G>, was_kept: bool, around: &Surroundings) {
        match wish {
            Wish::Move(call) | Wish::Anytime(call) => self.request(Pending { call, was_kept }),
            Wish::Undo => self.request(Pending { call: Call::Act(Act::Undo), was_kept }),
            Wish::Choice(choice) => {
                self.effects.push(Effect::Sound(Sound::TAP));
                self.show.remark = None;
                G::update(&mut self.show, choice, &mut self.effects);
                self.prompt_aloud(Effect::Say, around);
            }
        }
    }

    fn request(&mut self, pending: Pending) {
        self.pending = Some(pending);
        // Nobody has asked for the details, so they do not answer a remark.
        if pending.call != Call::Details {
            self.show.remark = None;
        }
        if matches!(pending.call, Call::Act(_)) {
            self.tell_game(Moment::Conceal);
        }
        self.effects.push(Effect::Call(pending.call, self.show.view.revision));
    }

    /// Asks for a step of the replay. Past the last one, the replay stops.
    pub(super) fn request_step(&mut self, step: u32, approach: Approach) {
        if step > self.show.last_step() {
            return self.run_replay(false);
        }
        if approach == Approach::Running {
            self.phase = Phase::Fetching;
        }
        self.effects.push(Effect::Call(Call::ReplayStep(step, approach), self.show.view.revision));
    }

    pub(super) fn run_replay(&mut self, run: bool) {
        if let Some(Playback::Replay { running, .. }) = &mut self.show.playback {
            *running = run;
        }
    }
}
