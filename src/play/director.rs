//! Sends acts, and plays the events that come back from one queue, which also feeds sound, speech
//! and the screen reader. Once the queue is empty, nothing runs until the next tap.

use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use zoo_wire::{Act, Beat, Event, Fault, Speed, Tip};

use super::show::Playing;
use super::{Cue, Film, Play, Prompt, Show, focus};
use crate::device::sound::Sound;
use crate::{backend, narrator};

/// How long a film lets the tiles lie before they are hidden.
const LOOK_MILLIS: u32 = 1100;
/// A wait looks this often for a reason to end early.
const GLANCE_MILLIS: u32 = 80;

impl Play {
    /// Sends a person's act, if the screen is ready for one.
    pub fn act(&self, act: Act) {
        if self.show.now().takes_taps() {
            self.act_anyway(act);
        }
    }

    /// Sends an act that does not wait for its turn, such as a change of seating.
    pub(super) fn act_anyway(&self, act: Act) {
        if self.show.change(|show| std::mem::replace(&mut show.waiting_for_reply, true)) {
            return;
        }
        let play = self.clone();
        spawn_local(async move {
            play.send(act).await;
            // In this same task, so that the reply and its first beat are drawn together.
            play.play_on().await;
        });
    }

    async fn send(&self, act: Act) -> bool {
        self.show.change(|show| {
            show.waiting_for_reply = true;
            show.remark = None;
            show.hide_secret();
        });
        let reply = backend::act(act, self.show.now().view.revision).await;
        self.show.change(|show| {
            show.waiting_for_reply = false;
            show.asking = None;
        });
        match reply {
            Ok(reply) => {
                self.app.take_notice(&reply.notices);
                if act == Act::Undo {
                    self.app.sound(Sound::Undo);
                    narrator::announce(&t!("undone"));
                }
                self.show.change(|show| {
                    show.view = Rc::new(reply.view);
                    show.queue.extend(reply.beats.into_iter().map(Rc::new));
                    show.prompted.clear();
                    if show.queue.is_empty() && show.film.is_none() {
                        show.scene = show.view.scene.clone();
                    }
                });
                if matches!(act, Act::AskOwl { .. }) {
                    self.show.change(|show| show.peek_is_due = true);
                    if !self.show.now().view.others_look_away {
                        self.peek(true);
                    }
                }
                true
            }
            Err(_) if self.show.now().closed => false,
            // Only one act is ever under way, so this screen has lost touch with the table.
            Err(Fault::Stale) => {
                self.app.start();
                false
            }
            Err(fault) => {
                self.app.complain(fault);
                false
            }
        }
    }

    /// Answers a tap that can do nothing with the reason.
    pub fn explain(&self, remark: Prompt) {
        if self.show.now().takes_taps() {
            self.app.sound(Sound::Nope);
            self.tell(&remark, true);
            self.show.change(|show| show.remark = Some(remark));
        }
    }

    /// Changes what the player is in the middle of choosing, and prompts them anew.
    pub fn choose(&self, change: impl FnOnce(&mut Show)) {
        if self.show.now().takes_taps() {
            self.app.sound(Sound::Tap);
            self.show.change(|show| {
                show.remark = None;
                change(show);
            });
            self.prompt_aloud(true);
        }
    }

    /// A tap during an animation, or in a computer player's turn, speeds things up.
    pub(super) fn hurry(&self) {
        let show = self.show.now();
        if !show.hurried && (!show.is_settled() || show.view.bot_to_play) && show.tip.is_none() {
            self.show.change(|show| show.hurried = true);
        }
    }

    pub(super) fn dismiss_tip(&self) {
        self.show.change(|show| show.tip = None);
        self.direct();
    }

    pub(super) fn direct(&self) {
        let play = self.clone();
        spawn_local(async move { play.play_on().await });
    }

    /// Plays whatever is due, unless that is already under way.
    async fn play_on(&self) {
        if !self.show.change(|show| std::mem::replace(&mut show.directing, true)) {
            while !self.is_paused() && self.play_next().await {}
            self.show.change(|show| show.directing = false);
        }
    }

    fn is_paused(&self) -> bool {
        let (app, show) = (self.app.now(), self.show.now());
        let covered = app.hidden || app.open_dialogs > 0 || show.sheet.is_some();
        covered || show.closed || show.tip.is_some()
    }

    /// Says whether there may be more to play.
    async fn play_next(&self) -> bool {
        if let Some(beat) = self.show.change(|show| show.queue.pop_front()) {
            self.play_beat(&beat).await;
            return true;
        }
        if let Some(Film::Replay { step, running, .. }) = self.show.now().film {
            self.show.change(|show| show.playing = None);
            return running && self.load_replay_step(step + 1, true).await;
        }
        self.come_to_rest();
        let show = self.show.now();
        if !show.view.bot_to_play || show.view.briefing || show.tip.is_some() {
            return false;
        }
        let thinking = self.game(&show).map_or(0, |game| game.thinking_millis());
        self.wait(self.paced(thinking, true), |_| false).await;
        let now = self.show.now();
        if self.is_paused() || now.view.revision != show.view.revision || now.film.is_some() {
            return true;
        }
        !now.waiting_for_reply && self.send(Act::PlayBot).await
    }

    async fn play_beat(&self, beat: &Beat) {
        let show = self.show.now();
        let after =
            Show { scene: beat.scene.clone(), queue: Default::default(), ..(*show).clone() };
        let cue = self.game(&after).map(|game| game.cue(&beat.event)).unwrap_or_default();
        if cue.hides_tiles && show.film.is_some() {
            self.wait(self.paced(LOOK_MILLIS, true), |_| false).await;
            if self.show.now().film.is_none() {
                return;
            }
        }
        let millis = self.paced(cue.millis, cue.matters);
        let step_millis = self.paced(cue.step_millis, true);
        self.sound_out(&cue, show.playing.is_none());
        self.show.change(|show| {
            show.beats += 1;
            show.turns += u32::from(cue.sound == Some(Sound::Turn));
            if let Event::Night(event) = &beat.event {
                let replaying = matches!(show.film, Some(Film::Replay { .. }));
                crate::night::mark(&mut show.marked, event, replaying);
            }
            let before = std::mem::replace(&mut show.scene, beat.scene.clone());
            let millis = if cue.way.is_empty() { millis } else { step_millis };
            let playing = Playing {
                count: show.beats,
                event: beat.event.clone(),
                before,
                cue: cue.clone(),
                millis,
            };
            show.just_played = show.playing.replace(Rc::new(playing));
            show.walker = None;
        });

        for &space in &cue.way {
            self.app.sound(Sound::Footstep);
            self.show.change(|show| show.walker = Some(space));
            self.wait(self.paced(cue.step_millis, true), |_| false).await;
        }
        let was_hurried = show.hurried;
        let overtaken =
            |show: &Show| cue.lets_play && !show.queue.is_empty() && show.film.is_none();
        let cut_short = |show: &Show| show.hurried && !was_hurried && !cue.matters;
        self.wait(millis, |show| overtaken(show) || cut_short(show)).await;
        self.offer_tip(cue.tip);
    }

    fn sound_out(&self, cue: &Cue, follows_a_tap: bool) {
        cue.sound.into_iter().for_each(|sound| self.app.sound(sound));
        cue.buzz.into_iter().for_each(|buzz| self.app.buzz(buzz));
        let caption = cue.caption.as_ref().map(|caption| &caption.words);
        cue.announcement
            .as_ref()
            .or(caption)
            .into_iter()
            .for_each(|words| narrator::announce(words));
        match caption {
            Some(words) if follows_a_tap || cue.matters => self.app.say(words),
            Some(words) => self.app.say_next(words),
            None => {}
        }
    }

    fn come_to_rest(&self) {
        self.show.change(|show| {
            show.scene = show.view.scene.clone();
            show.playing = None;
            show.just_played = None;
            show.walker = None;
            show.film = None;
            show.hurried &= show.view.bot_to_play;
        });
        let show = self.show.now();
        if !show.view.briefing && show.view.ending.is_none() {
            self.offer_tip(self.game(&show).into_iter().flat_map(|game| game.tips()));
            if self.show.now().tip.is_none() {
                self.prompt_aloud(false);
            }
        }
    }

    /// Shows the first of `tips` that this family has not met.
    fn offer_tip(&self, tips: impl IntoIterator<Item = Tip>) {
        let (app, show) = (self.app.now(), self.show.now());
        let new = tips.into_iter().find(|tip| !app.settings.tips_met.contains(tip));
        if let Some(tip) = new.filter(|_| show.film.is_none() && !show.closed) {
            self.app.set(|settings| settings.tips_met.push(tip));
            self.show.change(|show| show.tip = Some(tip));
            self.tell(&super::panel::tip(tip, &show), true);
            focus::follow();
        }
    }

    fn prompt_aloud(&self, interrupt: bool) {
        let show = self.show.now();
        let Some(game) = self.game(&show) else { return };
        let prompt = super::panel::next_step(&show, &*game);
        let worth_saying = !show.view.bot_to_play || show.view.hint.is_some();
        if worth_saying && prompt.words != show.prompted {
            self.tell(&prompt, interrupt);
            self.show.change(|show| show.prompted = prompt.words);
        }
        focus::follow();
    }

    fn tell(&self, prompt: &Prompt, interrupt: bool) {
        narrator::announce(&prompt.words);
        prompt.detail.iter().for_each(|detail| narrator::announce(detail));
        if interrupt {
            self.app.say(&prompt.words);
        } else {
            self.app.say_next(&prompt.words);
        }
    }

    /// `millis` at the chosen speed. What `matters` stays slow enough to follow in any hurry.
    fn paced(&self, millis: u32, matters: bool) -> u32 {
        let show = self.show.now();
        let speed = match self.app.now().settings.speed {
            Speed::Calm => 1.45,
            Speed::Normal => 1.0,
            Speed::Quick => 0.7,
        };
        let haste = match (show.hurried || show.film == Some(Film::Reminder), matters) {
            (false, _) => 1.0,
            (true, true) => 0.55,
            (true, false) => 0.2,
        };
        (f64::from(millis) * speed * haste * page_tempo()) as u32
    }

    async fn wait(&self, millis: u32, ends_early: impl Fn(&Show) -> bool) {
        let mut left = millis;
        loop {
            let glance = left.min(GLANCE_MILLIS);
            TimeoutFuture::new(glance).await;
            left -= glance;
            let show = self.show.now();
            if left == 0 || show.closed || ends_early(&show) {
                return;
            }
        }
    }
}

/// `<html data-tempo="0.1">` plays everything in a tenth of the time, for tests.
fn page_tempo() -> f64 {
    let tempo = gloo_utils::document_element().get_attribute("data-tempo");
    tempo.map_or(1.0, |tempo| js_sys::parse_float(&tempo))
}
