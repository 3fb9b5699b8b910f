//! Zoo Panic on screen.

mod board;
mod calls;
mod companion;
mod cues;
mod escape;
mod grid;
mod grounds;
mod menus;
mod mornings;
mod music;
mod natures;
mod panel;
mod pieces;
mod presenter;
mod rulebook;
mod script;
mod show;
mod sounds;
mod story;
mod team;
#[cfg(test)]
mod tests;

pub use menus::Menus;
pub use music::MUSIC;
