//! The values that a family reads off its own pieces (N4).

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Invalid;
use crate::night::{CELLS, Components, ComponentsData, Costs, Friend};

/// The numbers of the family's own cardboard game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MyBox {
    pub storm_top: u8,
    pub backpack: u8,
    pub costs: Costs,
    /// The number of cells on the Beast's path.
    pub beast_cells: u8,
}

impl Default for MyBox {
    fn default() -> Self {
        let ComponentsData { storm_top, backpack, costs, .. } = ComponentsData::standard();
        Self { storm_top, backpack, costs, beast_cells: CELLS as u8 }
    }
}

impl MyBox {
    /// How high its storm dial may go.
    pub const STORM_TOP: RangeInclusive<usize> = 2..=9;
    /// How many treasures its backpack may hold.
    pub const BACKPACK: RangeInclusive<usize> = 2..=10;
    /// How many treasures a friend may ask for.
    pub const PRICE: RangeInclusive<usize> = 1..=4;
    /// How long the Beast's path may be.
    pub const BEAST_CELLS: RangeInclusive<usize> = 4..=32;

    /// Checks each number against its range.
    ///
    /// # Errors
    ///
    /// The first that is out of range.
    pub fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_within("`storm_top`", Self::STORM_TOP, self.storm_top)?;
        Invalid::unless_within("`backpack`", Self::BACKPACK, self.backpack)?;
        Invalid::unless_within("`beast_cells`", Self::BEAST_CELLS, self.beast_cells)?;
        Friend::ALL.into_iter().try_for_each(|friend| {
            Invalid::unless_within(
                "a price in `costs`",
                Self::PRICE,
                self.costs.listed(friend).len(),
            )
        })
    }

    /// [`MyBox::check`], and that a backpack holds each price. A stored box need not pass this.
    ///
    /// # Errors
    ///
    /// The first number that is out of range.
    pub fn check_playable(&self) -> Result<(), Invalid> {
        self.check()?;
        let room = self.dearest_price()..=*Self::BACKPACK.end();
        Invalid::unless_within("`backpack`", room, self.backpack)
    }

    /// How many treasures the dearest friend asks for.
    pub fn dearest_price(&self) -> usize {
        Friend::ALL.into_iter().fold(0, |most, friend| most.max(self.costs.listed(friend).len()))
    }

    /// The app's own pieces with this box's dial, backpack and prices, if the app's game allows them.
    ///
    /// # Errors
    ///
    /// If a number is out of range for a game in the app.
    pub fn house_rules(&self) -> Result<Components, Invalid> {
        Components::new(ComponentsData {
            storm_top: self.storm_top,
            backpack: self.backpack,
            costs: self.costs.clone(),
            ..ComponentsData::standard()
        })
    }
}
