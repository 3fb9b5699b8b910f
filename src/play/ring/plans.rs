//! The ways to share out a tablet that lies with a long side at the bottom.
//!
//! A player who has a side to themselves has its whole length. Where two share one, panels stand in
//! a column on either hand of the board.

use zoo_wire::Side;

use super::slot::Slot;

/// At a scale of 100%, in pixels.
pub const COLUMN: i32 = 330;
pub const TALE_COLUMN: i32 = 240;
const DEEPEST_CORNER: i32 = 350;
const WIDEST_MIDDLE: i32 = 380;
/// The length of a column that the bar and the status take, read from a long side and a short one.
const BAR_IN_A_COLUMN: [i32; 2] = [160, 200];
/// Round an oblong board.
const STRIP: i32 = 100;
const WIDEST_STRIP: i32 = 640;
const BAR: i32 = 172;
/// The depth of a panel at a long side and at a short one.
const PANEL: [i32; 2] = [118, 214];
pub const CARD: [i32; 2] = [140, 250];
pub const LAST_CARD: [i32; 2] = [116, 212];
/// The least and the most room for the bar and the status beside a square board.
const BESIDE_A_BOARD: [i32; 2] = [190, 330];
const BESIDE_A_PAGE: i32 = 66;

/// A tablet, and who sits where.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub long: i32,
    pub short: i32,
    /// In percent.
    pub scale: i32,
    pub sides: &'a [Side],
    /// The bar is read from a long side.
    pub lengthwise: bool,
}

/// A place for everything.
pub struct Plan {
    pub board: Slot,
    pub seats: Vec<Slot>,
    pub bar: Slot,
}

impl Table<'_> {
    pub fn has_a_shared_side(self) -> bool {
        numbered(self.sides).any(|(_, nth)| nth > 0)
    }

    pub fn round_a_board(self) -> Plan {
        let (seats, Slot { x, y, width, height, .. }) = self.along_the_edges(PANEL);
        let [least, most] = BESIDE_A_BOARD.map(|room| room * self.scale / 100);
        let board = height.min(width - least);
        if width.min(height - least) > board {
            let board = width.min(height - least);
            return Plan {
                board: Slot::new(x + (width - board) / 2, y + least, board, board, 0),
                seats,
                bar: Slot::new(x, y, width, least, 0),
            };
        }
        // The board is as central as the bar lets it be.
        let centred = ((self.long - board) / 2 - x).min(width - board).max(least);
        let bar = most.min(centred);
        let x = x + centred - bar;
        Plan {
            board: Slot::new(x + bar, y + (height - board) / 2, board, board, 0),
            seats,
            bar: Slot::new(x, y, bar, height, 0),
        }
    }

    pub fn round_a_page(self, cards: [i32; 2]) -> Plan {
        let (seats, Slot { x, y, width, height, .. }) = self.along_the_edges(cards);
        let bar = BESIDE_A_PAGE * self.scale / 100;
        Plan {
            board: Slot::new(x + bar, y, width - bar, height, 0),
            seats,
            bar: Slot::new(x, y, bar, height, 0),
        }
    }

    /// Each player's slot, and what is left between them.
    fn along_the_edges(self, depths: [i32; 2]) -> (Vec<Slot>, Slot) {
        let Self { long, short, scale, sides, .. } = self;
        let depth = |side: Side| {
            i32::from(sides.contains(&side)) * depths[usize::from(!side.is_long())] * scale / 100
        };
        let [near, far, left, right] =
            [Side::LongNear, Side::LongFar, Side::ShortNear, Side::ShortFar].map(depth);
        let between = short - near - far;
        let slot = |side: &Side| match side {
            Side::LongNear => Slot::new(0, short - near, long, near, 0),
            Side::LongFar => Slot::new(0, 0, long, far, 180),
            Side::ShortNear => Slot::new(0, far, left, between, 90),
            Side::ShortFar => Slot::new(long - right, far, right, between, 270),
        };
        (sides.iter().map(slot).collect(), Slot::new(left, far, long - left - right, between, 0))
    }

    pub fn in_columns(self, column: i32) -> Plan {
        let Self { long, short, scale, sides, lengthwise } = self;
        let column = (column * scale / 100).max((long - short) / 2);
        let bar = BAR_IN_A_COLUMN[usize::from(!lengthwise)] * scale / 100;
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
        Plan {
            board: Slot::new((long - board) / 2, (short - board) / 2, board, board, 0),
            seats: spots.iter().copied().map(slot).collect(),
            bar: slot(bar_spot),
        }
    }

    pub fn in_strips(self) -> Plan {
        let Self { long, short, scale, sides, lengthwise } = self;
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
        Plan {
            board: Slot::new(left, far, width, height, 0),
            seats: seats.collect(),
            bar: if lengthwise {
                Slot::new(0, 0, bar, strip, 0)
            } else {
                Slot::new(long - strip, 0, strip, bar, 0)
            },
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
pub fn numbered(sides: &[Side]) -> impl Iterator<Item = (Side, i32)> {
    sides.iter().enumerate().map(|(seat, &side)| {
        (side, sides[..seat].iter().filter(|&&earlier| earlier == side).count() as i32)
    })
}
