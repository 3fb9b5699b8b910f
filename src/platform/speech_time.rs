//! Reckons how long the narrator speaks, since the backend does not tell when a line ends.

/// A voice takes a moment to begin.
const LEAD_MS: f64 = 500.0;
/// About 160 words a minute.
const MS_PER_LETTER: f64 = 70.0;

/// The line being said and the one that waits, by when each ends.
#[derive(Clone, Copy, Default)]
pub struct SpeechTime {
    present_ends: f64,
    waiting_ends: f64,
}

impl SpeechTime {
    /// With one more line. Without `interrupt`, it takes the place of whatever was waiting.
    pub fn with(self, text: &str, interrupt: bool, now: f64) -> Self {
        let present_ends = match now {
            _ if interrupt => now,
            _ if now < self.present_ends => self.present_ends,
            _ => self.waiting_ends.max(now),
        };
        let lasts = LEAD_MS + MS_PER_LETTER * text.chars().count() as f64;
        Self { present_ends, waiting_ends: present_ends + lasts }
    }

    /// Until all has been said.
    pub fn millis_left(self, now: f64) -> f64 {
        (self.waiting_ends - now).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEN_LETTERS: &str = "Róka, gyí!";

    fn speaking() -> SpeechTime {
        SpeechTime::default().with(TEN_LETTERS, false, 1000.0)
    }

    #[test]
    fn a_line_lasts_by_its_letters_and_then_is_over() {
        assert_eq!(
            [1000.0, 2000.0, 9000.0].map(|now| speaking().millis_left(now)),
            [1200.0, 200.0, 0.0]
        );
    }

    #[test]
    fn only_one_line_waits_and_an_interruption_drops_both() {
        let two = speaking().with(TEN_LETTERS, false, 1000.0);
        assert_eq!(two.millis_left(1000.0), 2400.0);
        assert_eq!(two.with("", false, 1000.0).millis_left(1000.0), 1700.0);
        assert_eq!(two.with("", false, 3000.0).millis_left(3000.0), 900.0);
        assert_eq!(two.with("", true, 1000.0).millis_left(1000.0), 500.0);
    }
}
