//! What every companion is built from. A companion keeps the books of a cardboard game.

mod desk;
mod mend;
mod recent;
mod rule;
mod walk_through;

pub use desk::{Desk, Hub, entry, ribbon};
pub use mend::{
    LAST, MEND, counter, counter_to_the_end, last_correction, mend, player_card, whose_turn,
};
pub use recent::{Entered, Role, acknowledgement, foot, last_turns, signed};
pub use rule::{figure, rule};
pub use walk_through::{Pick, Step, WalkThrough, who_begins};
