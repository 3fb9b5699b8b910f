//! A computer player for Night at the Zoo. The levels differ mainly in memory.

mod memory;
mod outing;

use std::sync::Arc;

use self::memory::Memory;
pub use self::outing::{Guide, Hint, OutingBot};
use crate::Level;
use crate::Seat;
use crate::chance::Chance;
use crate::night::{
    Action, Cell, Components, Event, Map, Mode, Phase, Place, Scene, Shift, Sight, Tile, Wish,
    steps_shown,
};

/// A computer player. It remembers only what it is told, and forgets by its level.
#[derive(Clone, Debug)]
pub struct NightBot {
    level: Level,
    seat: Seat,
    components: Arc<Components>,
    mode: Mode,
    maps: Vec<Map>,
    memory: Memory,
    chance: Chance,
    stepped_this_turn: bool,
}

impl NightBot {
    /// `maps` has each pawn's map.
    pub fn new(
        level: Level,
        seat: Seat,
        seed: u64,
        components: Arc<Components>,
        mode: Mode,
        maps: &[Map],
    ) -> Self {
        Self {
            level,
            seat,
            components,
            mode,
            maps: maps.to_vec(),
            memory: Memory::new(level, maps.len()),
            chance: Chance::new(seed).branch(seat.0.into()),
            stepped_this_turn: false,
        }
    }

    /// To be told every public event, of every seat.
    pub fn hear(&mut self, event: &Event) {
        self.chance.draw();
        self.memory.follow(event, &mut self.chance);
        match event {
            Event::Stepped => self.stepped_this_turn = true,
            Event::TurnBegan(_) => self.stepped_this_turn = false,
            _ => {}
        }
    }

    /// What its own Owl has shown.
    pub fn glimpse(&mut self, sights: [Sight; 2]) {
        sights.into_iter().for_each(|sight| self.memory.see(sight));
    }

    /// One of `legal`, unless that is empty. A bot plays on rather than stop the race.
    pub fn choose(&self, scene: &Scene, legal: &[Action]) -> Option<Action> {
        let turn = self.turn(scene, legal);
        let chance = &mut self.chance.branch(0);
        let choice = match scene.phase {
            Phase::FirstFlip | Phase::SecondFlip => turn.flip(chance),
            Phase::Choosing => (turn.take(chance))
                .or_else(|| turn.toad())
                .or_else(|| turn.calm_the_storm())
                .or_else(|| turn.owl(chance))
                .or_else(|| turn.hinder_a_rival(chance))
                .or_else(|| turn.allowed(Action::End)),
            Phase::Helped(_) | Phase::Rotating | Phase::Over(_) => None,
        };
        choice.or_else(|| chance.pick(legal.iter().copied()))
    }

    fn turn<'a>(&'a self, scene: &'a Scene, legal: &'a [Action]) -> Turn<'a> {
        let mut memory = self.memory.clone();
        for (cell, face) in Cell::all().zip(scene.faces) {
            face.into_iter().for_each(|tile| memory.see(Sight { cell, tile }));
        }
        Turn { bot: self, scene, legal, memory, pawn: scene.pawn_of(self.seat) }
    }
}

/// What a bot has before it when it chooses.
struct Turn<'a> {
    bot: &'a NightBot,
    scene: &'a Scene,
    legal: &'a [Action],
    memory: Memory,
    pawn: usize,
}

impl Turn<'_> {
    fn allowed(&self, action: Action) -> Option<Action> {
        self.legal.contains(&action).then_some(action)
    }

    fn steps(&self, pawn: usize) -> usize {
        self.scene.pawns[pawn].steps.into()
    }

    fn steps_to_goal(&self, pawn: usize) -> usize {
        self.bot.maps[pawn].len() - self.steps(pawn)
    }

    /// The place behind `pawn`, if it has left START, and all that lie ahead.
    fn way(&self, pawn: usize) -> &[Place] {
        &self.bot.maps[pawn][self.steps(pawn).saturating_sub(1)..]
    }

    /// The places that give `pawn` its next step.
    fn needs(&self, pawn: usize) -> impl Iterator<Item = Place> {
        self.way(pawn).iter().copied().take(if self.steps(pawn) == 0 { 1 } else { 2 })
    }

    fn shows(&self, place: Place) -> bool {
        self.scene.faces.contains(&Some(Tile::Place(place)))
    }

    /// Goes for the step if it knows how, and otherwise looks at a new tile.
    fn flip(&self, chance: &mut Chance) -> Option<Action> {
        self.flip_for_a_step().or_else(|| self.explore(chance))
    }

    fn flip_for_a_step(&self) -> Option<Action> {
        let flips_left = if self.scene.phase == Phase::FirstFlip { 2 } else { 1 };
        let missing = self.needs(self.pawn).filter(|&place| !self.shows(place));
        let flips: Option<Vec<Action>> =
            missing.map(|place| self.allowed(Action::Flip(self.memory.find(place)?))).collect();
        flips.filter(|flips| flips.len() <= flips_left)?.first().copied()
    }

    fn explore(&self, chance: &mut Chance) -> Option<Action> {
        // With no gap in its memory and a place still unaccounted for, some belief must be wrong.
        let muddled = !self.memory.has_gaps() && self.seeks_a_place();
        let cells = Cell::all().filter(|&cell| self.legal.contains(&Action::Flip(cell)));
        let dullness = |&cell: &Cell| match self.memory.at(cell) {
            None => 0,
            Some(Tile::Place(_)) => 2,
            Some(_) if muddled => 1,
            Some(_) => 3,
        };
        chance.cheapest(cells, dullness).map(Action::Flip)
    }

    fn seeks_a_place(&self) -> bool {
        self.way(self.pawn).iter().any(|&place| self.memory.find(place).is_none())
    }

    /// The useful treasure that comes nearest to paying a friend.
    fn take(&self, chance: &mut Chance) -> Option<Action> {
        let (components, backpack) = (&self.bot.components, self.scene.pawns[self.pawn].backpack);
        let useful = self.legal.iter().filter_map(|&action| {
            let Action::Take(colour) = action else { return None };
            let friends = components.friends_nearer(backpack, colour);
            let missing = friends.map(|friend| components.price(friend).without(backpack).total());
            Some((action, missing.min()?))
        });
        chance.cheapest(useful, |&(_, missing)| missing).map(|(action, _)| action)
    }

    /// The Toad, if it knows a third tile that is worth a step.
    fn toad(&self) -> Option<Action> {
        if self.steps_to_goal(self.pawn) <= 1 {
            return None;
        }
        let stepped = u8::from(self.bot.stepped_this_turn);
        let before = self.scene.pawns[self.pawn].steps.saturating_sub(stepped);
        let map = &self.bot.maps[self.pawn];
        let gains = |&third: &Place| {
            steps_shown(map, before, |place| place == third || self.shows(place)) > stepped
        };
        self.allowed(Action::Toad(self.memory.find(map.iter().copied().find(gains)?)?))
    }

    /// The Dragon, to keep the board from turning. In a race that helps the rivals too, so it is
    /// worth the price only to a leader who knows the next step.
    fn calm_the_storm(&self) -> Option<Action> {
        let matters = self.scene.storm.is_at_top() && self.steps_to_goal(self.pawn) > 0;
        let has_a_lead_to_lose = self.rival_ahead().is_none() && self.knows_next_step(self.pawn);
        let worth_it = matters && (self.bot.mode.is_coop() || has_a_lead_to_lose);
        self.allowed(Action::Dragon(Wish::Storm(Shift::Down))).filter(|_| worth_it)
    }

    fn knows_next_step(&self, pawn: usize) -> bool {
        self.needs(pawn).all(|place| self.memory.find(place).is_some())
    }

    /// The Owl, while a place on its way is yet to be found.
    fn owl(&self, chance: &mut Chance) -> Option<Action> {
        if self.steps_to_goal(self.pawn) == 0 || !self.seeks_a_place() {
            return None;
        }
        let known = |cell| usize::from(self.memory.at(cell).is_some());
        let looks = self.legal.iter().filter_map(|&action| match action {
            Action::Owl(a, b) => Some((action, known(a) + known(b))).filter(|&(_, old)| old < 2),
            _ => None,
        });
        chance.cheapest(looks, |&(_, old)| old).map(|(action, _)| action)
    }

    /// The rival nearest to GOAL, if they are at least as near as this bot.
    fn rival_ahead(&self) -> Option<usize> {
        let in_turn = (self.pawn + 1..self.scene.pawns.len()).chain(0..self.pawn);
        let racing = in_turn.filter(|&pawn| self.steps_to_goal(pawn) > 0);
        let leader = racing.min_by_key(|&pawn| self.steps_to_goal(pawn))?;
        (self.steps_to_goal(leader) <= self.steps_to_goal(self.pawn)).then_some(leader)
    }

    /// The Dragon, to hide a tile that the leader needs or, trusting its memory, to turn the board.
    fn hinder_a_rival(&self, chance: &mut Chance) -> Option<Action> {
        let rival = self.rival_ahead()?;
        if self.bot.mode.has_storm() {
            let breaks = self.scene.storm.level + 1 == self.scene.storm.top;
            let blow = self.allowed(Action::Dragon(Wish::Storm(Shift::Up)));
            return blow.filter(|_| breaks && self.bot.level == Level::Hard);
        }
        let holds =
            |cell, pawn| self.needs(pawn).any(|place| self.memory.find(place) == Some(cell));
        let swaps = self.legal.iter().copied().filter(|&action| {
            matches!(action, Action::Dragon(Wish::Swap(a, b))
                if holds(a, rival) != holds(b, rival) && !holds(a, self.pawn) && !holds(b, self.pawn))
        });
        chance.pick(swaps)
    }
}
