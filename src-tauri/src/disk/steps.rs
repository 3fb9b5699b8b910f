//! The steps that change the disk. A file's contents are written by tauri-plugin-store.
//!
//! The plugin overwrites in place, and rewrites every open store on exit. So it is only ever
//! given a fresh staging file, with auto-save off, and that store is closed at once.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error, StoreBuilder};
use zoo_core::Entries;

use super::copies::Copies;

/// One step of a write. They come in this order.
pub enum Work {
    SetAside,
    Stage(Entries),
    SyncFile,
    KeepBackup,
    Replace,
    CopyToBackup,
    SyncFolder,
}

pub trait Steps: Send + Sync + 'static {
    /// `file` is the main copy, or the copy to be set aside.
    fn take(&self, work: Work, file: &Path) -> io::Result<()>;
}

pub struct ThroughTheStore<R: Runtime>(pub AppHandle<R>);

impl<R: Runtime> Steps for ThroughTheStore<R> {
    fn take(&self, work: Work, file: &Path) -> io::Result<()> {
        let copies = Copies::of(file.to_owned());
        match work {
            Work::SetAside => set_aside(file),
            Work::Stage(entries) => {
                stage(&self.0, &copies.staged, entries).map_err(|error| match error {
                    Error::Io(error) => error,
                    other => io::Error::other(other.to_string()),
                })
            }
            Work::SyncFile => sync_file(&copies.staged),
            Work::KeepBackup => fs::rename(file, copies.backup),
            Work::Replace => fs::rename(copies.staged, file),
            Work::CopyToBackup => copy_to_backup(&copies),
            Work::SyncFolder => file.parent().map_or(Ok(()), sync_folder),
        }
    }
}

fn stage<R: Runtime>(app: &AppHandle<R>, path: &Path, entries: Entries) -> Result<(), Error> {
    let store = StoreBuilder::new(app, path)
        .create_new()
        .disable_auto_save()
        // `set` would announce each value, the deal too, in an event for the webview.
        .defaults(entries)
        .serialize(|entries| Ok(serde_json::to_vec(&BTreeMap::from_iter(entries))?))
        .build()?;
    let saved = store.save();
    store.close_resource();
    saved
}

pub fn aside(path: &Path, number: u32) -> PathBuf {
    path.with_added_extension(format!("damaged-{number}"))
}

/// Renames a damaged file to a name that nothing has. That needs no room on the disk.
fn set_aside(path: &Path) -> io::Result<()> {
    for number in 1.. {
        let aside = aside(path, number);
        if !aside.try_exists()? {
            return fs::rename(path, aside);
        }
    }
    Err(ErrorKind::AlreadyExists.into())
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
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    let synced = if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) };
    match synced.as_ref().map_err(io::Error::kind) {
        Err(ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
        _ => synced,
    }
}
