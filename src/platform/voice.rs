//! The narrator. The backend speaks, since Android's WebView cannot.

use zoo_wire::calls::{HasVoice, Hush, Speak};

use super::{backend, music, tell};

/// Without `interrupt`, it waits for what is being said, in place of whatever was waiting.
pub fn say(text: &str, language: &str, interrupt: bool) {
    music::duck_under(text, interrupt);
    tell(Speak { text: text.to_owned(), language: language.to_owned(), interrupt });
}

/// Stops speaking.
pub fn hush() {
    music::stop_ducking();
    tell(Hush {});
}

/// Whether the system has an offline voice for this language.
pub async fn exists(language: &str) -> bool {
    backend::call(HasVoice { language: language.to_owned() }).await.unwrap_or(false)
}
