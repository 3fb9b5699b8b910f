//! Saved games, as the shelf shows them.

use serde::{Deserialize, Serialize};

use crate::player::Player;
use crate::{Card, Notice, Quest};

/// In characters.
pub const LONGEST_GAME_NAME: usize = 40;

/// Names a game on every device. It says nothing about the deal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub String);

/// One page of the shelf: unfinished games first, then the latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    pub cards: Vec<Card>,
    pub total: u32,
    /// How many deleted games can be brought back.
    pub deleted: u32,
    pub notices: Vec<Notice>,
}

/// A [`Card`], and what that has no room for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub card: Card,
    pub players: Vec<Player>,
    pub is_lesson: bool,
    pub is_coop: bool,
    pub quest: Option<Quest>,
}

/// A [`Shelf`], with all that is known of each game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGames {
    pub games: Vec<SavedGame>,
    pub total: u32,
    pub deleted: u32,
    /// Some games cannot be read just now, and are left out.
    pub has_unread: bool,
    pub notices: Vec<Notice>,
}

impl From<SavedGames> for Shelf {
    fn from(SavedGames { games, total, deleted, notices, .. }: SavedGames) -> Self {
        Self { cards: games.into_iter().map(|game| game.card).collect(), total, deleted, notices }
    }
}

/// How many games an import held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    /// New to the shelf, or further on than the shelf's copy.
    pub added: u32,
    /// Already there, as far on or further.
    pub known: u32,
}
