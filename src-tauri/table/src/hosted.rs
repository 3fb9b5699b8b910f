//! What the table needs from a game, beyond its rules.

use zoo_rules::Game;
use zoo_rules::panic::Die;
use zoo_wire::night::{Mode, Sight, Tile};
use zoo_wire::panic::{Animal, Zoo};
use zoo_wire::{Act, Choices, Event, Level, Scene, Seat, Stage};

use crate::tally::Tally;

pub(crate) trait Hosted: Game<Setup: Clone + Send, Action: Send> + Send + 'static {
    type Bot: Bot<Self>;

    fn stage(&self, setup: &Self::Setup) -> Stage;

    fn shown(&self) -> Scene;

    fn told(event: Self::Event) -> Event;

    /// What can be tapped, when only the `allowed` actions may be played.
    fn choices(
        &self,
        setup: &Self::Setup,
        allowed: &[Self::Action],
        last: Option<Self::Action>,
    ) -> Choices;

    /// The action that `act` asks for, if this game has one. A roll shows `die`.
    fn action(act: Act, die: Die) -> Option<Self::Action>;

    /// What needs no question after a person's `action`.
    fn by_itself(&self, _action: Self::Action, _die: Die) -> Vec<Self::Action> {
        Vec::new()
    }

    /// How far a person's `action` can be taken back, judged before it is played.
    fn undoing(&self, action: Self::Action, last: Option<Self::Action>) -> Undoing;

    /// Whether an action that leads to `event` stands for good, whatever kind it is.
    fn is_final(_event: &Self::Event) -> bool {
        false
    }

    fn begins_turn(event: &Self::Event) -> bool;

    /// Counts what `event`, in `seat`'s turn, adds to praise and stickers.
    fn note(&self, _setup: &Self::Setup, _seat: Seat, _event: &Self::Event, _tally: &mut Tally) {}

    fn standing(&self, setup: &Self::Setup) -> Standing;

    /// What is hidden. Only a finished game's secrets and the Owl's may leave the table.
    fn secrets(&self) -> Secrets {
        Secrets::default()
    }
}

/// A computer player. It passes on to the rules' bot only what its seat may see.
pub(crate) trait Bot<G: Game>: Clone + Send {
    fn seated(game: &G, level: Level, seat: Seat, seed: u64) -> Self;

    fn follow(&mut self, _game: &G, _own_turn: bool, _event: &G::Event) {}

    fn decide(&self, game: &G, people: &[Seat], die: Die) -> Option<G::Action>;
}

/// The companion has no computer players.
impl<G: Game> Bot<G> for () {
    fn seated(_: &G, _: Level, _: Seat, _: u64) {}

    fn decide(&self, _: &G, _: &[Seat], _: Die) -> Option<G::Action> {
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

/// How a game stands, for the shelf and the ending.
#[derive(Default)]
pub(crate) struct Standing {
    pub mode: Option<Mode>,
    pub zoo: Option<Zoo>,
    pub done: u8,
    pub goal: u8,
    pub winners: Vec<Seat>,
    /// Set when a co-op game is won.
    pub turns_to_spare: Option<u8>,
    /// The app rolls a die in this game.
    pub rolls: bool,
}

#[derive(Default)]
pub(crate) struct Secrets {
    pub tiles: Vec<Tile>,
    pub cards: Vec<Option<Animal>>,
    pub owl: Option<[Sight; 2]>,
}
