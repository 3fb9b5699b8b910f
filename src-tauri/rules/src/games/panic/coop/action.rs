//! What the team can do, and its text form.

use std::fmt;
use std::str::FromStr;

use crate::panic::{Die, Space};
use crate::{UnknownAction, text};

/// What a player can do. A record holds it as text, such as `roll 4 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Roll([Die; 2]),
    /// Where the move really ends. That also says which die it takes (Z20).
    Move(Space),
    /// A move that ends where it began.
    Stay,
}

impl Action {
    /// A fair roll of both dice.
    pub fn roll(rng: &mut impl rand::Rng) -> Self {
        Self::Roll([Die::roll(rng), Die::roll(rng)])
    }

    /// Where it lands a keeper. Staying is no landing (Z7).
    pub fn landing(self) -> Option<Space> {
        match self {
            Self::Move(space) => Some(space),
            Self::Roll(_) | Self::Stay => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll([a, b]) => write!(f, "roll {} {}", a.pips(), b.pips()),
            Self::Move(space) => write!(f, "move {space}"),
            Self::Stay => f.write_str("stay"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        Ok(match text::words(text)[..] {
            ["roll", a, b] => Self::Roll([a.parse()?, b.parse()?]),
            ["move", space] => Self::Move(Space(text::number(space)?)),
            ["stay"] => Self::Stay,
            _ => return Err(UnknownAction),
        })
    }
}
