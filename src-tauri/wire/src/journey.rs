//! What every game's journey has: levels that are won one after another.

use serde::{Deserialize, Serialize};

use crate::Date;

/// A game that counts for a person's journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quest {
    /// A level of the game's [`Journey`](crate::Journey), from 1.
    Level(u8),
    /// That day's [`Visitor`](crate::Visitor), for the first person at the table.
    Visit(Date),
}

/// How some people stand with one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// It is open to one of them, and so to all who join in.
    pub is_open: bool,
    /// The first person's best.
    pub stars: u8,
    /// One of them has just lost it twice in a row, and a friend can help.
    pub offers_help: bool,
}

/// Where a finished level leads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Onward {
    /// What `next_level` deals. There is none after a loss, or after the last level.
    pub next: Option<NextLevel>,
    /// As [`Standing::offers_help`], after a loss.
    pub offers_help: bool,
}

/// The level that a win has opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextLevel {
    pub number: u8,
    /// Its creature, or its animal.
    pub picture: String,
}
