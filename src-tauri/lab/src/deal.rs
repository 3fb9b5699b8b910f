//! Fresh games, shuffled as the app shuffles them.

use std::sync::Arc;

use rand::Rng;
use zoo_rules::code::{Code, Pack};
use zoo_rules::night::{self, Mode, Night};
use zoo_rules::panic::{self, Panic, Zoo};
use zoo_rules::{Invalid, Seat};

/// The lab's generator: fast, and the same on every machine.
pub type Lots = rand::rngs::Xoshiro256PlusPlus;

/// The ids of the maps with so many `places`.
pub fn maps_of_length(components: &night::Components, places: usize) -> Vec<&str> {
    let maps = components.data().maps.iter();
    maps.filter(|(_, map)| map.len() == places).map(|(id, _)| id.as_str()).collect()
}

pub fn night(
    components: &Arc<night::Components>,
    mode: Mode,
    seats: u8,
    first: Seat,
    maps: &[&str],
    rng: &mut impl Rng,
) -> Result<Night, Invalid> {
    let mut tiles = mode.tiles(components);
    Code::random(Pack::Night(mode), rng).shuffle(&mut tiles);
    Night::new(components.clone(), mode, seats, first, maps, tiles)
}

pub fn panic(
    components: &Arc<panic::Components>,
    zoo: Zoo,
    exact_landing: bool,
    seats: u8,
    first: Seat,
    rng: &mut impl Rng,
) -> Result<Panic, Invalid> {
    let mut cards: Vec<_> = components.animals().collect();
    Code::random(Pack::Panic(zoo), rng).shuffle(&mut cards);
    Panic::new(components.clone(), exact_landing, seats, first, &cards)
}
