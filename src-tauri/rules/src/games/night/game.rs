//! The state of a game, and which actions it allows.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{
    Action, CELLS, Cell, Colour, Components, Event, Friend, Map, Mode, Outcome, Pawn, Phase, Race,
    Scene, Setup, Sight, Spin, Storm, Tile, Treasures,
};
use crate::game::require;
use crate::{Audience, Game, Invalid, PerSeat, Refusal, Seat, Seats};

/// A game of Night at the Zoo, secrets included. It is played through [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    pub(super) components: Arc<Components>,
    pub(super) mode: Mode,
    pub(super) maps: PerSeat<Map>,
    pub(super) tiles: [Tile; CELLS],
    pub(super) pawns: PerSeat<Pawn>,
    pub(super) race: Race,
    pub(super) storm: Storm,
    pub(super) rotation: u8,
    /// The co-op Beast, on top of the tiles.
    pub(super) beast: Option<Cell>,
    pub(super) seat: Seat,
    pub(super) phase: Phase,
    pub(super) turn: Turn,
    /// GOAL does not end the game yet, for a second errand is open (N37).
    pub(super) waits_in_goal: bool,
}

/// What is forgotten when a turn is complete.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    /// Where the flipped tiles lie now, in the order of their flips.
    pub face_up: ArrayVec<Cell, 3>,
    pub on_offer: Treasures,
    pub steps_before: u8,
    pub owl_cells: Option<[Cell; 2]>,
}

impl Night {
    /// Lays out a game on components that are already validated.
    ///
    /// # Errors
    ///
    /// If the seats, the maps or the tiles do not fit the mode.
    pub fn new(
        components: Arc<Components>,
        mode: Mode,
        seats: u8,
        first: Seat,
        maps: &[impl AsRef<str>],
        tiles: [Tile; CELLS],
    ) -> Result<Self, Invalid> {
        let seats = Seats::new(seats, first, mode.seats())?;
        let pawns = mode.pawns(seats.count());
        Invalid::unless_within("the number of `maps`", pawns..=pawns, maps.len())?;
        Invalid::unless_distinct("map", maps.iter().map(AsRef::as_ref))?;
        let mut sorted = tiles;
        sorted.sort_unstable();
        if sorted != mode.tiles(&components) {
            return Err(Invalid::WrongTiles);
        }
        let paw_path = components.paw_path();
        Ok(Self {
            mode,
            maps: maps
                .iter()
                .map(|id| components.map(id.as_ref()).cloned())
                .collect::<Result<_, _>>()?,
            tiles,
            pawns: (0..pawns).map(|_| Pawn::default()).collect(),
            race: Race::new(seats, pawns),
            storm: Storm::calm(components.data().storm_top),
            rotation: 0,
            // The first turn, like every other, begins with the Beast's step (N27).
            beast: mode.is_coop().then(|| paw_path.after(paw_path.start())),
            seat: first,
            phase: Phase::FirstFlip,
            turn: Turn::default(),
            waits_in_goal: false,
            components,
        })
    }

    /// What it is played with.
    pub fn components(&self) -> &Arc<Components> {
        &self.components
    }

    /// Which rules it is played by.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Each pawn's map.
    pub fn maps(&self) -> &[Map] {
        &self.maps
    }

    /// Every tile, hidden or not: for a finished game and for the lab.
    pub fn tiles(&self) -> &[Tile; CELLS] {
        &self.tiles
    }

    /// What the Owl has shown this turn. In a race, only the player whose turn it is may see it.
    pub fn owl_secret(&self) -> Option<[Sight; 2]> {
        self.turn.owl_cells.map(|cells| cells.map(|cell| self.sight(cell)))
    }

    /// `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub(super) fn sight(&self, cell: Cell) -> Sight {
        Sight { cell, tile: self.tiles[cell.index()] }
    }

    pub(super) fn pawn(&self) -> &Pawn {
        &self.pawns[self.race.pawn_of(self.seat)]
    }

    pub(super) fn pawn_mut(&mut self) -> &mut Pawn {
        &mut self.pawns[self.race.pawn_of(self.seat)]
    }

    pub(super) fn check_phase(&self, allowed: impl Fn(Phase) -> bool) -> Result<(), Refusal> {
        require(allowed(self.phase), Refusal::NotNow)
    }

    /// Whether the tile at `cell` may be flipped or chosen for a friend (N22, N28).
    ///
    /// # Errors
    ///
    /// Why not.
    pub fn check_free(&self, cell: Cell) -> Result<(), Refusal> {
        let beast = self.beast == Some(cell) || self.tiles[cell.index()] == Tile::Beast;
        require(!beast, Refusal::BeastInTheWay)?;
        require(!self.turn.face_up.contains(&cell), Refusal::FaceUp)
    }

    pub(super) fn free_cells(&self) -> ArrayVec<Cell, CELLS> {
        Cell::all().filter(|&cell| self.check_free(cell).is_ok()).collect()
    }

    /// Whether a treasure of `colour` may be taken now (N12).
    ///
    /// # Errors
    ///
    /// Why not.
    pub fn check_take(&self, colour: Colour) -> Result<(), Refusal> {
        self.check_phase(|phase| phase == Phase::Choosing)?;
        require(self.turn.on_offer.of(colour) > 0, Refusal::NotOnOffer)?;
        self.pawn().backpack.check_room(self.components.data().backpack)?;
        require(self.in_supply(colour) > 0, Refusal::SupplyEmpty)
    }

    pub(super) fn in_supply(&self, colour: Colour) -> u8 {
        let held: u8 = self.pawns.iter().map(|pawn| pawn.backpack.of(colour)).sum();
        self.components.data().supply - held
    }

    /// The flipped places' treasure that has not been taken, whether or not it can be.
    pub fn on_offer(&self) -> Treasures {
        self.turn.on_offer
    }

    fn turns_left(&self) -> Option<u8> {
        let paw_path = self.components.paw_path();
        let ahead = std::iter::successors(Some(self.beast?), |&cell| Some(paw_path.after(cell)));
        Some(ahead.take_while(|&cell| cell != paw_path.start()).fold(0, |turns, _| turns + 1))
    }
}

impl Game for Night {
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Scene = Scene;

    fn start(setup: &Setup) -> Result<Self, Invalid> {
        let components = Components::new(setup.components.clone())?;
        let tiles: Vec<Tile> =
            setup.deal.iter().map(|name| components.tile(name)).collect::<Result<_, _>>()?;
        let tiles = tiles.try_into().map_err(|_| Invalid::WrongTiles)?;
        Self::new(Arc::new(components), setup.mode, setup.seats, setup.first, &setup.maps, tiles)
    }

    fn seat(&self) -> Seat {
        self.seat
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn scene(&self) -> Scene {
        let mut faces = self.tiles.map(|tile| (tile == Tile::Beast).then_some(tile));
        for cell in &self.turn.face_up {
            faces[cell.index()] = Some(self.tiles[cell.index()]);
        }
        Scene {
            seat: self.seat,
            phase: self.phase,
            faces,
            beast: self.beast,
            turns_left: self.turns_left(),
            pawns: self.pawns.clone(),
            places: self.race.places().iter().copied().collect(),
            storm: self.storm,
            rotation: self.rotation,
        }
    }

    fn list_legal(&self, legal: &mut Vec<Action>) {
        match self.phase {
            Phase::FirstFlip | Phase::SecondFlip => {
                legal.extend(self.free_cells().into_iter().map(Action::Flip));
                if self.check_stop().is_ok() {
                    legal.push(Action::Stop);
                }
            }
            Phase::Choosing => {
                let takeable = |&colour: &Colour| self.check_take(colour).is_ok();
                legal.extend(Colour::ALL.into_iter().filter(takeable).map(Action::Take));
                for friend in Friend::ALL {
                    self.list_help(friend, legal);
                }
                legal.push(Action::End);
            }
            Phase::Helped(_) => legal.push(Action::End),
            Phase::Rotating => legal.extend(Spin::ALL.map(Action::Rotate)),
            Phase::Over(_) => {}
        }
    }

    fn apply(&mut self, action: Action, audience: &mut impl Audience<Self>) -> Result<(), Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        match action {
            Action::Flip(cell) => self.flip(cell, audience),
            Action::Take(colour) => self.take(colour, audience),
            Action::Owl(a, b) => self.ask_owl(a, b, audience),
            Action::Dragon(wish) => self.ask_dragon(wish, audience),
            Action::Toad(cell) => self.ask_toad(cell, audience),
            Action::End => self.end_turn(audience),
            Action::Rotate(spin) => self.rotate(spin, audience),
            Action::Stop => self.stop(audience),
        }
    }
}
