//! The form in which an unfinished game leaves, so that a curious child cannot read the deal.
//! It is base64 of the JSON and its CRC-32, between two marks. It is no cipher.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;

use super::{ReadError, text};

const BEGIN: &str = "ZOO-AFTER-DARK-BEGIN";
const END: &str = "ZOO-AFTER-DARK-END";
/// Gives lines of 64 characters.
const BYTES_A_LINE: usize = 48;

/// Encodes JSON text for [`json`](super::json) to read.
pub fn encode(json: &str) -> String {
    let bytes = [json.as_bytes(), &crc32fast::hash(json.as_bytes()).to_be_bytes()].concat();
    let lines: String = bytes.chunks(BYTES_A_LINE).map(|line| BASE64.encode(line) + "\n").collect();
    format!("{BEGIN}\n{lines}{END}\n")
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
    body.and_then(checked).map(Some).ok_or(ReadError::Cut)
}

fn checked(body: &str) -> Option<String> {
    let bytes = BASE64.decode(body).ok()?;
    let (json, sum) = bytes.split_last_chunk()?;
    let json = str::from_utf8(json).ok()?;
    (crc32fast::hash(json.as_bytes()) == u32::from_be_bytes(*sum)).then(|| json.to_owned())
}
