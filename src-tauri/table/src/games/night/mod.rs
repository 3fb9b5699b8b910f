//! Night at the Zoo at the table.

mod choices;
mod stage;

use zoo_rules::Game;
use zoo_rules::bots::NightBot;
use zoo_rules::night::{Action, Event, Mode, Night, Outcome, Setup, Tile};
use zoo_rules::panic::Die;
use zoo_wire::{self as wire, Act, Choices, Deed, Level, Seat, Stage};

use crate::hosted::{Bot, Hosted, Secrets, Standing, Undoing};
use crate::tally::Tally;

impl Hosted for Night {
    type Bot = NightBot;

    fn stage(&self, setup: &Setup) -> Stage {
        Stage::Night(stage::stage(self, setup))
    }

    fn shown(&self) -> wire::Scene {
        wire::Scene::Night(self.scene())
    }

    fn told(event: Event) -> wire::Event {
        wire::Event::Night(event)
    }

    fn choices(&self, _: &Setup, allowed: &[Action], last: Option<Action>) -> Choices {
        Choices::Night(choices::choices(self, allowed, last))
    }

    fn action(act: Act, _: Die) -> Option<Action> {
        Some(match act {
            Act::FlipTile { cell } => Action::Flip(cell),
            Act::TakeTreasure { colour } => Action::Take(colour),
            Act::AskOwl { cells: [a, b] } => Action::Owl(a, b),
            Act::AskDragon { wish } => Action::Dragon(wish),
            Act::AskToad { cell } => Action::Toad(cell),
            Act::EndTurn => Action::End,
            Act::RotateBoard { spin } => Action::Rotate(spin),
            Act::StopRace => Action::Stop,
            _ => return None,
        })
    }

    /// Only a flip collects, so treasure that was put back stays put.
    fn by_itself(&self, action: Action, _: Die) -> Vec<Action> {
        match action {
            Action::Flip(_) => self.collecting().by_itself.into_iter().map(Action::Take).collect(),
            _ => Vec::new(),
        }
    }

    fn undoing(&self, action: Action, _: Option<Action>) -> Undoing {
        match action {
            Action::Take(_) | Action::Dragon(_) => Undoing::Alone,
            _ => Undoing::Never,
        }
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
    }

    fn note(&self, setup: &Setup, seat: Seat, event: &Event, tally: &mut Tally) {
        let doings = tally.of(seat);
        match *event {
            Event::Flipped(sight) => {
                if let Tile::Place(place) = sight.tile {
                    doings.turn_up(place);
                }
            }
            Event::Stepped => doings.step(),
            Event::Took(_) => doings.add(Deed::Treasures, 1),
            Event::Paid(_) => doings.add(Deed::Friends, 1),
            Event::TilesHidden => doings.end_turn(),
            Event::Arrived { .. } => {
                let scene = self.scene();
                let pawn = scene.pawn_of(seat);
                let creature = &stage::creatures(setup)[pawn];
                for owner in seats(setup.seats).filter(|&owner| scene.pawn_of(owner) == pawn) {
                    tally.of(owner).stickers.missions.insert(creature.clone());
                }
            }
            _ => {}
        }
    }

    fn standing(&self, setup: &Setup) -> Standing {
        let scene = self.scene();
        let ways =
            scene.pawns.iter().zip(self.maps()).map(|(pawn, map)| (pawn.steps, map.len() as u8));
        let (done, goal) = ways.min_by_key(|&(steps, goal)| goal - steps).unwrap_or_default();
        let is_won = self.outcome() == Some(Outcome::Won);
        Standing {
            mode: Some(self.mode()),
            done,
            goal,
            winners: winners(setup.mode, setup.seats, &scene.places),
            turns_to_spare: scene.turns_left.filter(|_| is_won).map(|left| left.saturating_sub(1)),
            ..Standing::default()
        }
    }

    fn secrets(&self) -> Secrets {
        Secrets { tiles: self.tiles().to_vec(), owl: self.owl_secret(), ..Secrets::default() }
    }
}

fn seats(count: u8) -> impl Iterator<Item = Seat> {
    (0..count).map(Seat)
}

/// The seats whose pawn came first. In co-op all share one (N26).
pub(super) fn winners(mode: Mode, count: u8, places: &[Option<u8>]) -> Vec<Seat> {
    let pawn = |seat: Seat| if mode == Mode::Coop { 0 } else { seat.index() };
    seats(count).filter(|&seat| places[pawn(seat)] == Some(1)).collect()
}

impl Bot<Night> for NightBot {
    fn seated(game: &Night, level: Level, seat: Seat, seed: u64) -> Self {
        Self::new(level, seat, seed, game.components().clone(), game.mode(), game.maps())
    }

    fn follow(&mut self, game: &Night, own_turn: bool, event: &Event) {
        self.hear(event);
        if let (true, Event::OwlLooked { .. }, Some(secret)) = (own_turn, event, game.owl_secret())
        {
            self.glimpse(secret);
        }
    }

    /// Bots race on for as long as a person does, and no longer.
    fn decide(&self, game: &Night, people: &[Seat], _: Die) -> Option<Action> {
        let (scene, mut legal) = (game.scene(), game.legal());
        let has_arrived = |&seat: &Seat| scene.places[scene.pawn_of(seat)].is_some();
        if legal.contains(&Action::Stop) && people.iter().all(has_arrived) {
            return Some(Action::Stop);
        }
        legal.retain(|&action| action != Action::Stop);
        self.choose(&scene, &legal)
    }
}
