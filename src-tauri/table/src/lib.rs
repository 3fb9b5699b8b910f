//! One table for every game: seats, bots, undo, hand-overs, views and the save format.
//!
//! Nothing here touches a file or a clock. The caller brings the time and the random generator,
//! and stores [`AnyTable::save`] after each change. Start at [`AnyTable`].

mod companion;
mod dealer;
mod games;
mod hosted;
mod journal;
mod journey;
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

pub use games::{album, journey, visitor};
pub use plan::note_habits;
pub use progress::add_progress;
pub use released::{SAVE_VERSION, Save, Table, merge_progress, released_plan, remember};
pub use save::{AnySave, Kinship, LATEST_SAVE_VERSION};
pub use table::AnyTable;
