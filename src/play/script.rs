//! What a game tells the director. Nothing here may touch the page.

use zoo_wire::any::Act;
use zoo_wire::{Settings, Tip};

use super::cue::{Cue, Prompt, Remark};
use super::effect::Effect;
use super::show::{OwnTypes, Playback, Show};

/// The effects that one message has led to so far.
pub type Effects<G> = Vec<Effect<<G as OwnTypes>::Effect>>;

/// Something that the director has just done, which a game's own state may have to follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// [`Show::event`] has begun.
    Beat,
    /// So has this step of it, from 0.
    Step(usize),
    /// The last beat is over.
    Rest,
    /// A playback has jumped, or been left.
    Cut,
    /// Whatever is secret must go: an act was sent, or the screen was covered or left.
    Conceal,
    /// The backend has played this act, and the view is the new one.
    Accepted(Act),
    /// The backend has not played the act.
    Refused,
}

/// A game's words, sounds and timing, and how its own state changes.
pub trait Script: OwnTypes {
    /// How to put `event` across. `show` has the scene that it leaves.
    fn cue(show: &Show<Self>, event: &Self::Event) -> Cue;

    /// What a person should do next.
    fn prompt(show: &Show<Self>, settings: &Settings) -> Prompt;

    /// What to say of `act`, if no event will show it. The view is still the one before it.
    fn acknowledges(_: &Show<Self>, _: Act) -> Option<Remark> {
        None
    }

    /// What is worth explaining in this position.
    fn tips(_: &Show<Self>) -> Vec<Tip> {
        Vec::new()
    }

    /// How a tip is explained.
    fn explain(_: &Show<Self>, tip: Tip) -> Prompt {
        Prompt::new(tip, t!("tip" - tip))
    }

    /// How long a computer player lets everyone look before it acts.
    fn thinking_millis(_: &Show<Self>) -> u32 {
        700
    }

    /// The device has still to reach the player whose turn it is.
    fn is_handed_over(show: &Show<Self>) -> bool {
        show.view.hand_over
    }

    /// The player is partway through choosing a move, so there is no undoing an earlier one.
    fn is_choosing(_: &Show<Self>) -> bool {
        false
    }

    /// Takes one of the game's own messages.
    fn update(_: &mut Show<Self>, _: Self::Message, _: &mut Effects<Self>) {}

    /// Keeps the game's own state in step with the director.
    fn follow(_: &mut Show<Self>, _: Moment, _: &mut Effects<Self>) {}
}

/// What the panel says once everything has come to rest.
pub fn next_step<G: Script>(show: &Show<G>, settings: &Settings) -> Prompt {
    let player = show.player(show.seat());
    match (show.view.hint, show.view.bot_to_play) {
        (Some(hint), true) => Prompt::to(player, t!("hint" - hint)),
        (Some(hint), false) => Prompt {
            words: t!("hint" - hint),
            again: None,
            clue: None,
            ..G::prompt(show, settings)
        },
        (None, true) => Prompt::to(player, t!("bot-is-playing", name = show.name(show.seat()))),
        (None, false) => G::prompt(show, settings),
    }
}

/// What the panel says at this moment.
pub fn current_prompt<G: Script>(show: &Show<G>, settings: &Settings) -> Prompt {
    let player = show.player(show.seat());
    if let Some(remark) = &show.remark {
        return remark();
    }
    // Worded anew, since the language may have changed since the beat began.
    let playing = show.playing.as_ref().filter(|it| it.cue.caption.is_some() && !show.is_settled());
    if let Some(caption) = playing.and_then(|playing| G::cue(show, &playing.event).caption) {
        return caption;
    }
    match show.playback {
        Some(Playback::Replay { step, .. }) => {
            Prompt::to(player, t!("replay-step", step = step, steps = show.last_step()))
        }
        None if show.is_settled() => next_step(show, settings),
        _ => Prompt::to(player, t!("turn-began", name = show.name(show.seat()))),
    }
}
