//! What a shell lends to the core.

use std::io::{self, Read, Write};

use rand::Rng;
use zoo_wire::{Fault, Headway};

use crate::{Format, Session};

/// The clock, and chance.
pub trait World: Send + Sync {
    /// Seconds since 1970.
    fn now(&self) -> u64;
    /// A generator for one command.
    fn chance(&self) -> Box<dyn Rng>;
}

/// Where files are kept, by names such as `settings.json` and `games/ID.json`.
pub trait Store {
    /// The best copy of a file.
    fn read<T: Format>(&mut self, name: &str) -> Found<T>;

    /// When this succeeds, `value` will survive a kill or a power cut.
    ///
    /// # Errors
    ///
    /// If it could not be kept, or the file there is newer or unreadable and must stay. With
    /// `StorageFull`, `QuotaExceeded` or `ReadOnlyFilesystem`, no other game is tried for now.
    fn write<T: Format>(&mut self, name: &str, value: &T) -> io::Result<()>;

    /// Erases every copy of a file.
    ///
    /// # Errors
    ///
    /// If a copy is still there.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Whether a copy of this file has ever been set aside as damaged.
    fn has_set_aside(&self, name: &str) -> bool;

    /// The files in a folder, without the folder's name.
    ///
    /// # Errors
    ///
    /// If the folder is there, and cannot be read.
    fn names_in(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// Whether [`Store::names_in`] might now name a file that it last did not.
    fn may_have_more_in(&self, folder: &str) -> bool;

    /// A file's bytes, quickly, and with nothing checked or mended.
    fn peek(&self, name: &str) -> Option<Vec<u8>>;
}

/// What a store has under a name.
pub enum Found<T> {
    Nothing,
    Good(T),
    /// One copy was damaged or gone, and this is the other.
    Recovered(T),
    /// No copy was good.
    Lost,
    /// It is from a newer release.
    Newer,
    /// The system would not let it be read. That may pass, so it is left alone.
    Unreadable,
}

/// Writes a file's text, a piece at a time.
pub type Fill<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// The file picker and the clipboard. Each may wait for a person, or for another app.
pub trait Exchange: Send + Sync {
    /// Asks for a file to read. `None` if none was picked.
    ///
    /// # Errors
    ///
    /// If there is no picker, or the file cannot be opened.
    fn import(&self) -> io::Result<Option<Box<dyn Read>>>;

    /// Asks where to put a file, suggesting `name`. False if nowhere was picked.
    ///
    /// # Errors
    ///
    /// If there is no picker, the file cannot be written, or `fill` fails.
    fn export(&self, name: &str, fill: Fill) -> io::Result<bool>;

    /// For a shell that cannot answer `headway` in the middle of another command.
    fn report(&self, _: Headway) {}

    /// Puts `text` on the clipboard.
    ///
    /// # Errors
    ///
    /// If there is no clipboard.
    fn copy(&self, text: &str) -> io::Result<()>;

    /// Empty if the clipboard holds no text.
    fn paste(&self) -> String;
}

/// A shell, as a [`Transfer`](crate::Transfer) needs it: the session is held only while it is used,
/// so that play goes on while a picker is open.
pub trait Shell {
    /// Where its session keeps the files.
    type Store: Store;

    /// Its file picker and clipboard.
    fn exchange(&self) -> &dyn Exchange;

    /// Runs `work` on the session, with no other command under way.
    ///
    /// # Errors
    ///
    /// Those of `work`, or why there is no session.
    fn with_session<T>(
        &self,
        work: impl FnOnce(&mut Session<Self::Store>) -> Result<T, Fault>,
    ) -> Result<T, Fault>;
}
