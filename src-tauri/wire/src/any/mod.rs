//! The shapes in which any game travels. They may grow. For a game of release 1, a [`Reply`] has
//! every key of the [released](crate::released) one.

mod convert;

use serde::{Deserialize, Serialize};

pub use crate::commands::Act;
pub use crate::games::{Choices, Desk, Event, Revealed, Scene, Stage};
use crate::player::Player;
pub use crate::words::Hint;
use crate::{Ending, GameId, Notice, Onward, Quest, Revision, Seating, TableDetails};

/// Any game's [`typed::Opened`](crate::typed::Opened).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub sitting: Sitting,
    pub view: View,
    pub offer_reminder: bool,
    pub details: TableDetails,
    pub notices: Vec<Notice>,
}

/// Any game's [`typed::Sitting`](crate::typed::Sitting).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub id: GameId,
    pub players: Vec<Player>,
    pub quest: Option<Quest>,
    pub stage: Stage,
}

/// Any game's [`typed::Reply`](crate::typed::Reply).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub beats: Vec<Beat>,
    pub view: View,
    pub notices: Vec<Notice>,
}

/// Any game's [`typed::View`](crate::typed::View).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub revision: Revision,
    pub seating: Seating,
    pub scene: Scene,
    pub choices: Choices,
    pub briefing: bool,
    pub hand_over: bool,
    pub may_watch: bool,
    pub others_look_away: bool,
    pub bot_to_play: bool,
    pub may_undo: bool,
    pub hint: Option<Hint>,
    pub ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub onward: Option<Onward>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desk: Option<Desk>,
}

/// Any game's [`typed::Beat`](crate::typed::Beat).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub event: Event,
    pub scene: Scene,
}

/// Any game's [`typed::Recap`](crate::typed::Recap).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reel {
    pub opening: Scene,
    pub beats: Vec<Beat>,
}

/// Any game's [`typed::ReplayedAction`](crate::typed::ReplayedAction).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Still {
    pub beats: Vec<Beat>,
    pub scene: Scene,
    pub revealed: Revealed,
}
