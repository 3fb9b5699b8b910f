//! Zoo Panic in the lab.

pub mod coop;
pub mod simulate;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use rand::Rng;
use serde_json::{Value, json};
use zoo_rules::code::{Code, Pack};
use zoo_rules::panic::{Components, Panic, Pen, Zoo};
use zoo_rules::{Game, Invalid, Seat};

use crate::bench::{SEATS, measure};
use crate::replay::each;

pub fn components() -> Value {
    json!(Zoo::Full.graph())
}

pub fn bench() -> Result<Value> {
    let components = Arc::new(Components::new(Zoo::Full.graph())?);
    measure(|rng| deal(&components, Zoo::Full, true, SEATS, Seat(0), rng))
}

pub fn position(game: &Panic) -> Value {
    let scene = game.scene();
    let name = |animal| game.components().name(animal);
    let face_down = game.face_down().map(|(cage, card)| (name(cage), name(card)));
    let home = game.components().animals().filter(|animal| scene.pens[animal.index()] == Pen::Home);
    json!({
        "outcome": game.is_over().then_some("finished"),
        "seat": scene.seat,
        "winners": scene.winners,
        "trophies": each(&scene.keepers, |keeper| json!(keeper.trophies)),
        "keepers": each(&scene.keepers, |keeper| json!(keeper.at)),
        "carrying": each(&scene.keepers, |keeper| json!(keeper.carrying.map(name))),
        "driving": each(&scene.keepers, |keeper| json!(keeper.car.is_some())),
        "retired": each(&scene.keepers, |keeper| json!(keeper.retired)),
        "cars": scene.cars,
        "face_down": face_down.collect::<BTreeMap<_, _>>(),
        "home": home.map(name).collect::<Vec<_>>(),
    })
}

/// A fresh game, shuffled as the app shuffles it.
fn deal(
    components: &Arc<Components>,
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
