//! The computer player on an outing, and the hints, which are one that forgets nothing.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::{NightBot, Turn};
use crate::night::journey::{Action, Cover, Event, POND, Scene};
use crate::night::{self, Cell, Components, Map, Mode, Phase};
use crate::{Level, Seat};

/// A [`NightBot`] that follows the twists too, with the same lapses.
#[derive(Clone, Debug)]
pub struct OutingBot {
    bot: NightBot,
    errand: Option<Map>,
    errand_stepped_this_turn: bool,
}

/// The game as it would be if one of the maps were the only one.
struct Errand {
    bot: NightBot,
    scene: night::Scene,
}

impl OutingBot {
    /// `maps` has the team's map, and the second errand's if there is one.
    pub fn new(
        level: Level,
        seat: Seat,
        seed: u64,
        components: Arc<Components>,
        maps: &[Map],
    ) -> Self {
        Self {
            bot: NightBot::new(level, seat, seed, components, Mode::Coop, &maps[..1]),
            errand: maps.get(1).cloned(),
            errand_stepped_this_turn: false,
        }
    }

    /// To be told every event, of every seat.
    pub fn hear(&mut self, event: &Event) {
        let bot = &mut self.bot;
        match *event {
            Event::Night(event) => {
                bot.hear(&event);
                self.errand_stepped_this_turn &= !matches!(event, night::Event::TurnBegan(_));
            }
            Event::Peeked(sights) => bot.glimpse(sights),
            Event::ErrandStepped => self.errand_stepped_this_turn = true,
            Event::Skated => bot.memory.follow_round(&POND, &mut bot.chance),
            Event::Wandered { from, to } => bot.memory.follow_round(&[from, to], &mut bot.chance),
            Event::FogDrifted | Event::Froze => {}
        }
    }

    /// One of `legal`, unless that is empty.
    pub fn choose(&self, scene: &Scene, legal: &[Action]) -> Option<Action> {
        let mut plain = plain(legal);
        let errand = self.most_promising(scene, &plain)?;
        let turn = errand.turn(&plain);
        let is_stuck = turn.steps(0) > 0 && !turn.knows_next_step(0);
        if is_stuck && legal.contains(&Action::Peek) {
            return Some(Action::Peek);
        }
        if scene.covers.contains(&Some(Cover::Frost)) && turn.for_a_step().is_none() {
            // An idle flip must not freeze what the next turn needs.
            let needed = turn.needs(0).filter_map(|place| turn.memory.find(place));
            let needed: Vec<_> = needed.map(night::Action::Flip).collect();
            plain.retain(|action| !needed.contains(action));
        }
        errand.bot.choose(&errand.scene, &plain).map(Action::Night)
    }

    /// The open errand on which it can step now, or else one that has a place still to be found.
    fn most_promising(&self, scene: &Scene, legal: &[night::Action]) -> Option<Errand> {
        let first = Errand { bot: self.bot.clone(), scene: scene.night.clone() };
        let second = self.errand.clone().zip(scene.errand_steps).map(|(map, steps)| {
            let (maps, stepped_this_turn) = (vec![map], self.errand_stepped_this_turn);
            let mut scene = scene.night.clone();
            scene.pawns[0].steps = steps;
            Errand { bot: NightBot { maps, stepped_this_turn, ..self.bot.clone() }, scene }
        });
        let open = [first].into_iter().chain(second).filter(Errand::is_open);
        open.max_by_key(|errand| {
            let turn = errand.turn(legal);
            (turn.for_a_step().is_some(), turn.seeks_a_place(), turn.steps_to_goal(0))
        })
    }
}

impl Errand {
    fn turn<'a>(&'a self, legal: &'a [night::Action]) -> Turn<'a> {
        self.bot.turn(&self.scene, legal)
    }

    fn is_open(&self) -> bool {
        usize::from(self.scene.pawns[0].steps) < self.bot.maps[0].len()
    }
}

impl Turn<'_> {
    fn for_a_step(&self) -> Option<night::Action> {
        if self.scene.phase == Phase::Choosing { self.toad() } else { self.flip_for_a_step() }
    }
}

fn plain(legal: &[Action]) -> Vec<night::Action> {
    let plain = legal.iter().filter_map(|action| match *action {
        Action::Night(action) => Some(action),
        Action::Peek => None,
    });
    plain.collect()
}

/// A tile that is worth flipping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// It has been shown, and leads to a step in this turn.
    Step(Cell),
    /// Nobody has seen it yet.
    Unseen(Cell),
}

/// Gives hints (N44). Like a bot it is told events and scenes, so it knows only what has been shown.
#[derive(Clone, Debug)]
pub struct Guide(OutingBot);

impl Guide {
    /// `maps` has the team's map, and the second errand's if there is one.
    pub fn new(components: Arc<Components>, maps: &[Map]) -> Self {
        let mut guide = OutingBot::new(Level::Hard, Seat(0), 0, components, maps);
        guide.bot.memory = Memory::flawless();
        Self(guide)
    }

    /// To be told every event, of every seat.
    pub fn hear(&mut self, event: &Event) {
        self.0.hear(event);
    }

    /// `None` unless a flip is due, and some tile in reach gives a step or is new.
    pub fn hint(&self, scene: &Scene, legal: &[Action]) -> Option<Hint> {
        let legal = plain(legal);
        let errand = self.0.most_promising(scene, &legal)?;
        let turn = errand.turn(&legal);
        match turn.flip(&mut errand.bot.chance.branch(0))? {
            night::Action::Flip(cell) if turn.flip_for_a_step().is_some() => Some(Hint::Step(cell)),
            night::Action::Flip(cell) if turn.memory.at(cell).is_none() => Some(Hint::Unseen(cell)),
            _ => None,
        }
    }
}
