//! Where the board and each player's panel lie on a tablet that is flat on the table.

mod plans;
mod slot;
#[cfg(test)]
mod tests;

use zoo_wire::typed::Player;
use zoo_wire::{Seat, Side};

use self::plans::{Plan, Table};
pub use self::slot::Slot;
use crate::widgets::Size;

/// What lies in the middle, which decides how panels go round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    Oblong,
    /// A page of the story that has no cards.
    Tale,
    /// A page of the story, which takes all the room that the players' cards leave.
    Page,
    /// The last page, whose cards have no map.
    Result,
}

/// A place for the board, the bar and each seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    pub board: Slot,
    pub seats: Vec<Slot>,
    pub bar: Slot,
    /// The size of the panels' contents, in percent.
    pub scale: i32,
}

impl Ring {
    /// Lays out a screen for players at these `sides`. The board and the bar face `reader`.
    /// Whichever side is at the `bottom`, everything lies on the same spot of the tablet.
    pub fn new(size: Size, bottom: Side, shape: Shape, sides: &[Side], reader: Side) -> Self {
        let (long, short) = (size.width.max(size.height), size.width.min(size.height));
        // It is worked out lying down, with the reader at the bottom or on the left.
        let base = if reader.quarters_from(Side::LongNear) < 2 { 0 } else { 2 };
        let sides = Vec::from_iter(sides.iter().map(|side| side.turned(base)));
        let mut ring = Self::lying(long, short, shape, &sides, reader.is_long());
        let angle = if reader.is_long() { 0 } else { 90 };
        (ring.board.angle, ring.bar.angle) = (angle, angle);

        let mut size = Size { width: long, height: short };
        for _ in 0..bottom.turned(base).quarters_from(Side::LongNear) {
            for slot in ring.seats.iter_mut().chain([&mut ring.board, &mut ring.bar]) {
                *slot = slot.turned(size);
            }
            size = Size { width: size.height, height: size.width };
        }
        ring
    }

    fn lying(long: i32, short: i32, shape: Shape, sides: &[Side], lengthwise: bool) -> Self {
        let scale = (100 * long / 1180).min(100 * short / 820).clamp(100, 130);
        let table = Table { long, short, scale, sides, lengthwise };
        let Plan { board, seats, bar } = match shape {
            Shape::Oblong => table.in_strips(),
            Shape::Tale => table.in_columns(plans::TALE_COLUMN),
            _ if table.has_a_shared_side() => table.in_columns(plans::COLUMN),
            Shape::Square => table.round_a_board(),
            Shape::Page => table.round_a_page(plans::CARD),
            Shape::Result => table.round_a_page(plans::LAST_CARD),
        };
        Self { board, seats, bar, scale }
    }

    /// Nobody sits behind a computer player's panel, so it turns to a person opposite.
    pub fn turn_bots_to_people(&mut self, players: &[Player]) {
        let seats = self.seats.iter().zip(players);
        let people: Vec<i32> =
            seats.filter(|(_, player)| player.bot.is_none()).map(|(slot, _)| slot.angle).collect();
        for slot in self.seats.iter_mut().filter(|slot| !people.contains(&slot.angle)) {
            let opposite = (slot.angle + 180) % 360;
            if people.contains(&opposite) {
                (slot.angle, slot.reversed) = (opposite, true);
            }
        }
    }

    /// The way that things on the board face for `seat`: a person's own, or else the first person's.
    pub fn facing(&self, seat: Seat, players: &[Player]) -> i32 {
        let mut candidates = std::iter::once(seat.index()).chain(0..players.len());
        let person = candidates.find(|&index| players[index].bot.is_none());
        self.seats[person.unwrap_or(seat.index())].angle
    }
}
