//! Night at the Zoo in the lab.

pub mod journey;
pub mod simulate;

use std::sync::Arc;

use anyhow::Result;
use rand::Rng;
use serde_json::{Value, json};
use zoo_rules::code::{Code, Pack};
use zoo_rules::night::{Cell, Components, ComponentsData, Mode, Night, Tile};
use zoo_rules::{Game, Invalid, Seat};

use crate::bench::{SEATS, measure};
use crate::replay::each;

const STANDARD_PLACES: usize = 6;

pub fn components() -> Value {
    json!(ComponentsData::standard())
}

pub fn bench() -> Result<Value> {
    let components = Arc::new(Components::new(ComponentsData::standard())?);
    let maps = maps_of_length(&components, STANDARD_PLACES);
    measure(|rng| deal(&components, Mode::Pro, SEATS, Seat(0), &maps, rng))
}

pub fn position(game: &Night) -> Value {
    let scene = game.scene();
    let face_up = Cell::all()
        .filter(|cell| scene.faces[cell.index()].is_some_and(|tile| tile != Tile::Beast));
    json!({
        "outcome": game.outcome(),
        "seat": scene.seat,
        "steps": each(&scene.pawns, |pawn| json!(pawn.steps)),
        "places": scene.places,
        "backpacks": each(&scene.pawns, |pawn| json!(pawn.backpack)),
        "tiles": game.tiles().map(|tile| game.components().name(tile)),
        "face_up": face_up.collect::<Vec<_>>(),
        "storm": scene.storm.level,
        "rotation": scene.rotation,
        "beast": scene.beast,
    })
}

/// The ids of the maps with so many `places`.
fn maps_of_length(components: &Components, places: usize) -> Vec<&str> {
    let maps = components.data().maps.iter();
    maps.filter(|(_, map)| map.len() == places).map(|(id, _)| id.as_str()).collect()
}

/// A fresh game, shuffled as the app shuffles it.
fn deal(
    components: &Arc<Components>,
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
