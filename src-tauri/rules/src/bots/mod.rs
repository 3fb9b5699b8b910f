//! Computer players. They are given events and scenes, never a game, so they cannot peek.
//!
//! A bot is deterministic: the same seed and the same things heard give the same choice, however
//! often it is asked. So it is rebuilt after a restart by replaying the record.

mod memory;
mod night;
mod odds;
mod panic;

pub use night::NightBot;
pub use panic::PanicBot;

crate::worded!(Level { Easy = "easy", Medium = "medium", Hard = "hard" });
