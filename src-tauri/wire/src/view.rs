//! The game on the table as the front end sees it.

use serde::{Deserialize, Serialize};

use crate::night::Tile;
use crate::panic::Animal;
use crate::{
    Choices, GameId, Notice, Player, Revision, Seat, Seating, Stage, Title, companion, night,
    panic, worded,
};

/// A game that has just been put on the table. This alone is enough to draw the screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub sitting: Sitting,
    pub view: View,
    /// The game was last played an hour ago or more, and has something to be reminded of.
    pub offer_reminder: bool,
    pub notices: Vec<Notice>,
}

/// What stays the same throughout a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub id: GameId,
    pub title: Title,
    pub players: Vec<Player>,
    pub stage: Stage,
}

/// The answer to an [`Act`](crate::Act): what happened, and how things now stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub beats: Vec<Beat>,
    pub view: View,
    /// Holds [`Notice::NotSaving`] for as long as that is so.
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub revision: Revision,
    pub seating: Seating,
    pub scene: Scene,
    pub choices: Choices,
    /// The missions, or the companion's set-up, are still to be read.
    pub briefing: bool,
    /// The device is passed round, and the turn has come to a person other than the one who last
    /// acted, who has not acted yet.
    pub hand_over: bool,
    /// This player may watch, once, the turns since their last.
    pub may_watch: bool,
    /// Other people could see the Owl's secret.
    pub others_look_away: bool,
    pub bot_to_play: bool,
    pub may_undo: bool,
    /// Set for as long as the guided game's script runs.
    pub hint: Option<Hint>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scene {
    Night(night::Scene),
    Panic(panic::Scene),
    NightCompanion(companion::night::Scene),
    PanicCompanion(companion::panic::Scene),
}

impl Scene {
    /// Whose turn it is.
    pub fn seat(&self) -> Seat {
        match self {
            Self::Night(scene) => scene.seat,
            Self::Panic(scene) => scene.seat,
            Self::NightCompanion(scene) => scene.seat,
            Self::PanicCompanion(scene) => scene.seat,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Night(night::Event),
    Panic(panic::Event),
    NightCompanion(companion::night::Event),
    PanicCompanion(companion::panic::Event),
}

/// One thing to show, and the scene that it leaves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub event: Event,
    pub scene: Scene,
}

/// Past turns, as everyone saw them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reel {
    pub opening: Scene,
    pub beats: Vec<Beat>,
}

/// One action of a finished game. Night's scenes show every tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Still {
    pub beats: Vec<Beat>,
    pub scene: Scene,
    /// In Zoo Panic, the face-down card in each pen afterwards.
    pub cards: Vec<Option<Animal>>,
}

worded!(
    /// The one idea that a step of a guided game teaches.
    Hint {
        /// Flip the map's first place.
        FirstPlace = "first-place",
        /// On START, any second tile will do.
        AnyTile = "any-tile",
        /// The pawn has stepped: end the turn.
        Stepped = "stepped",
        /// The computer player's turn: its tiles are worth remembering.
        Watch = "watch",
        /// Flip the place behind the pawn.
        Behind = "behind",
        /// Now flip the place ahead, which has been seen before.
        Ahead = "ahead",
        /// Try a tile that nobody has seen.
        Guess = "guess",
        /// No pair, no step: remember the tiles and end the turn.
        Missed = "missed",
        /// This flip reaches GOAL.
        Goal = "goal",
        Roll = "roll",
        /// Land on an unopened pen.
        OpenPen = "open-pen",
        /// Land on the car.
        TakeCar = "take-car",
        /// Bring the carried animal home.
        BringHome = "bring-home",
        /// Drive twice the roll to bring the animal home.
        Drive = "drive",
        Park = "park",
        /// The computer keeper's turn.
        OtherKeeper = "other-keeper",
    }
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// Empty when a co-op game is lost.
    pub winners: Vec<Seat>,
    /// One for each seat. Empty for the companion.
    pub praise: Vec<Praise>,
    /// Night's 16 tiles as they lie at the end.
    pub tiles: Vec<Tile>,
    /// How often the app's die showed 1 to 6.
    pub rolls: Option<[u32; 6]>,
    /// The code that gives this deal again.
    pub code: Option<String>,
    /// For a night of the campaign: 0 when it was lost, or dealt from a code.
    pub stars: Option<u8>,
    /// The number of actions, for the replay.
    pub steps: u32,
}

/// Something kind and true about one player's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Praise {
    pub deed: Deed,
    /// At least 1, except with [`Deed::Company`].
    pub count: u32,
}

worded!(Deed {
    /// Turns in a row with a step: at least 2.
    Streak = "streak",
    Steps = "steps",
    Treasures = "treasures",
    Friends = "friends",
    /// Different places turned up.
    Places = "places",
    Homecomings = "homecomings",
    PensOpened = "pens-opened",
    Cars = "cars",
    SpacesWalked = "spaces-walked",
    /// For a player whose turn never came.
    Company = "company",
});
