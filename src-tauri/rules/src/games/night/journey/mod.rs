//! Our own co-op nights: the first five, the twists, help and tonight's visitor (N31–N45).
//!
//! An [`Outing`] holds a co-op [`Night`](super::Night), and tells that game's scene and events with
//! its own beside them. The published modes know nothing of it.

mod action;
mod between_turns;
mod errand;
mod game;
mod help;
mod nights;
mod scene;
mod setup;
mod stage;
pub mod visitor;

pub use action::Action;
pub use game::Outing;
pub use help::{Help, Sunrise, TURNS};
pub use nights::{JourneyNight, nights};
pub use scene::{Cover, Event, POND, Scene};
pub use setup::{Setup, Twist};
pub use stage::Stage;
