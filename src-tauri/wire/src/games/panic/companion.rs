//! The companion to the cardboard game.

use serde::{Deserialize, Serialize};
pub use zoo_rules::panic::companion::{Entry, Event, Keeper, Scene, Setup, TROPHIES};
pub use zoo_rules::panic::ledger::{Claim, Correction, Mark, Objection};

use crate::typed::GameTypes;
use crate::{Line, Offer, Praise, Seat, Title};

/// The books of a game that is played with the box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanicCompanion;

impl GameTypes for PanicCompanion {
    const TITLE: Title = Title::Panic;
    const IS_COMPANION: bool = true;

    type Stage = Setup;
    type Scene = Scene;
    type Event = Event;
    /// Every released act that belongs to this game, possible now or not.
    type Choices = Vec<Offer>;
    type Desk = Desk;
    type Outcome = super::Rolls;
    type Revealed = ();
    type Summary = ();

    fn seat(scene: &Scene) -> Seat {
        scene.seat
    }
}

/// What the referee knows beyond the scene. An animal is its place in [`ANIMALS`](super::ANIMALS).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    /// What cannot be true now.
    pub objections: Vec<(Claim, Objection)>,
    /// The latest entries, oldest first.
    pub recent: Vec<Line<Mark>>,
    /// The animals that the players have said are home.
    pub named: Vec<u8>,
    /// What `name_animal` would take.
    pub nameable: Vec<u8>,
    /// The keeper has had a car since before this turn, and has still to move.
    pub may_double: bool,
    /// Who has more trophies than anybody else can still reach.
    pub uncatchable: Option<Seat>,
    /// For each seat, once the game is over.
    pub praise: Vec<Praise>,
}
