//! One table for every game: seats, bots, undo, hand-overs, views and the save format.
//!
//! Nothing here touches a file or a clock. The caller brings the time and the random generator,
//! and stores [`Table::save`] after each change. Start at [`Table`].

mod companion;
mod dealer;
mod games;
mod hosted;
mod journal;
mod lesson;
mod pictures;
mod plan;
mod players;
mod progress;
mod released;
mod save;
mod seated;
mod table;
mod tally;

pub use games::album;
pub use plan::note_habits;
pub use progress::add_progress;
pub use released::{merge_progress, remember};
pub use save::{Kinship, SAVE_VERSION, Save};
pub use table::Table;
