//! What is heard: cues, prompts and tips.

use std::rc::Rc;

use zoo_wire::Tip;
use zoo_wire::family::{Help, Profile};

use super::state::{Director, Surroundings};
use crate::platform::Sound;
use crate::play::cue::{Cue, Prompt, Remark};
use crate::play::effect::Effect;
use crate::play::script::{Script, current_prompt, next_step};

/// [`Effect::Say`] or [`Effect::SayNext`].
type Speak<Own> = fn(String) -> Effect<Own>;

impl<G: Script> Director<G> {
    pub(super) fn sound_out(&mut self, cue: &Cue) {
        self.effects.extend(cue.sound.map(Effect::Sound));
        self.effects.extend(cue.buzz.map(Effect::Buzz));
        let caption = cue.caption.as_ref().map(|caption| &caption.words);
        self.effects.extend(cue.announcement.as_ref().or(caption).cloned().map(Effect::Announce));
        let follows_a_tap = self.show.playing.is_none();
        let speak = if follows_a_tap || cue.matters { Effect::Say } else { Effect::SayNext };
        let line = cue.caption.as_ref().and_then(|caption| self.patter.line(caption));
        self.effects.extend(line.or_else(|| cue.aloud.clone()).map(speak));
    }

    /// Shows the first of `tips` that is new to somebody in the audience who wants tips.
    pub(super) fn offer_tip(&mut self, tips: &[Tip], around: &Surroundings) {
        let new_to = |tip: Tip| {
            let wants = |it: &Profile| it.traits.help != Help::None && !it.tips_met.contains(&tip);
            let people =
                self.audience().filter(|person| around.profile_of(person).is_none_or(wants));
            let meetings = people.map(|person| (person.profile().cloned(), tip));
            Vec::from_iter(meetings.filter(|meeting| !self.tips_shown.contains(meeting)))
        };
        let new = tips.iter().map(|&tip| (tip, new_to(tip))).find(|(_, to)| !to.is_empty());
        if let Some((tip, meetings)) = new.filter(|_| self.show.playback.is_none()) {
            self.show.tip = Some(tip);
            let profiles = meetings.iter().filter_map(|(id, _)| id.clone());
            self.effects.extend(profiles.map(|id| Effect::NoteTip(id, tip)));
            self.tips_shown.extend(meetings);
            self.read_out(&G::explain(&self.show, tip));
            self.effects.push(Effect::Focus);
        }
    }

    /// Reads out what to do next, unless that has just been said.
    pub(super) fn prompt_aloud(&mut self, speak: Speak<G::Effect>, around: &Surroundings) {
        let prompt = next_step(&self.show, around.settings);
        let worth_saying = !self.show.view.bot_to_play || self.show.view.hint.is_some();
        if worth_saying && prompt.words != self.prompted {
            self.announce(&prompt);
            self.effects.extend(self.patter.line(&prompt).map(speak));
            self.prompted = prompt.words;
        }
        self.effects.push(Effect::Focus);
    }

    /// Answers a tap that can do nothing: with the reason for a while, or else with the prompt.
    pub(super) fn remark(&mut self, remark: Option<Remark>, around: &Surroundings) {
        self.effects.push(Effect::Sound(Sound::NOPE));
        self.show_remark(remark.map(|remark| self.addressed(remark)));
        self.read_out(&current_prompt(&self.show, around.settings));
    }

    fn addressed(&self, remark: Remark) -> Remark {
        if self.show.players.len() == 1 {
            return remark;
        }
        let name = self.show.name(self.show.seat());
        Rc::new(move || {
            let prompt = remark();
            Prompt { words: t!("remark", name = name, words = prompt.words), ..prompt }
        })
    }

    /// Says what an act has done, which no event shows.
    pub(super) fn acknowledge(&mut self, remark: Remark) {
        self.read_out(&remark());
        self.show_remark(Some(remark));
    }

    fn show_remark(&mut self, remark: Option<Remark>) {
        if remark.is_some() {
            self.remark_timer.0 = self.remark_timer.0.wrapping_add(1);
            self.effects.push(Effect::FadeRemark(self.remark_timer));
        }
        self.show.remark = remark;
    }

    /// Reminds a player who has stalled of what to do.
    pub(super) fn nudge(&mut self, around: &Surroundings) {
        let Prompt { words, clue, .. } = next_step(&self.show, around.settings);
        let said = Vec::from_iter([t!("nudge"), words].into_iter().chain(clue));
        self.effects.extend([Effect::Sound(Sound::TURN), Effect::SayNext(said.join("\n"))]);
    }

    fn read_out(&mut self, prompt: &Prompt) {
        self.announce(prompt);
        self.effects.push(Effect::Say(prompt.words.clone()));
    }

    fn announce(&mut self, prompt: &Prompt) {
        self.effects.push(Effect::Announce(prompt.words.clone()));
        self.effects.extend(prompt.detail.clone().map(Effect::Announce));
    }
}
