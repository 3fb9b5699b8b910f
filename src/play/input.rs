//! What the players can ask of any game's screen.

use zoo_wire::any::Act;
use zoo_wire::{Seat, Side};

use super::cue::Remark;

/// A tap, or a change in the screen's surroundings.
#[derive(Clone)]
pub enum Input {
    /// A person's move. It waits until the screen is ready for one, within the same turn.
    Act(Act),
    /// An act that does not wait for its turn, such as a change of seating. It closes any sheet.
    ActAnyway(Act),
    /// The same, from a sheet that stays open.
    ActInSheet(Act),
    /// The reason why a tap can do nothing.
    Explain(Remark),
    /// A tap that only asks what to do.
    RepeatPrompt,
    /// Nobody has moved for a long while.
    Nudge,
    ChangeSide(Seat, Side),
    /// A tap during an animation, or in a computer player's turn, speeds things up.
    Hurry,
    DismissTip,
    Open(Sheet),
    CloseSheet,
    WatchMissed,
    Remind,
    /// Goes to this step of the replay, which it opens if need be.
    GoToStep(u32),
    /// Starts or pauses the replay.
    RunReplay(bool),
    LeavePlayback,
    /// The game has gone under a dialog, or into the background.
    Covered,
    /// Plays whatever is due.
    Resume,
    /// The screen is gone for good.
    Close,
}

/// A dialog over the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Rules,
    Settings,
    Players,
    Reminder,
    Sides,
    SkipLesson,
    /// One that the game itself draws, by its name.
    Own(&'static str),
}
