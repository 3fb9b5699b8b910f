//! What the released replies have no room to say of the game on the table.

use serde::{Deserialize, Serialize};

use crate::{Seat, Side};

/// Nothing here is a secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableDetails {
    /// Where each player now sits.
    pub sides: Vec<Side>,
    /// The side that the board was laid out for, once somebody has moved. Until then it is the
    /// first person's.
    pub board_side: Option<Side>,
    /// Whose choice an undo would take back.
    pub undoer: Option<Seat>,
    /// The places on the board that stay singled out for the rest of this turn.
    pub marked: Vec<u8>,
}
