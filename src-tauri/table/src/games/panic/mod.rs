//! Zoo Panic at the table.

mod choices;
mod layout;
mod stage;

use std::sync::Arc;

use zoo_rules::Game;
use zoo_rules::bots::PanicBot;
use zoo_rules::panic::{Action, Die, Event, Panic, Pen, Phase, Setup};
use zoo_wire::{self as wire, Act, Choices, Deed, Level, Seat, Stage};

use crate::hosted::{Bot, Hosted, Secrets, Standing, Undoing};
use crate::tally::Tally;

impl Hosted for Panic {
    /// Shared between checkpoints: it learns nothing, and its table of odds is large.
    type Bot = Arc<PanicBot>;

    fn stage(&self, _: &Setup) -> Stage {
        Stage::Panic(stage::stage(self))
    }

    fn shown(&self) -> wire::Scene {
        wire::Scene::Panic(self.scene())
    }

    fn told(event: Event) -> wire::Event {
        wire::Event::Panic(event)
    }

    fn choices(&self, _: &Setup, allowed: &[Action], _: Option<Action>) -> Choices {
        Choices::Panic(choices::choices(self.components(), &self.scene(), allowed))
    }

    fn action(act: Act, die: Die) -> Option<Action> {
        match act {
            Act::RollDie => Some(Action::Roll(die)),
            Act::MoveKeeper { space } => Some(space.map_or(Action::Stay, Action::Move)),
            Act::ParkCar { space } => Some(Action::Park(space)),
            _ => None,
        }
    }

    /// A lone option. A roll is never one, since it has six outcomes.
    fn by_itself(&self, _: Action, _: Die) -> Vec<Action> {
        Some(self.legal()).filter(|legal| legal.len() == 1).unwrap_or_default()
    }

    fn undoing(&self, action: Action, _: Option<Action>) -> Undoing {
        match action {
            Action::Roll(_) => Undoing::Never,
            _ if self.legal().len() == 1 => Undoing::WithPrevious,
            _ => Undoing::Alone,
        }
    }

    fn is_final(event: &Event) -> bool {
        matches!(event, Event::Found { .. } | Event::Ended)
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
    }

    fn note(&self, _: &Setup, seat: Seat, event: &Event, tally: &mut Tally) {
        let doings = tally.of(seat);
        match event {
            Event::Rolled(die) => tally.roll(*die),
            Event::Walked(route) => doings.add(Deed::SpacesWalked, route.way.len()),
            Event::Found { .. } => doings.add(Deed::PensOpened, 1),
            Event::TookCar(_) => doings.add(Deed::Cars, 1),
            Event::CameHome { animal, .. } => {
                doings.add(Deed::Homecomings, 1);
                let picture = stage::pictures(self.components()).swap_remove(animal.index());
                doings.stickers.animals.insert(picture);
            }
            _ => {}
        }
    }

    fn standing(&self, setup: &Setup) -> Standing {
        let scene = self.scene();
        Standing {
            zoo: stage::shipped(&setup.components).map(|(zoo, _)| *zoo),
            done: scene.pens.iter().filter(|&&pen| pen == Pen::Home).count() as u8,
            goal: scene.pens.len() as u8,
            winners: scene.winners.to_vec(),
            rolls: true,
            ..Standing::default()
        }
    }

    fn secrets(&self) -> Secrets {
        let mut cards = vec![None; self.components().animals().count()];
        self.face_down().for_each(|(cage, card)| cards[cage.index()] = Some(card));
        Secrets { cards, ..Secrets::default() }
    }
}

impl Bot<Panic> for Arc<PanicBot> {
    fn seated(game: &Panic, level: Level, _: Seat, seed: u64) -> Self {
        Self::new(PanicBot::new(level, seed, game.components().clone(), game.exact_landing()))
    }

    fn decide(&self, game: &Panic, _: &[Seat], die: Die) -> Option<Action> {
        let scene = game.scene();
        match scene.phase {
            Phase::Rolling => Some(Action::Roll(die)),
            _ => self.choose(&scene, &game.legal()),
        }
    }
}
