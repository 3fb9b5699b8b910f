//! A saved game. This type is free to change: each format version has frozen types of its own, and
//! a migration to this one.

pub(crate) mod id;
mod v1;
mod v2;
mod versions;

use zoo_rules::{AnyRecord, AnySetup};
use zoo_wire::family::Who;
use zoo_wire::typed::Player;
use zoo_wire::{GameId, Seat, Seating, Side, worded};

pub use self::versions::LATEST_SAVE_VERSION;
use crate::games::Terms;
use crate::players;

/// One game. The position, the bots' memories and what can be undone all follow from replaying
/// `record`. It is read and written as JSON in the format of `docs/saves.md`.
#[derive(Clone, Debug, PartialEq)]
pub struct AnySave {
    /// Up to 64 of `a`–`z`, `0`–`9` and `-`, so it is safe as a file's name.
    pub id: GameId,
    /// What the family has called the game. Empty at first.
    pub name: String,
    /// The last action's time, in seconds since 1970.
    pub played_at: u64,
    pub(crate) players: Vec<Player>,
    pub(crate) seating: Seating,
    /// The side that the board was laid out for. It is noted when somebody first moves.
    pub(crate) board_side: Option<Side>,
    /// For the bots' whims, and unrelated to the deal.
    pub(crate) bot_seed: u32,
    pub(crate) dealt: Dealt,
    /// The code that gives the deal.
    pub(crate) code: Option<String>,
    /// The missions, or the companion's set-up, are still to be read.
    pub(crate) briefing: bool,
    /// The guided game's script has not been skipped.
    pub(crate) guided: bool,
    /// How many actions there were when a player last watched what they had missed.
    pub(crate) watched_at: Option<usize>,
    /// How many actions came from elsewhere: they earn nobody anything.
    pub(crate) inherited: usize,
    /// When it was last renamed, or 0.
    pub(crate) named_at: u64,
    /// The id that it had before it went another way.
    pub(crate) origin: Option<GameId>,
    /// Rolls that were shown and then taken back. The last of them comes next.
    pub(crate) shown: Vec<String>,
    pub(crate) terms: Terms,
    /// The components, the deal and every action.
    pub record: AnyRecord,
}

worded!(
    /// Where the deal came from. A code, typed in or the day's, earns no stars.
    Dealt { Shuffled = "shuffled", Code = "code", Lesson = "lesson" }
);

/// How one copy of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    /// The other has these actions, and more.
    Behind,
    Ahead,
    /// Another set-up, or the play went another way.
    Apart,
}

impl AnySave {
    /// A save for a record that came without one.
    fn around(id: GameId, seats: u8, seating: Seating, terms: Terms, record: AnyRecord) -> Self {
        Self {
            id,
            name: String::new(),
            played_at: 0,
            players: players::unnamed(seats.into()),
            seating,
            board_side: None,
            bot_seed: 0,
            dealt: Dealt::Shuffled,
            code: None,
            briefing: true,
            guided: false,
            watched_at: None,
            inherited: record.actions.len(),
            named_at: 0,
            origin: None,
            shown: Vec::new(),
            terms,
            record,
        }
    }

    /// Whether it is one of release 1's kinds of game, and so fits the released shapes.
    pub fn is_released(&self) -> bool {
        matches!(self.record.setup, AnySetup::Released(_))
    }

    /// This save against `other`, by set-up and actions alone.
    pub fn compare(&self, other: &Self) -> Kinship {
        let (own, others) = (&self.record.actions, &other.record.actions);
        if self.record.setup != other.record.setup {
            return Kinship::Apart;
        }
        match (others.starts_with(own), own.starts_with(others)) {
            (true, true) => Kinship::Same,
            (true, false) => Kinship::Behind,
            (false, true) => Kinship::Ahead,
            (false, false) => Kinship::Apart,
        }
    }

    /// This game under a new id, for a copy that went another way. The same copy gets the same id.
    #[must_use]
    pub fn forked(&self) -> Self {
        let id = id::derived(&(&self.id, &self.record.actions));
        Self { id, origin: Some(self.origin().clone()), ..self.clone() }
    }

    /// The same for every copy of one game, whichever way each went.
    pub fn origin(&self) -> &GameId {
        self.origin.as_ref().unwrap_or(&self.id)
    }

    /// As they sat down.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Says anew who gets what each person earns.
    pub fn reassign(&mut self, who: impl Fn(&Player) -> Who) {
        for seat in 0..self.players.len() {
            let who = who(&self.players[seat]);
            // Nobody sits in two seats.
            let is_seated = self.players[..seat].iter().any(|other| other.who == who);
            self.players[seat].who = if is_seated { Who::Guest } else { who };
        }
    }

    /// What has been played so far was not played here, and earns nothing.
    pub fn mark_as_played_elsewhere(&mut self) {
        self.inherited = self.record.actions.len();
    }

    /// Whether it was dealt on this device, or has been played on here.
    pub fn was_played_here(&self) -> bool {
        self.inherited < self.record.actions.len().max(1)
    }

    /// Puts this copy in the place of an earlier one, whose id and people it takes.
    pub fn follow_on(&mut self, earlier: &Self) {
        let mut named = earlier.clone();
        named.take_later_name(self);
        (self.name, self.named_at) = (named.name, named.named_at);
        (self.id, self.origin) = (earlier.id.clone(), earlier.origin.clone());
        let is_same = |(own, other): (&Player, &Player)| own.bot == other.bot;
        if self.players.iter().zip(&earlier.players).all(is_same) {
            self.players.clone_from(&earlier.players);
            self.board_side = earlier.board_side;
        }
    }

    /// Takes another copy's name, if that was given later or this has never had one.
    pub fn take_later_name(&mut self, other: &Self) -> bool {
        let rank = |save: &Self| (save.named_at, !save.name.is_empty());
        let is_later = rank(other) > rank(self);
        if is_later {
            (self.name, self.named_at) = (other.name.clone(), other.named_at);
        }
        is_later
    }

    pub(crate) fn is_bot(&self, seat: Seat) -> bool {
        self.players[seat.index()].bot.is_some()
    }
}
