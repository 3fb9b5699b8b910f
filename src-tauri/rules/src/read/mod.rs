//! Reads a game that may have been through Notepad, mail or a chat.

mod envelope;
mod parts;
mod text;

use std::io::{self, Read};

use serde::de::DeserializeOwned;
use serde_json::Value;
use thiserror::Error;

pub use envelope::{Encoder, encode};
pub use parts::{Part, parts};

use crate::{AnyRecord, AnySetup, MAX_ACTIONS, Record, Setup, released};

/// The most bytes that one game may take, in any form.
pub const MAX_GAME_BYTES: usize = 4 << 20;
/// How deeply lists and objects may be nested.
pub const MAX_DEPTH: usize = 100;
/// Far more than any one game has.
const MOST_OBJECTS: usize = 10_000;
const MOST_VALUES: usize = 3 * MAX_ACTIONS;

/// Why bytes are not a record.
#[derive(Debug, Error)]
pub enum ReadError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is cut short: a part of it is missing or changed")]
    Cut,
    #[error("the file is nested too deeply: the limit is {MAX_DEPTH} levels")]
    TooDeep,
    #[error("the file is too large: the limit is {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the file is not a game: {0}")]
    NotAGame(String),
    #[error("invalid record: `{field}`: {problem}")]
    Field { field: String, problem: String },
    #[error("the file cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}

/// Reads JSON, plain or [encoded](encode), from UTF-8 or UTF-16. It stops after `limit` bytes.
///
/// ```
/// let value = zoo_rules::read::json("\u{feff}{\"seats\":\u{a0}2}\r\n".as_bytes(), 100)?;
/// assert_eq!(value["seats"], 2);
/// # Ok::<(), zoo_rules::read::ReadError>(())
/// ```
///
/// # Errors
///
/// If the bytes are empty, cut short, too large, too deep, not JSON, or cannot be read.
pub fn json(source: impl Read, limit: usize) -> Result<Value, ReadError> {
    let mut text = json_text(source, limit)?;
    text::make_spaces_plain(&mut text)?;
    parse(&text)
}

/// [`json`], for one game or something smaller. Whatever the bytes are, it needs little memory.
///
/// # Errors
///
/// As that has, and if there are more values than a game could have.
pub fn small_json(source: impl Read, limit: usize) -> Result<Value, ReadError> {
    let mut text = json_text(source, limit)?;
    let bulk = text::make_spaces_plain(&mut text)?;
    if bulk.objects > MOST_OBJECTS || bulk.values > MOST_VALUES {
        return Err(ReadError::TooLarge { limit });
    }
    parse(&text)
}

fn json_text(source: impl Read, limit: usize) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    source.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(ReadError::TooLarge { limit });
    }
    let (text, flaw) = text::decode(&released::with_utf16_marked(bytes));
    let text = text::without_fence(&text);
    // An object is never searched for the marks, since a name inside it could hold them.
    if !text.trim_start_matches(text::is_space).starts_with('{')
        && let Some(inside) = envelope::open(text)?
    {
        return Ok(inside);
    }
    flaw.map_or_else(|| Ok(text.to_owned()), Err)
}

/// Reads a bare record, or an object with a `record` key.
///
/// # Errors
///
/// As [`json`] and [`record_in`] have.
pub fn any_record(source: impl Read) -> Result<AnyRecord, ReadError> {
    let (setup, actions) = setup_and_actions(&small_json(source, MAX_GAME_BYTES)?, AnySetup::read)?;
    Ok(AnyRecord { setup, actions })
}

/// [`any_record`], for release 1's games alone.
///
/// # Errors
///
/// As [`json`] and [`record_in`] have.
pub fn record(source: impl Read) -> Result<Record, ReadError> {
    record_in(&small_json(source, MAX_GAME_BYTES)?)
}

/// Finds the record in JSON that has already been read.
///
/// # Errors
///
/// If it names no game of ours, or a field is missing or of the wrong type.
pub fn record_in(value: &Value) -> Result<Record, ReadError> {
    let (setup, actions) = setup_and_actions(value, Setup::read)?;
    Ok(Record { setup, actions })
}

fn setup_and_actions<S>(
    value: &Value,
    read: impl Fn(&str, &Value) -> Option<Result<S, ReadError>>,
) -> Result<(S, Vec<String>), ReadError> {
    let record = value.get("record").filter(|inner| inner.is_object()).unwrap_or(value);
    let Some(game) = record.get("game") else {
        return Err(ReadError::NotAGame("it has no `game`, and no `record` that has one".into()));
    };
    let setup = game.as_str().and_then(|name| read(name, record));
    let setup =
        setup.ok_or_else(|| wrong_field("game", format_args!("{game} is no game of ours")))??;
    #[derive(serde::Deserialize)]
    struct Played {
        actions: Vec<String>,
    }
    let Played { actions } = fields(record)?;
    Ok((setup, actions))
}

fn parse(plain: &str) -> Result<Value, ReadError> {
    if plain.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    serde_json::from_str(plain.trim_end()).map_err(json_fault)
}

fn json_fault(error: serde_json::Error) -> ReadError {
    if error.is_eof() {
        ReadError::Cut
    } else {
        ReadError::NotAGame(format!("invalid JSON: {error}"))
    }
}

pub(crate) fn fields<T: DeserializeOwned>(record: &Value) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(record).map_err(|error| {
        let path = error.path().to_string();
        wrong_field(if path == "." { "record" } else { &path }, error.inner())
    })
}

fn wrong_field(field: &str, problem: impl ToString) -> ReadError {
    // Both can quote the file, which may hold megabytes or a terminal's control codes.
    let short = |text: &str| text.chars().filter(|c| !c.is_control()).take(200).collect();
    ReadError::Field { field: short(field), problem: short(&problem.to_string()) }
}
