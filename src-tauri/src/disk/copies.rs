//! The copies of one file on the disk, and what state they are in.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use zoo_core::{Format, Found};
use zoo_wire::FileFault;

pub struct Copies {
    pub main: PathBuf,
    /// The last good copy.
    pub backup: PathBuf,
    pub staged: PathBuf,
}

/// The size and time of the main copy and of the backup.
pub type Stamps = [Option<(u64, Option<SystemTime>)>; 2];

enum Content<T> {
    Missing,
    Good(T),
    Bad(FileFault),
}

impl Copies {
    pub fn of(main: PathBuf) -> Self {
        let (backup, staged) = (main.with_added_extension("bak"), main.with_added_extension("tmp"));
        Self { main, backup, staged }
    }

    pub fn stamps(&self) -> Stamps {
        [&self.main, &self.backup]
            .map(|path| fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok())))
    }

    /// Whether the backup is there, and the system will not open it.
    pub fn is_backup_unreadable(&self) -> bool {
        File::open(&self.backup).is_err_and(|error| !is_absent(&error))
    }

    /// The best copy, and the copies that must be set aside before anything is written.
    pub fn inspect<T: Format>(&self) -> (Found<T>, Vec<&Path>) {
        use Content::{Bad, Good, Missing};
        let (main, backup) = (self.main.as_path(), self.backup.as_path());
        match (content(main), content(backup)) {
            (Missing, Missing) => (Found::Nothing, vec![]),
            (Good(value), Good(_) | Missing | Bad(FileFault::Unreadable)) => {
                (Found::Good(value), vec![])
            }
            (Good(value), Bad(_)) => (Found::Recovered(value), vec![backup]),
            // It may be whole, and have a move that the other lacks.
            (Bad(FileFault::Unreadable), _) => (Found::Unreadable, vec![]),
            (Bad(FileFault::Newer), _) | (_, Bad(FileFault::Newer)) => (Found::Newer, vec![]),
            // A write was stopped between its two renames, so it was never acknowledged.
            (Missing, Good(value)) if self.staged.exists() => (Found::Good(value), vec![]),
            (Missing, Good(value)) => (Found::Recovered(value), vec![]),
            (Bad(_), Good(value)) => (Found::Recovered(value), vec![main]),
            (_, Bad(FileFault::Unreadable)) => (Found::Unreadable, vec![]),
            (Bad(_), Missing) => (Found::Lost, vec![main]),
            (Missing, Bad(_)) => (Found::Lost, vec![backup]),
            (Bad(_), Bad(_)) => (Found::Lost, vec![main, backup]),
        }
    }
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn content<T: Format>(path: &Path) -> Content<T> {
    let file = match fs::metadata(path) {
        Ok(about) if !about.is_file() => return Content::Bad(FileFault::NotAGame),
        about => about.and_then(|_| File::open(path)),
    };
    match file {
        Err(error) if is_absent(&error) => Content::Missing,
        Err(_) => Content::Bad(FileFault::Unreadable),
        Ok(file) => T::read(file).map_or_else(Content::Bad, Content::Good),
    }
}
