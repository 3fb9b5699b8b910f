//! What is chosen for a new game.

use serde::{Deserialize, Serialize};

use crate::player::Player;
use crate::{Aid, Company, MAX_SEATS, Options, Quest, Seat, Title, worded};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamePlan {
    pub title: Title,
    pub seating: Seating,
    pub players: Vec<Player>,
    pub first: Seat,
    pub deal: Deal,
    /// It decides the kind of game, the maps and the pieces, whatever the options say.
    pub quest: Option<Quest>,
    /// The help on a quest. Without it, they get [what suits them](crate::Journey::aid).
    pub aid: Option<Aid>,
    /// Those of the other games too, since a code can turn this into a plan for one of them.
    pub options: Options,
}

impl GamePlan {
    /// The first time's choices, still without players.
    pub fn new(title: Title) -> Self {
        let (seating, deal, options) = (Seating::Pass, Deal::Shuffled, Options::default());
        let (players, first) = (Vec::new(), Seat(0));
        Self { title, seating, players, first, deal, quest: None, aid: None, options }
    }

    /// Who can play what is chosen.
    pub fn company(&self) -> Company {
        match self.quest {
            Some(_) => Company { seats: 1..=MAX_SEATS, is_coop: true },
            None => self.options.company(self.title, self.seating == Seating::Companion),
        }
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

    /// Lets the next seat begin.
    pub fn pass_the_start_on(&mut self) {
        self.first = Seat(((self.first.index() + 1) % self.players.len().max(1)) as u8);
    }

    /// Whether this is a quest or a level of the campaign, and not a free game.
    pub fn is_campaign(&self) -> bool {
        self.quest.is_some() || self.options.is_campaign(self.title)
    }
}
