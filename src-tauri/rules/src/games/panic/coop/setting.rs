//! How much there is to do, by whom, and in what time.

use serde::Deserialize;

use super::Setup;
use crate::Seat;
use crate::panic::Zoo;

/// A game before it has players and a deal.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Setting {
    pub zoo: Zoo,
    /// The animals whose cards are shuffled. With `None`, all of them.
    pub strays: Option<Vec<String>>,
    pub keepers: u8,
    /// The visitors' steps to the gates.
    pub turns: u8,
}

impl Setting {
    /// The usual game in this zoo (Z18). The small zoo's is the default.
    pub fn standard(zoo: Zoo) -> Self {
        let (keepers, turns) = match zoo {
            Zoo::Full => (2, 60),
            Zoo::Small => (1, 30),
            Zoo::Lesson => (1, 12),
        };
        Self { zoo, strays: None, keepers, turns }
    }

    /// Deals the strays' cards. They go to `shuffle`, which is a deal code's, in alphabetical order.
    pub fn setup(&self, seats: u8, first: Seat, shuffle: impl FnOnce(&mut [String])) -> Setup {
        let components = self.zoo.graph();
        let all = || components.cages.keys().cloned().collect();
        let mut cages = self.strays.clone().unwrap_or_else(all);
        cages.sort();
        let mut cards = cages.clone();
        shuffle(&mut cards);
        let deal = cages.into_iter().zip(cards).collect();
        Setup { components, keepers: self.keepers, turns: self.turns, seats, first, deal }
    }
}

/// The guided first game: two animals have swapped pens, and one is at home after all.
pub fn lesson() -> Setup {
    let Setting { zoo, keepers, turns, .. } = Setting::standard(Zoo::Lesson);
    let deal = [("elephant", "lion"), ("giraffe", "giraffe"), ("lion", "elephant")];
    let deal = deal.map(|(cage, card)| (cage.to_owned(), card.to_owned())).into();
    Setup { components: zoo.graph(), keepers, turns, seats: 1, first: Seat(0), deal }
}
