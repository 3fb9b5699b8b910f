//! The rules of every game, each in a module of its own.
//!
//! A game is components, a deal and actions. Chance is picked outside and recorded, so the same
//! [`Record`] always gives the same game. Numbers such as N19 and Z7 refer to `docs/rules/`.
//! Start at [`Game`].

mod chance;
pub mod code;
mod game;
mod games;
mod level;
pub mod read;
mod recent;
mod record;
mod released;
mod rota;
mod seat;
mod text;
pub mod typing;

pub use game::{Audience, Game, Invalid, Refusal, Unwatched};
pub use games::*;
pub use level::Level;
pub use recent::Line;
pub use record::{AnyRecord, MAX_ACTIONS, Record, ReplayError, replay};
pub use released::{bots, campaign, companion};
pub use seat::{Company, MAX_SEATS, PerSeat, Seat, Seats};
pub use text::UnknownAction;
