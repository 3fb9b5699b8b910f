//! Players who know only what the table shows them.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use zoo_table::Table;
use zoo_wire::night::{self, Friend, Mode, Spin, Tile, Wish};
use zoo_wire::*;

use crate::support::{NOW, rng, view};

pub struct Family {
    rng: StdRng,
    stage: Stage,
    seen: [Option<Tile>; 16],
}

/// Every act that the view's choices offer, but for pairs of cells, of which there is one.
pub fn offered(view: &View, stage: &Stage) -> Vec<Act> {
    let mut acts = Vec::new();
    match &view.choices {
        Choices::Night(choices) => {
            acts.extend(choices.flips.iter().map(|&cell| Act::FlipTile { cell }));
            acts.extend(choices.takes.iter().map(|&colour| Act::TakeTreasure { colour }));
            let shifts = choices.shifts.iter().map(|&shift| Wish::Storm(shift));
            acts.extend(shifts.map(|wish| Act::AskDragon { wish }));
            let swaps = matches!(stage, Stage::Night(stage) if stage.mode == Mode::Beginner);
            for choice in choices.friends.iter().filter(|choice| choice.refusal.is_none()) {
                acts.extend(match (choice.friend, &choices.for_friends[..]) {
                    (Friend::Owl, &[a, .., b]) => Some(Act::AskOwl { cells: [b, a] }),
                    (Friend::Toad, &[.., cell]) => Some(Act::AskToad { cell }),
                    (_, &[a, .., b]) if swaps => Some(Act::AskDragon { wish: Wish::Swap(a, b) }),
                    _ => None,
                });
            }
            acts.extend(choices.end.then_some(Act::EndTurn));
            acts.extend(choices.rotate.then_some(Act::RotateBoard { spin: Spin::Clockwise }));
            acts.extend(choices.stop.then_some(Act::StopRace));
        }
        Choices::Panic(choices) => {
            acts.extend(choices.roll.then_some(Act::RollDie));
            let spaces = choices.landings.iter().map(|landing| Some(landing.space));
            let spaces = spaces.chain(choices.stay.then_some(None));
            acts.extend(spaces.map(|space| Act::MoveKeeper { space }));
            acts.extend(choices.parks.iter().map(|&space| Act::ParkCar { space }));
        }
        Choices::Companion(offers) => {
            acts.extend(
                offers.iter().filter(|offer| offer.refusal.is_none()).map(|offer| offer.act),
            );
        }
    }
    acts
}

impl Family {
    pub fn at(table: &Table, seed: u64) -> Self {
        Self { rng: rng(seed), stage: table.sitting().stage, seen: [None; 16] }
    }

    /// Plays the game out, showing `watch` each act and what came of it.
    pub fn finish(table: &mut Table, seed: u64, mut watch: impl FnMut(&Table, Act, &[Beat])) {
        let mut family = Self::at(table, seed);
        for _ in 0..5_000 {
            let view = view(table);
            if view.ending.is_some() {
                return;
            }
            let act = family.choose(&view);
            let beats = table.act(act, NOW, &mut family.rng);
            let beats = beats.unwrap_or_else(|fault| panic!("{act:?} was offered: {fault:?}"));
            family.remember(&beats);
            watch(table, act, &beats);
        }
        panic!("the game did not end");
    }

    pub fn choose(&mut self, view: &View) -> Act {
        if view.briefing {
            return Act::EndBriefing;
        }
        if view.may_undo && self.rng.random_ratio(1, 12) {
            return Act::Undo;
        }
        if view.bot_to_play {
            return Act::PlayBot;
        }
        let acts = offered(view, &self.stage);
        let any = *acts.choose(&mut self.rng).expect("a dead end");
        let sensible = match (&view.scene, &view.choices) {
            (Scene::Night(scene), _) => self.flip(scene, &acts),
            (_, Choices::Panic(choices)) => {
                let nearest = choices.landings.iter().min_by_key(|landing| match landing.lead {
                    Lead::OpensPen(_) | Lead::BringsHome(_) => 0,
                    Lead::Car => 1,
                    Lead::Towards { steps, .. } => 1 + steps,
                });
                nearest.map(|landing| Act::MoveKeeper { space: Some(landing.space) })
            }
            _ => None,
        };
        sensible.filter(|_| self.rng.random_ratio(9, 10)).unwrap_or(any)
    }

    /// A needed place if both are remembered, or else a tile that is not.
    fn flip(&self, scene: &night::Scene, acts: &[Act]) -> Option<Act> {
        let Stage::Night(stage) = &self.stage else { return None };
        let pawn = scene.pawn_of(scene.seat);
        let steps = usize::from(scene.pawns[pawn].steps);
        let needed = stage.maps[pawn].places.get(steps.saturating_sub(1)..=steps)?;
        let needed: Vec<_> = needed.iter().map(|&place| Some(Tile::Place(place))).collect();
        let wanted =
            if needed.iter().all(|tile| self.seen.contains(tile)) { needed } else { vec![None] };
        let is_wanted = |act: &Act| matches!(act, Act::FlipTile { cell } if wanted.contains(&self.seen[cell.index()]));
        acts.iter().copied().find(is_wanted)
    }

    pub fn remember(&mut self, beats: &[Beat]) {
        use night::Event::{BeastSwapped, DragonSwapped, Flipped, RocHopped};
        for beat in beats {
            match beat.event {
                Event::Night(Flipped(sight)) => {
                    // An undone swap leaves a wrong memory, which this puts right.
                    if matches!(sight.tile, Tile::Place(_)) {
                        let wrong = self.seen.iter_mut().filter(|seen| **seen == Some(sight.tile));
                        wrong.for_each(|seen| *seen = None);
                    }
                    self.seen[sight.cell.index()] = Some(sight.tile);
                }
                Event::Night(
                    RocHopped { from, to, .. }
                    | BeastSwapped { from, to }
                    | DragonSwapped(from, to),
                ) => self.seen.swap(from.index(), to.index()),
                _ => {}
            }
        }
    }
}
