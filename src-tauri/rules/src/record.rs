//! A game as data: how it was set up, and each action in its text form.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{AnySetup, Audience, Game, Invalid, Refusal, Setup, UnknownAction};

/// No record is longer.
pub const MAX_ACTIONS: usize = 100_000;

/// A whole game: its set-up, and every action as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnyRecord {
    #[serde(flatten)]
    pub setup: AnySetup,
    pub actions: Vec<String>,
}

/// An [`AnyRecord`] of one of release 1's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub setup: Setup,
    pub actions: Vec<String>,
}

impl AnyRecord {
    /// `None` for a game that release 1 does not have.
    pub fn released(&self) -> Option<Record> {
        let AnySetup::Released(setup) = &self.setup else { return None };
        Some(Record { setup: setup.clone(), actions: self.actions.clone() })
    }
}

impl From<Record> for AnyRecord {
    fn from(Record { setup, actions }: Record) -> Self {
        Self { setup: AnySetup::Released(setup), actions }
    }
}

/// Why a record cannot be played to its end. Actions are counted from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ReplayError {
    #[error("invalid record: {0}")]
    Invalid(#[from] Invalid),
    #[error("invalid record: it has more than {MAX_ACTIONS} actions")]
    TooManyActions,
    #[error("action {number} ({text:?}): {UnknownAction}")]
    Unknown { number: usize, text: String },
    #[error("action {number} ({text:?}) is illegal: {refusal}")]
    Refused { number: usize, text: String, refusal: Refusal },
}

/// Starts a game and plays `actions` on it.
///
/// # Errors
///
/// If the set-up cannot be played, or at the first action that is unknown or illegal.
pub fn replay<G: Game>(
    setup: &G::Setup,
    actions: &[String],
    audience: &mut impl Audience<G>,
) -> Result<G, ReplayError> {
    if actions.len() > MAX_ACTIONS {
        return Err(ReplayError::TooManyActions);
    }
    let mut game = G::start(setup)?;
    for (number, text) in (1..).zip(actions) {
        let quoted = || text.chars().take(40).collect();
        let action = text
            .parse()
            .map_err(|UnknownAction| ReplayError::Unknown { number, text: quoted() })?;
        game.apply(action, audience).map_err(|refusal| ReplayError::Refused {
            number,
            text: quoted(),
            refusal,
        })?;
    }
    Ok(game)
}
