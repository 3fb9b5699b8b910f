//! Writes a staging file through tauri-plugin-store.
//!
//! The plugin overwrites in place, and rewrites every open store on exit. So it is only ever
//! given a fresh staging file, with auto-save off, and that store is closed at once.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error, StoreBuilder};

pub type Entries = HashMap<String, Value>;
pub type Stager = Arc<dyn Fn(&Path, Entries) -> io::Result<()> + Send + Sync>;

pub fn stager<R: Runtime>(app: AppHandle<R>) -> Stager {
    Arc::new(move |path, entries| {
        stage(&app, path, entries).map_err(|error| match error {
            Error::Io(error) => error,
            other => io::Error::other(other.to_string()),
        })
    })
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
