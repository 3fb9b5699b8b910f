//! Each way in which a set-up can be invalid, and the shape of the shipped components.

use std::collections::BTreeSet;

use zoo_rules::night::{self, Cell, Colour, Mode, Night};
use zoo_rules::panic::{self, Panic, Space, Zoo};
use zoo_rules::{Game, MAX_ACTIONS, ReplayError, Seat, Unwatched, replay};

use crate::samples::{lots, odd_zoo, plain_night, plain_panic};

type Flaw<Setup> = (fn(&mut Setup), &'static str);

fn assert_refused<G: Game<Setup: Clone>>(sound: G::Setup, flaws: &[Flaw<G::Setup>]) {
    G::start(&sound).unwrap();
    for (spoil, message) in flaws {
        let mut setup = sound.clone();
        spoil(&mut setup);
        assert_eq!(
            G::start(&setup).err().map(|error| error.to_string()).as_deref(),
            Some(*message)
        );
    }
}

fn set_map(setup: &mut night::Setup, places: &str) {
    setup.components.maps.insert("extra".into(), places.split(' ').map(String::from).collect());
}

#[test]
fn invalid_night_components_are_refused_with_their_cause() {
    let flaws: &[Flaw<night::Setup>] = &[
        (|s| s.components.locations.truncate(11), "the number of places must be 12, not 11"),
        (|s| s.components.locations[1].id = "gate".into(), "place `gate` is used twice"),
        (
            |s| s.components.locations[0].id = "storm".into(),
            "`storm` names an extra tile, so it cannot be a place's id",
        ),
        (|s| s.components.maps.clear(), "the number of maps must be from 1 to 16, not 0"),
        (
            |s| s.components.maps.extend((0..5).map(|id| (id.to_string(), Vec::new()))),
            "the number of maps must be from 1 to 16, not 17",
        ),
        (|s| set_map(s, "gate lake"), "a map's length must be from 3 to 8, not 2"),
        (|s| set_map(s, "a b c d e f g h i"), "a map's length must be from 3 to 8, not 9"),
        (|s| set_map(s, "gate lake gate"), "a map's place `gate` is used twice"),
        (|s| set_map(s, "gate lake storm"), "unknown place on a map `storm`"),
        (|s| s.components.backpack = 2, "`backpack` must be from 3 to 8, not 2"),
        (|s| s.components.backpack = 9, "`backpack` must be from 3 to 8, not 9"),
        (|s| s.components.supply = 2, "`supply` must be from 3 to 8, not 2"),
        (|s| s.components.supply = 9, "`supply` must be from 3 to 8, not 9"),
        (|s| s.components.storm_top = 2, "`storm_top` must be from 3 to 6, not 2"),
        (|s| s.components.storm_top = 7, "`storm_top` must be from 3 to 6, not 7"),
        (|s| s.components.costs.owl.clear(), "a price in `costs` must be from 1 to 3, not 0"),
        (
            |s| s.components.costs.toad = vec![Colour::Red; 4],
            "a price in `costs` must be from 1 to 3, not 4",
        ),
        (|s| s.components.bird_path.clear(), "`bird_path` must list each of the 16 cells once"),
        (
            |s| s.components.paw_path[3] = s.components.paw_path[4],
            "`paw_path` must list each of the 16 cells once",
        ),
    ];
    assert_refused::<Night>(plain_night(Mode::Pro), flaws);
}

#[test]
fn an_invalid_night_set_up_is_refused_with_its_cause() {
    let flaws: &[Flaw<night::Setup>] = &[
        (|s| s.seats = 1, "`seats` must be from 2 to 4, not 1"),
        (|s| s.seats = 5, "`seats` must be from 2 to 4, not 5"),
        (|s| s.first = Seat(2), "`first` must be from 0 to 1, not 2"),
        (|s| s.seats = 3, "the number of `maps` must be 3, not 2"),
        (|s| s.mode = Mode::Coop, "the number of `maps` must be 1, not 2"),
        (|s| s.maps[1] = "unicorn".into(), "map `unicorn` is used twice"),
        (|s| s.maps[1] = "yeti".into(), "unknown map `yeti`"),
        (|s| s.deal[0] = "moon".into(), "unknown tile `moon`"),
        (|s| s.deal[0] = "lake".into(), "the deal is not exactly this mode's 16 tiles"),
        (|s| s.deal.truncate(15), "the deal is not exactly this mode's 16 tiles"),
        (|s| s.mode = Mode::Advanced, "the deal is not exactly this mode's 16 tiles"),
    ];
    assert_refused::<Night>(plain_night(Mode::Pro), flaws);
    let nobody: Flaw<night::Setup> = (|s| s.seats = 0, "`seats` must be from 1 to 4, not 0");
    assert_refused::<Night>(plain_night(Mode::Coop), &[nobody]);
}

fn link(setup: &mut panic::Setup, pairs: &[[u32; 2]]) {
    setup.components.links.extend(pairs.iter().map(|pair| pair.map(Space)));
}

#[test]
fn an_invalid_zoo_is_refused_with_its_cause() {
    let flaws: &[Flaw<panic::Setup>] = &[
        (|s| s.components.links.clear(), "the number of spaces must be from 1 to 200, not 0"),
        (
            |s| *s = odd_zoo(201, 0, &mut lots(0)),
            "the number of spaces must be from 1 to 200, not 201",
        ),
        (|s| link(s, &[[0, 0]]), "space 0 links to itself"),
        (|s| link(s, &[[1, 0]]), "link `[1, 0]` is used twice"),
        (|s| link(s, &[[0, 99]]), "space 99 has 1 links, but needs 2 to 8"),
        (
            |s| link(s, &[2, 3, 4, 20, 21, 22, 23].map(|far| [0, far])),
            "space 0 has 9 links, but needs 2 to 8",
        ),
        (
            |s| link(s, &[[97, 98], [98, 99], [99, 97]]),
            "the board is not connected: space 97 cannot be reached",
        ),
        (|s| s.components.entrance.truncate(4), "the number of entrance spaces must be 5, not 4"),
        (
            |s| s.components.garages.truncate(2),
            "the number of garages must be from 3 to 200, not 2",
        ),
        (
            |s| s.components.cages.retain(|name, _| name == "lion"),
            "the number of cages must be from 2 to 22, not 1",
        ),
        (
            |s| s.components.cages.extend((0..13).map(|id| (id.to_string(), Space(id)))),
            "the number of cages must be from 2 to 22, not 23",
        ),
        (
            |s| s.components.garages[0] = Space(0),
            "entrance, garage or cage space `0` is used twice",
        ),
        (|s| s.components.entrance[0] = Space(99), "unknown space `99`"),
        (|s| s.seats = 1, "`seats` must be from 2 to 4, not 1"),
        (|s| s.first = Seat(2), "`first` must be from 0 to 1, not 2"),
        (|s| drop(s.deal.remove("lion")), "the number of cards dealt must be 10, not 9"),
        (|s| drop(s.deal.insert("lion".into(), "zebra".into())), "the deal has no card for `lion`"),
        (|s| drop(s.deal.insert("lion".into(), "yeti".into())), "unknown animal `yeti`"),
        (|s| drop(s.deal.insert("yeti".into(), "lion".into())), "unknown animal `yeti`"),
    ];
    assert_refused::<Panic>(plain_panic(), flaws);
}

#[test]
fn a_record_with_too_many_actions_is_refused() {
    let actions = vec!["roll 1".to_owned(); MAX_ACTIONS + 1];
    let replayed = replay::<Panic>(&plain_panic(), &actions, &mut Unwatched);
    assert_eq!(replayed, Err(ReplayError::TooManyActions));
}

#[test]
fn each_mission_has_four_lengths_that_end_at_its_place() {
    let maps = night::ComponentsData::standard().with_tiny_maps().maps;
    let missions = [
        ("unicorn", "carousel"),
        ("mammoth", "elephant-house"),
        ("mermaid", "aquarium"),
        ("phoenix", "palm-house"),
    ];
    for (mission, goal) in missions {
        for (suffix, places) in [("-tiny", 4), ("-short", 5), ("", 6), ("-long", 8)] {
            let map = &maps[&format!("{mission}{suffix}")];
            assert_eq!((map.len(), map[places - 1].as_str()), (places, goal));
        }
    }
}

#[test]
fn both_paths_are_loops_of_neighbours_and_the_paws_start_at_the_statues() {
    let components = night::Components::new(night::ComponentsData::standard()).unwrap();
    assert_eq!(components.paw_path().start().index(), 0);
    for path in [components.bird_path(), components.paw_path()] {
        for cell in Cell::all() {
            let (from, to) = (cell.seen_at(0), path.after(cell).seen_at(0));
            assert_eq!(from.0.abs_diff(to.0) + from.1.abs_diff(to.1), 1, "after {cell}");
        }
    }
}

#[test]
fn the_zoos_fit_a_phone_and_have_junctions() {
    for (zoo, pens) in [(Zoo::Full, 22), (Zoo::Small, 10)] {
        let plan = zoo.plan();
        let board = panic::Components::new(plan.components).unwrap();
        assert_eq!((board.animals().count(), board.data().garages.len()), (pens, 4));
        assert!(plan.squares.values().all(|square| square.column < 7 && square.row < 11));
        assert_eq!(BTreeSet::from_iter(board.spaces()), plan.squares.keys().collect());
        assert!(board.spaces().iter().any(|&space| board.neighbours(space).count() > 2));
    }
}
