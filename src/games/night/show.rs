//! Reading the show in this game's terms.

use zoo_wire::night::outing::{Cover, Stage, Sunrise};
use zoo_wire::night::{
    Cell, Colour, Event, Friend, MapLook, NightGame, Pawn, Phase, Tile, Treasures, outing,
};
use zoo_wire::{Seat, Settings};

use crate::play::Show;

/// The game as it is on screen.
pub type Night = Show<NightGame>;

impl Night {
    /// The event that is being played, if the published game has it too.
    pub(super) fn plain_event(&self) -> Option<Event> {
        if let outing::Event::Night(event) = *self.event()? { Some(event) } else { None }
    }

    /// The name of a tile's picture, and of its message.
    pub(super) fn word(&self, tile: Tile) -> &str {
        match tile {
            Tile::Place(place) => &self.stage.places[place.index()].art,
            Tile::SmallRoc => "small-roc",
            Tile::BigRoc => "big-roc",
            Tile::Storm => "storm",
            Tile::Beast => "beast",
        }
    }

    pub(super) fn tile_name(&self, tile: Tile) -> String {
        t!("tile" - self.word(tile))
    }

    pub(super) fn cover(&self, cell: Cell) -> Option<Cover> {
        self.scene.covers[cell.index()]
    }

    /// Eight tiles that never move lie round their creature, where they can be larger.
    pub(super) fn is_a_ring(&self) -> bool {
        self.stage.in_play == Stage::Tiles && self.stage.twists.is_empty()
    }

    /// Row and column from 0, on a board that has turned so often.
    pub(super) fn lies_at(&self, cell: Cell, rotation: u8) -> (u8, u8) {
        if !self.is_a_ring() {
            return cell.seen_at(rotation);
        }
        let nth = (cell.index() as u8).saturating_sub(4);
        let past_the_middle = nth + u8::from(nth >= 4);
        (past_the_middle / 3, past_the_middle % 3)
    }

    /// Row and column from 1, as the board now lies on screen.
    pub(super) fn spot(&self, cell: Cell) -> (u8, u8) {
        let (row, column) = self.lies_at(cell, self.scene.rotation);
        (row + 1, column + 1)
    }

    /// A face-up tile and its place, in words.
    pub(super) fn showing(&self, cell: Cell, tile: Tile) -> String {
        let (row, column) = self.spot(cell);
        t!("cell-showing", row = row, column = column, tile = self.tile_name(tile))
    }

    pub(super) fn pawn(&self, seat: Seat) -> Pawn {
        self.scene.pawns[self.scene.pawn_of(seat)]
    }

    pub(super) fn map_of(&self, seat: Seat) -> &MapLook {
        &self.stage.maps[self.scene.pawn_of(seat)]
    }

    /// A full night's turns (N30).
    pub(super) fn turns_to_sunrise(&self) -> u8 {
        let later = Some(self.stage.aid.sunrise).filter(|&it| it == Sunrise::Later);
        later.and_then(Sunrise::turns).unwrap_or(self.stage.paw_path.len() as u8 - 1)
    }

    /// Whether the Owl's tiles show only while its button is held down.
    pub(super) fn must_hold(&self, settings: &Settings) -> bool {
        self.view.others_look_away && !settings.tap_to_peek
    }

    pub(super) fn may_ask(&self, friend: Friend) -> bool {
        self.choices().friends.iter().any(|it| it.friend == friend && it.refusal.is_none())
    }

    /// Whether the rest of a friend's price would fit beside `held`. Nothing can be thrown away (N12).
    pub(super) fn has_room_for(&self, friend: Friend, held: Treasures) -> bool {
        held.total() + self.stage.costs.of(friend).without(held).total()
            <= self.stage.backpack.into()
    }

    /// Whether no friend can ever be paid from `held`.
    pub(super) fn is_locked_out(&self, held: Treasures) -> bool {
        !Friend::ALL.into_iter().any(|friend| self.has_room_for(friend, held))
    }

    /// Whether this is the treasure that would lock the player out.
    pub(super) fn would_lock_out(&self, colour: Colour) -> bool {
        let held = self.pawn(self.scene.seat).backpack;
        self.is_locked_out(held.with(colour)) && !self.is_locked_out(held)
    }

    /// The map of `seat` and then any second errand's, each with the steps taken along it.
    pub(super) fn routes(&self, seat: Seat) -> impl Iterator<Item = (&MapLook, usize)> {
        let errand = self.stage.errand.as_ref().zip(self.scene.errand_steps);
        let routes = [(self.map_of(seat), self.pawn(seat).steps)].into_iter().chain(errand);
        routes.map(|(map, steps)| (map, steps.into()))
    }

    /// The one or two places that `seat` must flip for the next step. None is wanted at the goal.
    /// Of two errands, it is the one that a face-up tile has begun.
    pub(super) fn wanted(&self, seat: Seat) -> Vec<Tile> {
        let pairs = self.routes(seat).filter_map(|(map, steps)| {
            let places = map.places.get(steps.saturating_sub(1)..=steps)?;
            Some(Vec::from_iter(places.iter().copied().map(Tile::Place)))
        });
        let is_begun =
            |pair: &Vec<Tile>| pair.iter().any(|&it| self.scene.faces.contains(&Some(it)));
        pairs.min_by_key(|pair| !is_begun(pair)).unwrap_or_default()
    }

    /// Whether `tile` is wanted, and is the turn's first.
    pub(super) fn is_half_a_match(&self, tile: Tile) -> bool {
        self.scene.phase == Phase::SecondFlip && self.wanted(self.scene.seat).contains(&tile)
    }

    /// What to look for, as a sentence for the narrator.
    pub(super) fn clue(&self, tiles: &[Tile]) -> Option<String> {
        let sought = |&tile| t!("sought" - self.word(tile));
        match tiles {
            [one] => Some(t!("find-one", place = sought(one))),
            [one, other] => Some(t!("find-two", place = sought(one), other = sought(other))),
            _ => None,
        }
    }

    /// The map's last two places, if those are what the player needs next.
    pub(super) fn last_pair(&self) -> Option<[Tile; 2]> {
        let (seat, steps) = (self.scene.seat, usize::from(self.pawn(self.scene.seat).steps));
        match self.map_of(seat).places.get(steps.checked_sub(1)?..)? {
            &[behind, goal] => Some([behind, goal].map(Tile::Place)),
            _ => None,
        }
    }

    /// The tiles that `seat` needs for the next step (N10, N11).
    pub(super) fn needs(&self, seat: Seat) -> String {
        Vec::from_iter(self.routes(seat).map(|(map, steps)| self.needs_on(map, steps))).join(" ")
    }

    /// The same, for one map.
    pub(super) fn needs_on(&self, MapLook { places, .. }: &MapLook, steps: usize) -> String {
        let name = |index: usize| self.tile_name(Tile::Place(places[index]));
        let left = places.len() - steps;
        match steps {
            _ if left == 0 => t!("map-arrived"),
            0 => t!("map-start", ahead = name(0), count = left),
            _ => t!("map-needs", behind = name(steps - 1), ahead = name(steps), count = left),
        }
    }
}
