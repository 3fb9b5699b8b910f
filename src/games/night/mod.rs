//! Night at the Zoo on screen.

mod actions;
mod aid;
mod board;
mod calls;
mod campaign;
mod ceremony;
mod companion;
mod covers;
mod cues;
mod finale;
mod frame;
mod map;
mod menus;
mod music;
mod my_box;
mod natures;
mod news;
mod owl;
mod pieces;
mod presenter;
mod prompt;
mod race;
mod rulebook;
mod script;
mod setup;
mod show;
mod sounds;
mod state;
mod stop;
mod story;
#[cfg(test)]
mod tests;
mod tiles;
mod tips;
mod visitors;

pub use menus::Menus;
pub use music::MUSIC;
