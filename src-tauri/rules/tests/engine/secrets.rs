//! Two games that differ only in what nobody has seen cannot be told apart, by a view or by a bot.
//! The companion's books hold no secret.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use zoo_rules::bots::{Level, NightBot, PanicBot};
use zoo_rules::night::journey::{self, Outing, POND, Twist};
use zoo_rules::night::{self, CELLS, Cell, Guide, Hint, Night, OutingBot};
use zoo_rules::panic::coop::{self, Coop, CoopBot};
use zoo_rules::panic::{self, Panic};
use zoo_rules::{Game, Seat, Unwatched};

use crate::samples::{Lots, Sample, lots, shuffled};

trait Secretive: Sample<Setup: PartialEq> {
    /// The same set-up, with all that `events` did not show dealt anew.
    fn twin(setup: &Self::Setup, events: &[Self::Event], rng: &mut Lots) -> Self::Setup;

    /// What a bot in the current seat does, having heard `events`.
    fn decision(&self, level: Level, events: &[Self::Event]) -> Option<Self::Action>;

    /// What a little one is advised, once `events` have happened.
    fn hint(&self, _: &[Self::Event]) -> Option<Hint> {
        None
    }

    /// The name under which `event` counts as reached.
    fn feature(_: &Self::Setup, _: &Self::Event) -> Option<String> {
        None
    }
}

fn help_in(event: &night::Event) -> Option<&'static str> {
    use night::Event::{DragonBlew, DragonSwapped, OwlLooked, Paid};
    Some(match event {
        OwlLooked { .. } => "owl",
        DragonSwapped(..) => "dragon swap",
        DragonBlew(night::Shift::Up) => "dragon up",
        DragonBlew(night::Shift::Down) => "dragon down",
        Paid(night::Friend::Toad) => "toad",
        _ => return None,
    })
}

impl Secretive for Night {
    fn twin(setup: &night::Setup, events: &[night::Event], rng: &mut Lots) -> night::Setup {
        use night::Event::{BeastSwapped, DragonSwapped, Flipped, OwlLooked, RocHopped};
        let mut dealt_at: Vec<usize> = (0..CELLS).collect();
        let mut unseen: BTreeSet<usize> =
            (0..CELLS).filter(|&i| setup.deal[i] != "beast").collect();
        for event in events {
            match *event {
                Flipped(sight) => drop(unseen.remove(&dealt_at[sight.cell.index()])),
                // In a race the Owl's tiles stay unseen: nothing public may depend on them.
                OwlLooked { cells, .. } if setup.mode == night::Mode::Coop => {
                    unseen.retain(|&at| cells.iter().all(|cell| dealt_at[cell.index()] != at));
                }
                RocHopped { from, to, .. }
                | BeastSwapped { from, to }
                | DragonSwapped(from, to) => {
                    dealt_at.swap(from.index(), to.index());
                }
                _ => {}
            }
        }
        let mut twin = setup.clone();
        for (&to, &from) in unseen.iter().zip(shuffled(&unseen, rng)) {
            twin.deal[to] = setup.deal[from].clone();
        }
        twin
    }

    fn decision(&self, level: Level, events: &[night::Event]) -> Option<night::Action> {
        let components = self.components().clone();
        let mut bot = NightBot::new(level, self.seat(), 7, components, self.mode(), self.maps());
        events.iter().for_each(|event| bot.hear(event));
        bot.choose(&self.scene(), &self.legal())
    }

    fn feature(setup: &night::Setup, event: &night::Event) -> Option<String> {
        help_in(event).map(|help| format!("{help} in {}", setup.mode))
    }
}

impl Secretive for Outing {
    fn twin(setup: &journey::Setup, events: &[journey::Event], rng: &mut Lots) -> journey::Setup {
        use journey::Event::{Night, Peeked, Skated, Wandered};
        use night::Event::{Flipped, OwlLooked, RocHopped};
        // For each cell, where in the deal its tile is, for as long as nobody has seen that.
        let mut dealt = 0..;
        let has_a_tile = Cell::all().map(|cell| !setup.stage.bare().contains(&cell));
        let mut unseen = Vec::from_iter(has_a_tile.map(|it| it.then(|| dealt.next().unwrap())));
        for event in events {
            match *event {
                Night(Flipped(sight)) => unseen[sight.cell.index()] = None,
                Night(OwlLooked { cells, .. }) => {
                    cells.iter().for_each(|it| unseen[it.index()] = None)
                }
                Peeked(sights) => sights.iter().for_each(|it| unseen[it.cell.index()] = None),
                Night(RocHopped { from, to, .. }) | Wandered { from, to } => {
                    unseen.swap(from.index(), to.index())
                }
                Skated => POND[1..].iter().for_each(|it| unseen.swap(POND[0].index(), it.index())),
                _ => {}
            }
        }
        let (unseen, mut twin) = (Vec::from_iter(unseen.into_iter().flatten()), setup.clone());
        for (&to, &from) in unseen.iter().zip(shuffled(&unseen, rng)) {
            twin.deal[to] = setup.deal[from].clone();
        }
        twin
    }

    fn decision(&self, level: Level, events: &[journey::Event]) -> Option<journey::Action> {
        let components = self.night().components().clone();
        let mut bot = OutingBot::new(level, self.seat(), 7, components, &self.maps());
        events.iter().for_each(|event| bot.hear(event));
        bot.choose(&self.scene(), &self.legal())
    }

    fn hint(&self, events: &[journey::Event]) -> Option<Hint> {
        let mut guide = Guide::new(self.night().components().clone(), &self.maps());
        events.iter().for_each(|event| guide.hear(event));
        guide.hint(&self.scene(), &self.legal())
    }

    fn feature(_: &journey::Setup, event: &journey::Event) -> Option<String> {
        Some(match event {
            journey::Event::Night(event) => help_in(event)?.into(),
            journey::Event::Peeked(_) => "free peek".into(),
            journey::Event::FogDrifted => Twist::Fog.to_string(),
            journey::Event::ErrandStepped => Twist::Errand.to_string(),
            journey::Event::Skated => Twist::Ice.to_string(),
            journey::Event::Wandered { .. } => Twist::Wanderer.to_string(),
            journey::Event::Froze => Twist::Frost.to_string(),
        })
    }
}

impl Secretive for Panic {
    fn twin(setup: &panic::Setup, events: &[panic::Event], rng: &mut Lots) -> panic::Setup {
        let opened = |index: usize| {
            let opens = |event: &_| matches!(event, panic::Event::Found { cage, .. } if cage.index() == index);
            events.iter().any(opens)
        };
        let cages = setup.deal.keys().enumerate();
        let unseen: Vec<&String> = cages.filter(|&(i, _)| !opened(i)).map(|(_, c)| c).collect();
        let mut twin = setup.clone();
        for (&to, &from) in unseen.iter().zip(shuffled(&unseen, rng)) {
            twin.deal.insert(to.clone(), setup.deal[from].clone());
        }
        twin
    }

    fn decision(&self, level: Level, _: &[panic::Event]) -> Option<panic::Action> {
        let bot = PanicBot::new(level, 7, self.components().clone(), self.exact_landing());
        bot.choose(&self.scene(), &self.legal())
    }
}

impl Secretive for Coop {
    fn twin(setup: &coop::Setup, events: &[coop::Event], rng: &mut Lots) -> coop::Setup {
        let mut unseen: BTreeSet<&String> = setup.deal.keys().collect();
        for event in events {
            if let coop::Event::Found { cage, .. } = event {
                unseen.remove(setup.components.cages.keys().nth(cage.index()).unwrap());
            }
        }
        let mut twin = setup.clone();
        for (&to, &from) in unseen.iter().zip(shuffled(&unseen, rng)) {
            twin.deal.insert(to.clone(), setup.deal[from].clone());
        }
        twin
    }

    fn decision(&self, level: Level, _: &[coop::Event]) -> Option<coop::Action> {
        CoopBot::new(level, 7, self.components().clone()).choose(&self.scene(), &self.legal())
    }
}

/// All that can be observed of a game while `actions` are played.
#[derive(Debug, PartialEq)]
struct Observed<G: Game> {
    events: Vec<G::Event>,
    scenes: Vec<(Seat, G::Scene)>,
    legal: Vec<Vec<G::Action>>,
    decisions: Vec<Option<G::Action>>,
    hints: Vec<Option<Hint>>,
}

fn observe<G: Secretive>(setup: &G::Setup, actions: &[G::Action]) -> Observed<G> {
    let mut game = G::start(setup).unwrap();
    let mut seen = Observed {
        events: Vec::new(),
        scenes: vec![(game.seat(), game.scene())],
        legal: vec![game.legal()],
        decisions: Vec::new(),
        hints: vec![game.hint(&[])],
    };
    for &action in actions {
        let mut audience = |game: &G, event| {
            seen.events.push(event);
            seen.scenes.push((game.seat(), game.scene()));
        };
        game.apply(action, &mut audience).unwrap();
        seen.legal.push(game.legal());
        seen.decisions.extend(Level::ALL.map(|level| game.decision(level, &seen.events)));
        seen.hints.push(game.hint(&seen.events));
    }
    seen
}

/// Plays at random, but by the kind of action first: the Owl's many pairs would crowd out the rest.
fn play_evenly<G: Game>(mut game: G, limit: usize, rng: &mut Lots) -> Vec<G::Action> {
    let step = || {
        let mut kinds = BTreeMap::<String, Vec<_>>::new();
        for action in game.legal() {
            let kind = action.to_string().replace(|sign: char| !sign.is_alphabetic(), "");
            kinds.entry(kind).or_default().push(action);
        }
        // A turn that ends early earns no treasure, and asks no friend.
        if kinds.len() > 1 && rng.random_ratio(9, 10) {
            kinds.remove("end");
        }
        let action = *kinds.values().choose(rng)?.choose(rng)?;
        game.apply(action, &mut Unwatched).unwrap();
        Some(action)
    };
    std::iter::from_fn(step).take(limit).collect()
}

/// Fails too unless each of `features` is reached in some twins that differ.
fn twins_look_alike<G: Secretive>(features: impl IntoIterator<Item = String>) {
    let (mut real_twins, mut reached) = (0, BTreeSet::new());
    for seed in 0..150 {
        let rng = &mut lots(seed);
        let setup = G::setup(rng);
        let actions = play_evenly(G::start(&setup).unwrap(), seed as usize % 40, rng);
        let observed = observe::<G>(&setup, &actions);
        let twin = G::twin(&setup, &observed.events, rng);
        assert_eq!(observe::<G>(&twin, &actions), observed, "seed {seed}");
        if twin != setup {
            real_twins += 1;
            reached.extend(observed.events.iter().filter_map(|event| G::feature(&setup, event)));
            reached.extend(observed.hints.iter().flatten().map(|hint| match hint {
                Hint::Step(_) => "hint of a step".into(),
                Hint::Unseen(_) => "hint of a new tile".into(),
            }));
        }
    }
    assert!(real_twins > 100, "only {real_twins} twins differed");
    assert_eq!(reached, BTreeSet::from_iter(features));
}

#[test]
fn unseen_tiles_change_no_scene_event_action_or_decision() {
    let features = night::Mode::ALL.into_iter().flat_map(|mode| {
        let wishes: &[_] = if mode.has_storm() { &["up", "down"] } else { &["swap"] };
        let dragon = wishes.iter().map(|wish| format!("dragon {wish}"));
        dragon.chain(["owl".into(), "toad".into()]).map(move |help| format!("{help} in {mode}"))
    });
    twins_look_alike::<Night>(features);
}

#[test]
fn unseen_tiles_change_nothing_on_an_outing_either() {
    let help = "owl, dragon up, dragon down, toad, free peek, hint of a step, hint of a new tile";
    let twists = Twist::ALL.map(|twist| twist.to_string());
    twins_look_alike::<Outing>(help.split(", ").map(String::from).chain(twists));
}

#[test]
fn unseen_cards_change_no_scene_event_action_or_decision() {
    twins_look_alike::<Panic>([]);
}

#[test]
fn unseen_cards_change_nothing_in_a_game_together_either() {
    twins_look_alike::<Coop>([]);
}
