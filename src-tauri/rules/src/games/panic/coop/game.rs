//! The state of a game, and which actions it allows.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moves::Mover;
use super::{Action, COMPANY, Event, Keeper, MAX_KEEPERS, Offer, Phase, Scene};
use crate::game::require;
use crate::panic::{Animal, Components, ComponentsData, Die, Pen, Route};
use crate::{Audience, Game, Invalid, Refusal, Seat, Seats};

const MOST_TURNS: usize = 99;

/// A game before its first action, as a record holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub components: ComponentsData,
    pub keepers: u8,
    /// The visitors' steps to the gates.
    pub turns: u8,
    pub seats: u8,
    pub first: Seat,
    /// The card in each stray's cage. The other animals are at home (Z18).
    pub deal: BTreeMap<String, String>,
}

/// A game of Zoo Panic together, secrets included. It is played through [`Game`].
#[derive(Clone, Debug, PartialEq)]
pub struct Coop {
    pub(super) components: Arc<Components>,
    pub(super) seats: Seats,
    pub(super) scene: Scene,
    /// The only secret: each cage that holds a face-down card, and that card.
    pub(super) face_down: BTreeMap<Animal, Animal>,
}

impl Coop {
    /// Lays out a game on a board that is already validated. The rest is as in a [`Setup`].
    ///
    /// # Errors
    ///
    /// If a number is out of range, or the cards are not those of the cages that they are dealt to.
    pub fn new(
        components: Arc<Components>,
        keepers: u8,
        turns: u8,
        seats: u8,
        first: Seat,
        deal: &BTreeMap<String, String>,
    ) -> Result<Self, Invalid> {
        let seats = Seats::new(seats, first, COMPANY.seats)?;
        Invalid::unless_within("`keepers`", 1..=MAX_KEEPERS, keepers)?;
        Invalid::unless_within("`turns`", 1..=MOST_TURNS, turns)?;
        let face_down = read_deal(&components, deal)?;
        let pen = |cage| if face_down.contains_key(&cage) { Pen::Unopened } else { Pen::Home };
        let scene = Scene {
            seat: first,
            phase: Phase::Rolling,
            dice: [None; 2],
            keepers: (0..keepers).map(|_| Keeper::default()).collect(),
            pens: components.animals().map(pen).collect(),
            turns,
            turns_left: turns,
        };
        Ok(Self { components, seats, scene, face_down })
    }

    /// What it is played with.
    pub fn components(&self) -> &Arc<Components> {
        &self.components
    }

    /// Each cage that holds a face-down card, with that card: for the lab and for replays.
    pub fn face_down(&self) -> impl Iterator<Item = (Animal, Animal)> {
        self.face_down.iter().map(|(&cage, &card)| (cage, card))
    }

    /// Every legal move, with the die that it takes.
    pub fn offers(&self) -> Vec<Offer> {
        self.mover().map(|mover| mover.offers(self.scene.dice)).unwrap_or_default()
    }

    /// A legal way for one of the [`offers`](Self::offers).
    pub fn route(&self, offer: Offer) -> Option<Route> {
        self.mover()?.route(offer.action, (*self.scene.dice.get(offer.die)?)?)
    }

    fn mover(&self) -> Option<Mover<'_>> {
        let Phase::Moving(keeper) = self.scene.phase else { return None };
        Some(Mover::new(&self.components, &self.scene.keepers, keeper))
    }
}

fn read_deal(
    components: &Components,
    deal: &BTreeMap<String, String>,
) -> Result<BTreeMap<Animal, Animal>, Invalid> {
    let cages = components.animals().count();
    Invalid::unless_within("the number of cards dealt", 1..=cages, deal.len())?;
    let read = deal.iter().map(|(cage, card)| {
        let animals = (components.animal(cage)?, components.animal(card)?);
        let is_dealt = deal.values().any(|card| card == cage);
        is_dealt.then_some(animals).ok_or_else(|| Invalid::NotDealt(cage.clone()))
    });
    read.collect()
}

impl Game for Coop {
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Scene = Scene;

    fn start(setup: &Setup) -> Result<Self, Invalid> {
        let components = Arc::new(Components::new(setup.components.clone())?);
        Self::new(components, setup.keepers, setup.turns, setup.seats, setup.first, &setup.deal)
    }

    fn seat(&self) -> Seat {
        self.scene.seat
    }

    fn is_over(&self) -> bool {
        self.scene.outcome().is_some()
    }

    fn scene(&self) -> Scene {
        self.scene.clone()
    }

    fn list_legal(&self, legal: &mut Vec<Action>) {
        if self.scene.phase == Phase::Rolling {
            legal.extend(Die::ALL.into_iter().flat_map(|a| Die::ALL.map(|b| Action::Roll([a, b]))));
        }
        legal.extend(self.offers().iter().map(|offer| offer.action));
    }

    fn apply(&mut self, action: Action, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        match (self.scene.phase, action) {
            (Phase::Rolling, Action::Roll(dice)) => self.roll(dice, audience),
            (Phase::Moving(keeper), Action::Move(_) | Action::Stay) => {
                let offer = self.offers().into_iter().find(|offer| offer.action == action);
                self.walk(keeper, offer.ok_or(Refusal::OutOfReach)?, audience);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}
