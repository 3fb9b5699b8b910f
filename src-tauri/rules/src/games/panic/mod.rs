//! Zoo Panic: a roll-and-move rescue (Z1–Z16).

mod action;
mod bot;
pub mod companion;
mod components;
pub mod coop;
mod game;
pub mod ledger;
mod scene;
mod spots;
mod turn;
mod walks;
mod zoo;

pub use action::{Action, Die};
pub use bot::PanicBot;
pub use components::{Animal, Components, ComponentsData, Space};
pub use game::{Panic, Setup};
pub use scene::{Event, Keeper, Pen, Phase, Route, Scene, winners};
pub use zoo::{ANIMALS, Drawing, Square, Zoo};

pub use crate::released::Plan;
use crate::{Company, MAX_SEATS};

/// Who can play, with the app's board or with the box (Z4).
pub const COMPANY: Company = Company { seats: 2..=MAX_SEATS, is_coop: false };
