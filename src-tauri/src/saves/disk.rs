//! Reads and writes files so that a kill, a full disk or damage loses nothing.

use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zoo_wire::{Fault, FileFault};

use super::copies::{self, Copies, Found, Stamps};
use super::formats::{Format, GAMES};
use super::lock;
use super::staging::{Entries, Stager};
use crate::Host;

/// The steps of a write, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Only when a copy is damaged.
    SetAside,
    Stage,
    SyncFile,
    KeepBackup,
    Replace,
    /// Only for a new file, the settings and the progress.
    CopyToBackup,
    SyncFolder,
}

pub struct Disk {
    host: Arc<dyn Host>,
    stager: Stager,
    folder: PathBuf,
    /// Nothing is changed without it.
    lock: Option<File>,
    /// Files as they were when last known to be safe to replace.
    checked: HashMap<PathBuf, Stamps>,
}

impl Disk {
    pub fn open(host: Arc<dyn Host>, stager: Stager) -> Result<Self, Fault> {
        let folder = host.folder().map_err(|_| FileFault::Unreadable)?.join("saves");
        let mut disk = Self { host, stager, folder, lock: None, checked: HashMap::new() };
        match disk.hold_lock() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Fault::AlreadyOpen),
            // On a disk that takes no new file, play goes on and each write tries again.
            _ => Ok(disk),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Reads the best copy, and mends the other if the disk allows.
    pub fn read<T: Format>(&mut self, name: &str) -> Found<T> {
        let copies = Copies::of(self.path(name));
        let (found, cleared) = self.check(&copies);
        if let Found::Good(value) | Found::Recovered(value) = &found
            && cleared.is_ok()
            && copies.stamps().contains(&None)
        {
            // If this fails, the good copy is still there to be read next time.
            let _ = self.write(name, value);
        }
        found
    }

    /// When this succeeds, `value` will survive a kill or a power cut.
    pub fn write<T: Format>(&mut self, name: &str, value: &T) -> io::Result<()> {
        self.hold_lock()?;
        let copies = Copies::of(self.path(name));
        let entries = value.entries()?;
        let mut stamps = copies.stamps();
        if self.checked.get(&copies.main) != Some(&stamps) {
            self.check::<T>(&copies).1?;
            stamps = copies.stamps();
        }
        self.replace(&copies, entries, stamps[0].is_some())?;
        if T::EXACT_BACKUP || stamps == [None, None] {
            self.step(Step::CopyToBackup, &copies.main, || copy_to_backup(&copies))?;
        }
        let folder = copies.main.parent().unwrap_or(&self.folder);
        self.step(Step::SyncFolder, &copies.main, || sync_folder(folder))?;
        let stamps = copies.stamps();
        self.checked.insert(copies.main, stamps);
        Ok(())
    }

    /// At every moment the last acknowledged state is whole, as the main copy or as the backup.
    fn replace(&self, copies: &Copies, entries: Entries, exists: bool) -> io::Result<()> {
        let Copies { main, backup, staged } = copies;
        self.step(Step::Stage, main, || (self.stager)(staged, entries))
            .and_then(|()| self.step(Step::SyncFile, main, || sync_file(staged)))
            .inspect_err(|_| drop(fs::remove_file(staged)))?;
        if exists {
            self.step(Step::KeepBackup, main, || fs::rename(main, backup))?;
        }
        self.step(Step::Replace, main, || fs::rename(staged, main))
    }

    /// Inspects a file and sets its damaged copies aside. The result says if it may be replaced.
    fn check<T: Format>(&mut self, copies: &Copies) -> (Found<T>, io::Result<()>) {
        let (found, damaged) = copies.inspect();
        let cleared = match found {
            Found::Newer | Found::Unreadable => Err(ErrorKind::AlreadyExists.into()),
            _ => damaged.into_iter().try_for_each(|path| {
                self.hold_lock()?;
                self.step(Step::SetAside, path, || copies::set_aside(path))
            }),
        };
        match cleared {
            Ok(()) => self.checked.insert(copies.main.clone(), copies.stamps()),
            Err(_) => self.checked.remove(&copies.main),
        };
        (found, cleared)
    }

    fn step(
        &self,
        step: Step,
        file: &Path,
        work: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        self.host.before(step, file)?;
        work()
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

fn copy_to_backup(Copies { main, backup, staged }: &Copies) -> io::Result<()> {
    fs::copy(main, staged)
        .and_then(|_| sync_file(staged))
        .and_then(|()| fs::rename(staged, backup))
        .inspect_err(|_| drop(fs::remove_file(staged)))
}

fn sync_file(path: &Path) -> io::Result<()> {
    OpenOptions::new().write(true).open(path)?.sync_all()
}

/// Windows and some file systems cannot sync a folder.
fn sync_folder(folder: &Path) -> io::Result<()> {
    let synced = if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) };
    match synced.as_ref().map_err(io::Error::kind) {
        Err(ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
        _ => synced,
    }
}
