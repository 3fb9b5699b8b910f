//! Reading the show in this game's terms.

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

    /// Row and column from 1, as the board now lies on screen.
    pub(super) fn spot(&self, cell: Cell) -> (u8, u8) {
        let (row, column) = cell.seen_at(self.scene.rotation);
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
        self.stage.paw_path.len() as u8 - 1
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

    /// The one or two places that `seat` must flip for the next step. None is wanted at the goal.
    pub(super) fn wanted(&self, seat: Seat) -> Vec<Tile> {
        let steps = usize::from(self.pawn(seat).steps);
        let places = self.map_of(seat).places.get(steps.saturating_sub(1)..=steps);
        places.unwrap_or_default().iter().copied().map(Tile::Place).collect()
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
        let places = &self.map_of(seat).places;
        let steps = usize::from(self.pawn(seat).steps);
        let name = |index: usize| self.tile_name(Tile::Place(places[index]));
        let left = places.len() - steps;
        match steps {
            _ if left == 0 => t!("map-arrived"),
            0 => t!("map-start", ahead = name(0), count = left),
            _ => t!("map-needs", behind = name(steps - 1), ahead = name(steps), count = left),
        }
    }
}
