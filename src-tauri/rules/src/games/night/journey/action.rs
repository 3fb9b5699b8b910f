//! What a player can do on an outing, and its text form.

use std::fmt;
use std::str::FromStr;

use crate::{UnknownAction, night, text};

/// One of Night's actions, under its own text, or `peek`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Night(night::Action),
    /// The free peek (N42).
    Peek,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Night(action) => action.fmt(f),
            Self::Peek => f.write_str("peek"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text::words(text)[..] {
            ["peek"] => Ok(Self::Peek),
            _ => text.parse().map(Self::Night),
        }
    }
}
