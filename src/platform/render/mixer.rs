//! Adds up a recipe's notes, a short stretch at a time.

use super::recipe::Recipe;
use super::sounding::{SAMPLES_PER_MS, Sounding};

const STRETCH_MS: usize = 10;

/// Yields a recipe's samples in order. They are the same every time.
pub struct Mixer {
    recipe: &'static Recipe,
    at_ms: usize,
    sounding: Vec<Sounding>,
}

impl Mixer {
    /// At the start of `recipe`.
    pub fn new(recipe: &'static Recipe) -> Self {
        Self { recipe, at_ms: 0, sounding: Vec::new() }
    }

    /// How many samples there are in all.
    pub fn length(&self) -> usize {
        usize::from(self.recipe.lasts_ms) * SAMPLES_PER_MS
    }
}

impl Iterator for Mixer {
    type Item = Vec<f32>;

    fn next(&mut self) -> Option<Vec<f32>> {
        let stretch = self.at_ms..(self.at_ms + STRETCH_MS).min(self.recipe.lasts_ms.into());
        if stretch.is_empty() {
            return None;
        }
        for part in self.recipe.parts {
            for note in part.notes {
                if stretch.contains(&note.at_ms.into()) {
                    self.sounding.push(Sounding::new(part, note));
                }
            }
        }
        let mut samples = vec![0.0; stretch.len() * SAMPLES_PER_MS];
        self.sounding.retain_mut(|note| note.add_to(&mut samples, stretch.start));
        self.at_ms = stretch.end;
        Some(samples)
    }
}
