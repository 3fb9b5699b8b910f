//! The list of games.

pub mod night;
pub mod panic;

pub use night::{Length, Mission, MyBox};

use crate::family::Person;
use crate::typed::Opened;
use crate::{Company, TableDetails, worded};

worded!(
    /// A game, as the home screen offers it. Its companion comes under the same title.
    Title { Night = "night", Panic = "panic" }
);

/// Any game that has just been put on the table.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyOpened {
    Night(Opened<night::NightGame>),
    Panic(Opened<panic::PanicGame>),
    NightCompanion(Opened<night::companion::NightCompanion>),
    PanicCompanion(Opened<panic::companion::PanicCompanion>),
}

impl AnyOpened {
    /// Adds what has travelled beside the released shape.
    pub fn complete(&mut self, people: &[Person], details: TableDetails) {
        match self {
            Self::Night(opened) => opened.complete(people, details),
            Self::Panic(opened) => opened.complete(people, details),
            Self::NightCompanion(opened) => opened.complete(people, details),
            Self::PanicCompanion(opened) => opened.complete(people, details),
        }
    }
}

/// Each game's own choices for a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub night: night::Options,
    pub panic: panic::Options,
}

impl Options {
    pub(crate) fn company(&self, title: Title) -> Company {
        match title {
            Title::Night => self.night.mode.company(),
            Title::Panic => panic::COMPANY,
        }
    }

    pub(crate) fn is_campaign(&self, title: Title) -> bool {
        match title {
            Title::Night => self.night.night.is_some(),
            Title::Panic => false,
        }
    }
}
