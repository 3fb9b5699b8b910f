//! The core's store, as files that lose nothing to a kill, a full disk or damage. See
//! `docs/saves.md`.

mod copies;
mod lock;
mod steps;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use zoo_core::{Entries, Format, Found, GAMES, MAX_FILE_BYTES, Store};
use zoo_wire::{Fault, FileFault};

use self::copies::{Copies, Stamps, is_absent};
pub use self::steps::{Steps, ThroughTheStore, Work};
use self::steps::{aside, sync_folder};
use crate::Platform;

/// A folder's time moves in ticks, so a change just after another may not show in it.
const CLOCK_TICK: Duration = Duration::from_millis(50);

pub struct Disk {
    steps: Arc<dyn Steps>,
    folder: PathBuf,
    /// Nothing is changed without it.
    lock: Option<File>,
    /// Files as they were when last known to be safe to replace.
    checked: HashMap<PathBuf, Stamps>,
    /// The time of each folder when its names were read.
    listed: HashMap<String, SystemTime>,
}

impl Store for Disk {
    /// Also mends the other copy, if the disk allows.
    fn read<T: Format>(&mut self, name: &str) -> Found<T> {
        let copies = Copies::of(self.path(name));
        let (found, cleared) = self.check(&copies);
        if let (Found::Good(value) | Found::Recovered(value), Ok(())) = (&found, cleared) {
            // If this fails, the good copy is still there to be read next time.
            let _ = match copies.stamps() {
                [None, _] => self.write(name, value),
                [_, None] if !copies.is_backup_unreadable() => self
                    .hold_lock()
                    .and_then(|()| self.steps.take(Work::CopyToBackup, &copies.main)),
                _ => Ok(()),
            };
        }
        found
    }

    fn write<T: Format>(&mut self, name: &str, value: &T) -> io::Result<()> {
        self.hold_lock()?;
        let copies = Copies::of(self.path(name));
        let entries = value.entries()?;
        let mut stamps = copies.stamps();
        if self.checked.get(&copies.main) != Some(&stamps) {
            self.check::<T>(&copies).1?;
            stamps = copies.stamps();
        }
        let may_back_up = !copies.is_backup_unreadable();
        self.replace(&copies, entries, may_back_up && stamps[0].is_some())?;
        if may_back_up && (T::EXACT_BACKUP || stamps == [None, None]) {
            self.steps.take(Work::CopyToBackup, &copies.main)?;
        }
        self.steps.take(Work::SyncFolder, &copies.main)?;
        let stamps = copies.stamps();
        self.checked.insert(copies.main, stamps);
        Ok(())
    }

    /// The main copy goes last, or a kill would bring back an earlier state from the backup.
    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.hold_lock()?;
        let Copies { main, backup, staged } = Copies::of(self.path(name));
        for path in [&staged, &backup, &main] {
            fs::remove_file(path)
                .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })?;
        }
        main.parent().map_or(Ok(()), sync_folder)
    }

    fn has_set_aside(&self, name: &str) -> bool {
        let Copies { main, backup, .. } = Copies::of(self.path(name));
        [main, backup].iter().any(|copy| aside(copy, 1).exists())
    }

    /// A file of which only the backup is left counts too.
    fn names_in(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.listed.remove(folder);
        let time =
            self.time_of(folder).filter(|time| time.elapsed().map_or(true, |age| age > CLOCK_TICK));
        let files = match fs::read_dir(self.path(folder)) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            files => files?.collect::<io::Result<Vec<_>>>()?,
        };
        self.listed.extend(time.map(|time| (folder.to_owned(), time)));
        let names = files.iter().filter_map(|file| file.file_name().into_string().ok());
        Ok(names.map(|name| name.strip_suffix(".bak").map(str::to_owned).unwrap_or(name)).collect())
    }

    fn may_have_more_in(&self, folder: &str) -> bool {
        self.time_of(folder).is_none_or(|time| self.listed.get(folder) != Some(&time))
    }

    fn peek(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path(name);
        let size = fs::metadata(&path).ok().filter(|about| about.is_file())?.len();
        let mut bytes = Vec::with_capacity(MAX_FILE_BYTES.min(size as usize) + 1);
        File::open(path).ok()?.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }
}

impl Disk {
    pub fn open(platform: &dyn Platform, steps: Arc<dyn Steps>) -> Result<Self, Fault> {
        let folder = platform.folder().map_err(|_| FileFault::Unreadable)?.join("saves");
        let mut disk =
            Self { steps, folder, lock: None, checked: HashMap::new(), listed: HashMap::new() };
        match disk.hold_lock() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Fault::AlreadyOpen),
            // On a disk that takes no new file, play goes on and each write tries again.
            _ => Ok(disk),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn time_of(&self, folder: &str) -> Option<SystemTime> {
        fs::metadata(self.path(folder)).and_then(|about| about.modified()).ok()
    }

    /// At every moment the last acknowledged state is whole, as the main copy or as the backup.
    fn replace(&self, copies: &Copies, entries: Entries, keeps_old: bool) -> io::Result<()> {
        let take = |work| self.steps.take(work, &copies.main);
        take(Work::Stage(entries))
            .and_then(|()| take(Work::SyncFile))
            .inspect_err(|_| drop(fs::remove_file(&copies.staged)))?;
        if keeps_old {
            take(Work::KeepBackup)?;
        }
        take(Work::Replace)
    }

    /// Inspects a file and sets its damaged copies aside. The result says if it may be replaced.
    fn check<T: Format>(&mut self, copies: &Copies) -> (Found<T>, io::Result<()>) {
        let (found, damaged) = copies.inspect();
        let cleared = match found {
            Found::Newer | Found::Unreadable => Err(ErrorKind::AlreadyExists.into()),
            _ => damaged.into_iter().try_for_each(|path| {
                self.hold_lock()?;
                self.steps.take(Work::SetAside, path)
            }),
        };
        match cleared {
            Ok(()) => self.checked.insert(copies.main.clone(), copies.stamps()),
            Err(_) => self.checked.remove(&copies.main),
        };
        (found, cleared)
    }

    fn hold_lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let games = self.path(GAMES);
            if !games.exists() && fs::create_dir_all(games).is_ok() {
                // A new folder survives a power cut only once the folder around it is synced.
                self.folder.ancestors().take(3).for_each(|folder| drop(sync_folder(folder)));
            }
            self.lock = Some(lock::take(&self.path("lock"))?);
        }
        Ok(())
    }
}
