//! The game on the table, in the types of that one game. Its stage, scenes, events and choices
//! cannot disagree about which game it is.
//!
//! ```
//! use zoo_wire::typed::{GameTypes, Reply};
//!
//! /// Works for every game.
//! fn changes_of_turn<G: GameTypes>(reply: &Reply<G>) -> usize {
//!     let seats: Vec<_> = reply.beats.iter().map(|beat| G::seat(&beat.scene)).collect();
//!     seats.windows(2).filter(|pair| pair[0] != pair[1]).count()
//! }
//! ```

use std::fmt::Debug;

use crate::any::{self, Hint};
pub use crate::player::Player;
use crate::released::{self, Keys, Variant};
use crate::{GameId, Notice, Onward, Praise, Quest, Revision, Seat, Seating, TableDetails, Title};

/// The types in which both sides speak of one game, or of one companion.
pub trait GameTypes: Clone + Copy + Debug + PartialEq + Send + 'static {
    /// The game that it is, or goes with.
    const TITLE: Title;
    /// It keeps the books of the cardboard game.
    const IS_COMPANION: bool = false;

    /// The pieces as they are drawn. They stay the same throughout.
    type Stage: Variant<any::Stage>;
    /// All that everyone can see at one moment.
    type Scene: Variant<any::Scene>;
    /// Something that everyone sees happen.
    type Event: Variant<any::Event>;
    /// What can be tapped. The default is nothing.
    type Choices: Variant<any::Choices> + Default;
    /// What a companion tells beside its scene.
    type Desk: Keys<Option<any::Desk>> + Default;
    /// What the game adds to its [`Ending`].
    type Outcome: Keys<released::Ending>;
    /// What a replay shows that no scene has room for.
    type Revealed: Keys<any::Revealed> + Default;
    /// What the game adds to its card on the shelf.
    type Summary: Keys<released::Card>;

    /// Whose turn it is.
    fn seat(scene: &Self::Scene) -> Seat;
}

/// A game that has just been put on the table. This alone is enough to draw the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened<G: GameTypes> {
    pub sitting: Sitting<G>,
    pub view: View<G>,
    /// The game was last played an hour ago or more, and has something to be reminded of.
    pub offer_reminder: bool,
    pub details: TableDetails,
    pub notices: Vec<Notice>,
}

/// What stays the same throughout a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting<G: GameTypes> {
    pub id: GameId,
    pub players: Vec<Player>,
    /// `None` for a free game.
    pub quest: Option<Quest>,
    pub stage: G::Stage,
}

/// The answer to an [`Act`](crate::any::Act): what happened, and how things now stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply<G: GameTypes> {
    pub beats: Vec<Beat<G>>,
    pub view: View<G>,
    /// Holds [`Notice::NotSaving`] for as long as that is so.
    pub notices: Vec<Notice>,
}

/// How things stand, and what can be done.
#[derive(Clone, Debug, PartialEq)]
pub struct View<G: GameTypes> {
    pub revision: Revision,
    pub seating: Seating,
    pub scene: G::Scene,
    /// Nothing while a computer player has the turn, and in a guided game only the next step.
    pub choices: G::Choices,
    /// The missions, or the companion's set-up, are still to be read.
    pub briefing: bool,
    /// The device is passed round, and the turn has come to a person other than the one who last
    /// acted, who has not acted yet.
    pub hand_over: bool,
    /// This player may watch, once, the turns since their last.
    pub may_watch: bool,
    /// Other people could see a secret that is meant for one.
    pub others_look_away: bool,
    pub bot_to_play: bool,
    pub may_undo: bool,
    /// Set for as long as the guided game's script runs.
    pub hint: Option<Hint>,
    pub ending: Option<Ending<G>>,
    /// Set once a level of a journey is over.
    pub onward: Option<Onward>,
    pub desk: G::Desk,
}

/// One thing to show, and the scene that it leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat<G: GameTypes> {
    pub event: G::Event,
    pub scene: G::Scene,
}

/// Past turns, as everyone saw them.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap<G: GameTypes> {
    pub opening: G::Scene,
    pub beats: Vec<Beat<G>>,
}

/// One action of a finished game, with nothing hidden.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayedAction<G: GameTypes> {
    pub beats: Vec<Beat<G>>,
    /// The scene afterwards.
    pub scene: G::Scene,
    pub revealed: G::Revealed,
}

/// How a game has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending<G: GameTypes> {
    /// Empty when a co-op game is lost.
    pub winners: Vec<Seat>,
    /// One for each seat. A companion has it on its desk.
    pub praise: Vec<Praise>,
    /// The code that gives this deal again.
    pub code: Option<String>,
    /// For a level of a campaign: 0 when it was lost, or dealt from a code.
    pub stars: Option<u8>,
    /// The number of actions, for the replay.
    pub steps: u32,
    pub outcome: G::Outcome,
}
