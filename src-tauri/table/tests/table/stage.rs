use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;
use serde_json::{Value, json};
use zoo_table::Table;
use zoo_wire::panic::{Space, Square, Zoo};
use zoo_wire::*;

use crate::support::*;

/// The board's stage, once it is known to give each space a square of its own.
fn drawn(table: &Table) -> PanicStage {
    let Stage::Panic(stage) = table.sitting().stage else { panic!("not Zoo Panic") };
    let squares: BTreeSet<Square> = stage.spaces.iter().map(|look| look.square).collect();
    assert_eq!(squares.len(), stage.spaces.len());
    assert!(squares.iter().all(|square| square.row < stage.rows && square.column < stage.columns));
    assert!(stage.columns <= stage.rows);
    stage
}

fn squares(stage: &PanicStage) -> BTreeMap<Space, Square> {
    stage.spaces.iter().map(|look| (look.space, look.square)).collect()
}

/// How many links join squares that are not side by side.
fn long_links(stage: &PanicStage) -> usize {
    let squares = squares(stage);
    let ends = stage.links.iter().map(|link| link.map(|space| squares[&space]));
    ends.filter(|[a, b]| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) > 1).count()
}

fn board(links: impl IntoIterator<Item = [u32; 2]>) -> PanicStage {
    let mut record = scenario("panic-car-is-parked-elsewhere")["record"].take();
    record["components"]["links"] = json!(links.into_iter().collect::<Vec<_>>());
    record["actions"] = json!([]);
    drawn(&open(record))
}

fn ring(spaces: u32) -> impl Iterator<Item = [u32; 2]> {
    (0..spaces).map(move |space| [space, (space + 1) % spaces])
}

#[test]
fn a_shipped_board_is_drawn_as_designed() {
    for zoo in [Zoo::Full, Zoo::Small] {
        let stage = drawn(&begun(&Plan { zoo, ..plan(Title::Panic, 2) }, 0));
        let design = zoo.plan();
        assert_eq!(squares(&stage), design.squares);
        assert!(stage.pens.iter().map(|pen| (&pen.art, &pen.home)).eq(&design.components.cages));
        let count = |ground| stage.spaces.iter().filter(|look| look.ground == ground).count();
        assert_eq!((count(Ground::Entrance), count(Ground::Garage)), (5, 4));
    }
}

#[test]
fn a_ring_is_drawn_as_a_ring() {
    for spaces in [20, 21, 57, 200] {
        assert_eq!(long_links(&board(ring(spaces))), spaces as usize % 2, "{spaces}");
    }
    let small = board(ring(20));
    assert_eq!((small.rows, small.columns), (7, 5));
}

#[test]
fn a_grid_is_drawn_as_its_grid() {
    let zoo = drawn(&open(scenario("panic-whole-game")));
    assert_eq!((zoo.rows, zoo.columns, long_links(&zoo)), (11, 7, 0));
    let mut entrance = zoo.spaces.iter().filter(|look| look.ground == Ground::Entrance);
    assert!(entrance.all(|look| look.square.row == 10));

    let across = (0..200).filter(|space| space % 20 < 19).map(|space| [space, space + 1]);
    let full = board(across.chain((0..180).map(|space| [space, space + 20])));
    assert_eq!((full.rows, full.columns, long_links(&full)), (20, 10, 0));
}

#[test]
fn a_tangled_board_is_drawn_compactly_and_always_alike() {
    for (seed, spaces) in [(0, 20), (1, 64), (2, 200)] {
        let mut links: BTreeSet<[u32; 2]> =
            ring(spaces).map(|[a, b]| [a.min(b), a.max(b)]).collect();
        let mut order: Vec<u32> = (0..spaces).collect();
        order.shuffle(&mut rng(seed));
        links.extend(order.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]));
        let stage = board(links.clone());
        assert!(u32::from(stage.rows) * u32::from(stage.columns) <= 3 * spaces);
        assert_eq!(stage, board(links));
    }
}

fn renamed(name: &str, names: &[(&str, &str)]) -> Table {
    let rename = |text: String, (from, to): &(&str, &str)| {
        text.replace(&format!("{from:?}"), &format!("{to:?}"))
    };
    let text = names.iter().fold(scenario(name).to_string(), rename);
    open(serde_json::from_str::<Value>(&text).unwrap())
}

#[test]
fn unknown_pieces_borrow_pictures_that_are_not_in_use() {
    let names = [("lake", "<pond>"), ("aviary", "attic"), ("c", "unicorn-long")];
    let Stage::Night(stage) = renamed("night-whole-pro-game", &names).sitting().stage else {
        panic!()
    };
    assert!(stage.places.iter().map(|place| &place.art).eq(PLACES));
    assert!(stage.maps.iter().map(|map| &map.creature).eq(["mammoth", "unicorn", "mermaid"]));

    let stage =
        drawn(&renamed("panic-delivery-swaps-cards", &[("zebra", "yak"), ("panda", "ant")]));
    assert!(stage.pens.iter().map(|pen| &pen.art).eq(["elephant", "lion", "tiger", "giraffe"]));
}
