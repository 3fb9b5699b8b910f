//! Exports and imports: one at a time, with a sign of work, and with words for how each went.

mod dialog;
mod report;
mod run;

pub use dialog::TransferDialog;
pub use run::{back_up, export_game, open_file, take_in};
