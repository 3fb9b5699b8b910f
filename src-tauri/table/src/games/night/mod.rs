//! Night at the Zoo at the table.

mod bot;
mod campaign;
mod choices;
mod companion;
mod deal;
mod journey;
mod lesson;
mod notes;
mod outing;
mod stage;
mod terms;
mod winners;

use rand::Rng;
use zoo_rules::code::{AnyCode, AnyPack, Pack};
use zoo_rules::night::journey::Outing;
use zoo_rules::night::{Action, Event, Night, NightBot, Outcome, Scene, Setup, Sight, Wish};
use zoo_rules::{Company, Game, Refusal};
use zoo_wire::any::Act;
use zoo_wire::night::{LastTiles, NightChoices, NightStage, PublishedNight, Summary};
use zoo_wire::typed::Player;
use zoo_wire::{Aid, Deed, Fault, Options, Quest, Seat};

pub(crate) use self::campaign::Stars;
pub use self::campaign::album;
pub(crate) use self::deal::NightDealer;
pub use self::journey::visitor;
pub(crate) use self::journey::{nights, usual_aid};
use self::notes::Notes;
pub(crate) use self::outing::OutingTerms;
pub(crate) use self::terms::Terms;
use crate::hosted::{Advance, Hosted, Undoing};
use crate::lesson::Lesson;
use crate::tally::Tally;
use crate::{AnyTable, Table, players};

impl AnyTable {
    /// The Owl's secret.
    ///
    /// # Errors
    ///
    /// Unless the person who asked the Owl still has the turn.
    pub fn peek_owl(&self) -> Result<[Sight; 2], Fault> {
        let published = self.seated::<Night>().map(|it| (it.game(), it.bot_to_play()));
        let ours = self.seated::<Outing>().map(|it| (it.game().night(), it.bot_to_play()));
        let game = published.or(ours).filter(|(_, bot_to_play)| !bot_to_play);
        Ok(game.and_then(|(game, _)| game.owl_secret()).ok_or(Refusal::NotNow)?)
    }
}

impl Table {
    /// [`AnyTable::peek_owl`].
    ///
    /// # Errors
    ///
    /// As that has.
    pub fn peek_owl(&self) -> Result<[Sight; 2], Fault> {
        self.any.peek_owl()
    }
}

impl Hosted for Night {
    type Types = PublishedNight;
    type Bot = NightBot;
    type Terms = Terms;
    type Notes = Notes;

    const REWARDS_MEMORY: bool = true;
    const HAS_PRIVATE_LOOKS: bool = true;
    const DEEDS: &[Deed] =
        &[Deed::Streak, Deed::Steps, Deed::Friends, Deed::Treasures, Deed::Places];

    fn seats(setup: &Setup) -> u8 {
        setup.seats
    }

    fn company(setup: &Setup) -> Company {
        setup.mode.company()
    }

    fn is_sound(setup: &Setup, terms: &Terms, players: &[Player]) -> bool {
        let is_a_known_night = || terms.stars.as_ref().is_some_and(Stars::is_known);
        match (setup.mode.is_coop(), terms.night) {
            (true, night) => night.is_none() || is_a_known_night(),
            (false, night) => {
                night.is_none() && players::distinct(players.iter().map(|player| player.mission))
            }
        }
    }

    fn again(setup: &Setup, terms: &Terms, Options { night: options, .. }: &mut Options) -> Seat {
        (options.mode, options.night, options.house_rules) =
            (setup.mode, terms.night, terms.house_rules);
        setup.first
    }

    fn is_dealt_by(setup: &Setup, code: AnyCode) -> bool {
        code.pack() == AnyPack::Released(Pack::Night(setup.mode))
            && deal::tiles(&setup.components, setup.mode, code).as_ref() == Some(&setup.deal)
    }

    fn lesson() -> Option<Lesson<Self>> {
        Some(lesson::LESSON)
    }

    fn stage(&self, setup: &Setup, terms: &Terms) -> NightStage {
        stage::stage(self, &setup.maps, terms.night)
    }

    fn choices(&self, _: &Setup, allowed: &[Action], last: Option<Action>) -> NightChoices {
        choices::choices(self, allowed, last)
    }

    fn marked(&self) -> Vec<u8> {
        self.owl_secret().into_iter().flatten().map(|sight| sight.cell.index() as u8).collect()
    }

    fn action(act: Act, _: &mut impl Rng) -> Option<Action> {
        Some(match act {
            Act::FlipTile { cell } => Action::Flip(cell),
            Act::TakeTreasure { colour } => Action::Take(colour),
            // A record has the lower cell first.
            Act::AskOwl { cells: [a, b] } => Action::Owl(a.min(b), a.max(b)),
            Act::AskDragon { wish: Wish::Swap(a, b) } => {
                Action::Dragon(Wish::Swap(a.min(b), a.max(b)))
            }
            Act::AskDragon { wish } => Action::Dragon(wish),
            Act::AskToad { cell } => Action::Toad(cell),
            Act::EndTurn => Action::End,
            Act::RotateBoard { spin } => Action::Rotate(spin),
            Act::StopRace => Action::Stop,
            _ => return None,
        })
    }

    /// Only a flip collects, so treasure that was put back stays put.
    fn by_itself(&self, action: Action, _: &mut impl Rng) -> Vec<Action> {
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

    fn note(&self, setup: &Setup, seat: Seat, event: &Event, tally: &mut Tally, notes: &mut Notes) {
        notes::note(self, &setup.maps, seat, event, tally, notes);
    }

    /// The leader's steps.
    fn advance(&self, setup: &Setup) -> Advance {
        let scene = self.scene();
        let ways =
            scene.pawns.iter().zip(self.maps()).map(|(pawn, map)| (pawn.steps, map.len() as u8));
        let (done, goal) = ways.min_by_key(|&(steps, goal)| goal - steps).unwrap_or_default();
        Advance { done, goal, winners: winners::winners(setup.mode, setup.seats, &scene.places) }
    }

    fn summary(setup: &Setup, terms: &Terms) -> Summary {
        Summary { mode: setup.mode, night: terms.night }
    }

    fn quest(terms: &Terms) -> Option<Quest> {
        journey::quest_of(&terms.night.and(terms.stars.as_ref())?.creature)
    }

    fn aid(_: &Setup, terms: &Terms) -> Option<Aid> {
        terms.night.map(|_| Aid::NONE)
    }

    fn level_picture(number: u8) -> Option<String> {
        journey::creature(number)
    }

    fn stars(&self, terms: &Terms) -> Option<(String, u8)> {
        let offered = terms.night.and(terms.stars.as_ref())?;
        let is_won = Self::outcome(self) == Some(Outcome::Won);
        let turns_left = self.scene().turns_left.filter(|_| is_won);
        let stars = turns_left.map_or(0, |left| offered.for_a_win(left.saturating_sub(1)));
        Some((offered.creature.clone(), stars))
    }

    fn outcome(&self, _: &Setup, _: &Notes) -> LastTiles {
        LastTiles(self.tiles().to_vec())
    }

    fn open_scene(&self) -> Scene {
        Scene { faces: self.tiles().map(Some), ..self.scene() }
    }
}
