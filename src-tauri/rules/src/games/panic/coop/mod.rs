//! Zoo Panic together, which is ours: get every animal home before the gates open (Z17–Z24).

mod action;
mod bot;
mod game;
mod morning;
mod moves;
mod scene;
mod setting;
mod turn;

pub use action::Action;
pub use bot::CoopBot;
pub use game::{Coop, Setup};
pub use morning::{Morning, mornings, stars};
pub use moves::Offer;
pub use scene::{Dice, Event, Keeper, Outcome, Phase, Scene};
pub use setting::{Setting, lesson};

use crate::{Company, MAX_SEATS};

/// Who can play (Z17).
pub const COMPANY: Company = Company { seats: 1..=MAX_SEATS, is_coop: true };

/// One for each die (Z20).
pub const MAX_KEEPERS: usize = 2;
