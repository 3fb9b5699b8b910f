//! What is chosen for a new game.

use serde::{Deserialize, Serialize};

use crate::player::Player;
use crate::{Company, Options, Seat, Title, worded};

worded!(
    /// How the device is used.
    Seating { Pass = "pass", Table = "table", Companion = "companion" }
);

/// A day in the players' own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

/// Where the deal comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deal {
    Shuffled,
    /// The guided game, for the plan's first person. The table picks all else.
    Lesson,
    /// The code decides the game and its kind, whatever the plan says.
    Code(String),
    /// The day's deal for the plan's game and its kind.
    Tonight(Date),
}

/// Every choice for a new game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GamePlan {
    pub title: Title,
    pub seating: Seating,
    pub players: Vec<Player>,
    pub first: Seat,
    pub deal: Deal,
    /// Those of the other games too, since a code can turn this into a plan for one of them.
    pub options: Options,
}

impl GamePlan {
    /// The first time's choices, still without players.
    pub fn new(title: Title) -> Self {
        let (seating, deal, options) = (Seating::Pass, Deal::Shuffled, Options::default());
        Self { title, seating, players: Vec::new(), first: Seat(0), deal, options }
    }

    /// Who can play what is chosen.
    pub fn company(&self) -> Company {
        self.options.company(self.title)
    }

    /// Round a table, puts the seats in clockwise order (Z4). Seat 0, and who begins, stay the same.
    pub fn seat_clockwise(&mut self) {
        let Some(start) = self.players.first().map(|player| player.side) else { return };
        if self.seating == Seating::Pass {
            return;
        }
        let mut seats = Vec::from_iter((0..).map(Seat).zip(std::mem::take(&mut self.players)));
        seats.sort_by_key(|(_, player)| player.side.quarters_from(start));
        let first = seats.iter().position(|(seat, _)| *seat == self.first);
        self.first = first.map_or(self.first, |first| Seat(first as u8));
        self.players = seats.into_iter().map(|(_, player)| player).collect();
        Player::number_twins(&mut self.players);
    }

    /// Whether this is a level of the game's campaign, and not a free game.
    pub fn is_campaign(&self) -> bool {
        self.options.is_campaign(self.title)
    }
}
