//! Times, as the family writes them.

use js_sys::{Date, JSON};

use crate::platform;

/// The app's language, with the device's region if it has one for that language.
fn locale(language: &str, device_tags: Vec<String>) -> String {
    // Intl throws on a malformed tag, and a device can report one.
    let is_region =
        |code: &str| code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_alphabetic());
    let fits = |tag: &String| {
        tag.split_once('-').is_some_and(|(first, rest)| first == language && is_region(rest))
    };
    device_tags.into_iter().find(fits).unwrap_or_else(|| language.to_owned())
}

/// Empty for a time that no calendar has.
pub fn when(seconds: u64, language: &str) -> String {
    let locale = &locale(language, platform::languages());
    let date = Date::new(&(seconds as f64 * 1000.0).into());
    match JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#) {
        Ok(style) if !date.get_time().is_nan() => date.to_locale_string(locale, &style).into(),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::locale;

    #[test]
    fn dates_take_the_devices_region_only_from_a_sound_tag_of_the_same_language() {
        let device = || ["es-MX@euro", "de-AT", "en-GB"].map(String::from).into();
        assert_eq!(locale("en", device()), "en-GB");
        assert_eq!(locale("es", device()), "es");
    }
}
