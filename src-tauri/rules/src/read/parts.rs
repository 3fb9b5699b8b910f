//! Reads a text that may hold several games, or a backup of any size, one part at a time.

use std::io::{BufReader, Read};
use std::mem::take;
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::envelope::{self, BEGIN, ENCODED_SEAM, END};
use super::{MAX_GAME_BYTES, ReadError, json_fault, text};
use crate::released;

/// The most text that one part may take. Release 1 writes a whole backup as one.
const MAX_PART_BYTES: usize = 32 << 20;

/// Something found in a text.
#[derive(Debug)]
pub enum Part<'a> {
    /// Plain JSON, or JSON that was [encoded](super::encode) and has the right checksum.
    Whole(&'a RawValue),
    /// An [`Encoder`](super::Encoder)'s record. Nothing has checked that it is unchanged.
    Record(&'a RawValue),
    /// Something encoded that cannot be read. Damaged records are passed over in silence.
    Damaged,
}

type Visit<'a> = &'a mut dyn FnMut(Part) -> ControlFlow<()>;

/// Hands each part of `source` to `visit`, until that breaks off. It takes all that
/// [`json`](super::json) does.
///
/// # Errors
///
/// If the text holds no part, a part is too large, or the source cannot be read. Earlier parts
/// have been visited by then.
pub fn parts(mut source: impl Read, visit: Visit) -> Result<(), ReadError> {
    let mut start = Vec::new();
    source.by_ref().take(1024).read_to_end(&mut start)?;
    let start = released::with_utf16_marked(start);
    let mut decoder = DecodeReaderBytesBuilder::new();
    let mut source = decoder.utf8_passthru(true).strip_bom(true).build(start.chain(source));

    let mut head = Vec::new();
    source.by_ref().take(MAX_GAME_BYTES as u64).read_to_end(&mut head)?;
    // An object is never searched for the marks, since a name inside it could hold them.
    let first_words = head.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let is_plain =
        text::without_fence(first_words).trim_start_matches(text::is_space).starts_with('{');
    if is_plain {
        source.take((MAX_PART_BYTES + 1 - head.len()) as u64).read_to_end(&mut head)?;
    } else if scan(head.as_slice().chain(source), visit)? {
        return Ok(());
    }
    if head.len() > MAX_PART_BYTES {
        return Err(ReadError::TooLarge { limit: MAX_PART_BYTES });
    }
    let plain = String::from_utf8(head).map_err(|error| match error.utf8_error().error_len() {
        None => ReadError::Cut,
        Some(_) => ReadError::NotAGame("it is not UTF-8 or UTF-16 text".into()),
    })?;
    visit_json(plain, visit).map(drop)
}

/// Nothing is visited unless all of `json` is well formed.
fn visit_json(mut json: String, visit: Visit) -> Result<ControlFlow<()>, ReadError> {
    text::make_spaces_plain(&mut json)?;
    let json = text::without_fence(&json).trim();
    if json.is_empty() {
        return Err(ReadError::Empty);
    }
    let values = || Deserializer::from_str(json).into_iter::<&RawValue>();
    values().try_for_each(|value| value.map(drop)).map_err(json_fault)?;
    Ok(values().flatten().try_for_each(|value| visit(Part::Whole(value))))
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Begin,
    Seam,
    End,
}

/// Visits what stands between marks. False if there is no mark.
fn scan(source: impl Read, visit: Visit) -> Result<bool, ReadError> {
    const MARKS: [(&str, Mark); 3] =
        [(BEGIN, Mark::Begin), (ENCODED_SEAM, Mark::Seam), (END, Mark::End)];
    let (mut body, mut since_mark, mut last) = (Vec::new(), 0, None);
    for byte in BufReader::new(source).bytes() {
        let byte = byte?;
        since_mark += 1;
        if since_mark > MAX_PART_BYTES {
            return Err(ReadError::TooLarge { limit: MAX_PART_BYTES });
        }
        // Lines may have been wrapped anywhere, and quoted.
        if !(byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'-')) {
            continue;
        }
        body.push(byte);
        let ends_here =
            |word: &str| word.as_bytes()[word.len() - 1] == byte && body.ends_with(word.as_bytes());
        if let Some(&(word, mark)) = MARKS.iter().find(|(word, _)| ends_here(word)) {
            body.truncate(body.len() - word.len());
            if visit_body(last, take(&mut body), Some(mark), visit)?.is_break() {
                return Ok(true);
            }
            (last, since_mark) = (Some(mark), 0);
        }
    }
    if last.is_none() && !body.is_empty() && BEGIN.as_bytes().starts_with(&body) {
        return Err(ReadError::Cut);
    }
    visit_body(last, body, None, visit).map(|_| last.is_some())
}

fn visit_body(
    before: Option<Mark>,
    mut body: Vec<u8>,
    after: Option<Mark>,
    visit: Visit,
) -> Result<ControlFlow<()>, ReadError> {
    let go_on = ControlFlow::Continue(());
    Ok(match (before, after) {
        (Some(Mark::Seam), _) => {
            // What follows the record may be damaged without harm.
            body.retain(|&byte| byte != b'-');
            body.truncate(body.len() / 4 * 4);
            let bytes = envelope::decoded(body).unwrap_or_default();
            let first = Deserializer::from_slice(&bytes).into_iter().next().and_then(Result::ok);
            first.map_or(go_on, |record| visit(Part::Record(record)))
        }
        (_, Some(Mark::Seam)) => go_on,
        (Some(Mark::Begin), Some(Mark::End)) => match envelope::checked(body) {
            Some(json) => visit_json(json, visit)?,
            None => visit(Part::Damaged),
        },
        (Some(Mark::Begin), _) | (_, Some(Mark::End)) => visit(Part::Damaged),
        _ => go_on,
    })
}
