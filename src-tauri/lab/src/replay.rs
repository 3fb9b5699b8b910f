//! A record's final position, secrets included.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::{Value, json};
use zoo_rules::night::{Cell, Night, Tile};
use zoo_rules::panic::{Panic, Pen};
use zoo_rules::{Game, Record, Setup, Unwatched, companion, read, replay};

/// A message names the file only where that helps: it is `one_of_many`, or cannot be opened.
pub fn file(path: &Path, one_of_many: bool) -> Result<Value> {
    let named = |error: anyhow::Error| anyhow!("{}: {error}", path.display());
    let source = File::open(path).map_err(|error| named(error.into()))?;
    let position = read::record(source).map_err(Into::into).and_then(|record| position(&record));
    position.map_err(|error| if one_of_many { named(error) } else { error })
}

fn position(Record { setup, actions }: &Record) -> Result<Value> {
    match setup {
        Setup::Night(setup) => play(setup, actions, night),
        Setup::Panic(setup) => play(setup, actions, panic),
        Setup::NightCompanion(setup) => {
            play(setup, actions, |books: &companion::night::Books| json!(books.scene()))
        }
        Setup::PanicCompanion(setup) => {
            play(setup, actions, |books: &companion::panic::Books| json!(books.scene()))
        }
    }
}

fn play<G: Game>(
    setup: &G::Setup,
    actions: &[String],
    describe: impl Fn(&G) -> Value,
) -> Result<Value> {
    let game: G = replay(setup, actions, &mut Unwatched)?;
    let mut legal: Vec<String> = game.legal().iter().map(ToString::to_string).collect();
    legal.sort();
    let mut position = describe(&game);
    position["legal"] = json!(legal);
    Ok(position)
}

fn night(game: &Night) -> Value {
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

fn panic(game: &Panic) -> Value {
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

fn each<T>(items: &[T], value: impl Fn(&T) -> Value) -> Value {
    items.iter().map(value).collect()
}
