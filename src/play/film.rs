//! Looking back: missed turns, the reminder, and a finished game step by step.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use zoo_wire::calls::{Call, RemindUs, ReplayStep, WatchMissed};
use zoo_wire::{Reel, View};

use super::{Film, Play, Show, focus};
use crate::backend;
use crate::widgets::Button;

impl Play {
    pub fn watch_missed(&self) {
        if self.show.now().takes_taps() {
            self.show_reel(WatchMissed { revision: self.show.now().view.revision }, Film::Missed);
        }
    }

    pub(super) fn remind(&self) {
        self.show_reel(RemindUs { revision: self.show.now().view.revision }, Film::Reminder);
    }

    fn show_reel(&self, call: impl Call<Answer = Reel> + 'static, film: Film) {
        if self.show.change(|show| std::mem::replace(&mut show.waiting_for_reply, true)) {
            return;
        }
        let play = self.clone();
        spawn_local(async move {
            match backend::call(call).await {
                Ok(reel) => play.show.change(|show| {
                    if film == Film::Missed {
                        show.view = Rc::new(View { may_watch: false, ..(*show.view).clone() });
                    }
                    show.film = Some(film);
                    show.scene = reel.opening;
                    show.queue = reel.beats.into_iter().map(Rc::new).collect();
                    show.prompted.clear();
                }),
                Err(fault) => play.app.complain(fault),
            }
            play.show.change(|show| {
                show.waiting_for_reply = false;
                show.sheet = None;
            });
            focus::follow();
            play.direct();
        });
    }

    /// Goes to `step` of the replay. Only a step forward is played out.
    pub(super) fn replay(&self, step: u32, played_out: bool) {
        let play = self.clone();
        spawn_local(async move {
            if play.show.now().film.is_none() {
                play.show.change(|show| {
                    show.film = Some(Film::Replay { step: 0, running: false, cards: Vec::new() });
                });
            }
            play.load_replay_step(step, played_out).await;
            focus::follow();
            play.direct();
        });
    }

    pub(super) async fn load_replay_step(&self, wanted: u32, played_out: bool) -> bool {
        let still = if wanted <= last_step(&self.show.now()) {
            backend::call(ReplayStep { step: wanted })
                .await
                .map_err(|fault| self.app.complain(fault))
                .ok()
        } else {
            None
        };
        self.show.change(|show| {
            let Some(Film::Replay { step, running, cards }) = &mut show.film else { return false };
            let Some(still) = still else {
                *running = false;
                return false;
            };
            (*step, *cards) = (wanted, still.cards);
            if played_out {
                show.queue.extend(still.beats.into_iter().map(Rc::new));
            } else {
                show.stop_playing();
                show.scene = still.scene;
            }
            true
        })
    }

    fn leave_film(&self) {
        self.show.change(|show| {
            show.stop_playing();
            show.film = None;
            show.scene = show.view.scene.clone();
        });
        self.direct();
    }
}

impl Show {
    fn stop_playing(&mut self) {
        self.queue.clear();
        self.marked.clear();
        self.playing = None;
        self.just_played = None;
        self.walker = None;
    }
}

pub(super) fn last_step(show: &Show) -> u32 {
    show.view.ending.as_ref().map_or(0, |ending| ending.steps)
}

/// The buttons that stand in for a player's during a film.
pub(super) fn controls(play: &Play, film: &Film) -> Html {
    let leave = play.on(|play, ()| play.leave_film());
    let &Film::Replay { step, running, .. } = film else {
        return html! { <Button does="skip-film" label={t!("skip")} icon="next" class="next" onclick={leave} /> };
    };
    let go = |to: u32| {
        play.on(move |play, ()| {
            set_running(play, false);
            play.replay(to, to > step);
        })
    };
    let toggle = play.on(move |play, ()| {
        set_running(play, !running);
        play.direct();
    });
    let (label, icon) =
        if running { (t!("replay-pause"), "pause") } else { (t!("replay-play"), "play") };
    let at_the_end = step == last_step(&play.show);
    html! {
        <>
            <Button does="step-back" label={t!("replay-back")} icon="step-back" round=true off={step == 0} onclick={go(step.saturating_sub(1))} />
            <Button does="run-replay" {label} {icon} round=true class="primary next" off={at_the_end} onclick={toggle} />
            <Button does="step-forward" label={t!("replay-forward")} icon="step-forward" round=true off={at_the_end} onclick={go(step + 1)} />
            <Button does="leave-replay" label={t!("replay-leave")} icon="close" round=true onclick={leave} />
        </>
    }
}

fn set_running(play: &Play, run: bool) {
    play.show.change(|show| {
        if let Some(Film::Replay { running, .. }) = &mut show.film {
            *running = run;
        }
    });
}
