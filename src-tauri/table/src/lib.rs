//! One table for every game: seats, bots, undo, hand-overs, views and the save format.
//!
//! Nothing here touches a file or a clock. The caller brings the time and the random generator,
//! and stores [`Table::save`] after each change.

mod deal;
mod games;
mod hosted;
mod journal;
mod lesson;
mod plan;
mod play;
mod players;
mod progress;
mod save;
mod table;
mod tally;
mod view;

pub use plan::remember;
pub use progress::{album, merge_progress};
pub use save::{Kinship, SAVE_VERSION, Save};
pub use table::Table;
