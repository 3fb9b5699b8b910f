//! What a game together adds to the race's screen (Z17 to Z23).

pub mod cues;
pub mod dice;
mod panel;
pub mod road;
pub mod rulebook;
mod standing;
pub mod story;

pub use panel::{prompt, roll_first};
pub use standing::{is_lost, progress, standing};
