//! The director: a state machine that takes a message and gives effects.
//!
//! It sends acts, and plays the events that come back from one queue, which also feeds sound,
//! speech and the screen reader. It has no clock and no page. With the queue empty it asks for no
//! timer, so nothing runs until the next tap.

mod answers;
mod narration;
mod patter;
#[cfg(test)]
pub mod rehearsal;
mod requests;
mod state;
#[cfg(test)]
pub mod suite;
mod timeline;

use zoo_wire::any::Act;
use zoo_wire::typed::{Recap, ReplayedAction, Reply};
use zoo_wire::{Fault, TableDetails};

pub use self::state::{Director, Occasion, Surroundings};
use self::state::{Pace, Phase, Wish};
use super::effect::{Approach, Call, Effect, Token};
use super::input::Input;
use super::script::{Effects, Moment, Script};
use super::show::Playback;

/// Anything that can happen to the director.
pub enum Message<G: Script> {
    Input(Input),
    /// A step in choosing a move. It waits as a move does.
    Choose(G::Message),
    /// Any other message of the game's own.
    Own(G::Message),
    TimeUp(Token),
    RemarkOver(Token),
    Replied(Result<Reply<G>, Fault>),
    Recapped(Result<Recap<G>, Fault>),
    Detailed(Result<TableDetails, Fault>),
    /// The answer to [`Call::NoteWatched`], which changes nothing on screen.
    Noted,
    Replayed(u32, Approach, Result<ReplayedAction<G>, Fault>),
}

impl<G: Script> Director<G> {
    /// Takes one message, and says what is to be done about it, in order.
    pub fn update(&mut self, message: Message<G>, around: &Surroundings) -> Effects<G> {
        if matches!(self.phase, Phase::Closed) {
            // News about the saves matters on any screen.
            let Message::Replied(Ok(reply)) = message else { return Vec::new() };
            return vec![Effect::TakeNotice(reply.notices)];
        }
        if self.ignores(&message) {
            return Vec::new();
        }
        match message {
            Message::Input(input) => self.take(input, around),
            Message::Choose(choice) => self.wish(Wish::Choice(choice), around),
            Message::Own(message) => G::update(&mut self.show, message, &mut self.effects),
            Message::TimeUp(_) => self.end_wait(around),
            Message::RemarkOver(_) => self.show.remark = None,
            Message::Detailed(details) => self.take_details(details, around),
            Message::Noted => {
                self.pending = None;
                self.advance(around);
            }
            Message::Replied(reply) => self.take_reply(reply, around),
            Message::Recapped(recap) => self.take_recap(recap, around),
            Message::Replayed(step, approach, action) => {
                self.take_step(step, approach, action, around)
            }
        }
        self.grant_kept(around);
        // First, since moving the focus waits for the page to be drawn.
        self.effects.insert(0, Effect::Draw);
        std::mem::take(&mut self.effects)
    }

    fn ignores(&self, message: &Message<G>) -> bool {
        let show = &self.show;
        match message {
            Message::Input(Input::Explain(_) | Input::RepeatPrompt | Input::Nudge) => {
                !self.takes_taps()
            }
            Message::Input(Input::Hurry) => {
                let is_waiting = !show.is_settled() || show.view.bot_to_play;
                self.pace == Pace::Hurried || !is_waiting || show.tip.is_some()
            }
            Message::TimeUp(token) => *token != self.timer,
            Message::RemarkOver(token) => *token != self.remark_timer || show.remark.is_none(),
            _ => false,
        }
    }

    fn take(&mut self, input: Input, around: &Surroundings) {
        match input {
            Input::Act(Act::Undo) | Input::ActAnyway(Act::Undo) => self.wish(Wish::Undo, around),
            Input::Act(act) => self.wish(Wish::Move(Call::Act(act)), around),
            Input::ActAnyway(act) => {
                self.show.sheet = None;
                self.wish(Wish::Anytime(Call::Act(act)), around);
            }
            Input::ActInSheet(act) => self.wish(Wish::Anytime(Call::Act(act)), around),
            Input::ChangeSide(seat, side) => {
                self.wish(Wish::Anytime(Call::ChangeSide(seat, side)), around);
            }
            Input::Explain(remark) => self.remark(Some(remark), around),
            Input::RepeatPrompt => self.remark(None, around),
            Input::Nudge => self.nudge(around),
            Input::Hurry => self.hurry(around),
            Input::DismissTip => {
                self.show.tip = None;
                self.effects.push(Effect::ResumeAfterTap);
            }
            Input::Open(sheet) => {
                (self.show.sheet, self.show.remark) = (Some(sheet), None);
                self.tell_game(Moment::Conceal);
            }
            Input::CloseSheet => self.show.sheet = None,
            Input::WatchMissed => self.wish(Wish::Move(Call::MissedTurns), around),
            Input::Remind => self.wish(Wish::Anytime(Call::RemindUs), around),
            Input::GoToStep(wanted) => {
                let step = match self.show.playback {
                    Some(Playback::Replay { step, .. }) => step,
                    _ => 0,
                };
                self.show.playback = Some(Playback::Replay { step, running: false });
                self.request_step(
                    wanted,
                    if wanted > step { Approach::Forward } else { Approach::Jump },
                );
            }
            Input::RunReplay(running) => {
                self.run_replay(running);
                self.effects.push(Effect::ResumeAfterTap);
            }
            Input::LeavePlayback => {
                self.cut_to(self.show.view.scene.clone());
                self.end_playback(around);
                self.effects.push(Effect::ResumeAfterTap);
            }
            Input::Covered => self.tell_game(Moment::Conceal),
            Input::Resume => self.advance(around),
            Input::Close => {
                self.tell_game(Moment::Conceal);
                self.phase = Phase::Closed;
            }
        }
    }
}
