//! The books of Night at the Zoo: turns, the storm, backpacks, arrivals and the sunrise.
//!
//! Saved games replay by these rules, so they never change. The [ledger](super::ledger) adds to them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::MyBox;
use crate::game::require;
use crate::night::{Colour, Friend, Gust, Mode, Outcome, Race, Shift, Storm, Tile, Treasures};
use crate::{Audience, Game, Invalid, PerSeat, Refusal, Seat, Seats, UnknownAction, text};

/// The books before the first entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub components: MyBox,
    pub mode: Mode,
    pub seats: u8,
    pub first: Seat,
    pub keep_backpacks: bool,
}

/// One thing that the players enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Gust(Gust),
    Take(Colour),
    /// The Owl, the Toad, or the Dragon's swap in Beginner.
    Ask(Friend),
    Dragon(Shift),
    Arrive,
    End,
    /// The board has been turned.
    Rotate,
    Stop,
}

impl Entry {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (Gust::ALL.map(Self::Gust).into_iter())
            .chain(Colour::ALL.map(Self::Take))
            .chain(Friend::ALL.map(Self::Ask))
            .chain(Shift::ALL.map(Self::Dragon))
            .chain([Self::Arrive, Self::End, Self::Rotate, Self::Stop])
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gust(gust) => write!(f, "storm {gust}"),
            Self::Take(colour) => write!(f, "take {colour}"),
            Self::Ask(friend) => write!(f, "{friend}"),
            Self::Dragon(shift) => write!(f, "dragon {shift}"),
            Self::Arrive => f.write_str("arrive"),
            Self::End => f.write_str("end"),
            Self::Rotate => f.write_str("rotate"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl FromStr for Entry {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let tidy = text::words(text).join(" ");
        Self::all().find(|entry| entry.to_string() == tidy).ok_or(UnknownAction)
    }
}

/// What an entry leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Entered(Entry),
    Arrived { place: u8 },
    StormBroke,
    TurnBegan(Seat),
    Ended(Outcome),
}

/// All that the books show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub seat: Seat,
    pub storm: Storm,
    /// The turn has ended at the top of the dial, and waits for the board to be turned.
    pub rotating: bool,
    pub backpacks: PerSeat<Treasures>,
    pub places: PerSeat<Option<u8>>,
    /// In co-op, the turns until sunrise, this one included.
    pub turns_left: Option<u8>,
    pub outcome: Option<Outcome>,
}

/// The books of a cardboard game. They are kept through [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Books {
    pub(super) setup: Setup,
    pub(super) race: Race,
    pub(super) scene: Scene,
    pub(super) this_turn: Vec<Entry>,
}

impl Books {
    fn count(&self, kind: impl Fn(Entry) -> bool) -> usize {
        self.this_turn.iter().filter(|&&entry| kind(entry)).count()
    }

    pub(super) fn backpack(&self) -> Treasures {
        self.scene.backpacks[self.race.pawn_of(self.scene.seat)]
    }

    pub(super) fn set_backpack(&mut self, backpack: Treasures) {
        self.scene.backpacks[self.race.pawn_of(self.scene.seat)] = backpack;
    }

    /// Whether `entry` can follow the entries before it.
    ///
    /// # Errors
    ///
    /// Why not.
    pub fn check(&self, entry: Entry) -> Result<(), Refusal> {
        let Setup { components, mode, keep_backpacks, .. } = &self.setup;
        require(!self.is_over(), Refusal::GameOver)?;
        require(self.scene.rotating == (entry == Entry::Rotate), Refusal::NotNow)?;
        match entry {
            Entry::Gust(gust) => {
                require(mode.has_storm(), Refusal::NotInThisMode)?;
                require(!self.scene.storm.is_at_top(), Refusal::DialAtItsEnd)?;
                // Two flipped tiles are one pair of blizzard marks, or storm tiles, never both.
                let storm_tiles =
                    mode.extra_tiles().into_iter().filter(|&tile| tile == Tile::Storm);
                let most = if gust == Gust::Blizzard { 1 } else { storm_tiles.count() };
                let gusts = self.count(|made| matches!(made, Entry::Gust(_)));
                require(gusts < most && gusts == self.count(|made| made == entry), Refusal::NotNow)
            }
            Entry::Take(_) => {
                require(*keep_backpacks, Refusal::NotInThisMode)?;
                require(
                    self.count(|made| matches!(made, Entry::Take(_))) < 2,
                    Refusal::NotOnOffer,
                )?;
                self.backpack().check_room(components.backpack)
            }
            Entry::Ask(friend) => {
                require(friend != Friend::Dragon || !mode.has_storm(), Refusal::NotInThisMode)?;
                self.check_friend(friend)
            }
            Entry::Dragon(shift) => {
                require(mode.has_storm(), Refusal::NotInThisMode)?;
                self.check_friend(Friend::Dragon)?;
                self.scene.storm.shifted(shift).map(drop)
            }
            Entry::Arrive => require(!self.race.has_arrived(self.scene.seat), Refusal::NotNow),
            Entry::End | Entry::Rotate => Ok(()),
            Entry::Stop => {
                require(self.race.may_stop(), Refusal::RaceStillOpen)?;
                require(self.this_turn.is_empty(), Refusal::NotNow)
            }
        }
    }

    fn check_friend(&self, friend: Friend) -> Result<(), Refusal> {
        let asked = self.count(|made| matches!(made, Entry::Ask(_) | Entry::Dragon(_)));
        require(asked == 0, Refusal::OneFriendATurn)?;
        if self.setup.keep_backpacks {
            self.backpack().check_pays(self.setup.components.costs.of(friend))?;
        }
        Ok(())
    }

    fn pay(&mut self, friend: Friend) {
        self.set_backpack(self.backpack().without(self.setup.components.costs.of(friend)));
    }

    fn arrive(&mut self, audience: &mut impl Audience<Self>) {
        let place = self.race.arrive(self.scene.seat);
        self.scene.places = self.race.places().iter().copied().collect();
        audience.hear(self, || Event::Arrived { place });
        if self.race.all_have_arrived() {
            self.finish(self.setup.mode.outcome_when_all_arrive(), audience);
        }
    }

    fn complete_turn(&mut self, audience: &mut impl Audience<Self>) {
        self.this_turn.clear();
        self.scene.turns_left = self.scene.turns_left.map(|turns| turns - 1);
        if self.scene.turns_left == Some(0) {
            return self.finish(Outcome::Lost, audience);
        }
        self.scene.seat = self.race.pass_on(self.scene.seat);
        audience.hear(self, || Event::TurnBegan(self.scene.seat));
    }

    pub(super) fn finish(&mut self, outcome: Outcome, audience: &mut impl Audience<Self>) {
        self.scene.outcome = Some(outcome);
        audience.hear(self, || Event::Ended(outcome));
    }
}

impl Game for Books {
    type Setup = Setup;
    type Action = Entry;
    type Event = Event;
    type Scene = Scene;

    fn start(setup: &Setup) -> Result<Self, Invalid> {
        setup.components.check()?;
        let seats = Seats::new(setup.seats, setup.first, setup.mode.seats())?;
        let race = Race::new(seats, setup.mode.pawns(seats.count()));
        let scene = Scene {
            seat: setup.first,
            storm: Storm::calm(setup.components.storm_top),
            rotating: false,
            backpacks: race.places().iter().map(|_| Treasures::default()).collect(),
            places: race.places().iter().copied().collect(),
            turns_left: setup.mode.is_coop().then(|| setup.components.beast_cells - 1),
            outcome: None,
        };
        Ok(Self { setup: setup.clone(), race, scene, this_turn: Vec::new() })
    }

    fn seat(&self) -> Seat {
        self.scene.seat
    }

    fn is_over(&self) -> bool {
        self.scene.outcome.is_some()
    }

    fn scene(&self) -> Scene {
        self.scene.clone()
    }

    fn list_legal(&self, legal: &mut Vec<Entry>) {
        legal.extend(Entry::all().filter(|&entry| self.check(entry).is_ok()));
    }

    fn apply(&mut self, entry: Entry, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        self.check(entry)?;
        match entry {
            Entry::Gust(_) => self.scene.storm.raise(),
            Entry::Take(colour) => self.set_backpack(self.backpack().with(colour)),
            Entry::Ask(friend) => self.pay(friend),
            Entry::Dragon(shift) => {
                self.scene.storm = self.scene.storm.shifted(shift)?;
                self.pay(Friend::Dragon);
            }
            Entry::End => self.scene.rotating = self.scene.storm.is_at_top(),
            Entry::Rotate => {
                self.scene.rotating = false;
                self.scene.storm.reset();
            }
            Entry::Arrive | Entry::Stop => {}
        }
        self.this_turn.push(entry);
        audience.hear(self, || Event::Entered(entry));
        match entry {
            Entry::Arrive => self.arrive(audience),
            Entry::End if self.scene.rotating => audience.hear(self, || Event::StormBroke),
            Entry::End | Entry::Rotate => self.complete_turn(audience),
            Entry::Stop => self.finish(Outcome::Finished, audience),
            _ => {}
        }
        Ok(())
    }
}
