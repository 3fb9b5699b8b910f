//! The cards in the pens.

use std::collections::BTreeMap;

use zoo_rules::code::AnyCode;
use zoo_rules::panic::{Animal, Components};
use zoo_wire::panic::Cards;

/// The card in each of these pens, as `code` deals them.
pub(super) fn dealt<'a>(
    pens: impl Iterator<Item = &'a String> + Clone,
    code: AnyCode,
) -> BTreeMap<String, String> {
    let mut cards: Vec<String> = pens.clone().cloned().collect();
    code.shuffle(&mut cards);
    pens.cloned().zip(cards).collect()
}

/// The card in each pen, from each cage that has one.
pub(super) fn revealed(
    board: &Components,
    face_down: impl Iterator<Item = (Animal, Animal)>,
) -> Cards {
    let mut cards = vec![None; board.animals().count()];
    face_down.for_each(|(cage, card)| cards[cage.index()] = Some(card));
    Cards(cards)
}
