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

/// The numbers of [`ComponentsData::standard`], spelt out so that the page needs no JSON reader.
impl Default for MyBox {
    fn default() -> Self {
        use crate::night::Colour::{Blue, Red, Yellow};
        let (owl, dragon, toad) = (vec![Red, Blue], vec![Yellow, Yellow], vec![Red, Blue, Yellow]);
        Self {
            storm_top: 4,
            backpack: 4,
            costs: Costs { owl, dragon, toad },
            beast_cells: CELLS as u8,
        }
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

    /// Whether [`Self::house_rules`] would succeed.
    pub fn suits_the_app(&self) -> bool {
        let is_fair = |friend| ComponentsData::PRICE.contains(&self.costs.listed(friend).len());
        ComponentsData::STORM_TOP.contains(&self.storm_top.into())
            && ComponentsData::BACKPACK.contains(&self.backpack.into())
            && Friend::ALL.into_iter().all(is_fair)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::night::Colour;

    #[test]
    fn the_default_box_is_the_shipped_one() {
        assert_eq!(*MyBox::default().house_rules().unwrap().data(), ComponentsData::standard());
    }

    #[test]
    fn a_box_suits_the_app_exactly_when_it_gives_house_rules() {
        let changes: [fn(&mut MyBox, u8); 6] = [
            |it, number| it.storm_top = number,
            |it, number| it.backpack = number,
            |it, number| it.beast_cells = number,
            |it, number| it.costs.owl = vec![Colour::Red; number.into()],
            |it, number| it.costs.dragon = vec![Colour::Red; number.into()],
            |it, number| it.costs.toad = vec![Colour::Red; number.into()],
        ];
        for change in changes {
            for number in 0..12 {
                let mut my_box = MyBox::default();
                change(&mut my_box, number);
                assert_eq!(my_box.suits_the_app(), my_box.house_rules().is_ok(), "{my_box:?}");
            }
        }
    }
}
