//! The books of a game that is played with the cardboard box.
//!
//! These games know only what the players enter, and assume nothing about the printed pieces.

mod my_box;
pub mod night;
pub mod panic;

pub use my_box::MyBox;
