//! The companion to the cardboard game.

use serde::{Deserialize, Serialize};
pub use zoo_rules::night::companion::{Entry, Event, Scene, Setup};
pub use zoo_rules::night::ledger::{BoxNumbers, Correction, Entry as Mark, Objection};

use super::{MyBox, Treasures};
use crate::typed::GameTypes;
use crate::{Line, Offer, Praise, Seat, Title};

/// The books of a game that is played with the box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NightCompanion;

impl GameTypes for NightCompanion {
    const TITLE: Title = Title::Night;
    const IS_COMPANION: bool = true;

    type Stage = Setup;
    type Scene = Scene;
    type Event = Event;
    /// Every released act that belongs to this mode, possible now or not.
    type Choices = Vec<Offer>;
    type Desk = Desk;
    type Outcome = ();
    type Revealed = ();
    type Summary = super::Summary;

    fn seat(scene: &Scene) -> Seat {
        scene.seat
    }
}

/// What the referee knows beyond the scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    /// The stage has the box that the game began with.
    pub my_box: MyBox,
    /// What `note_entry` would refuse.
    pub objections: Vec<(Entry, Objection)>,
    /// The latest entries, oldest first.
    pub recent: Vec<Line<Mark>>,
    /// What this turn's friend needs beyond the treasure that has been entered.
    pub owed: Treasures,
    /// The Dragon has calmed a storm that has still to be entered.
    pub owes_a_storm: bool,
    /// The winning round is over.
    pub is_decided: bool,
    /// For each seat, once the game is over.
    pub praise: Vec<Praise>,
}
