//! The rules of Night at the Zoo and Zoo Panic.
//!
//! A game is components, a deal and actions. Chance is picked outside and recorded, so the same
//! [`Record`] always gives the same game. Numbers such as N19 and Z7 refer to `docs/rules/`.

pub mod bots;
pub mod campaign;
mod chance;
pub mod code;
pub mod companion;
mod game;
pub mod night;
pub mod panic;
pub mod read;
mod record;
mod seat;
mod text;

pub use game::{Audience, Game, Invalid, Refusal, Unwatched};
pub use record::{MAX_ACTIONS, Record, ReplayError, Setup, replay};
pub use seat::{MAX_SEATS, PerSeat, Seat, Seats};
pub use text::UnknownAction;
