//! What is on screen during a game. It runs behind the backend's view while events are played.

use std::collections::VecDeque;
use std::rc::Rc;

use yew::{Html, html};
use zoo_wire::typed::{Beat, GameTypes, Opened, Player, View};
use zoo_wire::{Quest, Seat, Side, TableDetails, Tip};

use super::cue::{Cue, Remark};
use super::input::Sheet;
use crate::names;
use crate::widgets::art;

/// The types that one game has on screen, beside those on the wire.
pub trait OwnTypes: GameTypes {
    /// What it keeps on screen that no scene holds.
    type State: Default;
    /// What changes that state.
    type Message: Clone;
    /// What it asks of the world, beyond what any game can.
    type Effect;
}

/// All that a game's screen is drawn from.
pub struct Show<G: OwnTypes> {
    pub players: Vec<Player>,
    /// `None` for a free game.
    pub quest: Option<Quest>,
    pub stage: Rc<G::Stage>,
    /// The backend's latest.
    pub view: View<G>,
    /// The scene on screen.
    pub scene: G::Scene,
    pub playing: Option<Playing<G>>,
    /// The beat before that, whose animation may still be finishing.
    pub just_played: Option<Playing<G>>,
    pub playback: Option<Playback>,
    /// What a replay shows beyond the scene.
    pub revealed: G::Revealed,
    pub own: G::State,
    pub details: TableDetails,

    pub(super) queue: VecDeque<Beat<G>>,
    pub(super) sheet: Option<Sheet>,
    pub(super) tip: Option<Tip>,
    /// Why the last tap did nothing.
    pub(super) remark: Option<Remark>,
    pub(super) beats: u32,
    pub(super) turns: u32,
    no_choices: G::Choices,
}

/// A beat on screen.
pub struct Playing<G: GameTypes> {
    /// Differs from one beat to the next, so that it can restart an animation.
    pub count: u32,
    pub event: G::Event,
    pub before: G::Scene,
    pub cue: Cue,
    /// How long the beat takes, or each of its steps.
    pub millis: u32,
}

/// The past, in place of the present.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    /// The turns since this player's last.
    Missed,
    /// What everyone has seen, after a long break.
    Reminder,
    /// A finished game, step by step.
    Replay { step: u32, running: bool },
}

impl<G: OwnTypes> Show<G> {
    pub(super) fn new(Opened { sitting, view, offer_reminder, details, .. }: Opened<G>) -> Self {
        Self {
            players: sitting.players,
            quest: sitting.quest,
            stage: Rc::new(sitting.stage),
            scene: view.scene.clone(),
            view,
            playing: None,
            just_played: None,
            playback: None,
            revealed: Default::default(),
            own: Default::default(),
            details,
            queue: VecDeque::new(),
            sheet: offer_reminder.then_some(Sheet::Reminder),
            tip: None,
            remark: None,
            beats: 0,
            turns: 0,
            no_choices: Default::default(),
        }
    }

    /// The screen has caught up with the view.
    pub fn is_settled(&self) -> bool {
        self.queue.is_empty()
            && self.playing.as_ref().is_none_or(|playing| playing.cue.lets_play)
            && self.tip.is_none()
            && self.playback.is_none()
    }

    /// What can be tapped: nothing until the screen has caught up with the view.
    pub fn choices(&self) -> &G::Choices {
        if self.is_settled() { &self.view.choices } else { &self.no_choices }
    }

    /// Whether a finished game is being replayed.
    pub fn is_replaying(&self) -> bool {
        matches!(self.playback, Some(Playback::Replay { .. }))
    }

    /// The replay's last step.
    pub(super) fn last_step(&self) -> u32 {
        self.view.ending.as_ref().map_or(0, |ending| ending.steps)
    }

    /// Whose turn it is on screen.
    pub fn seat(&self) -> Seat {
        G::seat(&self.scene)
    }

    /// Whose panel has the prompt and the buttons. While a whole table looks back, they stay put.
    pub(super) fn host(&self) -> Seat {
        if matches!(self.playback, None | Some(Playback::Missed)) {
            return self.seat();
        }
        let winners = self.view.ending.iter().flat_map(|ending| ending.winners.clone());
        let person = winners.chain(self.seats()).find(|&seat| self.player(seat).bot.is_none());
        person.unwrap_or(self.seat())
    }

    /// The side that the board is laid out for.
    pub(super) fn board_side(&self) -> Side {
        let first_person = self.players.iter().find(|player| player.bot.is_none());
        self.details.board_side.or(first_person.map(|it| it.side)).unwrap_or(Side::LongNear)
    }

    /// Every seat, in order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        (0..).map(Seat).take(self.players.len())
    }

    /// Who sits at `seat`.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// What the player at `seat` is called.
    pub fn name(&self, seat: Seat) -> String {
        names::player(self.player(seat))
    }

    /// A crown, if nobody's `score` is above this seat's and somebody's is below.
    pub fn crown(&self, seat: Seat, score: impl Fn(Seat) -> usize) -> Html {
        let scores = || self.seats().map(&score);
        let leads = scores().max() == Some(score(seat)) && scores().min() < Some(score(seat));
        html! { if leads { {art("crown", "crown")} } }
    }

    /// A style that times a piece's animation, if it `moves` in this beat. On the whole screen it
    /// would have every element restyled, which costs a slow phone several frames.
    pub fn timing(&self, moves: bool) -> String {
        let playing = self.playing.as_ref().filter(|_| moves);
        playing.map(|playing| format!("--beat:{}ms;", playing.millis)).unwrap_or_default()
    }

    /// The event that is being played.
    pub fn event(&self) -> Option<&G::Event> {
        self.playing.as_ref().map(|playing| &playing.event)
    }
}
