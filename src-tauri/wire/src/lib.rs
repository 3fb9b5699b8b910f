//! Everything that passes between the backend and the front end, defined once for both.
//!
//! The backend sends codes, never sentences, and no type here can carry a hidden face except
//! [`calls::PeekOwl`]'s answer and what a finished game shows.
//!
//! Both sides work with [`typed`], which is generic over one game, and with [`GamePlan`] and
//! [`Habits`]. On the way between them, a game takes the shapes of [`any`]. A released command
//! answers in the [`released`] ones.

pub mod any;
mod commands;
mod details;
pub mod family;
mod fault;
mod games;
mod habits;
mod journey;
pub mod own_zoo;
mod plan;
mod player;
mod progress;
pub mod released;
mod settings;
mod shelf;
mod transfer;
pub mod typed;
mod words;

pub use commands::released::Act;
pub use commands::{Offer, Revision, calls};
pub use details::TableDetails;
pub use fault::{Fault, FileFault, Notice};
pub use games::*;
pub use habits::{GameHabits, Habits, Lineups};
pub use journey::{NextLevel, Onward, Quest, Standing};
pub use plan::{Date, Deal, GamePlan, Seating};
pub use player::{Hue, LONGEST_NAME, Side};
pub use progress::{Praise, Progress};
pub use released::*;
// Those of `games` have the same names, and belong in `any`.
pub use released::{Choices, Event, Scene, Stage};
pub use settings::{Essentials, Settings, Speed};
pub use shelf::{GameId, Imported, LONGEST_GAME_NAME, SavedGame, SavedGames, Shelf};
pub use transfer::{GameLabel, Headway, Intake};
pub use words::{Deed, Tip};
pub use zoo_rules::typing::tidy_name;
pub use zoo_rules::{Company, Level, Line, MAX_SEATS, Refusal, Seat, worded};
