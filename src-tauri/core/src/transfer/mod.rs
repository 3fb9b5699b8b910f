//! Games on their way to or from another device: one game, or a backup of everything.
//! See `docs/saves.md`.

mod backup;
pub mod export;
pub mod intake;
mod job;
mod plain;
mod shelving;
