//! What the backend needs from the device.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::Step;

/// The device's clock, data folder, file picker and clipboard. Tests bring their own.
pub trait Host: Send + Sync + 'static {
    /// Seconds since 1970.
    fn now(&self) -> u64;
    /// The app's own folder. It need not exist yet.
    fn folder(&self) -> io::Result<PathBuf>;
    /// Asks for a file to read. `None` if none was picked.
    fn import(&self) -> io::Result<Option<Box<dyn Read>>>;
    /// Asks where to put `text`, suggesting `name`. False if nowhere was picked.
    fn export(&self, name: &str, text: &str) -> io::Result<bool>;
    fn copy(&self, text: &str) -> io::Result<()>;
    /// Empty if the clipboard holds no text.
    fn paste(&self) -> String;

    /// Called before each step of a write. An error makes that step fail.
    fn before(&self, _step: Step, _file: &Path) -> io::Result<()> {
        Ok(())
    }
}
