//! The eight mornings, from the gentlest to the hardest (Z24).

use serde::Deserialize;

use super::Setting;

/// One level of the journey.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Morning {
    /// The stray that gives the morning its name and picture.
    pub animal: String,
    #[serde(flatten)]
    pub setting: Setting,
    /// The turns to spare that earn the second star, and the third.
    pub spare_for_stars: [u8; 2],
}

impl Morning {
    /// From 1 to 3, for a win with so many turns left after the winning one.
    pub fn stars(&self, turns_to_spare: u8) -> u8 {
        stars(self.spare_for_stars, turns_to_spare)
    }
}

/// [`Morning::stars`], for a morning that asks for these turns to spare.
pub fn stars(spare_for_stars: [u8; 2], turns_to_spare: u8) -> u8 {
    let [second, third] = spare_for_stars.map(|needed| turns_to_spare >= needed);
    1 + u8::from(second) + u8::from(third)
}

/// Every morning, first to last.
pub fn mornings() -> Vec<Morning> {
    serde_json::from_str(include_str!("../../../../data/panic/mornings.json"))
        .expect("the shipped mornings are tested")
}
