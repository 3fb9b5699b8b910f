//! Zoo Panic: a roll-and-move rescue (Z1–Z16).

mod action;
mod components;
mod game;
mod plan;
mod scene;
mod spots;
mod turn;
mod walks;

pub use action::{Action, Die};
pub use components::{Animal, Components, ComponentsData, Space};
pub use game::{Panic, Setup};
pub use plan::{Plan, Square, Zoo};
pub use scene::{Event, Keeper, Pen, Phase, Route, Scene, winners};
