//! Every screen and dialog outside the play itself. A game adds to them through its [`Listing`].

mod about;
mod album;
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
mod no_voice;
mod notices;
pub mod parts;
mod privacy;
mod settings;
pub mod setup;
mod shelf;
mod transfer;

pub use album::AlbumPage;
pub use catalog::{Catalog, Leaf, Listing, ShelfLabel, Sticker, use_catalog};
pub use editor::{Editor, use_editor};
pub use grown_ups::GrownUpsPage;
pub use home::Home;
pub use notices::{Notices, Stuck};
pub use settings::SettingsDialog;
pub use setup::SetupPage;
pub use shelf::ShelfPage;
pub use transfer::TransferDialog;
