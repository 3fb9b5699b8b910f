//! Stands in for the parts of a device that need a display, with files in `XDG_DATA_HOME`.
//!
//! `clipboard.txt` is the clipboard. An export goes to `picked.txt` and an import reads it; without
//! that file the picker counts as cancelled. `clock.txt` holds seconds to add to the time.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use zoo_after_dark_lib::Host;

pub struct Files {
    pub home: PathBuf,
    pub data: PathBuf,
}

impl Files {
    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.home.join(name)).unwrap_or_default()
    }
}

impl Host for Files {
    fn now(&self) -> u64 {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        now.saturating_add_signed(self.text("clock.txt").trim().parse().unwrap_or(0))
    }

    fn folder(&self) -> io::Result<PathBuf> {
        Ok(self.data.clone())
    }

    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        let path = self.home.join("picked.txt");
        Ok(if path.exists() { Some(Box::new(File::open(path)?)) } else { None })
    }

    fn export(&self, _name: &str, text: &str) -> io::Result<bool> {
        fs::write(self.home.join("picked.txt"), text).map(|()| true)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        fs::write(self.home.join("clipboard.txt"), text)
    }

    fn paste(&self) -> String {
        self.text("clipboard.txt")
    }
}
