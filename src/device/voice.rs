//! The narrator. The backend speaks, since Android's WebView cannot.

use zoo_wire::calls::{HasVoice, Hush, Speak};

use super::{is_hidden, on_every, tell};

thread_local! {
    static HUSH_WHEN_HIDDEN: () = on_every("visibilitychange", || {
        if is_hidden() {
            hush();
        }
    });
}

/// Without `interrupt`, it waits for what is being said, in place of whatever was waiting.
pub fn say(text: &str, language: &str, interrupt: bool) {
    HUSH_WHEN_HIDDEN.with(|()| ());
    if !is_hidden() {
        tell(Speak { text: text.to_owned(), language: language.to_owned(), interrupt });
    }
}

pub fn hush() {
    tell(Hush {});
}

/// Whether the system has an offline voice for this language.
pub async fn exists(language: &str) -> bool {
    crate::backend::call(HasVoice { language: language.to_owned() }).await.unwrap_or(false)
}
