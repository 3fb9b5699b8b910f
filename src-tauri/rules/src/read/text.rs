//! From bytes to text that a JSON parser accepts.

use super::{MAX_DEPTH, ReadError};
use crate::typing;

/// The text, and what is wrong with it if some bytes had to be replaced.
pub(super) fn decode(bytes: &[u8]) -> (String, Option<ReadError>) {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    let flaw = had_errors.then(|| match text.ends_with(char::REPLACEMENT_CHARACTER) {
        true => ReadError::Cut,
        false => ReadError::NotAGame("it is not UTF-8 or UTF-16 text".into()),
    });
    (text.into_owned(), flaw)
}

/// Every kind of space, with the invisible marks that editors and chats put in.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || (!c.is_ascii() && typing::is_invisible(c))
}

/// What is inside the code block that a chat puts round a text.
pub(super) fn without_fence(text: &str) -> &str {
    let Some(inside) = text.trim_matches(is_space).strip_prefix("```") else { return text };
    inside.trim_start_matches("json").trim_end_matches('`')
}

/// Turns odd spaces between tokens into plain ones, in place, and checks the depth on the way.
pub(super) fn make_spaces_plain(text: &mut String) -> Result<Bulk, ReadError> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    let (mut bulk, mut at) = (Bulk::default(), 0);
    while let Some(c) = text[at..].chars().next() {
        let end = at + c.len_utf8();
        match c {
            _ if escaped => escaped = false,
            '\\' if in_string => escaped = true,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '[' | '{' if depth == MAX_DEPTH => return Err(ReadError::TooDeep),
            '[' | '{' => {
                depth += 1;
                bulk.objects += usize::from(c == '{');
                bulk.values += 1;
            }
            ']' | '}' => depth = depth.saturating_sub(1),
            ',' => bulk.values += 1,
            '\n' | ' '..='~' => {}
            _ if is_space(c) => text.replace_range(at..end, &"    "[..end - at]),
            _ => {}
        }
        at = end;
    }
    Ok(bulk)
}

/// How much there is to hold of some JSON. An object of seven bytes takes hundreds once parsed.
#[derive(Default)]
pub(super) struct Bulk {
    pub objects: usize,
    pub values: usize,
}
