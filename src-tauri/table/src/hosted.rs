//! What the table needs from a game or a companion, beyond its rules.

use rand::Rng;
use zoo_rules::code::AnyCode;
use zoo_rules::{AnySetup, Company, Game};
use zoo_wire::any::Act;
use zoo_wire::typed::{GameTypes, Player};
use zoo_wire::{Aid, Deed, Level, Options, Quest, Seat};

use crate::lesson::Lesson;
use crate::tally::Tally;

pub(crate) type Stage<G> = <<G as Hosted>::Types as GameTypes>::Stage;
pub(crate) type Choices<G> = <<G as Hosted>::Types as GameTypes>::Choices;
pub(crate) type Desk<G> = <<G as Hosted>::Types as GameTypes>::Desk;
pub(crate) type Outcome<G> = <<G as Hosted>::Types as GameTypes>::Outcome;
pub(crate) type Revealed<G> = <<G as Hosted>::Types as GameTypes>::Revealed;
pub(crate) type Summary<G> = <<G as Hosted>::Types as GameTypes>::Summary;

pub(crate) trait Hosted:
    Game<Setup: Clone + PartialEq + Send, Action: Send> + Send + 'static
{
    type Types: GameTypes<Scene: From<Self::Scene>, Event: From<Self::Event>>;
    type Bot: Bot<Self>;
    /// What a save keeps beside the record, such as the stars on offer or the board's drawing.
    type Terms: Clone + Send;
    /// What the game counts as it goes, beyond the [`Tally`].
    type Notes: Clone + Default + Send;

    /// There is something to read before the first turn.
    const HAS_BRIEFING: bool = true;
    /// Every turn is worth seeing again, and not only the last round.
    const REWARDS_MEMORY: bool = false;
    /// In a race, one player can be shown what the others must not see.
    const HAS_PRIVATE_LOOKS: bool = false;
    /// What players are praised for, the finest first. With none, there is no praise.
    const DEEDS: &[Deed] = &[];

    fn seats(setup: &Self::Setup) -> u8;

    fn company(setup: &Self::Setup) -> Company;

    /// Whether these terms and players make sense, beyond what every game asks of its players.
    fn is_sound(_setup: &Self::Setup, _terms: &Self::Terms, _players: &[Player]) -> bool {
        true
    }

    /// Sets the options that would give such a game again, and says who began it.
    fn again(setup: &Self::Setup, terms: &Self::Terms, options: &mut Options) -> Seat;

    /// This set-up with another first player, and as a record holds it, if that is still open once
    /// the game is on the table.
    fn begun_by(_setup: &Self::Setup, _first: Seat) -> Option<(Self::Setup, AnySetup)> {
        None
    }

    /// Whether `code` really gives this deal.
    fn is_dealt_by(_setup: &Self::Setup, _code: AnyCode) -> bool {
        false
    }

    fn lesson() -> Option<Lesson<Self>> {
        None
    }

    fn stage(&self, setup: &Self::Setup, terms: &Self::Terms) -> Stage<Self>;

    /// What can be tapped, when only the `allowed` actions may be played.
    fn choices(
        &self,
        setup: &Self::Setup,
        allowed: &[Self::Action],
        last: Option<Self::Action>,
    ) -> Choices<Self>;

    /// Adds a hint to the `choices`, if the players have asked for those.
    fn advise(
        &self,
        _terms: &Self::Terms,
        _notes: &Self::Notes,
        _allowed: &[Self::Action],
        _choices: &mut Choices<Self>,
    ) {
    }

    fn desk(&self, _tally: &Tally) -> Desk<Self> {
        Default::default()
    }

    /// The places on the board that everyone has seen singled out in this turn.
    fn marked(&self) -> Vec<u8> {
        Vec::new()
    }

    /// The action that `act` asks for, if this game has one. Only an action of chance draws on it.
    fn action(act: Act, chance: &mut impl Rng) -> Option<Self::Action>;

    /// The form in which `action` goes into the record, if it has several.
    fn recorded(&self, action: Self::Action) -> Self::Action {
        action
    }

    /// Whether `action` is a roll that can be taken back. It then comes again in place of the next.
    fn is_shown_chance(_action: Self::Action) -> bool {
        false
    }

    /// What needs no question after a person's `action`.
    fn by_itself(&self, _action: Self::Action, _chance: &mut impl Rng) -> Vec<Self::Action> {
        Vec::new()
    }

    /// How far a person's `action` can be taken back, judged before it is played.
    fn undoing(&self, action: Self::Action, last: Option<Self::Action>) -> Undoing;

    /// Whether an action that leads to `event` stands for good, whatever kind it is.
    fn is_final(_event: &Self::Event) -> bool {
        false
    }

    fn begins_turn(event: &Self::Event) -> bool;

    /// Counts what `event`, in `seat`'s turn, adds to praise, stickers and the game's own notes.
    fn note(
        &self,
        _setup: &Self::Setup,
        _seat: Seat,
        _event: &Self::Event,
        _tally: &mut Tally,
        _notes: &mut Self::Notes,
    ) {
    }

    fn advance(&self, setup: &Self::Setup) -> Advance;

    fn summary(setup: &Self::Setup, terms: &Self::Terms) -> Summary<Self>;

    fn quest(_terms: &Self::Terms) -> Option<Quest> {
        None
    }

    /// The help that it is played with. `None` for a game that never has any.
    fn aid(_setup: &Self::Setup, _terms: &Self::Terms) -> Option<Aid> {
        None
    }

    /// The picture of this level of the game's journey, if it has so many.
    fn level_picture(_number: u8) -> Option<String> {
        None
    }

    /// Whether a win has needed no more time than usual.
    fn is_in_time(&self) -> bool {
        true
    }

    /// For a level of a campaign: its name in the album, and the stars that have been won.
    fn stars(&self, _terms: &Self::Terms) -> Option<(String, u8)> {
        None
    }

    /// Asked only of a finished game, so it may hold secrets.
    fn outcome(&self, setup: &Self::Setup, notes: &Self::Notes) -> Outcome<Self>;

    /// The scene with nothing hidden, for the replay of a finished game.
    fn open_scene(&self) -> Self::Scene {
        self.scene()
    }

    /// The secrets for which that scene has no room.
    fn revealed(&self) -> Revealed<Self> {
        Default::default()
    }
}

/// Takes any game, once the list of games has told which it is.
pub(crate) trait Host {
    type Hosting;

    fn host<G: Hosted>(self, setup: G::Setup, terms: G::Terms) -> Self::Hosting;
}

/// A computer player. It passes on to the rules' bot only what its seat may see.
pub(crate) trait Bot<G: Game>: Clone + Send {
    fn seated(game: &G, level: Level, seat: Seat, seed: u64) -> Self;

    fn follow(&mut self, _game: &G, _own_turn: bool, _event: &G::Event) {}

    fn decide(&self, game: &G, people: &[Seat], chance: &mut impl Rng) -> Option<G::Action>;
}

/// A companion has no computer players.
impl<G: Game> Bot<G> for () {
    fn seated(_: &G, _: Level, _: Seat, _: u64) {}

    fn decide(&self, _: &G, _: &[Seat], _: &mut impl Rng) -> Option<G::Action> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undoing {
    Alone,
    /// It was no choice, so it goes only with the action before it.
    WithPrevious,
    Never,
}

/// How far a game has come.
pub(crate) struct Advance {
    pub done: u8,
    pub goal: u8,
    /// They count once the game is over.
    pub winners: Vec<Seat>,
}
