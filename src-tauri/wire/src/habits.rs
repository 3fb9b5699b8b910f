//! What the app remembers for a family, so that next time takes fewer taps.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::player::Person;
use crate::{Face, GamePlan, Title};

/// Noted by the backend whenever a game is started.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    /// The name that release 1 kept for each face. Profiles are made from these.
    #[serde(skip)]
    pub names: BTreeMap<Face, String>,
    games: BTreeMap<Title, GameHabits>,
}

/// What is remembered of one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameHabits {
    /// Last time's choices. Guided games and the campaign leave them alone.
    pub last: Option<GamePlan>,
    /// The choices for the last level of the campaign.
    pub last_in_campaign: Option<GamePlan>,
    pub lesson_begun: bool,
}

/// Who the players of each game's last plan are, and of its last plan in the campaign.
pub type Lineups = BTreeMap<Title, [Vec<Person>; 2]>;

impl Habits {
    /// Remembers `plan` as the last of its kind.
    pub fn keep(&mut self, plan: GamePlan) {
        let game = self.of_mut(plan.title);
        let slot = if plan.is_campaign() { &mut game.last_in_campaign } else { &mut game.last };
        *slot = Some(plan);
    }

    /// Every plan that is remembered.
    pub fn plans(&self) -> impl Iterator<Item = &GamePlan> {
        self.games.values().flat_map(|game| game.last.iter().chain(&game.last_in_campaign))
    }

    /// The same, to be changed.
    pub fn plans_mut(&mut self) -> impl Iterator<Item = &mut GamePlan> {
        self.games
            .values_mut()
            .flat_map(|game| game.last.iter_mut().chain(&mut game.last_in_campaign))
    }

    /// What the released shape leaves out.
    pub fn lineups(&self) -> Lineups {
        let people = |plan: &Option<GamePlan>| {
            plan.iter().flat_map(|it| Person::all_of(&it.players)).collect()
        };
        let lineup = |game: &GameHabits| [&game.last, &game.last_in_campaign].map(people);
        self.games.iter().map(|(&title, game)| (title, lineup(game))).collect()
    }

    /// Puts that back.
    #[must_use]
    pub fn with_lineups(mut self, lineups: &Lineups) -> Self {
        for plan in self.plans_mut() {
            if let Some(lineup) = lineups.get(&plan.title) {
                Person::seat(&lineup[usize::from(plan.is_campaign())], &mut plan.players);
            }
        }
        self
    }

    /// What is remembered of the game `title`.
    pub fn of(&self, title: Title) -> &GameHabits {
        static NONE: GameHabits =
            GameHabits { last: None, last_in_campaign: None, lesson_begun: false };
        self.games.get(&title).unwrap_or(&NONE)
    }

    /// The same, to be changed.
    pub fn of_mut(&mut self, title: Title) -> &mut GameHabits {
        self.games.entry(title).or_default()
    }
}
