//! The same write, syncs and renames as a game's save, with nothing else.

use std::error::Error;
use std::fs::{self, File};
use std::sync::atomic::{AtomicUsize, Ordering};

use tauri::{AppHandle, Manager, command};
use tauri_plugin_store::StoreBuilder;

static BYTES: AtomicUsize = AtomicUsize::new(0);

/// Sets the size of the files that `save` writes.
#[command]
pub fn resize(bytes: usize) {
    BYTES.store(bytes, Ordering::Relaxed);
}

#[command(async)]
pub fn save(app: AppHandle) -> Result<(), String> {
    write(&app).map_err(|error| error.to_string())
}

fn write(app: &AppHandle) -> Result<(), Box<dyn Error>> {
    let folder = app.path().app_data_dir()?;
    let [main, backup, staged] = ["a.json", "a.json.bak", "a.json.tmp"].map(|it| folder.join(it));
    let text = "x".repeat(BYTES.load(Ordering::Relaxed));
    let store = StoreBuilder::new(app, &staged).create_new().disable_auto_save();
    let store = store.default("text", text).build()?;
    store.save()?;
    store.close_resource();
    File::open(&staged)?.sync_all()?;
    if main.exists() {
        fs::rename(&main, backup)?;
    }
    fs::rename(staged, main)?;
    Ok(File::open(folder)?.sync_all()?)
}
