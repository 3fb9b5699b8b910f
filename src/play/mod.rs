//! The game on the table: one frame, one queue of events and one set of prompts for every game.
//!
//! A game implements [`Script`], which is pure and feeds the director, and [`Presenter`], which
//! draws. Only the director and the thin layer that runs it are generic over the game.

mod bar;
pub mod companion;
mod controls;
mod cue;
mod director;
mod effect;
mod focus;
mod frame;
mod input;
mod layout;
mod page;
mod panel;
mod pause;
mod playback;
mod presenter;
mod ring;
pub mod rulebook;
mod runner;
mod screen;
mod script;
mod sheets;
mod show;
mod story;
mod story_page;

pub use controls::{Controls, GameControls};
pub use cue::{Cue, Prompt, Remark};
#[cfg(test)]
pub use director::{Message, rehearsal, suite};
pub use effect::Effect;
pub use input::{Input, Sheet};
pub use presenter::Presenter;
pub use ring::Shape;
pub use screen::{SettingsSlot, screen};
pub use script::{Effects, Moment, Script, next_step};
pub use show::{OwnTypes, Show};
pub use story::{PlayerCard, Story, verdict};
