//! Seeded random games on unusual components, and plain games to build a case on.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use zoo_rules::companion::{self, MyBox};
use zoo_rules::night::journey::{self, Help, Outing, Stage, Sunrise, Twist};
use zoo_rules::night::{self, Cell, Colour, Costs, Mode, Night};
use zoo_rules::panic::coop::{self, Coop};
use zoo_rules::panic::{self, Panic, Space, Zoo};
use zoo_rules::{AnySetup, Game, Seat, Setup, Unwatched};

pub type Lots = rand::rngs::Xoshiro256PlusPlus;

pub fn lots(seed: u64) -> Lots {
    Lots::seed_from_u64(seed)
}

/// A game that the property suite can try.
pub trait Sample: Game {
    fn setup(rng: &mut Lots) -> Self::Setup;

    fn in_record(setup: Self::Setup) -> AnySetup;

    /// Texts that cover every action that is ever legal, and many that are not.
    fn texts(setup: &Self::Setup) -> Vec<String>;
}

/// Plays at random until the game is over or `limit` is reached, showing each position first.
pub fn play_out<G: Game>(
    game: &mut G,
    limit: usize,
    rng: &mut Lots,
    mut inspect: impl FnMut(&G),
) -> Vec<G::Action> {
    let step = || {
        inspect(game);
        let action = *game.legal().choose(rng)?;
        game.apply(action, &mut Unwatched).unwrap();
        Some(action)
    };
    std::iter::from_fn(step).take(limit).collect()
}

/// Plays actions written as `flip 0, flip 1`, and gives their events.
pub fn play<G: Game>(game: &mut G, actions: &str) -> Vec<G::Event> {
    let mut events = Vec::new();
    for text in actions.split(", ") {
        let applied = game.apply(text.parse().unwrap(), &mut |_: &G, event| events.push(event));
        assert_eq!(applied, Ok(()), "{text}");
    }
    events
}

/// The standard components, dealt in ascending order: the places as listed, then the extra tiles.
pub fn plain_night(mode: Mode) -> night::Setup {
    let components = night::ComponentsData::standard();
    let maps = ["unicorn", "mammoth"].map(String::from)[..mode.pawns(2)].to_vec();
    let deal = tile_names(&components, mode);
    night::Setup { components, mode, seats: 2, first: Seat(0), maps, deal }
}

/// The small zoo, with every animal in its own pen.
pub fn plain_panic() -> panic::Setup {
    let components = Zoo::Small.plan().components;
    let deal = components.cages.keys().map(|name| (name.clone(), name.clone())).collect();
    panic::Setup { components, exact_landing: true, seats: 2, first: Seat(0), deal }
}

fn tile_names(data: &night::ComponentsData, mode: Mode) -> Vec<String> {
    let components = night::Components::new(data.clone()).unwrap();
    mode.tiles(&components).map(|tile| components.name(tile).to_owned()).to_vec()
}

pub fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut Lots) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.shuffle(rng);
    items
}

fn any<T: Copy>(items: &[T], rng: &mut Lots) -> T {
    *items.choose(rng).unwrap()
}

fn seats(fewest: usize, rng: &mut Lots) -> (u8, Seat) {
    let seats = rng.random_range(fewest as u8..=4);
    (seats, Seat(rng.random_range(0..seats)))
}

fn costs(rng: &mut Lots) -> Costs {
    let mut price = || (0..rng.random_range(1..=3)).map(|_| any(&Colour::ALL, rng)).collect();
    Costs { owl: price(), dragon: price(), toad: price() }
}

fn each<T: Display>(verb: &str, objects: impl IntoIterator<Item = T>) -> Vec<String> {
    objects.into_iter().map(|object| format!("{verb} {object}")).collect()
}

fn listed(texts: &str) -> Vec<String> {
    texts.split(", ").map(String::from).collect()
}

impl Sample for Night {
    fn setup(rng: &mut Lots) -> night::Setup {
        let ids: Vec<String> = (0..night::PLACES).map(|place| format!("place-{place}")).collect();
        let place = |id: &String| night::PlaceData {
            id: id.clone(),
            treasure: any(&Colour::ALL, rng),
            blizzard: rng.random(),
        };
        let locations = ids.iter().map(place).collect();
        let map = |number| {
            let length = rng.random_range(3..=8);
            (format!("map-{number}"), shuffled(ids.clone(), rng)[..length].to_vec())
        };
        let components = night::ComponentsData {
            locations,
            maps: (0..5).map(map).collect(),
            backpack: rng.random_range(3..=8),
            supply: rng.random_range(3..=8),
            storm_top: rng.random_range(3..=6),
            costs: costs(rng),
            bird_path: shuffled(Cell::all(), rng),
            paw_path: shuffled(Cell::all(), rng),
        };
        let mode = any(&Mode::ALL, rng);
        let (seats, first) = seats(*mode.seats().start(), rng);
        let mut maps = shuffled(components.maps.keys().cloned(), rng);
        maps.truncate(mode.pawns(seats.into()));
        let deal = shuffled(tile_names(&components, mode), rng);
        night::Setup { components, mode, seats, first, maps, deal }
    }

    fn in_record(setup: night::Setup) -> AnySetup {
        AnySetup::Released(Setup::Night(setup))
    }

    fn texts(_: &night::Setup) -> Vec<String> {
        let pairs = || (0..16).flat_map(|a| (a..16).map(move |b| format!("{a} {b}")));
        [
            each("flip", 0..16),
            each("toad", 0..16),
            each("take", Colour::ALL),
            each("owl", pairs()),
            each("dragon", pairs()),
            listed("dragon up, dragon down, end, rotate cw, rotate ccw, stop"),
        ]
        .concat()
    }
}

impl Sample for Outing {
    fn setup(rng: &mut Lots) -> journey::Setup {
        let night::Setup { components, seats, first, .. } = Night::setup(rng);
        let stage = if rng.random() { Stage::Whole } else { any(&Stage::ALL, rng) };
        let mut twists = Twist::ALL.to_vec();
        twists.retain(|_| stage == Stage::Whole && rng.random());
        let mut maps = shuffled(components.maps.keys().cloned(), rng);
        maps.truncate(1 + usize::from(twists.contains(&Twist::Errand)));
        let mut tiles = tile_names(&components, Mode::Coop);
        tiles.sort_by_key(|tile| !components.maps[&maps[0]].contains(tile));
        tiles.truncate(night::CELLS - stage.bare().len());
        let help = Help { sunrise: any(&Sunrise::ALL, rng), peek: rng.random() };
        let deal = shuffled(tiles, rng);
        journey::Setup { components, stage, twists, help, seats, first, maps, deal }
    }

    fn in_record(setup: journey::Setup) -> AnySetup {
        AnySetup::NightOuting(setup)
    }

    fn texts(_: &journey::Setup) -> Vec<String> {
        [Night::texts(&plain_night(Mode::Coop)), listed("peek")].concat()
    }
}

/// A ring of `size` spaces with gaps in their numbers, crossed by up to `shortcuts` more links.
pub fn odd_zoo(size: usize, shortcuts: usize, rng: &mut Lots) -> panic::Setup {
    let ring = shuffled((0..3 * size as u32).map(Space), rng)[..size].to_vec();
    let mut links: BTreeSet<[Space; 2]> = BTreeSet::new();
    let round = (0..size).map(|index| [ring[index], ring[(index + 1) % size]]);
    let across: Vec<_> = (0..shortcuts).map(|_| [any(&ring, rng), any(&ring, rng)]).collect();
    for [a, b] in round.chain(across) {
        let has_room = |space| links.iter().filter(|link| link.contains(&space)).count() < 8;
        if a != b && has_room(a) && has_room(b) && !links.contains(&[b, a]) {
            links.insert([a, b]);
        }
    }
    let mut free = shuffled(ring, rng);
    let entrance = free.drain(..5).collect();
    let garages = free.drain(..rng.random_range(3..=5).min(free.len() - 2)).collect();
    free.truncate(rng.random_range(2..=22));
    let cages: BTreeMap<_, _> = free.into_iter().map(|home| (format!("a{home}"), home)).collect();
    let deal = cages.keys().cloned().zip(shuffled(cages.keys().cloned(), rng)).collect();
    let components =
        panic::ComponentsData { links: shuffled(links, rng), entrance, garages, cages };
    let (seats, first) = seats(2, rng);
    panic::Setup { components, exact_landing: rng.random_ratio(3, 4), seats, first, deal }
}

impl Sample for Panic {
    fn setup(rng: &mut Lots) -> panic::Setup {
        odd_zoo(rng.random_range(10..=36), rng.random_range(0..60), rng)
    }

    fn in_record(setup: panic::Setup) -> AnySetup {
        AnySetup::Released(Setup::Panic(setup))
    }

    fn texts(setup: &panic::Setup) -> Vec<String> {
        let highest = setup.components.links.iter().flatten().max().unwrap().0;
        let spaces = || 0..=highest + 1;
        [each("roll", 1..=6), each("move", spaces()), each("park", spaces()), listed("stay")]
            .concat()
    }
}

impl Sample for Coop {
    fn setup(rng: &mut Lots) -> coop::Setup {
        let components = Panic::setup(rng).components;
        let mut strays = shuffled(components.cages.keys().cloned(), rng);
        // Few strays let random play win, and many leave secrets.
        strays.truncate(any(&[2, 6, 12, 22, 22, 22], rng));
        let deal = strays.iter().cloned().zip(shuffled(strays.clone(), rng)).collect();
        let (seats, first) = seats(1, rng);
        let (keepers, turns) = (rng.random_range(1..=2), rng.random_range(1..=99));
        coop::Setup { components, keepers, turns, seats, first, deal }
    }

    fn in_record(setup: coop::Setup) -> AnySetup {
        AnySetup::PanicCoop(setup)
    }

    fn texts(setup: &coop::Setup) -> Vec<String> {
        let highest = setup.components.links.iter().flatten().max().unwrap().0;
        let rolls = (1..=6).flat_map(|a| (1..=6).map(move |b| format!("{a} {b}")));
        [each("roll", rolls), each("move", 0..=highest + 1), listed("stay")].concat()
    }
}

impl Sample for companion::night::Books {
    fn setup(rng: &mut Lots) -> companion::night::Setup {
        let components = MyBox {
            storm_top: rng.random_range(2..=9),
            backpack: rng.random_range(2..=10),
            costs: costs(rng),
            beast_cells: rng.random_range(4..=32),
        };
        let mode = any(&Mode::ALL, rng);
        let (seats, first) = seats(*mode.seats().start(), rng);
        companion::night::Setup { components, mode, seats, first, keep_backpacks: rng.random() }
    }

    fn in_record(setup: Self::Setup) -> AnySetup {
        AnySetup::Released(Setup::NightCompanion(setup))
    }

    fn texts(_: &Self::Setup) -> Vec<String> {
        [
            each("take", Colour::ALL),
            listed("storm blizzard, storm tile, owl, toad, dragon, dragon up, dragon down"),
            listed("arrive, end, rotate, stop"),
        ]
        .concat()
    }
}

impl Sample for companion::panic::Books {
    fn setup(rng: &mut Lots) -> companion::panic::Setup {
        let (seats, first) = seats(2, rng);
        companion::panic::Setup { seats, first, own_die: rng.random() }
    }

    fn in_record(setup: Self::Setup) -> AnySetup {
        AnySetup::Released(Setup::PanicCompanion(setup))
    }

    fn texts(_: &Self::Setup) -> Vec<String> {
        [each("roll", 1..=6), each("finish", 0..=5), listed("car, trophy, end")].concat()
    }
}

impl Sample for night::ledger::Ledger {
    fn setup(rng: &mut Lots) -> Self::Setup {
        companion::night::Books::setup(rng)
    }

    fn in_record(setup: Self::Setup) -> AnySetup {
        companion::night::Books::in_record(setup)
    }

    fn texts(setup: &Self::Setup) -> Vec<String> {
        let plain = companion::night::Books::texts(setup);
        [each("late", &plain), plain].concat()
    }
}

impl Sample for panic::ledger::Ledger {
    fn setup(rng: &mut Lots) -> Self::Setup {
        companion::panic::Books::setup(rng)
    }

    fn in_record(setup: Self::Setup) -> AnySetup {
        companion::panic::Books::in_record(setup)
    }

    fn texts(setup: &Self::Setup) -> Vec<String> {
        [companion::panic::Books::texts(setup), listed("late trophy")].concat()
    }
}
