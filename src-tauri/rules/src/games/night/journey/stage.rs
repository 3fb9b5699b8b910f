//! How much of the game is in play (N31–N34).

use crate::night::{CELLS, Cell, Components, ComponentsData, Friend, Mode, Place, Tile};
use crate::{Invalid, worded};

worded!(
    /// Each stage adds one thing to the one before.
    Stage {
        Tiles = "tiles",
        /// Treasure, and the Owl.
        Owl = "owl",
        Rocs = "rocs",
        Storm = "storm",
        /// The Beast, and with it the sunrise.
        Beast = "beast",
        /// The Dragon and the Toad: all of the published co-op.
        Whole = "whole",
    }
);

impl Stage {
    /// The cells that have no tile.
    pub fn bare(self) -> &'static [Cell] {
        match self {
            Self::Tiles => {
                &[Cell(0), Cell(1), Cell(2), Cell(3), Cell(12), Cell(13), Cell(14), Cell(15)]
            }
            Self::Owl => &[Cell(0), Cell(3), Cell(12), Cell(15)],
            Self::Rocs => &[Cell(3), Cell(12)],
            Self::Storm | Self::Beast | Self::Whole => &[],
        }
    }

    /// Whether `friend` can be asked.
    pub fn has(self, friend: Friend) -> bool {
        self >= if friend == Friend::Owl { Self::Owl } else { Self::Whole }
    }

    /// `data`, without what this stage lacks.
    pub(super) fn components(self, data: &ComponentsData) -> Result<Components, Invalid> {
        let whole = Components::new(data.clone())?;
        if self == Self::Whole {
            return Ok(whole);
        }
        let mut data = data.clone();
        // So no treasure is collected for a friend who is away.
        data.costs.dragon.clone_from(&data.costs.owl);
        data.costs.toad.clone_from(&data.costs.owl);
        data.locations.iter_mut().for_each(|place| place.blizzard &= self >= Self::Storm);
        Ok(Components::new(data)?.flying_over(self.bare()))
    }

    /// The names of the tiles that go with the map `id`, as `shuffle` lays them out.
    pub(super) fn deal(
        self,
        data: &ComponentsData,
        id: &str,
        shuffle: impl FnOnce(&mut [Tile]),
    ) -> Result<Vec<String>, Invalid> {
        let components = Components::new(data.clone())?;
        let (mut tiles, _) = self.tiles(&components, components.map(id)?);
        shuffle(&mut tiles);
        Ok(tiles.iter().map(|&tile| components.name(tile).to_owned()).collect())
    }

    /// The tiles that are dealt, in ascending order, and those that stay in the box.
    pub(super) fn tiles(self, components: &Components, map: &[Place]) -> (Vec<Tile>, Vec<Tile>) {
        let mut dealt = Mode::Coop.tiles(components).to_vec();
        dealt.sort_by_key(|tile| !matches!(tile, Tile::Place(place) if map.contains(place)));
        let boxed = dealt.split_off(CELLS - self.bare().len());
        dealt.sort_unstable();
        (dealt, boxed)
    }
}
