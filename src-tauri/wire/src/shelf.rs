//! Saved games, as the shelf shows them.

use serde::{Deserialize, Serialize};

use crate::night::Mode;
use crate::panic::Zoo;
use crate::{Notice, Player, Seat, Seating, Title};

/// In characters.
pub const LONGEST_GAME_NAME: usize = 40;

/// Names a game on every device. It says nothing about the deal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: GameId,
    /// What the family has called it. Empty at first.
    pub name: String,
    pub title: Title,
    pub seating: Seating,
    pub mode: Option<Mode>,
    /// Set for Zoo Panic on one of our boards.
    pub zoo: Option<Zoo>,
    pub night: Option<u8>,
    pub players: Vec<Player>,
    /// How far the game has come: the leader's steps or the animals home, out of `goal`.
    pub done: u8,
    pub goal: u8,
    pub finished: bool,
    pub winners: Vec<Seat>,
    /// Seconds since 1970, by the device's clock.
    pub played_at: u64,
}

/// One page of the shelf: unfinished games first, then the latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    pub cards: Vec<Card>,
    pub total: u32,
    /// How many deleted games can be brought back.
    pub deleted: u32,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    /// New to the shelf, or further on than the shelf's copy.
    pub added: u32,
    /// Already there, as far on or further.
    pub known: u32,
}
