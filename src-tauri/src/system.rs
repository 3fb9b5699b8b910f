//! The real device, through Tauri's plugins.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::UNIX_EPOCH;

use tauri::{AppHandle, Builder, Config, Manager, Wry};
use tauri_plugin_clipboard_manager::{Clipboard, ClipboardExt};
use tauri_plugin_dialog::{Dialog, DialogExt, FileDialogBuilder, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};
use zoo_core::{Exchange, Fill, World};

use crate::Platform;

/// A desktop's plugins wait until they are needed.
#[cfg(desktop)]
pub fn builder(config: &mut Config) -> Builder<Wry> {
    let windows = std::mem::take(&mut config.app.windows);
    let script = crate::graphics::mark_the_page();
    Builder::default().setup(move |app| {
        for config in &windows {
            let window = || {
                let window = tauri::WebviewWindowBuilder::from_config(app, config);
                window.map(|window| window.initialization_script(&script))
            };
            // On a full or read-only disk, Tauri may fail to make the webview's own folder.
            if window()?.build().is_err() {
                window()?.data_directory(std::env::temp_dir()).incognito(true).build()?;
            }
        }
        #[cfg(target_os = "linux")]
        app.webview_windows().values().try_for_each(crate::revival::watch)?;
        Ok(())
    })
}

/// A phone's plugins are registered on its main thread, so they must be there from the start.
#[cfg(mobile)]
pub fn builder(_: &mut Config) -> Builder<Wry> {
    Builder::default()
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
}

pub struct System {
    app: AppHandle,
    plugins: Once,
}

impl System {
    pub fn new(app: &AppHandle) -> Self {
        Self { app: app.clone(), plugins: Once::new() }
    }

    /// Fails unless the plugin whose state is `T` is running.
    fn needing<T: Send + Sync + 'static>(&self) -> io::Result<&AppHandle> {
        if cfg!(desktop) {
            self.plugins.call_once(|| {
                // A plugin that fails to start leaves no state, which is noticed below.
                let _ = self.app.plugin(tauri_plugin_clipboard_manager::init());
                let _ = self.app.plugin(tauri_plugin_dialog::init());
                let _ = self.app.plugin(tauri_plugin_fs::init());
            });
        }
        self.app.try_state::<T>().map(|_| &self.app).ok_or(io::ErrorKind::Unsupported.into())
    }

    fn picker(&self) -> io::Result<FileDialogBuilder<Wry>> {
        let picker = self.needing::<Dialog<Wry>>()?.dialog().file();
        #[cfg(desktop)]
        if let Some(window) = self.app.get_webview_window("main") {
            return Ok(picker.set_parent(&window));
        }
        Ok(picker)
    }

    /// iOS's picker copies the file of this name out of the app's documents. The copy is outside
    /// the sandbox, so it must be complete beforehand.
    fn export_a_copy(&self, name: &str, fill: Fill) -> io::Result<bool> {
        let picker = self.picker()?.set_file_name(name);
        let original = self.app.path().document_dir().map_err(io::Error::other)?.join(name);
        let written = write(File::create(&original)?, fill);
        let picked = written.map(|()| picker.blocking_save_file().is_some());
        let _ = fs::remove_file(original);
        picked
    }

    /// Only the fs plugin can open Android's `content://` URIs.
    fn open(&self, place: FilePath, options: &OpenOptions) -> io::Result<File> {
        self.needing::<tauri_plugin_fs::Fs<Wry>>()?.fs().open(place, options.clone())
    }
}

impl Platform for System {
    fn folder(&self) -> io::Result<PathBuf> {
        self.app.path().app_data_dir().map_err(io::Error::other)
    }
}

impl World for System {
    fn now(&self) -> u64 {
        UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
    }

    fn chance(&self) -> Box<dyn rand::Rng> {
        Box::new(rand::rng())
    }
}

impl Exchange for System {
    fn import(&self) -> io::Result<Option<Box<dyn Read>>> {
        let Some(place) = self.picker()?.blocking_pick_file() else { return Ok(None) };
        Ok(Some(Box::new(self.open(place, OpenOptions::new().read(true))?)))
    }

    fn export(&self, name: &str, fill: Fill) -> io::Result<bool> {
        if cfg!(target_os = "ios") {
            return self.export_a_copy(name, fill);
        }
        let mut picker = self.picker()?.set_file_name(name);
        if cfg!(target_os = "android") {
            picker = picker.add_filter(name, &[media_type(name)]);
        }
        match picker.blocking_save_file() {
            None => return Ok(false),
            Some(FilePath::Path(path)) if path.is_file() => replace(&path, fill)?,
            Some(place) => {
                let mut options = OpenOptions::new();
                write(self.open(place, options.write(true).create(true).truncate(true))?, fill)?;
            }
        }
        Ok(true)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.needing::<Clipboard<Wry>>()?.clipboard().write_text(text).map_err(io::Error::other)
    }

    fn paste(&self) -> String {
        let app = self.needing::<Clipboard<Wry>>().ok();
        app.and_then(|app| app.clipboard().read_text().ok()).unwrap_or_default()
    }
}

/// Android's picker offers no place unless it is given exactly one type (`saveFileDialog` in the
/// plugin's `DialogPlugin.kt`). An extension would not do: older phones do not know `json`.
fn media_type(file_name: &str) -> &'static str {
    if file_name.ends_with(".json") { "application/json" } else { "text/plain" }
}

/// An earlier backup stays whole until the new one is.
fn replace(path: &Path, fill: Fill) -> io::Result<()> {
    let staged = path.with_added_extension(format!("{}.tmp", std::process::id()));
    write(File::create_new(&staged)?, fill)
        .and_then(|()| fs::rename(&staged, path))
        .inspect_err(|_| drop(fs::remove_file(&staged)))
}

fn write(file: File, fill: Fill) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    fill(&mut buffered)?;
    let file = buffered.into_inner()?;
    // A phone may hand over a pipe to another app, which cannot be synced.
    if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The picker adds an extension of its own to a name that does not fit the type.
    #[test]
    fn each_kind_of_export_has_the_type_of_its_extension() {
        assert_eq!(media_type("zoo-after-dark-1f.json"), "application/json");
        assert_eq!(media_type("zoo-after-dark-backup.txt"), "text/plain");
    }
}
