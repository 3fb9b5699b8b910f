//! The state of an outing, and which actions it allows.

use arrayvec::ArrayVec;

use super::errand::Errand;
use super::{Action, Cover, Event, Help, Scene, Setup, Stage, Sunrise, TURNS, Twist};
use crate::game::require;
use crate::night::{
    self, CELLS, Cell, Collecting, Map, Night, Outcome, Phase, Place, Sight, Tile, campaign,
};
use crate::{Audience, Game, Invalid, Refusal, Seat};

/// A co-op night with our own rules, secrets included. It is played through [`Game`].
/// At [`Stage::Whole`], with no twist and no help, it is exactly the published co-op.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outing {
    pub(super) night: Night,
    pub(super) ours: Ours,
}

/// All that an outing has beside its night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ours {
    pub stage: Stage,
    pub twists: ArrayVec<Twist, { Twist::ALL.len() }>,
    pub help: Help,
    pub turns_done: u32,
    pub has_peeked: bool,
    pub goal_was_flipped: bool,
    pub fog_row: Option<u8>,
    pub frozen: ArrayVec<Cell, 3>,
    pub errand: Option<Errand>,
}

impl Ours {
    /// Tells the night's events to an outing's `audience`.
    pub fn relay(&self, audience: &mut impl Audience<Outing>) -> impl Audience<Night> {
        move |night: &Night, event: night::Event| {
            let outing = Outing { night: night.clone(), ours: self.clone() };
            audience.hear(&outing, || Event::Night(event));
        }
    }
}

impl Outing {
    /// The game within, for its components, tiles and outcome. Its scene and its legal actions
    /// know nothing of our rules.
    pub fn night(&self) -> &Night {
        &self.night
    }

    /// The team's map, and the second errand's if there is one.
    pub fn maps(&self) -> Vec<Map> {
        let errand = self.ours.errand.iter().map(|errand| &errand.map);
        self.night.maps.iter().chain(errand).cloned().collect()
    }

    /// What can be taken now.
    pub fn collecting(&self) -> Collecting {
        if self.ours.stage >= Stage::Owl { self.night.collecting() } else { Collecting::default() }
    }

    /// The turns that have begun.
    pub fn turns(&self) -> u32 {
        self.ours.turns_done + u32::from(self.night.outcome() != Some(Outcome::Lost))
    }

    /// Whether it was won before the usual sunrise, even if none was to come.
    pub fn is_won_in_time(&self) -> bool {
        self.night.outcome() == Some(Outcome::Won) && self.turns() <= TURNS.into()
    }

    /// From 1 to 3, once it is won, on a night that asks for these turns to spare (N43).
    pub fn stars(&self, spare_for_stars: [u8; 2]) -> Option<u8> {
        let spare = TURNS.saturating_sub(self.turns().try_into().unwrap_or(u8::MAX));
        let used = Help { peek: self.ours.has_peeked, ..self.ours.help };
        let stars = campaign::stars(spare_for_stars, spare).min(used.most_stars());
        (self.night.outcome() == Some(Outcome::Won)).then_some(stars)
    }

    pub(super) fn has(&self, twist: Twist) -> bool {
        self.ours.twists.contains(&twist)
    }

    pub(super) fn goal(&self) -> Place {
        let map = &self.night.maps[0];
        map[map.len() - 1]
    }

    pub(super) fn sight_of(&self, place: Place) -> Sight {
        let mut sights = Cell::all().map(|cell| self.night.sight(cell));
        sights.find(|sight| sight.tile == Tile::Place(place)).expect("every place has a tile")
    }

    pub(super) fn turns_left(&self) -> Option<u8> {
        let turns = self.ours.help.sunrise.turns().filter(|_| self.ours.stage >= Stage::Beast)?;
        Some(turns - self.ours.turns_done as u8)
    }

    fn cover(&self, cell: Cell) -> Option<Cover> {
        if self.ours.stage.bare().contains(&cell) {
            Some(Cover::Bare)
        } else if self.ours.fog_row == Some(cell.seen_at(0).0) {
            Some(Cover::Fog)
        } else {
            self.ours.frozen.contains(&cell).then_some(Cover::Frost)
        }
    }

    /// What our rules have against `action`. The night may have more.
    fn check(&self, action: night::Action) -> Result<(), Refusal> {
        use night::Action::{Flip, Owl, Take, Toad};
        let stage = self.ours.stage;
        require(action.friend().is_none_or(|friend| stage.has(friend)), Refusal::NotInThisMode)?;
        let in_reach = |cell| require(self.cover(cell).is_none(), Refusal::NotNow);
        match action {
            Take(_) => require(stage >= Stage::Owl, Refusal::NotInThisMode),
            Flip(cell) | Toad(cell) => in_reach(cell),
            Owl(a, b) => in_reach(a).and(in_reach(b)),
            _ => Ok(()),
        }
    }

    fn has_peek(&self) -> bool {
        self.ours.help.peek && !self.ours.has_peeked
    }

    fn check_peek(&self) -> Result<(), Refusal> {
        require(self.ours.help.peek, Refusal::NotInThisMode)?;
        require(self.has_peek() && self.night.phase == Phase::FirstFlip, Refusal::NotNow)
    }

    fn peek(&mut self, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        self.check_peek()?;
        let (map, steps) = match &self.ours.errand {
            Some(errand) if self.night.steps_to_goal() == 0 => (&errand.map, errand.steps),
            _ => (&self.night.maps[0], self.night.pawn().steps),
        };
        let behind = usize::from(steps.saturating_sub(1));
        let sights = [map[behind], map[behind + 1]].map(|place| self.sight_of(place));
        self.ours.has_peeked = true;
        audience.hear(self, || Event::Peeked(sights));
        Ok(())
    }

    fn play(
        &mut self,
        action: night::Action,
        audience: &mut impl Audience<Self>,
    ) -> Result<(), Refusal> {
        self.check(action)?;
        match action {
            night::Action::End => {
                self.night.check_storm(&mut self.ours.relay(audience))?;
                if self.night.phase != Phase::Rotating {
                    self.complete_turn(audience);
                }
            }
            night::Action::Rotate(spin) => {
                self.night.turn_board(spin, &mut self.ours.relay(audience))?;
                self.complete_turn(audience);
            }
            _ => {
                self.night.apply(action, &mut self.ours.relay(audience))?;
                self.run_errand(audience);
            }
        }
        Ok(())
    }
}

impl Game for Outing {
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Scene = Scene;

    fn start(setup: &Setup) -> Result<Self, Invalid> {
        let (mut night, errand) = setup.lay_out()?;
        night.waits_in_goal = errand.is_some();
        // Without the Beast there is no sunrise to put off, and so nothing to pay for.
        let sunrise = if setup.stage >= Stage::Beast { setup.help.sunrise } else { Sunrise::Usual };
        let ours = Ours {
            stage: setup.stage,
            twists: setup.twists.iter().copied().collect(),
            help: Help { sunrise, ..setup.help },
            turns_done: 0,
            has_peeked: false,
            goal_was_flipped: false,
            fog_row: setup.twists.contains(&Twist::Fog).then_some(0),
            frozen: ArrayVec::new(),
            errand: errand.map(Errand::new),
        };
        let mut outing = Self { night, ours };
        outing.night.beast = outing.night.beast.filter(|_| outing.beast_is_about());
        Ok(outing)
    }

    fn seat(&self) -> Seat {
        self.night.seat
    }

    fn is_over(&self) -> bool {
        self.night.is_over()
    }

    fn scene(&self) -> Scene {
        let mut covers = [None; CELLS];
        Cell::all().for_each(|cell| covers[cell.index()] = self.cover(cell));
        Scene {
            night: night::Scene { turns_left: self.turns_left(), ..self.night.scene() },
            covers,
            errand_steps: self.ours.errand.as_ref().map(|errand| errand.steps),
            has_peek: self.has_peek(),
        }
    }

    fn list_legal(&self, legal: &mut Vec<Action>) {
        let allowed = self.night.legal().into_iter().filter(|&action| self.check(action).is_ok());
        legal.extend(allowed.map(Action::Night));
        legal.extend(self.check_peek().map(|()| Action::Peek));
    }

    fn apply(&mut self, action: Action, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        match action {
            Action::Night(action) => self.play(action, audience),
            Action::Peek => self.peek(audience),
        }
    }
}
