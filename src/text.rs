//! Every word on screen, from the Fluent files of the chosen language.

use std::cell::RefCell;

pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use js_sys::{Promise, Reflect};
use serde::Deserialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

const FALLBACK: &str = "en";

/// The message `id`, or with `id.attribute` one of its attributes.
///
/// `t!("family" - word)` is the message `family-word`, for a word that the backend has sent.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, &[$((stringify!($name), $value.into())),*])
    };
    ($family:literal - $word:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::member($family, &$word.to_string(), &[$((stringify!($name), $value.into())),*])
    };
}

thread_local! {
    static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Language {
    pub code: String,
    /// In the language itself.
    pub name: String,
}

pub fn message(id: &str, variables: &[(&str, FluentValue)]) -> String {
    let (name, attribute) =
        id.split_once('.').map_or((id, None), |(name, part)| (name, Some(part)));
    let arguments: FluentArgs = variables.iter().cloned().collect();
    let found = BUNDLE.with_borrow(|bundle| {
        let bundle = bundle.as_ref()?;
        let message = bundle.get_message(name)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    });
    found.unwrap_or_else(|| {
        web_sys::console::error_1(&format!("missing message: {id}").into());
        id.to_owned()
    })
}

/// `family` may end in `.attribute`.
pub fn member(family: &str, word: &str, variables: &[(&str, FluentValue)]) -> String {
    let (family, attribute) = family.split_at(family.find('.').unwrap_or(family.len()));
    message(&format!("{family}-{word}{attribute}"), variables)
}

/// A file that is bundled with the app.
pub async fn fetch(path: &str) -> Option<String> {
    let response = JsFuture::from(gloo_utils::window().fetch_with_str(path)).await.ok()?;
    let response: web_sys::Response = response.dyn_into().ok()?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// A part of `locales.json`, which `boot.js` has sent for while the wasm was compiling.
async fn locales(part: &str) -> Option<JsValue> {
    let asked = Reflect::get(&gloo_utils::window(), &"locales".into()).ok()?;
    let all = JsFuture::from(Promise::resolve(&asked)).await.ok()?;
    Reflect::get(&all, &part.into()).ok()
}

pub async fn languages() -> Vec<Language> {
    let list = locales("languages").await;
    list.and_then(|list| serde_wasm_bindgen::from_value(list).ok()).unwrap_or_default()
}

/// The first of the `wanted` language tags that we have.
pub fn best_match<'a>(languages: &'a [Language], wanted: &[String]) -> &'a str {
    let ours = |tag: &String| {
        let primary = tag.split(['-', '_']).next()?;
        languages.iter().find(|language| language.code.eq_ignore_ascii_case(primary))
    };
    wanted.iter().find_map(ours).map_or(FALLBACK, |language| &language.code)
}

pub async fn load(code: &str) {
    let Some(source) = locales(code).await.and_then(|source| source.as_string()) else { return };
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    // Voices stumble over the invisible marks that Fluent would put round each variable.
    bundle.set_use_isolating(false);
    bundle
        .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(most, _)| most));
    BUNDLE.set(Some(bundle));
    let _ = gloo_utils::document_element().set_attribute("lang", code);
    gloo_utils::document().set_title(&t!("app-name"));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wanted_language_that_we_have_is_chosen() {
        let ours = ["en", "es", "hu"].map(|code| Language { code: code.into(), name: code.into() });
        let best = |wanted: &[&str]| {
            best_match(&ours, &wanted.iter().map(|&tag| tag.into()).collect::<Vec<_>>()).to_owned()
        };
        assert_eq!(best(&["de-AT", "HU-hu", "en"]), "hu");
        assert_eq!(best(&["es_MX"]), "es");
        assert_eq!(best(&["est", "fi"]), "en");
    }
}
