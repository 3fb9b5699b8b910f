//! The [books](super::companion) with a referee. Each refusal has its rule, an animal can be named,
//! and any count can be put right. Plain entries give what they give in the books.

mod entry;
mod referee;

use std::collections::BTreeMap;

pub use self::entry::{Correction, Entry, Mark};
pub use self::referee::{Claim, Objection};
use super::companion::{self, Books, Event, Scene, Setup, TROPHIES};
use super::{ANIMALS, Die, winners};
use crate::game::require;
use crate::recent::{Line, Recent};
use crate::rota::Rota;
use crate::{Audience, Game, Invalid, PerSeat, Refusal, Seat};

/// As far back as the list of entries can go.
const ROLLS_KEPT: usize = 20;

/// The books of a cardboard game, as the app keeps them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    books: Books,
    named: Vec<u8>,
    /// The last of `named` is this turn's, and can still be changed.
    has_named: bool,
    began_driving: bool,
    rota: Rota,
    /// By turn. A roll belongs to its turn, however often that is given back.
    rolls: BTreeMap<usize, Die>,
    /// The turn in which each keeper last took a car.
    took_car: PerSeat<Option<usize>>,
    /// Whose car went when they finished.
    finished_driving: PerSeat<bool>,
    recent: Recent<Mark>,
}

impl Ledger {
    /// What judges a plain entry.
    pub fn books(&self) -> &Books {
        &self.books
    }

    /// The latest entries, oldest first.
    pub fn recent(&self) -> Vec<Line<Mark>> {
        self.recent.lines()
    }

    /// Those of [`ANIMALS`] that the players have said are home, in that order.
    pub fn named(&self) -> &[u8] {
        &self.named
    }

    /// The animals that this turn's trophy could have been for.
    pub fn nameable(&self) -> Vec<u8> {
        let is_open = self.books.trophy_this_turn && !self.is_over();
        (0..ANIMALS.len() as u8).filter(|it| is_open && !self.named.contains(it)).collect()
    }

    /// Whether the keeper has had a car since before this turn, and has still to move (Z12).
    pub fn may_double(&self) -> bool {
        self.began_driving && self.books.keeper().driving && !self.books.trophy_this_turn
    }

    /// Who has more trophies than anybody else can still reach.
    pub fn uncatchable(&self) -> Option<Seat> {
        let Scene { keepers, trophies_left, .. } = &self.books.scene;
        let at_most = |seat: Seat| {
            let keeper = keepers[seat.index()];
            let is_out = keeper.retired && (seat != self.seat() || self.books.trophy_this_turn);
            keeper.trophies + if is_out { 0 } else { *trophies_left }
        };
        let seats = || self.books.seats.all();
        seats().find(|&leader| {
            seats().all(|it| it == leader || at_most(it) < keepers[leader.index()].trophies)
        })
    }

    /// What to record for `entry`: the plain form, which release 1 can replay, if that will do.
    pub fn plainest(&self, entry: Entry) -> Entry {
        let trophy = companion::Entry::Trophy;
        let is_plain = entry == Entry::LateTrophy && self.books.check(trophy).is_ok();
        if is_plain { Entry::Plain(trophy) } else { entry }
    }

    fn begin_turn(&mut self) {
        let (turn, took_car) = (self.rota.now(), self.took_car[self.seat().index()]);
        self.has_named = false;
        self.began_driving = self.books.keeper().driving && took_car != Some(turn);
        self.books.scene.die = self.rolls.get(&turn).copied();
        self.show_double();
    }

    fn show_double(&mut self) {
        let die = self.books.scene.die.filter(|_| self.began_driving);
        self.books.scene.double = die.map(|die| 2 * die.pips());
    }

    /// What the books forget, and a correction may need.
    fn remember(&mut self, mark: Mark, before: &Scene) {
        let turn = self.rota.now();
        match mark {
            Mark::Rolled(die) => {
                self.rolls.retain(|&earlier, _| earlier + ROLLS_KEPT > turn);
                self.rolls.insert(turn, die);
            }
            Mark::TookCar => self.took_car[before.seat.index()] = Some(turn),
            Mark::Finished(seat) | Mark::Set(Correction::Finished(seat, true)) => {
                self.finished_driving[seat.index()] = before.keepers[seat.index()].driving;
            }
            _ => {}
        }
    }

    fn enter(&mut self, entry: Entry, told: &mut Vec<(Scene, Event)>) -> Result<Mark, Refusal> {
        let mut listen = |books: &Books, event| told.push((books.scene(), event));
        require(!self.is_over(), Refusal::GameOver)?;
        let mark = match entry {
            Entry::Plain(entry) => {
                self.books.apply(entry, &mut listen)?;
                return Ok(match entry {
                    companion::Entry::Roll(die) => Mark::Rolled(die),
                    companion::Entry::Car if self.books.keeper().driving => Mark::TookCar,
                    companion::Entry::Car => Mark::Parked,
                    companion::Entry::Trophy => Mark::Trophy,
                    companion::Entry::Finish(seat) => Mark::Finished(seat),
                    companion::Entry::End => Mark::End,
                });
            }
            Entry::LateTrophy => {
                self.judge(Claim::Trophy)?;
                self.books.award_trophy();
                listen(&self.books, Event::Entered(companion::Entry::Trophy));
                Mark::Trophy
            }
            Entry::Name(animal) => {
                require(self.nameable().contains(&animal), Refusal::NotNow)?;
                if std::mem::replace(&mut self.has_named, true) {
                    self.named.pop();
                }
                self.named.push(animal);
                Mark::Named(animal)
            }
            Entry::Set(correction) => {
                self.check_correction(correction)?;
                self.correct(correction);
                Mark::Set(correction)
            }
        };
        if self.is_over() {
            let scene = &mut self.books.scene;
            scene.winners = winners(scene.keepers.iter().map(|keeper| keeper.trophies));
            listen(&self.books, Event::Ended);
        }
        Ok(mark)
    }

    fn correct(&mut self, correction: Correction) {
        let (scene, seat) = (&mut self.books.scene, correction.seat());
        let (is_mover, keeper) = (seat == scene.seat, &mut scene.keepers[seat.index()]);
        match correction {
            Correction::Turn(_) => {
                (scene.seat, self.books.trophy_this_turn) = (seat, false);
                self.rota.correct_to(seat);
                self.begin_turn();
            }
            Correction::Trophies(_, count) => {
                if is_mover && count < keeper.trophies {
                    self.books.trophy_this_turn = false;
                    let unnamed = usize::from(std::mem::take(&mut self.has_named));
                    self.named.truncate(self.named.len() - unnamed);
                }
                scene.trophies_left = scene.trophies_left + keeper.trophies - count;
                keeper.trophies = count;
                let is_unnamed = self.books.trophy_this_turn && !self.has_named;
                let room = usize::from(TROPHIES - scene.trophies_left) - usize::from(is_unnamed);
                self.named.drain(..self.named.len().saturating_sub(room));
            }
            Correction::Driving(_, is_so) => {
                keeper.driving = is_so;
                self.began_driving = if is_mover { is_so } else { self.began_driving };
            }
            Correction::Finished(_, true) => (keeper.retired, keeper.driving) = (true, false),
            Correction::Finished(_, false) => {
                keeper.retired = false;
                self.books.scene.keepers[seat.index()].driving =
                    self.finished_driving[seat.index()] && self.judge(Claim::Driving(seat)).is_ok();
            }
        }
        self.show_double();
    }
}

impl Game for Ledger {
    type Setup = Setup;
    type Action = Entry;
    type Event = Event;
    type Scene = Scene;

    fn start(setup: &Setup) -> Result<Self, Invalid> {
        let books = Books::start(setup)?;
        let seats = books.seats;
        Ok(Self {
            books,
            named: Vec::new(),
            has_named: false,
            began_driving: false,
            rota: Rota::new(seats),
            rolls: BTreeMap::new(),
            took_car: seats.all().map(|_| None).collect(),
            finished_driving: seats.all().map(|_| false).collect(),
            recent: Recent::new(),
        })
    }

    fn seat(&self) -> Seat {
        self.books.seat()
    }

    fn is_over(&self) -> bool {
        self.books.is_over()
    }

    fn scene(&self) -> Scene {
        self.books.scene()
    }

    /// Names and corrections are no moves of the game, and are not listed.
    fn list_legal(&self, legal: &mut Vec<Entry>) {
        legal.extend(self.books.legal().into_iter().map(Entry::Plain));
        legal.extend(self.judge(Claim::Trophy).is_ok().then_some(Entry::LateTrophy));
    }

    fn apply(&mut self, entry: Entry, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        let (before, mut told) = (self.scene(), Vec::new());
        let mark = self.enter(entry, &mut told)?;
        self.recent.add(before.seat, mark);
        self.remember(mark, &before);
        if let Some((scene, Event::TurnBegan(seat))) = told.last_mut() {
            self.rota.pass_to(*seat);
            self.begin_turn();
            *scene = self.scene();
        }
        for (scene, event) in told {
            self.books.scene = scene;
            audience.hear(self, || event);
        }
        Ok(())
    }
}
