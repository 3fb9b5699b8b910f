//! The pieces that every screen is built from.

mod bearing;
mod button;
mod choice;
mod dialog;
mod more;
mod page;
mod picture;
mod playlet;
mod question;
mod scenery;
mod sight;
mod size;
mod stepper;
mod table_plan;

pub use bearing::{Bearing, use_bearing};
pub use button::Button;
pub use choice::{Choice, Group, Switch};
pub use dialog::{Dialog, Log, Toast};
pub use more::More;
pub use page::{Page, use_first_focus};
pub use picture::{art, avatar, icon, portrait, stars};
pub use playlet::{PLAYLET_MILLIS, Playlet};
pub use question::{Question, confirm};
pub use scenery::{Sky, confetti, scenery};
pub use size::{Size, use_size, use_window_size};
pub use stepper::stepper;
pub use table_plan::{TablePlan, side_choice};
