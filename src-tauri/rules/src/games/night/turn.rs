//! A turn from its first flip to the next player (N8–N14, N21–N24, N27, N30).

use super::game::Turn;
use super::{Cell, Colour, Event, Gust, Night, Outcome, Phase, Place, Spin, Tile, Treasures};
use crate::game::require;
use crate::{Audience, Game, Refusal};

/// The steps that a pawn after `steps` earns from the places that are showing (N10, N11, N19).
pub(crate) fn steps_shown(map: &[Place], steps: u8, showing: impl Fn(Place) -> bool) -> u8 {
    let shows = |position: usize| map.get(position).is_some_and(|&place| showing(place));
    match usize::from(steps) {
        0 => shows(0).into(),
        ahead if shows(ahead - 1) && shows(ahead) => 1 + u8::from(shows(ahead + 1)),
        _ => 0,
    }
}

impl Night {
    pub(super) fn flip(
        &mut self,
        cell: Cell,
        audience: &mut impl Audience<Self>,
    ) -> Result<(), Refusal> {
        self.check_phase(|phase| matches!(phase, Phase::FirstFlip | Phase::SecondFlip))?;
        self.check_free(cell)?;
        if self.phase == Phase::FirstFlip {
            self.phase = Phase::SecondFlip;
            self.turn.steps_before = self.pawn().steps;
            self.turn_up(cell, audience);
        } else {
            self.phase = Phase::Choosing;
            self.turn_up(cell, audience);
            self.resolve_flips(audience);
        }
        Ok(())
    }

    pub(super) fn turn_up(&mut self, cell: Cell, audience: &mut impl Audience<Self>) {
        self.turn.face_up.push(cell);
        audience.hear(self, || Event::Flipped(self.sight(cell)));
    }

    /// Step, treasure, storm, Rocs (N9).
    fn resolve_flips(&mut self, audience: &mut impl Audience<Self>) {
        if self.steps_shown() > 0 {
            self.step(audience);
            if self.is_over() {
                return;
            }
        }
        let flipped = [0, 1].map(|flip| self.tiles[self.turn.face_up[flip].index()]);
        let places = flipped.map(|tile| match tile {
            Tile::Place(place) => Some(self.components.place(place)),
            _ => None,
        });
        let blizzard = places.iter().all(|place| place.is_some_and(|place| place.blizzard));
        self.turn.on_offer = places.iter().flatten().map(|place| place.treasure).collect();

        if blizzard {
            self.raise_storm(Gust::Blizzard, audience);
        }
        for _ in flipped.iter().filter(|&&tile| tile == Tile::Storm) {
            self.raise_storm(Gust::StormTile, audience);
        }
        for (flip, roc) in flipped.into_iter().enumerate() {
            for _ in 0..roc.hops() {
                let from = self.turn.face_up[flip];
                let to = self.components.bird_path().after(from);
                self.swap(from, to);
                audience.hear(self, || Event::RocHopped { roc, from, to });
            }
        }
    }

    /// The steps that the face-up tiles are worth, from where the pawn began the turn.
    pub(super) fn steps_shown(&self) -> u8 {
        let map = &self.maps[self.race.pawn_of(self.seat)];
        steps_shown(map, self.turn.steps_before, |place| self.shows(place))
    }

    pub(super) fn shows(&self, place: Place) -> bool {
        self.turn.face_up.iter().any(|cell| self.tiles[cell.index()] == Tile::Place(place))
    }

    pub(super) fn steps_to_goal(&self) -> usize {
        self.maps[self.race.pawn_of(self.seat)].len() - usize::from(self.pawn().steps)
    }

    pub(super) fn step(&mut self, audience: &mut impl Audience<Self>) {
        self.pawn_mut().steps += 1;
        audience.hear(self, || Event::Stepped);
        if self.steps_to_goal() == 0 && !self.waits_in_goal {
            self.arrive(audience);
        }
    }

    pub(super) fn arrive(&mut self, audience: &mut impl Audience<Self>) {
        let place = self.race.arrive(self.seat);
        audience.hear(self, || Event::Arrived { place });
        if self.race.all_have_arrived() {
            self.finish(self.mode.outcome_when_all_arrive(), audience);
        }
    }

    fn raise_storm(&mut self, gust: Gust, audience: &mut impl Audience<Self>) {
        if self.mode.has_storm() && !self.storm.is_at_top() {
            self.storm.raise();
            audience.hear(self, || Event::StormRose(gust));
        }
    }

    /// Swaps two tiles. Each keeps its facing (N14).
    pub(super) fn swap(&mut self, a: Cell, b: Cell) {
        self.tiles.swap(a.index(), b.index());
        let followed = self.turn.face_up.iter_mut().chain(self.turn.owl_cells.iter_mut().flatten());
        for cell in followed {
            if *cell == a {
                *cell = b;
            } else if *cell == b {
                *cell = a;
            }
        }
    }

    pub(super) fn take(
        &mut self,
        colour: Colour,
        audience: &mut impl Audience<Self>,
    ) -> Result<(), Refusal> {
        self.check_take(colour)?;
        self.turn.on_offer = self.turn.on_offer.without(Treasures::default().with(colour));
        self.pawn_mut().backpack = self.pawn().backpack.with(colour);
        audience.hear(self, || Event::Took(colour));
        Ok(())
    }

    pub(super) fn end_turn(&mut self, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        self.check_storm(audience)?;
        if self.phase != Phase::Rotating {
            self.complete_turn(audience);
        }
        Ok(())
    }

    /// The player has finished, so a storm at the top breaks (N21).
    pub(super) fn check_storm(
        &mut self,
        audience: &mut impl Audience<Self>,
    ) -> Result<(), Refusal> {
        self.check_phase(|phase| matches!(phase, Phase::Choosing | Phase::Helped(_)))?;
        self.turn.owl_cells = None;
        if self.storm.is_at_top() {
            self.phase = Phase::Rotating;
            audience.hear(self, || Event::StormBroke);
        }
        Ok(())
    }

    pub(super) fn rotate(
        &mut self,
        spin: Spin,
        audience: &mut impl Audience<Self>,
    ) -> Result<(), Refusal> {
        self.turn_board(spin, audience)?;
        self.complete_turn(audience);
        Ok(())
    }

    pub(super) fn turn_board(
        &mut self,
        spin: Spin,
        audience: &mut impl Audience<Self>,
    ) -> Result<(), Refusal> {
        self.check_phase(|phase| phase == Phase::Rotating)?;
        let quarters = if spin == Spin::Clockwise { 1 } else { 3 };
        self.rotation = (self.rotation + quarters) % 4;
        self.storm.reset();
        audience.hear(self, || Event::Rotated(spin));
        Ok(())
    }

    fn complete_turn(&mut self, audience: &mut impl Audience<Self>) {
        if let Some(from) = Cell::all().find(|cell| self.tiles[cell.index()] == Tile::Beast) {
            let to = self.components.paw_path().after(from);
            self.swap(from, to);
            audience.hear(self, || Event::BeastSwapped { from, to });
        }
        self.hide_tiles(audience);
        if let Some(from) = self.beast {
            let to = self.components.paw_path().after(from);
            self.beast = Some(to);
            audience.hear(self, || Event::BeastRan { from, to });
            if to == self.components.paw_path().start() {
                return self.finish(Outcome::Lost, audience);
            }
        }
        self.begin_turn(audience);
    }

    pub(super) fn hide_tiles(&mut self, audience: &mut impl Audience<Self>) {
        self.turn = Turn::default();
        audience.hear(self, || Event::TilesHidden);
    }

    pub(super) fn begin_turn(&mut self, audience: &mut impl Audience<Self>) {
        self.seat = self.race.pass_on(self.seat);
        self.phase = Phase::FirstFlip;
        audience.hear(self, || Event::TurnBegan(self.seat));
    }

    /// Whether those still racing may stop now (N24).
    ///
    /// # Errors
    ///
    /// Why it cannot.
    pub fn check_stop(&self) -> Result<(), Refusal> {
        require(!self.mode.is_coop(), Refusal::NotInThisMode)?;
        self.check_phase(|phase| phase == Phase::FirstFlip)?;
        require(self.race.may_stop(), Refusal::RaceStillOpen)
    }

    pub(super) fn stop(&mut self, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        self.check_stop()?;
        self.finish(Outcome::Finished, audience);
        Ok(())
    }

    pub(super) fn finish(&mut self, outcome: Outcome, audience: &mut impl Audience<Self>) {
        self.phase = Phase::Over(outcome);
        audience.hear(self, || Event::Ended(outcome));
    }
}
