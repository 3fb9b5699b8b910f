//! Every word on screen, from the Fluent files of the chosen language.

use std::cell::RefCell;
use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use js_sys::{Promise, Reflect};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::JsFuture;

use crate::platform::reader;

const FALLBACK: &str = "en";
/// The invisible marks round such a name. They are not for a voice.
pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// The message `id`, or with `id.attribute` one of its attributes.
///
/// `t!("family" - word)` is the message `family-word`, for a word that the backend has sent.
macro_rules! t {
    ($id:literal) => {
        $crate::text::plain($id)
    };
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, &[$((stringify!($name), &$value)),*])
    };
    ($family:literal - $word:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::member($family, &$word, &[$((stringify!($name), &$value)),*])
    };
}

thread_local! {
    static MESSAGES: RefCell<Option<Messages>> = const { RefCell::new(None) };
}

/// What can fill a gap in a message. It is converted here, and not at each of a thousand uses.
pub trait Variable {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Variable for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        }
    )+};
}

numbers!(u8, u16, u32, usize, i32);

impl Variable for str {
    fn value(&self) -> FluentValue<'_> {
        isolated(self)
    }
}

impl Variable for String {
    fn value(&self) -> FluentValue<'_> {
        isolated(self)
    }
}

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

struct Messages(FluentBundle<FluentResource>);

impl Messages {
    fn new(code: &str, files: Vec<String>) -> Self {
        let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
        // Voices stumble over the invisible marks that Fluent would put round each variable.
        bundle.set_use_isolating(false);
        for file in files {
            let parsed = FluentResource::try_new(file).unwrap_or_else(|(most, _)| most);
            bundle.add_resource_overriding(parsed);
        }
        Self(bundle)
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((name, part)) => self.0.get_message(name)?.get_attribute(part)?.value(),
            None => self.0.get_message(id)?.value()?,
        };
        Some(self.0.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

/// A language that the app has.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Language {
    pub code: String,
    /// In the language itself.
    pub name: String,
}

/// What `t!` expands to. A missing message is logged, and stands as its id.
pub fn message(id: &str, variables: &[(&str, &dyn Variable)]) -> String {
    let arguments: FluentArgs =
        variables.iter().map(|(name, variable)| (*name, variable.value())).collect();
    let found = MESSAGES.with_borrow(|messages| messages.as_ref()?.format(id, &arguments));
    found.unwrap_or_else(|| {
        web_sys::console::error_1(&format!("missing message: {id}").into());
        id.to_owned()
    })
}

/// A name that runs from right to left would otherwise drag the numbers and signs beside it along.
fn isolated(words: &str) -> FluentValue<'_> {
    let runs_leftwards = |letter| {
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if words.contains(runs_leftwards) {
        format!("{}{words}{}", ISOLATES[0], ISOLATES[1]).into()
    } else {
        words.into()
    }
}

/// A message with no variables.
#[inline(never)]
pub fn plain(id: &str) -> String {
    message(id, &[])
}

/// `family` may end in `.attribute`.
pub fn member(family: &str, word: &dyn Display, variables: &[(&str, &dyn Variable)]) -> String {
    let (family, attribute) = family.split_at(family.find('.').unwrap_or(family.len()));
    message(&format!("{family}-{word}{attribute}"), variables)
}

/// A file that is bundled with the app.
pub async fn fetch(path: &str) -> Option<String> {
    let response = JsFuture::from(gloo_utils::window().fetch_with_str(path)).await.ok()?;
    JsFuture::from(web_sys::Response::from(response).text().ok()?).await.ok()?.as_string()
}

/// A part of `locales.json`, which `boot.js` has sent for while the wasm was compiling.
async fn locales<T: DeserializeOwned>(part: &str) -> Option<T> {
    let asked = Reflect::get(&gloo_utils::window(), &"locales".into()).ok()?;
    let all = JsFuture::from(Promise::resolve(&asked)).await.ok()?;
    reader::read(&Reflect::get(&all, &part.into()).ok()?)
}

/// Every language that the app has.
pub async fn languages() -> Vec<Language> {
    locales("languages").await.unwrap_or_default()
}

/// The first of the `wanted` language tags that we have.
pub fn negotiate(languages: &[Language], wanted: &[String]) -> String {
    // A device may report a POSIX locale, whose suffixes no language tag has.
    let wanted = wanted.iter().filter_map(|tag| tag.split(['.', '@']).next());
    let wanted = convert_vec_str_to_langids_lossy(wanted);
    let ours = convert_vec_str_to_langids_lossy(languages.iter().map(|language| &language.code));
    let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Filtering);
    best.first().map_or_else(|| FALLBACK.to_owned(), ToString::to_string)
}

/// Makes `code` the language of all messages, and of the page.
pub async fn load(code: &str) {
    let Some(files) = locales(code).await else { return };
    MESSAGES.set(Some(Messages::new(code, files)));
    let _ = gloo_utils::document_element().set_attribute("lang", code);
    gloo_utils::document().set_title(&t!("app-name"));
}

/// Gives this test's thread the English messages.
#[cfg(test)]
pub fn load_english() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../static/locales/en"));
    let files = folder.unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    MESSAGES.set(Some(Messages::new(FALLBACK, files.collect())));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_may_refer_to_a_later_file() {
        let files = ["b = { c }!\n", "c = C\n  .short = c\n"];
        let messages = Messages::new("en", files.map(String::from).into());
        let said = ["b", "c.short", "e"].map(|id| messages.format(id, &FluentArgs::new()));
        assert_eq!(said, [Some("C!".into()), Some("c".into()), None]);
    }

    #[test]
    fn only_a_name_that_runs_leftwards_is_isolated() {
        load_english();
        let begins = |name: &str| message("setup-begins", &[("name", &name)]);
        assert_eq!(begins("Zoë 🦊"), "Zoë 🦊 begins");
        assert_eq!(begins("\u{5d3}\u{5df}"), "\u{2068}\u{5d3}\u{5df}\u{2069} begins");
    }

    #[test]
    fn the_first_wanted_language_that_we_have_is_chosen() {
        let ours = ["en", "es", "hu"].map(|code| Language { code: code.into(), name: code.into() });
        let best = |wanted: &[&str]| {
            negotiate(&ours, &wanted.iter().map(|&tag| tag.into()).collect::<Vec<_>>())
        };
        assert_eq!(best(&["de-AT", "HU-hu", "en"]), "hu");
        assert_eq!(best(&["es_MX"]), "es");
        assert_eq!(best(&["es-ES@euro", "hu"]), "es");
        assert_eq!(best(&["est", "fi"]), "en");
    }
}
