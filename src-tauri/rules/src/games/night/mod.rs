//! Night at the Zoo: a memory race, or a co-operative game (N1–N30).

mod action;
mod board;
mod bot;
pub mod campaign;
mod collecting;
pub mod companion;
mod components;
mod friends;
mod game;
pub mod journey;
pub mod ledger;
mod my_box;
mod race;
mod scene;
mod setup;
mod storm;
mod treasure;
mod turn;

pub use action::{Action, Shift, Spin, Wish};
pub use board::{CELLS, Cell, Path, Place, Tile};
pub use bot::{Guide, Hint, NightBot, OutingBot};
pub use collecting::Collecting;
pub use components::{Components, ComponentsData, Map, PLACES, PlaceData};
pub use game::Night;
pub use my_box::MyBox;
pub use race::Race;
pub use scene::{Event, Outcome, Pawn, Phase, Scene, Sight};
pub use setup::{Mode, Setup};
pub use storm::{Gust, Storm};
pub use treasure::{Colour, Costs, Friend, Treasures};
pub(crate) use turn::steps_shown;
