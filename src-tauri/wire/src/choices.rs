//! What can be tapped now. All of it is empty while a computer player has the turn, and in the
//! guided game only the next scripted action is offered.

use serde::{Deserialize, Serialize};

use crate::night::{Cell, Colour, Friend, Shift, Treasures};
use crate::panic::{Animal, Space};
use crate::{Act, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choices {
    Night(NightChoices),
    Panic(PanicChoices),
    /// Every entry that belongs to this game and mode, possible now or not.
    Companion(Vec<Offer>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NightChoices {
    pub flips: Vec<Cell>,
    /// The cells that may be chosen for a friend.
    pub for_friends: Vec<Cell>,
    /// Treasure that was not collected by itself, and may still be taken.
    pub takes: Vec<Colour>,
    /// There is room for only some of the useful treasure, so the player is asked.
    pub must_pick: bool,
    /// Always all three.
    pub friends: Vec<FriendChoice>,
    /// The ways in which the Dragon can move the dial. In Beginner it swaps tiles instead.
    pub shifts: Vec<Shift>,
    /// The Owl's tiles may be looked at.
    pub peek: bool,
    pub end: bool,
    pub rotate: bool,
    pub stop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendChoice {
    pub friend: Friend,
    /// Why this friend cannot be asked now.
    pub refusal: Option<Refusal>,
    /// The part of the price that the backpack lacks.
    pub missing: Treasures,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PanicChoices {
    pub roll: bool,
    pub landings: Vec<Landing>,
    pub stay: bool,
    pub parks: Vec<Space>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub space: Space,
    pub lead: Lead,
}

/// What landing on a space leads to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lead {
    OpensPen(Animal),
    BringsHome(Animal),
    Car,
    /// Nothing yet: the carried animal's pen, or else the nearest unopened one, is this far off.
    Towards {
        pen: Animal,
        steps: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub act: Act,
    /// Why it cannot be entered now.
    pub refusal: Option<Refusal>,
}
