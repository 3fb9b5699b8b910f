//! The books of Zoo Panic: turns, the die, cars, trophies and finished keepers.
//!
//! Saved games replay by these rules, so they never change. The [ledger](super::ledger) adds to them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::require;
use crate::panic::{Die, winners};
use crate::{Audience, Game, Invalid, PerSeat, Refusal, Seat, Seats, UnknownAction, text};

/// Z1.
pub const TROPHIES: u8 = 22;
pub(super) const CARS: usize = 2;

/// The books before the first entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seats: u8,
    pub first: Seat,
    /// The players roll the die from the box.
    pub own_die: bool,
}

/// One thing that the players enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Roll(Die),
    /// The keeper has taken a car, or parked it.
    Car,
    Trophy,
    Finish(Seat),
    End,
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(die) => write!(f, "roll {}", die.pips()),
            Self::Car => f.write_str("car"),
            Self::Trophy => f.write_str("trophy"),
            Self::Finish(seat) => write!(f, "finish {}", seat.0),
            Self::End => f.write_str("end"),
        }
    }
}

impl FromStr for Entry {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        Ok(match text::words(text)[..] {
            ["roll", pips] => Self::Roll(pips.parse()?),
            ["car"] => Self::Car,
            ["trophy"] => Self::Trophy,
            ["finish", seat] => Self::Finish(Seat(text::number(seat)?)),
            ["end"] => Self::End,
            _ => return Err(UnknownAction),
        })
    }
}

/// What an entry leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Entered(Entry),
    TurnBegan(Seat),
    Ended,
}

/// What the books hold of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keeper {
    pub trophies: u8,
    pub driving: bool,
    pub retired: bool,
}

/// All that the books show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub seat: Seat,
    pub die: Option<Die>,
    /// What a keeper who began this turn with a car may move instead (Z12).
    pub double: Option<u8>,
    pub keepers: PerSeat<Keeper>,
    pub trophies_left: u8,
    /// Empty until the game is over.
    pub winners: PerSeat<Seat>,
}

/// The books of a cardboard game. They are kept through [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Books {
    pub(super) seats: Seats,
    own_die: bool,
    pub(super) scene: Scene,
    pub(super) trophy_this_turn: bool,
}

impl Books {
    pub(super) fn keeper(&self) -> Keeper {
        self.scene.keepers[self.scene.seat.index()]
    }

    /// Whether `entry` can be true now.
    ///
    /// # Errors
    ///
    /// Why not.
    pub fn check(&self, entry: Entry) -> Result<(), Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        let keepers = &self.scene.keepers;
        let has_moved = self.own_die || self.scene.die.is_some();
        let plays = !self.keeper().retired;
        let possible = match entry {
            Entry::Roll(_) => !has_moved,
            Entry::Car => {
                let drivers = keepers.iter().filter(|keeper| keeper.driving).count();
                has_moved && plays && (self.keeper().driving || drivers < CARS)
            }
            // A turn has one landing, so one trophy.
            Entry::Trophy => has_moved && plays && !self.trophy_this_turn,
            // While a trophy is left, somebody still carries its animal (Z14).
            Entry::Finish(seat) => {
                keepers.get(seat.index()).is_some_and(|keeper| !keeper.retired)
                    && keepers.iter().filter(|keeper| !keeper.retired).count() > 1
            }
            Entry::End => has_moved || !plays,
        };
        require(possible, Refusal::NotNow)
    }

    pub(super) fn award_trophy(&mut self) {
        self.scene.keepers[self.scene.seat.index()].trophies += 1;
        self.scene.trophies_left -= 1;
        self.trophy_this_turn = true;
    }

    fn pass_on(&mut self) {
        let playing = |seat: &Seat| !self.scene.keepers[seat.index()].retired;
        self.scene.seat =
            self.seats.after(self.scene.seat).find(playing).unwrap_or(self.scene.seat);
        self.scene.die = None;
        self.scene.double = None;
        self.trophy_this_turn = false;
    }
}

impl Game for Books {
    type Setup = Setup;
    type Action = Entry;
    type Event = Event;
    type Scene = Scene;

    fn start(setup: &Setup) -> Result<Self, Invalid> {
        let seats = Seats::new(setup.seats, setup.first, super::COMPANY.seats)?;
        let scene = Scene {
            seat: setup.first,
            die: None,
            double: None,
            keepers: seats.all().map(|_| Keeper::default()).collect(),
            trophies_left: TROPHIES,
            winners: PerSeat::new(),
        };
        Ok(Self { seats, own_die: setup.own_die, scene, trophy_this_turn: false })
    }

    fn seat(&self) -> Seat {
        self.scene.seat
    }

    fn is_over(&self) -> bool {
        self.scene.trophies_left == 0
    }

    fn scene(&self) -> Scene {
        self.scene.clone()
    }

    fn list_legal(&self, legal: &mut Vec<Entry>) {
        let entries = (Die::ALL.map(Entry::Roll).into_iter())
            .chain(self.seats.all().map(Entry::Finish))
            .chain([Entry::Car, Entry::Trophy, Entry::End]);
        legal.extend(entries.filter(|&entry| self.check(entry).is_ok()));
    }

    fn apply(&mut self, entry: Entry, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        self.check(entry)?;
        let seat = self.scene.seat.index();
        match entry {
            Entry::Roll(die) => {
                self.scene.die = Some(die);
                self.scene.double = self.keeper().driving.then(|| 2 * die.pips());
            }
            Entry::Car => self.scene.keepers[seat].driving ^= true,
            Entry::Trophy => self.award_trophy(),
            Entry::Finish(finished) => {
                let keeper = &mut self.scene.keepers[finished.index()];
                *keeper = Keeper { retired: true, driving: false, ..*keeper };
            }
            Entry::End => {}
        }
        audience.hear(self, || Event::Entered(entry));
        if self.is_over() {
            self.scene.winners = winners(self.scene.keepers.iter().map(|keeper| keeper.trophies));
            audience.hear(self, || Event::Ended);
        } else if entry == Entry::End {
            self.pass_on();
            audience.hear(self, || Event::TurnBegan(self.scene.seat));
        }
        Ok(())
    }
}
