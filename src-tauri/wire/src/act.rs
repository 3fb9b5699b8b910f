//! The commands that change the game on the table.

use serde::{Deserialize, Serialize};

use crate::night::{Cell, Colour, Friend, Gust, Spin, Wish};
use crate::panic::Space;
use crate::{Seat, Seating};

/// Names one view. A command that answers any other view than the latest is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// Each variant is a command of the same name, which takes these fields and a `revision`, and
/// answers with a [`Reply`](crate::Reply) once the save is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Act {
    FlipTile {
        cell: Cell,
    },
    TakeTreasure {
        colour: Colour,
    },
    AskOwl {
        cells: [Cell; 2],
    },
    AskDragon {
        wish: Wish,
    },
    AskToad {
        cell: Cell,
    },
    EndTurn,
    RotateBoard {
        spin: Spin,
    },
    StopRace,

    RollDie,
    /// Without a space, the keeper stays.
    MoveKeeper {
        space: Option<Space>,
    },
    ParkCar {
        space: Space,
    },

    // The companion also uses TakeTreasure, AskDragon (for the storm), EndTurn, StopRace and RollDie.
    NoteGust {
        gust: Gust,
    },
    NoteFriend {
        friend: Friend,
    },
    NoteArrival,
    NoteRotation,
    NoteCar,
    NoteTrophy,
    NoteFinish {
        seat: Seat,
    },

    /// The computer player whose turn it is makes one action.
    PlayBot,
    Undo,
    /// The missions, or the companion's set-up, have been read.
    EndBriefing,
    SkipLesson,
    /// Switches between passing the device round and the table.
    ChangeSeating {
        seating: Seating,
    },
}
