//! All of the backend that needs no Tauri: the game on the table, the saves, import and export, and
//! a handler for every command but the device's.
//!
//! A shell lends it a [`Store`], a clock and chance, and carries commands to it. It has no files and
//! no threads of its own, so it also builds for `wasm32-unknown-unknown`.
//!
//! ```
//! use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
//! use zoo_core::{Format, Found, Handle, Session, Store, World};
//! use zoo_wire::calls::ChangeSettings;
//! use zoo_wire::{Notice, Settings};
//!
//! /// The smallest store there is: it is always full.
//! struct Full;
//!
//! impl Store for Full {
//!     fn read<T: Format>(&mut self, _: &str) -> Found<T> { Found::Nothing }
//!     fn write<T: Format>(&mut self, _: &str, _: &T) -> std::io::Result<()> {
//!         Err(std::io::ErrorKind::StorageFull.into())
//!     }
//!     fn remove(&mut self, _: &str) -> std::io::Result<()> { Ok(()) }
//!     fn has_set_aside(&self, _: &str) -> bool { false }
//!     fn names_in(&mut self, _: &str) -> std::io::Result<Vec<String>> { Ok(Vec::new()) }
//!     fn may_have_more_in(&self, _: &str) -> bool { false }
//!     fn peek(&self, _: &str) -> Option<Vec<u8>> { None }
//! }
//!
//! struct Noon;
//!
//! impl World for Noon {
//!     fn now(&self) -> u64 { 1_800_000_000 }
//!     fn chance(&self) -> Box<dyn Rng> { Box::new(Xoshiro256PlusPlus::seed_from_u64(1)) }
//! }
//!
//! let mut session = Session::open(Full, std::sync::Arc::new(Noon));
//! let muted = ChangeSettings { settings: Settings { muted: true, ..Settings::default() } };
//! assert_eq!(muted.handle(&mut session), Ok(vec![Notice::NotSaving]));
//! assert!(session.is_behind());
//! ```

mod attempts;
mod dealing;
mod handlers;
mod outside;
mod own_zoo;
mod people;
mod preferences;
mod profiles;
mod saves;
mod session;
mod stored;
mod transfer;

pub use handlers::{Handle, Transfer};
pub use outside::{Exchange, Fill, Found, Shell, Store, World};
pub use session::Session;
pub use stored::{Entries, Format, GAMES, MAX_FILE_BYTES};
