//! The pieces that every screen is built from.

mod button;
mod choice;
mod dialog;
mod page;
mod picture;
mod scenery;
mod size;

pub use button::Button;
pub use choice::{Choice, Group, Switch};
pub use dialog::{Dialog, Log, Toast};
pub use page::{Page, use_first_focus};
pub use picture::{art, avatar, icon, portrait, stars};
pub use scenery::{Sky, confetti, scenery};
pub use size::{Size, use_size, use_window_size};
