//! The game on the table: one frame, one queue of events and one set of prompts for every game.

mod bar;
mod cue;
mod director;
mod film;
mod focus;
mod game;
mod layout;
mod panel;
mod ring;
mod screen;
mod show;
mod story;

pub use cue::{Cue, Prompt};
pub use game::{Game, Shape};
pub use screen::PlayScreen;
pub use show::{Asking, Film, Play, Show};
pub use story::{Card, Story, verdict};
