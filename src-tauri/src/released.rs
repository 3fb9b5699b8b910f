//! What a release has offered, and is kept only for that. The app itself uses none of it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tauri::{AppHandle, Builder, Runtime};
use zoo_core::{Exchange, Fill, World};

use crate::backend::Backend;
use crate::disk::{Steps, ThroughTheStore, Work};
use crate::{Platform, commands};

/// A [`Platform`] with the system's own chance, which also hears of each step of a write.
pub trait Host: Send + Sync + 'static {
    /// Seconds since 1970.
    fn now(&self) -> u64;
    /// The app's own folder. It need not exist yet.
    ///
    /// # Errors
    ///
    /// As [`Platform::folder`] has.
    fn folder(&self) -> io::Result<PathBuf>;
    /// Asks for a file to read. `None` if none was picked.
    ///
    /// # Errors
    ///
    /// As [`Exchange::import`] has.
    fn import(&self) -> io::Result<Option<Box<dyn Read>>>;
    /// Asks where to put `text`, suggesting `name`. False if nowhere was picked.
    ///
    /// # Errors
    ///
    /// As [`Exchange::export`] has.
    fn export(&self, name: &str, text: &str) -> io::Result<bool>;
    /// Puts `text` on the clipboard.
    ///
    /// # Errors
    ///
    /// As [`Exchange::copy`] has.
    fn copy(&self, text: &str) -> io::Result<()>;
    /// Empty if the clipboard holds no text.
    fn paste(&self) -> String;

    /// Called before each step of a write.
    ///
    /// # Errors
    ///
    /// Any error makes that step fail.
    fn before(&self, _step: Step, _file: &Path) -> io::Result<()> {
        Ok(())
    }
}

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

/// [`app_on`](crate::app_on), for a [`Host`].
pub fn app<R: Runtime, H: Host>(
    builder: Builder<R>,
    host: impl FnOnce(&AppHandle<R>) -> H + Send + 'static,
) -> Builder<R> {
    commands::attach(builder, |app| {
        let hosted = Arc::new(Hosted { host: host(app), steps: ThroughTheStore(app.clone()) });
        Backend::new(hosted.clone(), hosted)
    })
}

struct Hosted<H, S> {
    host: H,
    steps: S,
}

impl<H: Host, S: Steps> Steps for Hosted<H, S> {
    fn take(&self, work: Work, file: &Path) -> io::Result<()> {
        let step = match work {
            Work::SetAside => Step::SetAside,
            Work::Stage(_) => Step::Stage,
            Work::SyncFile => Step::SyncFile,
            Work::KeepBackup => Step::KeepBackup,
            Work::Replace => Step::Replace,
            Work::CopyToBackup => Step::CopyToBackup,
            Work::SyncFolder => Step::SyncFolder,
        };
        self.host.before(step, file)?;
        self.steps.take(work, file)
    }
}

impl<H: Host, S: Steps> Platform for Hosted<H, S> {
    fn folder(&self) -> io::Result<PathBuf> {
        self.host.folder()
    }
}

impl<H: Host, S: Steps> World for Hosted<H, S> {
    fn now(&self) -> u64 {
        self.host.now()
    }

    fn chance(&self) -> Box<dyn rand::Rng> {
        Box::new(rand::rng())
    }
}

impl<H: Host, S: Steps> Exchange for Hosted<H, S> {
    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        self.host.import()
    }

    fn export(&self, name: &str, fill: Fill) -> io::Result<bool> {
        let mut text = Vec::new();
        fill(&mut text)?;
        self.host.export(name, str::from_utf8(&text).map_err(io::Error::other)?)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.host.copy(text)
    }

    fn paste(&self) -> String {
        self.host.paste()
    }
}
