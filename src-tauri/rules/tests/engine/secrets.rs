//! Two games that differ only in what nobody has seen cannot be told apart, by a view or by a bot.
//! The companion's books hold no secret.

use std::collections::BTreeSet;

use zoo_rules::bots::{Level, NightBot, PanicBot};
use zoo_rules::night::journey::{self, Outing, POND};
use zoo_rules::night::{self, CELLS, Cell, Night, OutingBot};
use zoo_rules::panic::coop::{self, Coop, CoopBot};
use zoo_rules::panic::{self, Panic};
use zoo_rules::{Game, Seat};

use crate::samples::{Lots, Sample, lots, play_out, shuffled};

trait Secretive: Sample<Setup: PartialEq> {
    /// The same set-up, with all that `events` did not show dealt anew.
    fn twin(setup: &Self::Setup, events: &[Self::Event], rng: &mut Lots) -> Self::Setup;

    /// What a bot in the current seat does, having heard `events`.
    fn decision(&self, level: Level, events: &[Self::Event]) -> Option<Self::Action>;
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
}

fn observe<G: Secretive>(setup: &G::Setup, actions: &[G::Action]) -> Observed<G> {
    let mut game = G::start(setup).unwrap();
    let mut seen = Observed {
        events: Vec::new(),
        scenes: vec![(game.seat(), game.scene())],
        legal: vec![game.legal()],
        decisions: Vec::new(),
    };
    for &action in actions {
        let mut audience = |game: &G, event| {
            seen.events.push(event);
            seen.scenes.push((game.seat(), game.scene()));
        };
        game.apply(action, &mut audience).unwrap();
        seen.legal.push(game.legal());
        seen.decisions.extend(Level::ALL.map(|level| game.decision(level, &seen.events)));
    }
    seen
}

fn twins_look_alike<G: Secretive>() {
    let mut real_twins = 0;
    for seed in 0..150 {
        let rng = &mut lots(seed);
        let setup = G::setup(rng);
        let actions = play_out(&mut G::start(&setup).unwrap(), seed as usize % 40, rng, |_| {});
        let observed = observe::<G>(&setup, &actions);
        let twin = G::twin(&setup, &observed.events, rng);
        assert_eq!(observe::<G>(&twin, &actions), observed, "seed {seed}");
        real_twins += usize::from(twin != setup);
    }
    assert!(real_twins > 100, "only {real_twins} twins differed");
}

#[test]
fn unseen_tiles_change_no_scene_event_action_or_decision() {
    twins_look_alike::<Night>();
}

#[test]
fn unseen_tiles_change_nothing_on_an_outing_either() {
    twins_look_alike::<Outing>();
}

#[test]
fn unseen_cards_change_no_scene_event_action_or_decision() {
    twins_look_alike::<Panic>();
}

#[test]
fn unseen_cards_change_nothing_in_a_game_together_either() {
    twins_look_alike::<Coop>();
}
