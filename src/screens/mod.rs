//! Every screen and dialog outside the play itself. A game adds to them through its [`Listing`].

mod about;
mod catalog;
mod dates;
pub mod draft;
mod editor;
mod grown_ups;
mod home;
mod install;
pub mod keepsakes;
mod looks;
mod name_field;
pub mod nature;
mod no_voice;
mod notices;
mod own_zoo;
pub mod parts;
mod privacy;
pub mod quests;
mod settings;
pub mod setup;
mod shelf;
mod transfer;

pub use catalog::{Catalog, Listing, ShelfLabel, Sticker, use_catalog};
pub use editor::{Editor, use_editor};
pub use grown_ups::GrownUpsPage;
pub use home::Home;
pub use notices::{Notices, Stuck};
pub use own_zoo::{OwnZooPage, Reveal};
pub use settings::SettingsDialog;
pub use setup::{SetupPage, today};
pub use shelf::ShelfPage;
pub use transfer::TransferDialog;
