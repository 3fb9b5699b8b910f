//! A record's final position, secrets included.

use std::fs::File;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::{Value, json};
use zoo_rules::{AnyRecord, Game, Unwatched, read, replay};

/// A message names the file only where that helps: it is `one_of_many`, or cannot be opened.
pub fn file(
    path: &Path,
    one_of_many: bool,
    position: fn(&AnyRecord) -> Result<Value>,
) -> Result<Value> {
    let named = |error: anyhow::Error| anyhow!("{}: {error}", path.display());
    let source = File::open(path).map_err(|error| named(error.into()))?;
    let position =
        read::any_record(source).map_err(Into::into).and_then(|record| position(&record));
    position.map_err(|error| if one_of_many { named(error) } else { error })
}

/// Replays `actions`, and adds the legal ones to what `describe` gives.
pub fn play<G: Game>(
    setup: &G::Setup,
    actions: &[String],
    describe: impl Fn(&G) -> Value,
) -> Result<Value> {
    let game: G = replay(setup, actions, &mut Unwatched)?;
    let mut legal: Vec<String> = game.legal().iter().map(ToString::to_string).collect();
    legal.sort();
    let mut position = describe(&game);
    position["legal"] = json!(legal);
    Ok(position)
}

pub fn each<T>(items: &[T], value: impl Fn(&T) -> Value) -> Value {
    items.iter().map(value).collect()
}
