//! From bytes to text that a JSON parser accepts.

use super::{MAX_DEPTH, ReadError};

/// The text, and what is wrong with it if some bytes had to be replaced.
pub(super) fn decode(bytes: Vec<u8>) -> (String, Option<ReadError>) {
    // Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
    let zeros = |half| bytes.iter().take(1024).skip(half).step_by(2).filter(|&&b| b == 0).count();
    let mostly_zero = |half| zeros(half) * 4 > bytes.len().min(1024);
    match bytes[..] {
        [0xff, 0xfe, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(&bytes, u16::from_be_bytes),
        _ if mostly_zero(1) => utf16(&bytes, u16::from_le_bytes),
        _ if mostly_zero(0) => utf16(&bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

fn utf8(bytes: Vec<u8>) -> (String, Option<ReadError>) {
    match String::from_utf8(bytes) {
        Ok(text) => (text, None),
        Err(error) => {
            let cut = error.utf8_error().error_len().is_none();
            (String::from_utf8_lossy(error.as_bytes()).into_owned(), Some(flaw(cut)))
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, Option<ReadError>) {
    let (pairs, rest) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let cut = !rest.is_empty() || matches!(units.last(), Some(0xd800..0xdc00));
    match String::from_utf16(&units) {
        Ok(text) if !cut => (text, None),
        _ => (String::from_utf16_lossy(&units), Some(flaw(cut))),
    }
}

fn flaw(cut: bool) -> ReadError {
    if cut { ReadError::Cut } else { ReadError::NotAGame("it is not UTF-8 or UTF-16 text".into()) }
}

/// Every kind of space, with the invisible marks that editors and chats put in.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// What is inside the code block that a chat puts round a text.
pub(super) fn without_fence(text: &str) -> &str {
    let Some(inside) = text.trim_matches(is_space).strip_prefix("```") else { return text };
    inside.trim_start_matches("json").trim_end_matches('`')
}

/// Turns odd spaces between tokens into plain ones, and checks the depth on the way.
pub(super) fn with_plain_spaces(text: &str) -> Result<String, ReadError> {
    let mut plain = String::with_capacity(text.len());
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    for mut c in text.chars() {
        match c {
            _ if escaped => escaped = false,
            '\\' if in_string => escaped = true,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '[' | '{' if depth == MAX_DEPTH => return Err(ReadError::TooDeep),
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            '\n' | '!'..='~' => {}
            _ if is_space(c) => c = ' ',
            _ => {}
        }
        plain.push(c);
    }
    Ok(plain)
}
