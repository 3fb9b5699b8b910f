//! Names and digits as keyboards and chats really give them.

use icu_properties::CodePointSetData;
use icu_properties::props::{Dash, DefaultIgnorableCodePoint, VariationSelector};

/// The zero of each script whose digits a phone's keyboard may type.
const ZEROS: [char; 12] = ['0', '٠', '۰', '०', '০', '੦', '૦', '௦', '๐', '໐', '၀', '០'];
/// From a full-width form to its ASCII one.
const FULL_WIDTH: u32 = '０' as u32 - '0' as u32;

/// Whether `sign` draws nothing and takes no room.
pub(crate) fn is_invisible(sign: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(sign)
}

/// Whether people put `sign` between groups of digits.
pub(crate) fn is_separator(sign: char) -> bool {
    sign.is_whitespace()
        || is_invisible(sign)
        || CodePointSetData::new::<Dash>().contains(sign)
        || ".,·・、。ー،".contains(narrow(sign))
}

/// The digit that `sign` is, or looks like.
pub(crate) fn digit(sign: char) -> Option<u32> {
    match narrow(sign).to_ascii_lowercase() {
        'o' => Some(0),
        'i' | 'l' => Some(1),
        sign => {
            ZEROS.iter().map(|&zero| (sign as u32).wrapping_sub(zero as u32)).find(|&it| it < 10)
        }
    }
}

fn narrow(sign: char) -> char {
    let is_wide = matches!(sign, '！'..='～');
    is_wide.then(|| char::from_u32(sign as u32 - FULL_WIDTH)).flatten().unwrap_or(sign)
}

/// A name on one line, with nothing that turns the text round it. Empty if nothing of it shows.
///
/// ```
/// use zoo_rules::typing::tidy_name;
///
/// assert_eq!(tidy_name(" \u{202e}Anna\u{2028}Lee "), "Anna Lee");
/// assert_eq!(tidy_name("\u{200b}\u{3164}"), "");
/// ```
pub fn tidy_name(name: &str) -> String {
    let on_one_line = name.chars().filter_map(|sign| match sign {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' | '\u{2800}' => Some(' '),
        _ => (!sign.is_control() && (!is_invisible(sign) || shapes_a_letter(sign))).then_some(sign),
    });
    let name: String = on_one_line.collect();
    let from_first_letter =
        name.trim_start_matches(|it: char| it.is_whitespace() || is_invisible(it));
    from_first_letter.trim_end().to_owned()
}

/// Joiners, selectors and tags are part of emoji, and of Persian and Indic spelling.
fn shapes_a_letter(sign: char) -> bool {
    matches!(sign, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
        || CodePointSetData::new::<VariationSelector>().contains(sign)
}
