//! What a computer player believes lies where. It fails as a child's memory does.

use crate::Level;
use crate::chance::Chance;
use crate::night::{CELLS, Cell, Event, Place, Sight, Tile};

/// How often a memory fails, each in a thousand.
#[derive(Clone, Copy, Debug)]
struct Lapses {
    /// A tile is forgotten in the course of a round.
    fading: usize,
    /// A swap goes unnoticed, so that both tiles are looked for where they were.
    swap: usize,
    /// A tile is lost when the board turns.
    rotation: usize,
}

impl Lapses {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { fading: 165, swap: 500, rotation: 500 },
            Level::Medium => Self { fading: 105, swap: 300, rotation: 300 },
            Level::Hard => Self { fading: 10, swap: 50, rotation: 60 },
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Memory {
    tiles: [Option<Tile>; CELLS],
    lapses: Lapses,
    turns_in_a_round: usize,
}

impl Memory {
    pub fn new(level: Level, turns_in_a_round: usize) -> Self {
        Self { tiles: [None; CELLS], lapses: Lapses::of(level), turns_in_a_round }
    }

    /// A memory that never fails, for hints.
    pub fn flawless() -> Self {
        let lapses = Lapses { fading: 0, swap: 0, rotation: 0 };
        Self { tiles: [None; CELLS], lapses, turns_in_a_round: 1 }
    }

    pub fn at(&self, cell: Cell) -> Option<Tile> {
        self.tiles[cell.index()]
    }

    pub fn find(&self, place: Place) -> Option<Cell> {
        Cell::all().find(|&cell| self.at(cell) == Some(Tile::Place(place)))
    }

    pub fn has_gaps(&self) -> bool {
        self.tiles.contains(&None)
    }

    pub fn see(&mut self, Sight { cell, tile }: Sight) {
        if matches!(tile, Tile::Place(_) | Tile::BigRoc | Tile::Beast) {
            // There is only one of these, so it is not where it was thought to be.
            self.tiles = self.tiles.map(|believed| believed.filter(|&other| other != tile));
        }
        self.tiles[cell.index()] = Some(tile);
    }

    pub fn follow(&mut self, event: &Event, chance: &mut Chance) {
        match *event {
            Event::Flipped(sight) => self.see(sight),
            Event::OwlLooked { cells, shown: Some(tiles) } => {
                cells
                    .into_iter()
                    .zip(tiles)
                    .for_each(|(cell, tile)| self.see(Sight { cell, tile }));
            }
            Event::RocHopped { from, to, .. } | Event::DragonSwapped(from, to) => {
                if !chance.happens(self.lapses.swap) {
                    self.tiles.swap(from.index(), to.index());
                }
            }
            Event::BeastSwapped { from, to } => {
                // The Beast is in plain sight: only the tile that it pushed aside can be lost.
                let pushed = self.at(to).filter(|_| !chance.happens(self.lapses.swap / 2));
                self.tiles[from.index()] = pushed;
                self.see(Sight { cell: to, tile: Tile::Beast });
            }
            Event::Rotated(_) => self.forget(self.lapses.rotation, 1, chance),
            Event::TurnBegan(_) => self.forget(self.lapses.fading, self.turns_in_a_round, chance),
            _ => {}
        }
    }

    /// Each tile of `ring` has moved on to the next cell. That is missed as often as a swap is.
    pub fn follow_round(&mut self, ring: &[Cell], chance: &mut Chance) {
        if !chance.happens(self.lapses.swap) {
            ring[1..].iter().for_each(|cell| self.tiles.swap(ring[0].index(), cell.index()));
        }
    }

    /// Forgets each tile with one of so many `shares` of the risk.
    fn forget(&mut self, per_thousand: usize, shares: usize, chance: &mut Chance) {
        for tile in &mut self.tiles {
            if chance.below(1000 * shares) < per_thousand {
                *tile = None;
            }
        }
    }
}
