//! The system's offline voices, through tauri-plugin-tts. Every call here may block.

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use tauri::plugin::Plugin;
use tauri::{AppHandle, Runtime};
use tauri_plugin_tts::{GetVoicesRequest, QueueMode, SpeakRequest, TtsExt, Voice};

use super::narrator::Line;

/// An engine does not count as speaking until its first sound.
const STARTS_WITHIN: Duration = Duration::from_millis(700);
const WAKES_WITHIN: Duration = Duration::from_secs(5);
/// Within the plugin's limit in bytes, whatever the characters.
const LONGEST_LINE: usize = 2_000;
/// A little slower than the system's, for young listeners.
const RATE: f32 = 0.95;

pub struct Voices<R: Runtime> {
    app: AppHandle<R>,
    /// A voice's id for each language that was found to have one.
    chosen: HashMap<String, String>,
    last_voice: Option<String>,
    started_at: Option<Instant>,
}

impl<R: Runtime> Voices<R> {
    pub fn open(app: AppHandle<R>) -> Option<Self> {
        // `app.plugin` would hold a lock that the event loop needs, for as long as the speech
        // service takes to answer. This also keeps the plugin's commands from the webview.
        tauri_plugin_tts::init().initialize(&app, serde_json::Value::Null).ok()?;
        // Android lists no voices until its engine is up.
        let opened_at = Instant::now();
        while cfg!(target_os = "android")
            && opened_at.elapsed() < WAKES_WITHIN
            && app.tts().is_initialized().is_ok_and(|engine| !engine.initialized)
        {
            thread::sleep(Duration::from_millis(100));
        }
        Some(Self { app, chosen: HashMap::new(), last_voice: None, started_at: None })
    }

    pub fn knows(&mut self, language: &str) -> bool {
        self.voice_for(language).is_some()
    }

    /// A language with no voice stays unspoken: another language's voice would garble it.
    pub fn speak(&mut self, line: &Line) {
        let text = plain(&line.text);
        let Some(voice) = self.voice_for(&line.language).filter(|_| !text.is_empty()) else {
            if line.interrupt {
                self.stop();
            }
            return;
        };
        // A computer's engine keeps its voice, and setting it lists thousands of them, twice.
        let is_set = cfg!(desktop) && self.last_voice.as_ref() == Some(&voice);
        let spoken = self.app.tts().speak(SpeakRequest {
            text,
            language: None,
            voice_id: (!is_set).then(|| voice.clone()),
            rate: RATE,
            pitch: 1.0,
            volume: 1.0,
            queue_mode: if line.interrupt { QueueMode::Flush } else { QueueMode::Add },
        });
        if spoken.is_ok() {
            self.last_voice = Some(voice);
            self.started_at = Some(Instant::now());
        } else {
            self.chosen.remove(&line.language);
        }
    }

    pub fn stop(&mut self) {
        if self.started_at.take().is_some() {
            let _ = self.app.tts().stop();
        }
    }

    pub fn is_speaking(&self) -> bool {
        self.started_at.is_some_and(|started_at| {
            started_at.elapsed() < STARTS_WITHIN
                || self.app.tts().is_speaking().is_ok_and(|engine| engine.speaking)
        })
    }

    fn voice_for(&mut self, language: &str) -> Option<String> {
        if !self.chosen.contains_key(language) {
            let request = GetVoicesRequest { language: Some(primary(language).to_owned()) };
            let voices = self.app.tts().get_voices(request).ok()?.voices;
            self.chosen.insert(language.to_owned(), best(&voices, language)?.id.clone());
        }
        self.chosen.get(language).cloned()
    }
}

fn primary(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

/// The plugin would take the first voice whose tag begins alike, even one that needs the network.
fn best<'a>(voices: &'a [Voice], language: &str) -> Option<&'a Voice> {
    let base = primary(language);
    let preferred_tags = [language, &format!("{base}-{base}"), "en-GB", "en-US"];
    voices
        .iter()
        .filter(|voice| primary(&voice.language).eq_ignore_ascii_case(base))
        // This label is the only place where the plugin says so, and only Android has them.
        .filter(|voice| !voice.name.ends_with("· Network"))
        .min_by_key(|voice| {
            (is_novelty(voice), preferred_tags.map(|tag| !voice.language.eq_ignore_ascii_case(tag)))
        })
}

/// eSpeak's variants, and Apple's robots, bells and whispers.
fn is_novelty(voice: &Voice) -> bool {
    ["+", "com.apple.eloquence.", "com.apple.speech.synthesis.voice."]
        .iter()
        .any(|mark| voice.id.contains(mark))
}

/// A player's name stays words: engines read brackets as markup, and one aborts on a NUL.
fn plain(text: &str) -> String {
    let is_unspeakable = |c: char| c.is_control() || "<>[]".contains(c);
    let is_isolation_mark = |c: &char| ('\u{2066}'..='\u{2069}').contains(c);
    let text: String = text.chars().filter(|c| !is_isolation_mark(c)).take(LONGEST_LINE).collect();
    text.replace(is_unspeakable, " ").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(language: &str, voices: &[(&str, &str, &str)]) -> Option<String> {
        let voices: Vec<_> = voices
            .iter()
            .map(|&(id, name, tag)| Voice {
                id: id.into(),
                name: name.into(),
                language: tag.into(),
            })
            .collect();
        best(&voices, language).map(|voice| voice.id.clone())
    }

    #[test]
    fn a_network_voice_is_never_chosen() {
        let network = ("hu-hu-x-kfl-network", "Hungarian (Hungary) · Kfl · Network", "hu-HU");
        let local = ("hu-hu-x-kfl-local", "Hungarian (Hungary) · Kfl · Local", "hu-HU");
        assert_eq!(pick("hu", &[network]), None);
        assert_eq!(pick("hu", &[network, local]).as_deref(), Some(local.0));
    }

    #[test]
    fn a_language_whose_tag_only_begins_alike_is_not_chosen() {
        assert_eq!(pick("es", &[("Estonian", "Estonian", "est")]), None);
    }

    #[test]
    fn an_ordinary_voice_comes_before_novelties_and_rare_accents() {
        let voices = [
            ("com.apple.speech.synthesis.voice.Bells", "Bells", "en-US"),
            ("English+whisper", "English+whisper", "en"),
            ("Caribbean", "Caribbean", "en-029"),
            ("British", "British", "en-GB"),
        ];
        assert_eq!(pick("en", &voices).as_deref(), Some("British"));
    }

    #[test]
    fn markup_and_control_characters_are_not_spoken() {
        assert_eq!(plain("<speak>\u{2068}Zoé\u{2069}\0[[x]]"), "speak Zoé   x");
        assert!(plain(&"🦉".repeat(50_000)).len() <= tauri_plugin_tts::MAX_TEXT_LENGTH);
    }
}
