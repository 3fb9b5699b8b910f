//! What the screen holds beyond the scene: a friend being asked, and the Owl's secret.

use zoo_wire::Revision;
use zoo_wire::night::{Cell, Colour, Friend, NightGame, Sight};

use crate::play::{GameControls, OwnTypes};

/// How the board and the panel reach the director.
pub type NightControls = GameControls<Message>;

impl OwnTypes for NightGame {
    type State = State;
    type Message = Message;
    type Effect = FetchSecret;
}

/// The game's own part of the show.
#[derive(Default)]
pub struct State {
    pub asking: Option<Asking>,
    /// A treasure that was tapped, and would lock out every friend.
    pub doubted: Option<Colour>,
    pub peek: Peek,
    /// Cells to single out until the tiles are hidden again.
    pub marked: Vec<Cell>,
}

/// A friend has been tapped, and the player is choosing what to ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Asking {
    pub friend: Friend,
    pub first: Option<Cell>,
}

/// The Owl's secret. It is fetched for each look, and kept nowhere in between (N16).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Peek {
    #[default]
    Hidden,
    /// The Owl has been asked in secret, and its tiles have not been looked at yet.
    Due,
    /// Done was tapped all the same, and the player has been reminded.
    Overdue,
    /// The button is held or switched on, and the backend is answering.
    Fetching,
    Showing([Sight; 2]),
}

impl Peek {
    /// Whether the button is held, or switched on.
    pub fn is_on(self) -> bool {
        matches!(self, Self::Fetching | Self::Showing(_))
    }

    /// Whether the Owl has been paid, and nothing has been seen for it yet.
    pub fn is_unused(self) -> bool {
        matches!(self, Self::Due | Self::Overdue)
    }

    /// The two tiles, while they show.
    pub fn sights(self) -> Option<[Sight; 2]> {
        if let Self::Showing(sights) = self { Some(sights) } else { None }
    }
}

/// What changes the [`State`].
#[derive(Clone, Copy)]
pub enum Message {
    /// The choice for a friend has come this far, or been given up.
    Ask(Option<Asking>),
    /// The player is asked whether they really want this treasure, or has said no.
    Doubt(Option<Colour>),
    RemindToPeek,
    Look,
    LookAway,
    ToggleLook,
    /// The backend's answer to [`FetchSecret`].
    Seen([Sight; 2]),
}

/// Asks the backend for the Owl's two tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FetchSecret(pub Revision);
