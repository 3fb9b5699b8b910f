//! Zoo Panic.

mod choices;
pub mod companion;
pub mod rescue;
mod stage;

use serde::{Deserialize, Serialize};
pub use zoo_rules::panic::coop::COMPANY as TEAM;
pub use zoo_rules::panic::{
    Animal, COMPANY, Die, Event, Keeper, Pen, Phase, Route, Scene, Space, Square, Zoo,
};

pub use self::choices::{Landing, Lead, PanicChoices};
pub use self::stage::{Ground, PanicStage, PenLook, SpaceLook};
use crate::typed::GameTypes;
use crate::{Seat, Title};

/// The animals that have a picture and a name.
// A constant of our own: cargo-semver-checks cannot follow a re-export from another crate.
pub const ANIMALS: [&str; 22] = zoo_rules::panic::ANIMALS;

/// Any game on the app's own board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanicGame;

impl GameTypes for PanicGame {
    const TITLE: Title = Title::Panic;

    type Stage = rescue::RescueStage;
    type Scene = rescue::Scene;
    type Event = rescue::Event;
    type Choices = rescue::RescueChoices;
    type Desk = ();
    type Outcome = Rolls;
    type Revealed = Cards;
    type Summary = Summary;

    fn seat(scene: &rescue::Scene) -> Seat {
        scene.seat
    }
}

/// A [`PanicGame`] that is a race, as the backend tells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanicRace;

impl GameTypes for PanicRace {
    const TITLE: Title = Title::Panic;

    type Stage = PanicStage;
    type Scene = Scene;
    type Event = Event;
    type Choices = PanicChoices;
    type Desk = ();
    type Outcome = Rolls;
    type Revealed = Cards;
    type Summary = Summary;

    fn seat(scene: &Scene) -> Seat {
        scene.seat
    }
}

/// What is chosen for a new game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub zoo: Zoo,
    /// Z16.
    pub quick: bool,
    /// The companion leaves the rolling to the die from the box.
    pub own_die: bool,
    /// Z17. It has no quick game, and no companion.
    pub together: bool,
}

impl Options {
    /// About how many turns a game takes in all, for any number of players (`docs/balance.md`).
    pub fn usual_turns(&self) -> u32 {
        match (self.zoo, self.quick) {
            (zoo, _) if self.together => {
                zoo_rules::panic::coop::Setting::standard(zoo).turns.into()
            }
            (Zoo::Full, false) => 120,
            (Zoo::Full, true) => 60,
            (Zoo::Small | Zoo::Lesson, false) => 48,
            (Zoo::Small | Zoo::Lesson, true) => 24,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { zoo: Zoo::Full, quick: false, own_die: false, together: false }
    }
}

/// How often the app's die showed 1 to 6. `None` if the players rolled their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rolls(pub Option<[u32; 6]>);

/// The face-down card in each pen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cards(pub Vec<Option<Animal>>);

/// What kind of game a saved one is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// `None` for a board that is not one of ours.
    pub zoo: Option<Zoo>,
}
