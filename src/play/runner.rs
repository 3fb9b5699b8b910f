//! Carries messages to the director, and its effects to the page and the backend.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use zoo_wire::calls::{
    ChangeSide, GetMissedTurns, GetReminder, GetTableDetails, NoteTip, NoteWatched, ReplayAction,
};
use zoo_wire::{Fault, Mismatch, Revision};

use super::controls::{Controls, GameControls};
use super::director::{Director, Message, Surroundings};
use super::effect::{Call, Effect};
use super::focus;
use super::input::Input;
use super::presenter::Presenter;
use crate::app::{App, Change};
use crate::platform::backend::{self, Then};
use crate::platform::{clock, screen_reader};

/// How long the reason for a refusal stands in for the prompt.
const REMARK_MILLIS: u32 = 4000;

/// A director, and all that its effects need.
#[derive(Clone)]
pub struct Runner<G: Presenter> {
    pub app: App,
    pub director: Rc<RefCell<Director<G>>>,
    pub redraw: UseForceUpdateHandle,
}

impl<G: Presenter> Runner<G> {
    /// The ways in for what is drawn.
    pub fn controls(&self) -> GameControls<G::Message> {
        let runner = self.clone();
        let send = Callback::from(move |message| runner.send(message));
        GameControls {
            shared: Controls { app: self.app.clone(), inputs: send.reform(Message::Input) },
            choices: send.reform(Message::Choose),
            messages: send.reform(Message::Own),
        }
    }

    fn send(&self, message: Message<G>) {
        let app = &self.app;
        let around = Surroundings {
            settings: &app.settings,
            family: &app.family,
            is_covered: app.is_covered(),
            tempo: clock::tempo(),
        };
        let effects = self.director.borrow_mut().update(message, &around);
        effects.into_iter().for_each(|effect| self.run(effect));
    }

    fn run(&self, effect: Effect<G::Effect>) {
        let app = &self.app;
        match effect {
            Effect::Draw => self.redraw.force_update(),
            Effect::Sound(sound) => app.sound(sound),
            Effect::Buzz(buzz) => app.buzz(buzz),
            Effect::Say(words) => app.say(&words),
            Effect::SayNext(words) => app.say_next(&words),
            Effect::Announce(words) => screen_reader::announce(&words),
            Effect::AnnounceSecret(words) => screen_reader::announce_secret(&words),
            Effect::ForgetSecrets => screen_reader::forget_secret(),
            Effect::Focus => focus::follow(G::KEEPS_FOCUS),
            Effect::Call(call, revision) => self.call(call, revision),
            Effect::FadeRemark(token) => {
                after(REMARK_MILLIS, self.sends(Message::RemarkOver(token)))
            }
            Effect::Wait { token, millis } => after(millis, self.sends(Message::TimeUp(token))),
            Effect::ResumeAfterTap => soon(self.sends(Message::Input(Input::Resume))),
            Effect::NoteTip(id, tip) => {
                app.change(Change::TipMet(id.clone(), tip));
                app.ask(NoteTip { id, tip }, |app, notices| app.take_notice(&notices));
            }
            Effect::TakeNotice(notices) => app.take_notice(&notices),
            Effect::Complain(fault) => app.complain(fault),
            Effect::Reload => app.start(),
            Effect::Own(effect) => G::run(effect, &self.controls()),
        }
    }

    fn call(&self, call: Call, revision: Revision) {
        let runner = self.clone();
        let detailed = Box::new(move |details| runner.send(Message::Detailed(details)));
        match call {
            Call::Act(act) => backend::act_then(act, revision, self.answer(Message::Replied)),
            Call::ChangeSide(seat, side) => {
                backend::call_then(ChangeSide { revision, seat, side }, detailed)
            }
            Call::Details => backend::call_then(GetTableDetails {}, detailed),
            Call::MissedTurns => {
                backend::call_then(GetMissedTurns { revision }, self.answer(Message::Recapped))
            }
            Call::NoteWatched => {
                let noted = self.sends(Message::Noted);
                backend::call_then(NoteWatched { revision }, Box::new(|_| noted()))
            }
            Call::RemindUs => {
                backend::call_then(GetReminder { revision }, self.answer(Message::Recapped))
            }
            Call::ReplayStep(step, approach) => {
                let replayed = move |action| Message::Replayed(step, approach, action);
                backend::call_then(ReplayAction { step }, self.answer(replayed));
            }
        }
    }

    /// Turns an answer into this game's own. Another game's becomes [`Fault::Broken`].
    fn answer<R, T: TryFrom<R, Error = Mismatch>>(
        &self,
        message: impl FnOnce(Result<T, Fault>) -> Message<G> + 'static,
    ) -> Then<R> {
        let runner = self.clone();
        Box::new(move |answer| runner.send(message(answer.and_then(|it| Ok(it.try_into()?)))))
    }

    fn sends(&self, message: Message<G>) -> Box<dyn FnOnce()> {
        let runner = self.clone();
        Box::new(move || runner.send(message))
    }
}

fn after(millis: u32, then: Box<dyn FnOnce()>) {
    spawn_local(async move {
        TimeoutFuture::new(millis).await;
        then();
    });
}

fn soon(then: Box<dyn FnOnce()>) {
    spawn_local(async move { then() });
}
