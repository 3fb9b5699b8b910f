//! Zoo Panic as a race or together, told in the race's terms as far as those go.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use zoo_rules::panic::coop;
pub use zoo_rules::panic::coop::{Dice, Outcome};

use super::{Die, Keeper, PanicChoices, Phase, Space};
use crate::Standing;

/// All that everyone can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// A team shares its one or two `keepers`, and one who rests is `retired`. It has no cars,
    /// trophies or `winners`, and [`Phase::Moving`] holds the first die that is left.
    pub zoo: super::Scene,
    /// `None` in a race.
    pub team: Option<Team>,
}

/// What only a game together has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    /// The two dice as they fell. One that a keeper has taken is `None`.
    pub dice: Dice,
    /// The keeper who is on the move, or who will be after the roll.
    pub keeper: usize,
    /// The length of the visitors' road, in steps.
    pub turns: u8,
    /// The visitors' steps to the gates. The turn under way counts, and so does a winning one.
    pub turns_left: u8,
    /// `None` until the game is over.
    pub outcome: Option<Outcome>,
}

impl Scene {
    /// The place in `keepers` of the one who moves now, or next.
    pub fn mover(&self) -> usize {
        self.team.map_or(self.zoo.seat.index(), |team| team.keeper)
    }
}

impl Deref for Scene {
    type Target = super::Scene;

    fn deref(&self) -> &super::Scene {
        &self.zoo
    }
}

impl From<super::Scene> for Scene {
    fn from(zoo: super::Scene) -> Self {
        Self { zoo, team: None }
    }
}

impl From<coop::Scene> for Scene {
    fn from(scene: coop::Scene) -> Self {
        let outcome = scene.outcome();
        let coop::Scene { seat, phase, dice, keepers, pens, turns, turns_left } = scene;
        let first = keepers.iter().position(|keeper| !keeper.resting).unwrap_or(0);
        let (phase, keeper) = match (phase, dice[0].or(dice[1])) {
            (coop::Phase::Over(_), _) => (Phase::Over, first),
            (coop::Phase::Moving(keeper), die) => {
                (die.map_or(Phase::Rolling, Phase::Moving), keeper)
            }
            (coop::Phase::Rolling, _) => (Phase::Rolling, first),
        };
        let piece = |coop::Keeper { at, carrying, resting }| Keeper {
            at,
            carrying,
            car: None,
            trophies: 0,
            retired: resting,
        };
        let (keepers, winners) = (keepers.into_iter().map(piece).collect(), Default::default());
        Self {
            zoo: super::Scene { seat, phase, keepers, cars: Vec::new(), pens, winners },
            team: Some(Team { dice, keeper, turns, turns_left, outcome }),
        }
    }
}

/// Something that everyone sees happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// A team has `Walked`, `Found` and `CameHome`, all of [`Scene::mover`], `TurnBegan` and `Ended`.
    Zoo(super::Event),
    RolledTwo([Die; 2]),
    /// The die that is left goes to [`Scene::mover`].
    DiePassed,
    /// This keeper has nothing left to fetch, and waits at the entrance.
    Rested(usize),
    VisitorsStepped,
}

impl From<super::Event> for Event {
    fn from(event: super::Event) -> Self {
        Self::Zoo(event)
    }
}

impl From<coop::Event> for Event {
    fn from(event: coop::Event) -> Self {
        use super::Event::{CameHome, Ended, Found, TurnBegan, Walked};
        match event {
            coop::Event::Rolled(dice) => Self::RolledTwo(dice),
            coop::Event::Walked { route, .. } => Walked(route).into(),
            coop::Event::Found { cage, animal, .. } => Found { cage, animal }.into(),
            coop::Event::CameHome { animal, brought, .. } => CameHome { animal, brought }.into(),
            coop::Event::Rested { keeper } => Self::Rested(keeper),
            coop::Event::DiePassed { .. } => Self::DiePassed,
            coop::Event::VisitorsStepped => Self::VisitorsStepped,
            coop::Event::TurnBegan(seat) => TurnBegan(seat).into(),
            coop::Event::Ended(_) => Ended.into(),
        }
    }
}

/// [`PanicChoices`], and which die each takes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RescueChoices {
    pub zoo: PanicChoices,
    /// For each of the `landings`, a place in [`Team::dice`]. Empty in a race.
    pub dice: Vec<usize>,
}

impl RescueChoices {
    /// The place in [`Team::dice`] of the die that a move to `space` takes.
    pub fn die_for(&self, space: Space) -> Option<usize> {
        self.dice.get(self.zoo.landings.iter().position(|landing| landing.space == space)?).copied()
    }
}

impl From<PanicChoices> for RescueChoices {
    fn from(zoo: PanicChoices) -> Self {
        Self { zoo, dice: Vec::new() }
    }
}

impl Deref for RescueChoices {
    type Target = PanicChoices;

    fn deref(&self) -> &PanicChoices {
        &self.zoo
    }
}

/// The board, and whether a team plays on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RescueStage {
    pub board: super::PanicStage,
    pub is_together: bool,
}

impl From<super::PanicStage> for RescueStage {
    fn from(board: super::PanicStage) -> Self {
        Self { board, is_together: false }
    }
}

impl Deref for RescueStage {
    type Target = super::PanicStage;

    fn deref(&self) -> &super::PanicStage {
        &self.board
    }
}

/// One morning of the journey (Z24).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Morning {
    /// The stray that gives it its name and picture.
    pub animal: String,
    pub zoo: super::Zoo,
    /// The animals whose cards are shuffled.
    pub strays: Vec<String>,
    pub keepers: u8,
    pub turns: u8,
    /// The turns to spare that two and three stars need.
    pub spare_for_stars: [u8; 2],
    pub standing: Standing,
}
