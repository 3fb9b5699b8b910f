//! What the director asks of the world outside.

use zoo_wire::any::Act;
use zoo_wire::calls::Buzz;
use zoo_wire::family::ProfileId;
use zoo_wire::{Fault, Notice, Revision, Seat, Side, Tip};

use crate::platform::Sound;

/// One thing to do. `Own` is what only one game asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect<Own> {
    Draw,
    Sound(Sound),
    Buzz(Buzz),
    /// Speaks, cutting short whatever was being said.
    Say(String),
    /// Speaks after the present sentence.
    SayNext(String),
    /// Tells a screen reader.
    Announce(String),
    /// Tells a screen reader, until [`Effect::ForgetSecrets`].
    AnnounceSecret(String),
    ForgetSecrets,
    /// Moves the focus to where the next tap belongs.
    Focus,
    /// Calls the backend about this view. Its answer comes back as a message.
    Call(Call, Revision),
    /// Sends the token back after this long.
    Wait {
        token: Token,
        millis: u32,
    },
    /// Sends the token back once a remark has had its time.
    FadeRemark(Token),
    /// Sends `Resume` once the present tap has bubbled, since on its way it may hurry what follows.
    ResumeAfterTap,
    /// Notes that this person has met a tip.
    NoteTip(ProfileId, Tip),
    TakeNotice(Vec<Notice>),
    Complain(Fault),
    /// Builds the screen anew from the backend.
    Reload,
    Own(Own),
}

/// A command for the backend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Act(Act),
    ChangeSide(Seat, Side),
    Details,
    MissedTurns,
    /// The missed turns have been seen to their end, or skipped.
    NoteWatched,
    RemindUs,
    ReplayStep(u32, Approach),
}

/// How a step of the replay is reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    /// At once, with nothing played out.
    Jump,
    /// Played out, after a tap.
    Forward,
    /// Played out, since the replay is running.
    Running,
}

/// Names one wait, so that the timer of a wait that was cut short does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Token(pub(super) u32);
