//! Playing the queue, one wait at a time.

use std::mem;

use zoo_wire::Speed;
use zoo_wire::any::Act;
use zoo_wire::family::Help;
use zoo_wire::typed::Beat;

use super::state::{Director, Pace, Phase, Surroundings, Wish};
use crate::play::cue::Cue;
use crate::play::effect::{Approach, Call, Effect};
use crate::play::script::{Moment, Script};
use crate::play::show::{Playback, Playing};

/// How long a playback lingers on what is about to be hidden.
const LINGER_MILLIS: u32 = 1100;
/// The head start of a beat that the next one need not wait for.
const HEAD_START_MILLIS: u32 = 80;
/// How long a computer player leaves a person to take their move back, at any speed.
const UNDO_MILLIS: f64 = 3500.0;

impl<G: Script> Director<G> {
    /// Begins whatever is due, unless something is under way.
    pub(super) fn advance(&mut self, around: &Surroundings) {
        if !matches!(self.phase, Phase::Idle) || self.is_paused(around) {
            return;
        }
        if let Some(beat) = self.show.queue.pop_front() {
            if self.show.playback.is_some() && self.cue(&beat).conceals {
                self.wait(Phase::Lingering(beat), self.paced(LINGER_MILLIS, true, around));
            } else {
                self.play(beat, around);
            }
        } else if let Some(Playback::Replay { step, running }) = self.show.playback {
            self.show.playing = None;
            if running {
                self.request_step(step + 1, Approach::Running);
            }
        } else {
            self.come_to_rest(around);
        }
    }

    /// Ends the present wait, on time or early.
    pub(super) fn end_wait(&mut self, around: &Surroundings) {
        match self.stop_waiting() {
            Phase::Lingering(beat) => self.play(beat, around),
            Phase::Stepping { step, then_millis } => self.step(step + 1, then_millis, around),
            Phase::Playing => {
                let tip = self.show.playing.as_ref().and_then(|playing| playing.cue.tip);
                self.offer_tip(tip.as_slice(), around);
                self.advance(around);
            }
            Phase::Thinking(revision) => {
                let has_moved_on =
                    self.show.view.revision != revision || self.show.playback.is_some();
                if has_moved_on || self.is_paused(around) {
                    self.advance(around);
                } else if self.pending.is_none() {
                    self.wish(Wish::Anytime(Call::Act(Act::PlayBot)), around);
                    self.phase = Phase::Fetching;
                }
            }
            untimed @ (Phase::Idle | Phase::Fetching | Phase::Closed) => self.phase = untimed,
        }
    }

    pub(super) fn hurry(&mut self, around: &Surroundings) {
        self.pace = Pace::Hurried;
        let may_be_cut = self.show.playing.as_ref().is_some_and(|playing| !playing.cue.matters);
        if matches!(self.phase, Phase::Playing) && may_be_cut {
            self.end_wait(around);
        }
    }

    /// The beat on screen need not be waited for, and another is due.
    pub(super) fn is_overtaken(&self) -> bool {
        let show = &self.show;
        let lets_play = show.playing.as_ref().is_some_and(|playing| playing.cue.lets_play);
        lets_play && !show.queue.is_empty() && show.playback.is_none()
    }

    /// Drops all that is playing or due, and shows `scene`.
    pub(super) fn cut_to(&mut self, scene: G::Scene) {
        if !matches!(self.phase, Phase::Fetching) {
            self.stop_waiting();
        }
        self.show.queue.clear();
        (self.show.scene, self.show.playing, self.show.just_played) = (scene, None, None);
        self.tell_game(Moment::Cut);
    }

    fn is_paused(&self, around: &Surroundings) -> bool {
        around.is_covered || self.show.sheet.is_some() || self.show.tip.is_some()
    }

    fn cue(&mut self, beat: &Beat<G>) -> Cue {
        let on_screen = mem::replace(&mut self.show.scene, beat.scene.clone());
        let cue = G::cue(&self.show, &beat.event);
        self.show.scene = on_screen;
        cue
    }

    fn play(&mut self, Beat { event, scene }: Beat<G>, around: &Surroundings) {
        let before = mem::replace(&mut self.show.scene, scene);
        let cue = G::cue(&self.show, &event);
        self.sound_out(&cue);
        let then_millis = self.paced(cue.millis, cue.matters, around);
        let steps = cue.steps.filter(|steps| steps.count > 0);
        let millis = steps.map_or(then_millis, |steps| self.paced(steps.millis, true, around));

        let show = &mut self.show;
        show.beats += 1;
        show.turns += u32::from(cue.begins_turn);
        show.just_played =
            show.playing.replace(Playing { count: show.beats, event, before, cue, millis });
        self.tell_game(Moment::Beat);
        self.step(0, then_millis, around);
        // A tip that waited for the rest would come under a finger that is already on its way.
        if self.show.is_settled() && self.show.view.ending.is_none() {
            self.offer_tip(&G::tips(&self.show), around);
        }
    }

    /// Takes this step of the beat on screen or, past its last, waits out the rest.
    fn step(&mut self, step: usize, then_millis: u32, around: &Surroundings) {
        let steps = self.show.playing.as_ref().and_then(|playing| playing.cue.steps);
        if let Some(steps) = steps.filter(|steps| step < steps.count) {
            self.effects.push(Effect::Sound(steps.sound));
            self.tell_game(Moment::Step(step));
            self.wait(
                Phase::Stepping { step, then_millis },
                self.paced(steps.millis, true, around),
            );
        } else if self.is_overtaken() {
            self.wait(Phase::Playing, then_millis.min(HEAD_START_MILLIS));
        } else {
            self.wait(Phase::Playing, then_millis);
        }
    }

    /// Missed turns count as watched only now, so that leaving in the middle does not lose them.
    pub(super) fn end_playback(&mut self, around: &Surroundings) {
        self.show.revealed = Default::default();
        if self.show.playback.take() == Some(Playback::Missed) {
            self.show.view.may_watch = false;
            self.wish(Wish::Anytime(Call::NoteWatched), around);
        }
    }

    fn come_to_rest(&mut self, around: &Surroundings) {
        self.end_playback(around);
        let show = &mut self.show;
        show.scene = show.view.scene.clone();
        (show.playing, show.just_played) = (None, None);
        if !show.view.bot_to_play {
            self.pace = Pace::Usual;
        }
        self.tell_game(Moment::Rest);
        if self.show.view.briefing || self.show.view.ending.is_some() {
            return;
        }
        self.offer_tip(&G::tips(&self.show), around);
        if self.show.tip.is_some() {
            return;
        }
        self.prompt_aloud(Effect::SayNext, around);
        if self.show.view.bot_to_play {
            let millis = self.paced(G::thinking_millis(&self.show), true, around);
            let least = if self.show.view.may_undo { UNDO_MILLIS * around.tempo } else { 0.0 };
            self.wait(Phase::Thinking(self.show.view.revision), millis.max(least as u32));
        }
    }

    fn wait(&mut self, phase: Phase<G>, millis: u32) {
        self.stop_waiting();
        self.phase = phase;
        self.effects.push(Effect::Wait { token: self.timer, millis });
    }

    /// Disowns the running timer, and says what it was for.
    fn stop_waiting(&mut self) -> Phase<G> {
        self.timer.0 = self.timer.0.wrapping_add(1);
        mem::replace(&mut self.phase, Phase::Idle)
    }

    /// `millis` at the chosen speed. What `matters` stays slow enough to follow in any hurry.
    fn paced(&self, millis: u32, matters: bool, around: &Surroundings) -> u32 {
        let mut profiles = self.audience().filter_map(|person| around.profile_of(person));
        let steps_calmer = profiles.any(|profile| profile.traits.help == Help::Lots).into();
        let speed = match Speed::ALL[(around.settings.speed as usize).saturating_sub(steps_calmer)]
        {
            Speed::Calm => 1.45,
            Speed::Normal => 1.0,
            Speed::Quick => 0.7,
        };
        let is_hasty = self.pace == Pace::Hurried || self.show.playback == Some(Playback::Reminder);
        let haste = match (is_hasty, matters) {
            (false, _) => 1.0,
            (true, true) => 0.55,
            (true, false) => 0.2,
        };
        (f64::from(millis) * speed * haste * around.tempo) as u32
    }
}
