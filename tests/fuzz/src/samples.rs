//! The project's own scenarios and fixtures.

use std::fs;
use std::path::Path;

use serde_json::Value;
use zoo_rules::read;

/// The folders of `tests` that each hold a device's saves.
pub const DEVICES: [&str; 3] = ["fixtures/v1/saves", "fixtures/v2/saves", "fixtures/v2-journey"];

pub fn bytes(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)).expect(name)
}

pub fn json(name: &str) -> Value {
    read::json(&bytes(name)[..], usize::MAX).expect(name)
}

pub fn all_in(folder: &str) -> Vec<Value> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder));
    let mut names = Vec::from_iter(files.expect(folder).flatten().map(|file| file.file_name()));
    names.sort();
    names.iter().map(|name| json(&format!("{folder}/{}", name.display()))).collect()
}

/// Of every kind and version.
pub fn saved_games() -> Vec<Value> {
    DEVICES.iter().flat_map(|device| all_in(&format!("{device}/games"))).collect()
}
