//! Zoo Panic together, at the table.

use std::sync::Arc;

use rand::Rng;
use serde::{Deserialize, Serialize};
use zoo_rules::code::{AnyCode, AnyPack};
use zoo_rules::panic::coop::{self, Action, COMPANY, Coop, CoopBot, Event, Outcome, Phase, Setup};
use zoo_rules::panic::{self, Pen, Zoo};
use zoo_rules::{Company, Game};
use zoo_wire::any::Act;
use zoo_wire::panic::rescue::{RescueChoices, RescueStage, Scene};
use zoo_wire::panic::{Cards, PanicGame, Rolls, Summary};
use zoo_wire::typed::Player;
use zoo_wire::{Deed, Level, Options, Quest, Seat};

use super::board::{self, Board};
use super::mornings::{self, MORNINGS};
use super::rolls::RollCounts;
use super::{cards, choices, lesson, stage};
use crate::hosted::{Advance, Bot, Hosted, Undoing};
use crate::journey;
use crate::lesson::Lesson;
use crate::tally::Tally;

/// What a save keeps beside the record. Version 2 has these keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CoopTerms {
    /// `None` for a board that is not one of ours.
    pub board: Option<Board>,
    /// A morning's animal, and the turns to spare that earn its second star and its third.
    pub morning: Option<(String, [u8; 2])>,
}

impl CoopTerms {
    /// For a record that came without any.
    pub(crate) fn of(setup: &Setup) -> Self {
        let zoo = Zoo::ALL.into_iter().find(|zoo| zoo.graph() == setup.components);
        Self { board: zoo.map(Board::of), morning: None }
    }
}

impl Hosted for Coop {
    type Types = PanicGame;
    /// Shared between checkpoints: it learns nothing, and its table of odds is large.
    type Bot = Arc<CoopBot>;
    type Terms = CoopTerms;
    type Notes = RollCounts;

    const HAS_BRIEFING: bool = false;
    const DEEDS: &[Deed] = &[Deed::Homecomings, Deed::PensOpened, Deed::SpacesWalked];

    fn seats(setup: &Setup) -> u8 {
        setup.seats
    }

    fn company(_: &Setup) -> Company {
        COMPANY
    }

    /// A file cannot make up a morning.
    fn is_sound(_: &Setup, terms: &CoopTerms, _: &[Player]) -> bool {
        terms.morning.is_none() || Self::quest(terms).is_some()
    }

    fn again(setup: &Setup, _: &CoopTerms, Options { panic: options, .. }: &mut Options) -> Seat {
        (options.zoo, options.together) = (board::nearest_zoo(&setup.components), true);
        setup.first
    }

    fn is_dealt_by(setup: &Setup, code: AnyCode) -> bool {
        matches!(code.pack(), AnyPack::PanicCoop(zoo) if zoo.graph() == setup.components)
            // A code that is typed in lets every animal stray.
            && setup.deal.len() == setup.components.cages.len()
            && cards::dealt(setup.deal.keys(), code) == setup.deal
    }

    fn lesson() -> Option<Lesson<Self>> {
        Some(lesson::TEAM_LESSON)
    }

    fn stage(&self, _: &Setup, terms: &CoopTerms) -> RescueStage {
        let board = stage::stage(self.components(), terms.board.as_ref(), false);
        RescueStage { board, is_together: true }
    }

    fn choices(&self, _: &Setup, allowed: &[Action], _: Option<Action>) -> RescueChoices {
        let in_a_race = allowed.iter().map(|action| match *action {
            Action::Roll([die, _]) => panic::Action::Roll(die),
            Action::Move(space) => panic::Action::Move(space),
            Action::Stay => panic::Action::Stay,
        });
        let (scene, offers) = (Scene::from(self.scene()), self.offers());
        let zoo = choices::choices(self.components(), &scene, &Vec::from_iter(in_a_race));
        let offer = |space| offers.iter().find(|offer| offer.action == Action::Move(space));
        let dice = zoo.landings.iter().filter_map(|it| Some(offer(it.space)?.die)).collect();
        RescueChoices { zoo, dice }
    }

    fn action(act: Act, chance: &mut impl Rng) -> Option<Action> {
        match act {
            Act::RollDie => Some(Action::roll(chance)),
            Act::MoveKeeper { space } => Some(space.map_or(Action::Stay, Action::Move)),
            _ => None,
        }
    }

    /// A lone option. A roll is never one.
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
        matches!(event, Event::Found { .. } | Event::Ended(_))
    }

    fn begins_turn(event: &Event) -> bool {
        matches!(event, Event::TurnBegan(_))
    }

    /// The whole team gets an animal's sticker, and keeps it if the game is lost.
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
            Event::Rolled(dice) => dice.iter().for_each(|&die| rolls.add(die)),
            Event::Walked { route, .. } => doings.add(Deed::SpacesWalked, route.way.len()),
            Event::Found { .. } => doings.add(Deed::PensOpened, 1),
            Event::CameHome { animal, .. } => {
                doings.add(Deed::Homecomings, 1);
                let picture = stage::pictures(self.components()).swap_remove(animal.index());
                for doings in &mut tally.seats {
                    doings.stickers.animals.insert(picture.clone());
                }
            }
            _ => {}
        }
    }

    /// The strays that are home.
    fn advance(&self, setup: &Setup) -> Advance {
        let (scene, goal) = (self.scene(), setup.deal.len() as u8);
        let astray = scene.pens.iter().filter(|&&pen| pen != Pen::Home).count() as u8;
        let is_won = scene.outcome() == Some(Outcome::Won);
        let winners = (0..setup.seats).map(Seat).filter(|_| is_won).collect();
        Advance { done: goal - astray, goal, winners }
    }

    fn summary(_: &Setup, terms: &CoopTerms) -> Summary {
        Summary { zoo: terms.board.as_ref().map(|board| board.zoo) }
    }

    fn quest(terms: &CoopTerms) -> Option<Quest> {
        let (animal, _) = terms.morning.as_ref()?;
        journey::number(&MORNINGS, |morning| morning.animal == *animal).map(Quest::Level)
    }

    fn level_picture(number: u8) -> Option<String> {
        journey::nth(&MORNINGS, number).map(|morning| morning.animal.clone())
    }

    fn stars(&self, terms: &CoopTerms) -> Option<(String, u8)> {
        let (animal, needed) = terms.morning.as_ref()?;
        let stars = self.scene().turns_to_spare().map_or(0, |spare| coop::stars(*needed, spare));
        Some((mornings::level(animal), stars))
    }

    fn outcome(&self, _: &Setup, rolls: &RollCounts) -> Rolls {
        Rolls(Some(rolls.0))
    }

    fn revealed(&self) -> Cards {
        cards::revealed(self.components(), self.face_down())
    }
}

impl Bot<Coop> for Arc<CoopBot> {
    fn seated(game: &Coop, level: Level, _: Seat, seed: u64) -> Self {
        Self::new(CoopBot::new(level, seed, game.components().clone()))
    }

    fn decide(&self, game: &Coop, _: &[Seat], chance: &mut impl Rng) -> Option<Action> {
        let scene = game.scene();
        match scene.phase {
            Phase::Rolling => Some(Action::roll(chance)),
            _ => self.choose(&scene, &game.legal()),
        }
    }
}
