//! The [books](super::companion) with a referee. A turn's entries count in any order, each refusal
//! has its rule, and any count can be put right. Plain entries give what they give in the books.

mod corrections;
mod entry;
mod turn;

pub use self::entry::{BoxNumbers, Correction, Entry};
pub use self::turn::Objection;
use self::turn::{Turn, object};
use super::companion::{self, Books, Event, Scene, Setup};
use super::{MyBox, Treasures};
use crate::game::require;
use crate::recent::{Line, Recent};
use crate::rota::Rota;
use crate::{Audience, Game, Invalid, Refusal, Seat, Seats, Unwatched};

/// The books of a cardboard game, as the app keeps them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    books: Books,
    turn: Turn,
    rota: Rota,
    winning_round: Option<usize>,
    recent: Recent<Entry>,
}

impl Ledger {
    /// What judges a plain entry.
    pub fn books(&self) -> &Books {
        &self.books
    }

    /// The box as it is now.
    pub fn my_box(&self) -> &MyBox {
        &self.books.setup.components
    }

    /// The latest entries, oldest first.
    pub fn recent(&self) -> Vec<Line<Entry>> {
        self.recent.lines()
    }

    /// What this turn's friend needs beyond the treasure that has been entered.
    pub fn owed(&self) -> Treasures {
        self.turn.owed()
    }

    /// Whether the Dragon has calmed a storm that has still to be entered (N17).
    pub fn owes_a_storm(&self) -> bool {
        self.turn.owes_a_storm()
    }

    /// Whether the winning round is over (N24).
    pub fn is_decided(&self) -> bool {
        self.books.race.may_stop()
    }

    /// Each late entry that would be refused, and why.
    pub fn objections(&self) -> Vec<(companion::Entry, Objection)> {
        companion::Entry::all().filter_map(|it| Some((it, self.judge(it).err()?))).collect()
    }

    /// What to record for `entry`: the plain form, which release 1 can replay, unless that would
    /// give the wrong books.
    pub fn plainest(&self, entry: Entry) -> Entry {
        let (Entry::Plain(told) | Entry::Late(told)) = entry else { return entry };
        let outcome = |entry| {
            let mut tried = self.clone();
            tried.apply(entry, &mut Unwatched).ok().map(|()| tried.books.scene)
        };
        match outcome(Entry::Plain(told)).zip(outcome(Entry::Late(told))) {
            Some((plain, late)) if plain == late => Entry::Plain(told),
            Some(_) => Entry::Late(told),
            None => entry,
        }
    }

    fn judge(&self, entry: companion::Entry) -> Result<(), Objection> {
        let Books { setup, race, scene, .. } = &self.books;
        object(!self.is_over(), Objection::GameOver)?;
        match entry {
            companion::Entry::Rotate => object(scene.rotating, Objection::NoRotation),
            _ if scene.rotating => Err(Objection::BoardFirst),
            companion::Entry::Arrive => object(!race.has_arrived(scene.seat), Objection::Arrived),
            companion::Entry::Stop => object(race.may_stop(), Objection::RaceOpen),
            _ => self.turn.check(entry, setup),
        }
    }

    fn begin_turn(&mut self) {
        self.turn = Turn::begin(self.books.scene.storm, self.books.backpack());
    }

    fn enter(&mut self, entry: Entry, told: &mut Vec<(Scene, Event)>) -> Result<(), Refusal> {
        use companion::Entry::{Arrive, End, Rotate, Stop};
        let mut listen = |books: &Books, event| told.push((books.scene(), event));
        match entry {
            Entry::Plain(entry) => {
                self.books.apply(entry, &mut listen)?;
                self.turn = self.turn.with(entry, &self.books.setup);
            }
            Entry::Late(entry @ (Arrive | End | Rotate | Stop)) => {
                self.judge(entry)?;
                if entry == Stop {
                    self.books.this_turn.clear();
                }
                self.books.apply(entry, &mut listen)?;
            }
            Entry::Late(entry) => {
                self.judge(entry)?;
                self.turn = self.turn.with(entry, &self.books.setup);
                self.books.scene.storm = self.turn.storm();
                self.books.set_backpack(self.turn.backpack());
                self.books.this_turn.push(entry);
                listen(&self.books, Event::Entered(entry));
            }
            Entry::Set(correction) => {
                require(!self.is_over(), Refusal::GameOver)?;
                self.correct(correction)?;
                if self.books.race.all_have_arrived() {
                    self.books.finish(self.books.setup.mode.outcome_when_all_arrive(), &mut listen);
                }
            }
        }
        Ok(())
    }
}

impl Game for Ledger {
    type Setup = Setup;
    type Action = Entry;
    type Event = Event;
    type Scene = Scene;

    fn start(setup: &Setup) -> Result<Self, Invalid> {
        let books = Books::start(setup)?;
        let turn = Turn::begin(books.scene.storm, books.backpack());
        let rota = Rota::new(Seats::new(setup.seats, setup.first, setup.mode.seats())?);
        Ok(Self { books, turn, rota, winning_round: None, recent: Recent::new() })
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

    /// Corrections are no moves of the game, and are not listed.
    fn list_legal(&self, legal: &mut Vec<Entry>) {
        legal.extend(self.books.legal().into_iter().map(Entry::Plain));
        legal.extend(companion::Entry::all().filter(|&it| self.judge(it).is_ok()).map(Entry::Late));
    }

    fn apply(&mut self, entry: Entry, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        let (seat, mut told) = (self.seat(), Vec::new());
        self.enter(entry, &mut told)?;
        self.recent.add(seat, entry);
        match told.last() {
            Some(&(_, Event::TurnBegan(next))) => {
                self.rota.pass_to(next);
                self.begin_turn();
            }
            Some((_, Event::Arrived { .. })) => {
                self.winning_round.get_or_insert(self.rota.round_of(self.rota.now()));
            }
            _ => {}
        }
        for (scene, event) in told {
            self.books.scene = scene;
            audience.hear(self, || event);
        }
        Ok(())
    }
}
