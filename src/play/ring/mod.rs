//! Where the board and each player's panel lie on a tablet that is flat on the table.
//!
//! A square board leaves a column free on either hand, so panels sit in those columns, each against
//! its player's edge. An oblong board gets a thin strip along each edge instead.

use zoo_wire::typed::Player;
use zoo_wire::{Seat, Side};

use crate::widgets::Size;

const MARGIN: i32 = 6;
const NARROWEST_COLUMN: i32 = 214;
/// At a scale of 100%, in pixels.
const COLUMN: i32 = 226;
const PAGE_COLUMN: i32 = 310;
const DEEPEST_CORNER: i32 = 350;
const WIDEST_MIDDLE: i32 = 380;
/// The length of a column that the bar and the status take, read from a long side and a short one.
const BAR_IN_A_COLUMN: [i32; 2] = [160, 200];
const STRIP: i32 = 82;
const WIDEST_STRIP: i32 = 500;
const BAR: i32 = 160;

/// The outline of the board, which decides how panels go round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    Oblong,
    /// A page of the story, which leaves more room for each player's card than a board does.
    Page,
}

/// A rectangle of the screen, and which way its contents face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    /// Clockwise degrees: 0 faces the bottom edge, 90 the left.
    pub angle: i32,
    /// It faces the edge opposite its own.
    reversed: bool,
}

impl Slot {
    fn new(x: i32, y: i32, width: i32, height: i32, angle: i32) -> Self {
        Self { x, y, width, height, angle, reversed: false }
    }

    /// In pixels from the top left.
    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The custom properties that place and turn it.
    pub fn style(self) -> String {
        let (x, y) = self.centre();
        let (across, deep) = self.as_its_player_sees_it();
        let anchor = if self.reversed { "flex-start" } else { "flex-end" };
        format!(
            "--x:{x}px;--y:{y}px;--across:{across}px;--deep:{deep}px;--angle:{}deg;--anchor:{anchor}",
            self.angle
        )
    }

    fn as_its_player_sees_it(self) -> (i32, i32) {
        let (width, height) = (self.width - MARGIN, self.height - MARGIN);
        if self.angle % 180 == 0 { (width, height) } else { (height, width) }
    }

    /// Whether it is wider than deep, as its player sees it.
    pub fn is_wide(self) -> bool {
        let (across, deep) = self.as_its_player_sees_it();
        across > deep
    }

    /// The same spot of a screen of this `size`, once the side on its left has come to the bottom.
    fn turned(self, size: Size) -> Self {
        let y = size.width - self.x - self.width;
        Self::new(self.y, y, self.height, self.width, (self.angle + 270) % 360)
    }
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
        let in_columns = |column: i32| {
            let column = (column * long / 1180).max(NARROWEST_COLUMN).max((long - short) / 2);
            let bar = BAR_IN_A_COLUMN[usize::from(!lengthwise)] * scale / 100;
            Self::in_columns(long, short, scale, sides, column, bar)
        };
        match shape {
            Shape::Square => in_columns(COLUMN),
            Shape::Page => in_columns(PAGE_COLUMN),
            Shape::Oblong => Self::in_strips(long, short, scale, sides, lengthwise),
        }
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

    fn in_columns(
        long: i32,
        short: i32,
        scale: i32,
        sides: &[Side],
        column: i32,
        bar: i32,
    ) -> Self {
        let spots = spots(sides);
        let spare = [(0, 2), (1, 0), (0, 0), (1, 2), (1, 1)];
        let bar_spot = spare.into_iter().find(|spot| !spots.contains(spot)).unwrap_or((0, 1));
        let wish = |spot: Spot| {
            let most = if spot.1 == 1 { WIDEST_MIDDLE } else { DEEPEST_CORNER };
            if spots.contains(&spot) { most * scale / 100 } else { 0 }
        };
        // The players of a column share what the bar leaves of it.
        let length = |spot: Spot| {
            let room = short - if bar_spot.0 == spot.0 { bar } else { 0 };
            let wished: i32 = (0..3).map(|row| wish((spot.0, row))).sum();
            if spot == bar_spot { bar } else { wish(spot) * room / wished.max(room) }
        };
        let slot = |(side, row): Spot| {
            let own = length((side, row));
            let middle = ((short - own) / 2).max(length((side, 0)));
            let y = [0, middle.min(short - length((side, 2)) - own), short - own][row as usize];
            let angle = [180, 90 + 180 * side, 0][row as usize];
            Slot::new(side * (long - column), y, column, own, angle)
        };
        let board = (long - 2 * column).min(short);
        Self {
            board: Slot::new((long - board) / 2, (short - board) / 2, board, board, 0),
            seats: spots.iter().copied().map(slot).collect(),
            bar: slot(bar_spot),
            scale,
        }
    }

    fn in_strips(long: i32, short: i32, scale: i32, sides: &[Side], lengthwise: bool) -> Self {
        let (strip, bar) = (STRIP * scale / 100, BAR * scale / 100);
        let sharing = |side| sides.iter().filter(|&&other| other == side).count() as i32;
        // The bar lies in the strip opposite its reader.
        let top = if lengthwise { Side::LongFar } else { Side::ShortFar };
        let depth = |side| if sharing(side) > 0 || side == top { strip } else { 0 };
        let seats = numbered(sides).map(|(side, nth)| {
            let length = if matches!(side, Side::LongNear | Side::LongFar) { long } else { short };
            let across = ((length - 2 * bar) / sharing(side)).min(WIDEST_STRIP * scale / 100);
            let along = (length - across * sharing(side)) / 2 + nth * across;
            match side {
                Side::LongNear => Slot::new(long - along - across, short - strip, across, strip, 0),
                Side::LongFar => Slot::new(along, 0, across, strip, 180),
                Side::ShortNear => Slot::new(0, along, strip, across, 90),
                Side::ShortFar => Slot::new(long - strip, along, strip, across, 270),
            }
        });
        let (left, far) = (depth(Side::ShortNear), depth(Side::LongFar));
        let (width, height) =
            (long - left - depth(Side::ShortFar), short - far - depth(Side::LongNear));
        Self {
            board: Slot::new(left, far, width, height, 0),
            seats: seats.collect(),
            bar: if lengthwise {
                Slot::new(0, 0, bar, strip, 0)
            } else {
                Slot::new(long - strip, 0, strip, bar, 0)
            },
            scale,
        }
    }
}

/// A column (0 left, 1 right) and a row (0 far, 1 middle, 2 near).
type Spot = (i32, i32);

/// Each player's place beside a square board. No column holds three.
fn spots(sides: &[Side]) -> Vec<Spot> {
    let usual = |(side, nth)| match side {
        Side::LongNear => (1 - nth, 2),
        Side::LongFar => (nth, 0),
        Side::ShortNear => (0, 1),
        Side::ShortFar => (1, 1),
    };
    let spots: Vec<Spot> = numbered(sides).map(usual).collect();
    let moved = |&(column, row): &Spot| {
        let is_full = (0..3).all(|row| spots.contains(&(column, row)));
        let may_cross = row != 1 && !spots.contains(&(1 - column, row));
        (if is_full && may_cross { 1 - column } else { column }, row)
    };
    spots.iter().map(moved).collect()
}

/// Each side, with how many players before this one sit at it.
fn numbered(sides: &[Side]) -> impl Iterator<Item = (Side, i32)> {
    sides.iter().enumerate().map(|(seat, &side)| {
        (side, sides[..seat].iter().filter(|&&earlier| earlier == side).count() as i32)
    })
}

#[cfg(test)]
mod tests;
