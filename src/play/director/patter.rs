//! Keeps the narrator from nagging.

use crate::play::cue::Prompt;

/// How often each line has come up in this game.
#[derive(Default)]
pub struct Patter(Vec<(String, u32)>);

impl Patter {
    /// What to say for `prompt` this time, if anything.
    pub fn line(&mut self, prompt: &Prompt) -> Option<String> {
        let words = match &prompt.again {
            None => Some(&prompt.words),
            Some(again) => match self.round(&prompt.words) {
                Some(round) => Some([&prompt.words, again][round % 2]),
                None => prompt.least.as_ref(),
            },
        };
        let clue = prompt.clue.as_ref().filter(|clue| self.round(clue).is_some());
        let said = Vec::from_iter(words.into_iter().chain(clue).map(String::as_str));
        (!said.is_empty()).then(|| said.join("\n"))
    }

    /// A line is said the first, second, fourth, eighth time and so on: its rounds, from 0.
    fn round(&mut self, words: &str) -> Option<usize> {
        let index = self.0.iter().position(|(known, _)| known == words).unwrap_or_else(|| {
            self.0.push((words.to_owned(), 0));
            self.0.len() - 1
        });
        let times = &mut self.0[index].1;
        *times += 1;
        times.is_power_of_two().then(|| times.ilog2() as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(prompt: &Prompt, times: usize) -> Vec<String> {
        let mut patter = Patter::default();
        (0..times).filter_map(|_| patter.line(prompt)).collect()
    }

    #[test]
    fn a_routine_line_varies_and_thins_out_but_a_question_is_always_asked() {
        let prompt = Prompt::new("hand", "Tap".into());
        assert_eq!(lines(&prompt, 101).len(), 101);
        let said = lines(&prompt.routine("Go".into()), 101);
        assert_eq!(said, ["Tap", "Go", "Tap", "Go", "Tap", "Go", "Tap"]);
    }

    #[test]
    fn the_name_is_still_said_when_the_rest_is_not() {
        let prompt = Prompt::new("hand", "Flip".into()).routine("Go".into());
        let prompt = Prompt { least: Some("Ann".into()), clue: Some("Swan".into()), ..prompt };
        assert_eq!(lines(&prompt, 5), ["Flip\nSwan", "Go\nSwan", "Ann", "Flip\nSwan", "Ann"]);
    }
}
