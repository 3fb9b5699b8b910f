//! How an outing is laid out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Help, Stage};
use crate::night::{Cell, ComponentsData, Map, Mode, Night, Tile};
use crate::{Invalid, Seat, worded};

worded!(
    /// A rule that changes a later night.
    Twist {
        /// One row after another is out of reach (N36).
        Fog = "fog",
        /// A second map is followed at the same time (N37).
        Errand = "errand",
        /// The four middle tiles go round (N38).
        Ice = "ice",
        /// GOAL's tile walks away, once it has been flipped (N39).
        Wanderer = "wanderer",
        /// What was flipped is out of reach for a turn (N40).
        Frost = "frost",
    }
);

/// An outing before its first action, as a record holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub components: ComponentsData,
    pub stage: Stage,
    pub twists: Vec<Twist>,
    pub help: Help,
    pub seats: u8,
    pub first: Seat,
    /// The team's map, and with [`Twist::Errand`] the second one.
    pub maps: Vec<String>,
    /// The stage's tiles, cell by cell, passing over the bare cells.
    pub deal: Vec<String>,
}

impl Setup {
    /// Whether `shuffle`, which is a deal code's, gives this deal.
    pub fn is_dealt_by(&self, shuffle: impl FnOnce(&mut [Tile])) -> bool {
        let dealt = self.maps.first().map(|map| self.stage.deal(&self.components, map, shuffle));
        dealt.is_some_and(|dealt| dealt.as_ref() == Ok(&self.deal))
    }

    /// The co-op game within, and the second errand's map.
    pub(super) fn lay_out(&self) -> Result<(Night, Option<Map>), Invalid> {
        Invalid::unless_distinct("twist", &self.twists)?;
        if self.stage != Stage::Whole {
            // A small board under fog and frost might leave no two tiles to flip.
            Invalid::unless_within(
                "the number of `twists` at this `stage`",
                0..=0,
                self.twists.len(),
            )?;
        }
        let maps = 1 + usize::from(self.twists.contains(&Twist::Errand));
        Invalid::unless_within("the number of `maps`", maps..=maps, self.maps.len())?;
        Invalid::unless_distinct("map", &self.maps)?;
        let components = self.stage.components(&self.components)?;
        let errand = self.maps.get(1).map(|id| components.map(id).cloned()).transpose()?;

        let (dealt, boxed) = self.stage.tiles(&components, components.map(&self.maps[0])?);
        Invalid::unless_within("the length of `deal`", dealt.len()..=dealt.len(), self.deal.len())?;
        let mut tiles: Vec<Tile> =
            self.deal.iter().map(|name| components.tile(name)).collect::<Result<_, _>>()?;
        // Night wants all 16, so the boxed tiles lie on the bare cells, where nothing reaches them.
        for (cell, tile) in self.stage.bare().iter().copied().map(Cell::index).zip(boxed) {
            tiles.insert(cell, tile);
        }
        let tiles = tiles.try_into().map_err(|_| Invalid::WrongTiles)?;
        let (components, map) = (Arc::new(components), &self.maps[..1]);
        Ok((Night::new(components, Mode::Coop, self.seats, self.first, map, tiles)?, errand))
    }
}
