//! Zoo Panic at the table.

mod board;
mod cards;
mod choices;
mod companion;
mod coop;
mod deal;
mod layout;
mod lesson;
mod mornings;
mod rolls;
mod stage;

use std::sync::Arc;

use rand::Rng;
use zoo_rules::code::{AnyCode, AnyPack, Pack};
use zoo_rules::panic::{Action, COMPANY, Die, Event, Panic, PanicBot, Pen, Phase, Setup};
use zoo_rules::{Company, Game};
use zoo_wire::any::Act;
use zoo_wire::panic::{Cards, PanicChoices, PanicRace, PanicStage, Rolls, Summary};
use zoo_wire::{Deed, Level, Options, Seat};

pub(crate) use self::board::Board;
pub(crate) use self::coop::CoopTerms;
pub(crate) use self::deal::PanicDealer;
pub(crate) use self::mornings::mornings;
use self::rolls::RollCounts;
use crate::hosted::{Advance, Bot, Hosted, Undoing};
use crate::lesson::Lesson;
use crate::tally::Tally;

impl Hosted for Panic {
    type Types = PanicRace;
    /// Shared between checkpoints: it learns nothing, and its table of odds is large.
    type Bot = Arc<PanicBot>;
    /// `None` for a board that is not one of ours.
    type Terms = Option<Board>;
    type Notes = RollCounts;

    const HAS_BRIEFING: bool = false;
    const DEEDS: &[Deed] = &[Deed::Homecomings, Deed::Cars, Deed::PensOpened, Deed::SpacesWalked];

    fn seats(setup: &Setup) -> u8 {
        setup.seats
    }

    fn company(_: &Setup) -> Company {
        COMPANY
    }

    fn again(
        setup: &Setup,
        _: &Option<Board>,
        Options { panic: options, .. }: &mut Options,
    ) -> Seat {
        options.zoo = board::nearest_zoo(&setup.components);
        options.quick = !setup.exact_landing;
        setup.first
    }

    fn is_dealt_by(setup: &Setup, code: AnyCode) -> bool {
        let AnyPack::Released(Pack::Panic(zoo)) = code.pack() else { return false };
        cards::dealt(zoo.graph().cages.keys(), code) == setup.deal
    }

    fn lesson() -> Option<Lesson<Self>> {
        Some(lesson::LESSON)
    }

    fn stage(&self, _: &Setup, board: &Option<Board>) -> PanicStage {
        stage::stage(self.components(), board.as_ref(), !self.exact_landing())
    }

    fn choices(&self, _: &Setup, allowed: &[Action], _: Option<Action>) -> PanicChoices {
        choices::choices(self.components(), &self.scene().into(), allowed)
    }

    fn action(act: Act, chance: &mut impl Rng) -> Option<Action> {
        match act {
            Act::RollDie => Some(Action::Roll(Die::roll(chance))),
            Act::MoveKeeper { space } => Some(space.map_or(Action::Stay, Action::Move)),
            Act::ParkCar { space } => Some(Action::Park(space)),
            _ => None,
        }
    }

    /// A lone option. A roll is never one, since it has six outcomes.
    fn by_itself(&self, _: Action, _: &mut impl Rng) -> Vec<Action> {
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

    fn note(
        &self,
        _: &Setup,
        seat: Seat,
        event: &Event,
        tally: &mut Tally,
        rolls: &mut RollCounts,
    ) {
        let doings = tally.of(seat);
        match event {
            Event::Rolled(die) => rolls.add(*die),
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

    /// The animals that are home.
    fn advance(&self, _: &Setup) -> Advance {
        let scene = self.scene();
        Advance {
            done: scene.pens.iter().filter(|&&pen| pen == Pen::Home).count() as u8,
            goal: scene.pens.len() as u8,
            winners: scene.winners.to_vec(),
        }
    }

    fn summary(_: &Setup, board: &Option<Board>) -> Summary {
        Summary { zoo: board.as_ref().map(|board| board.zoo) }
    }

    fn outcome(&self, _: &Setup, rolls: &RollCounts) -> Rolls {
        Rolls(Some(rolls.0))
    }

    fn revealed(&self) -> Cards {
        cards::revealed(self.components(), self.face_down())
    }
}

impl Bot<Panic> for Arc<PanicBot> {
    fn seated(game: &Panic, level: Level, _: Seat, seed: u64) -> Self {
        Self::new(PanicBot::new(level, seed, game.components().clone(), game.exact_landing()))
    }

    fn decide(&self, game: &Panic, _: &[Seat], chance: &mut impl Rng) -> Option<Action> {
        let scene = game.scene();
        match scene.phase {
            Phase::Rolling => Some(Action::Roll(Die::roll(chance))),
            _ => self.choose(&scene, &game.legal()),
        }
    }
}
