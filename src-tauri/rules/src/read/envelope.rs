//! The form in which an unfinished game leaves, so that a curious child cannot read the deal.
//! It is base64 of the JSON and its CRC-32, between two marks. It is no cipher.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;

use super::{ReadError, text};

pub(super) const BEGIN: &str = "ZOO-AFTER-DARK-BEGIN";
pub(super) const END: &str = "ZOO-AFTER-DARK-END";
/// Stands before each record. To JSON it is space, and it always encodes as [`ENCODED_SEAM`], so a
/// reader finds its place again after any damage.
const SEAM: &str = "\t\n\t\r\t\n\r\r\n";
pub(super) const ENCODED_SEAM: &str = "CQoJDQkKDQ0K";
/// Gives lines of 64 characters.
const BYTES_A_LINE: usize = 48;

/// Encodes JSON text for [`json`](super::json) to read.
pub fn encode(json: &str) -> String {
    let bytes = [json.as_bytes(), &crc32fast::hash(json.as_bytes()).to_be_bytes()].concat();
    format!("{BEGIN}\n{}{END}\n", lines(&bytes))
}

fn lines(bytes: &[u8]) -> String {
    bytes.chunks(BYTES_A_LINE).map(|line| BASE64.encode(line) + "\n").collect()
}

/// [`encode`], a piece at a time. [`parts`](super::parts()) can read each record by itself.
pub struct Encoder<W> {
    out: W,
    /// Less than a line.
    waiting: Vec<u8>,
    sum: crc32fast::Hasher,
}

impl<W: Write> Encoder<W> {
    /// Begins a text.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn new(mut out: W) -> io::Result<Self> {
        writeln!(out, "{BEGIN}")?;
        Ok(Self { out, waiting: Vec::new(), sum: crc32fast::Hasher::new() })
    }

    /// Adds JSON that only holds the records together.
    ///
    /// # Errors
    ///
    /// Those of the writer.
    pub fn text(&mut self, json: &str) -> io::Result<()> {
        self.sum.update(json.as_bytes());
        self.waiting.extend(json.as_bytes());
        let whole = self.waiting.len() / BYTES_A_LINE * BYTES_A_LINE;
        self.out.write_all(lines(self.waiting.drain(..whole).as_slice()).as_bytes())
    }

    /// Adds one JSON object.
    ///
    /// # Errors
    ///
    /// Those of the writer.
    pub fn record(&mut self, json: &str) -> io::Result<()> {
        let padding = self.waiting.len().next_multiple_of(3) - self.waiting.len();
        self.text(&[&"  "[..padding], SEAM, json].concat())
    }

    /// Ends the text.
    ///
    /// # Errors
    ///
    /// Those of the writer.
    pub fn finish(mut self) -> io::Result<()> {
        self.waiting.extend(self.sum.finalize().to_be_bytes());
        writeln!(self.out, "{}{END}", lines(&self.waiting))?;
        self.out.flush()
    }
}

/// The JSON text between the marks, or `None` if there is no mark.
pub(super) fn open(message: &str) -> Result<Option<String>, ReadError> {
    // Lines may have been wrapped anywhere, and quoted with ">".
    let squeezed: String = message.chars().filter(|&c| !text::is_space(c) && c != '>').collect();
    let mut bodies = squeezed.split(BEGIN).skip(1).map(|rest| Some(rest.split_once(END)?.0));
    let Some(body) = bodies.next() else {
        let cut = squeezed.contains(END) || (!squeezed.is_empty() && BEGIN.starts_with(&squeezed));
        return if cut { Err(ReadError::Cut) } else { Ok(None) };
    };
    if bodies.any(|other| other != body) {
        return Err(ReadError::NotAGame("it holds more than one game".into()));
    }
    body.and_then(|body| checked(body.into())).map(Some).ok_or(ReadError::Cut)
}

/// The text that `body` encodes, if its checksum is right.
pub(super) fn checked(body: Vec<u8>) -> Option<String> {
    let mut bytes = decoded(body)?;
    let sum = bytes.split_off(bytes.len().checked_sub(4)?);
    String::from_utf8(bytes)
        .ok()
        .filter(|json| crc32fast::hash(json.as_bytes()).to_be_bytes() == *sum)
}

/// Decodes in place, so that a large text is not held twice.
pub(super) fn decoded(mut body: Vec<u8>) -> Option<Vec<u8>> {
    const BLOCK: usize = 4096;
    let mut length = 0;
    for start in (0..body.len()).step_by(BLOCK) {
        let bytes = BASE64.decode(&body[start..body.len().min(start + BLOCK)]).ok()?;
        body[length..length + bytes.len()].copy_from_slice(&bytes);
        length += bytes.len();
    }
    body.truncate(length);
    Some(body)
}
