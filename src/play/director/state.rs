//! What the director remembers from one message to the next.

use zoo_wire::family::{Family, Profile, ProfileId};
use zoo_wire::typed::{Beat, Opened, Player};
use zoo_wire::{Revision, Seat, Settings, Tip};

use super::patter::Patter;
use crate::play::effect::{Call, Token};
use crate::play::script::{Effects, Moment, Script};
use crate::play::show::Show;

/// Runs one game's screen.
pub struct Director<G: Script> {
    pub(super) show: Show<G>,
    pub(super) phase: Phase<G>,
    /// The call under way. It is apart from the phase, since a beat plays on meanwhile.
    pub(super) pending: Option<Pending>,
    /// What was asked for before it could be done, the oldest first.
    pub(super) kept: Vec<Kept<G>>,
    pub(super) pace: Pace,
    /// The only timer that counts.
    pub(super) timer: Token,
    pub(super) remark_timer: Token,
    /// The prompt that was last read out.
    pub(super) prompted: String,
    pub(super) patter: Patter,
    /// The tips shown in this game, and to whom. Guests, who keep nothing, have only this.
    pub(super) tips_shown: Vec<(Option<ProfileId>, Tip)>,
    /// Empty between messages.
    pub(super) effects: Effects<G>,
}

/// A call that has not been answered.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    pub call: Call,
    /// It had to wait, so it may no longer make sense, which is nobody's fault.
    pub was_kept: bool,
}

/// Something that a player has asked for.
pub(super) enum Wish<G: Script> {
    /// Once the screen is ready for a person's move.
    Move(Call),
    /// The same, for a step in choosing one.
    Choice(G::Message),
    /// Once the screen has caught up, even if a computer player is next.
    Undo,
    /// As soon as no other call is under way, in anybody's turn.
    Anytime(Call),
}

/// A wish that has to wait, and when it was made.
pub(super) struct Kept<G: Script> {
    pub wish: Wish<G>,
    pub occasion: Occasion,
}

/// What the director is waiting for.
pub(super) enum Phase<G: Script> {
    /// A tap: nothing is due, or the game is covered or shows a tip.
    Idle,
    /// The end of a playback's last look at what this beat will hide.
    Lingering(Beat<G>),
    /// The end of this step of the beat on screen. Then come the others, and `then_millis`.
    Stepping { step: usize, then_millis: u32 },
    /// The end of the beat on screen.
    Playing,
    /// The end of a computer player's pause over this view.
    Thinking(Revision),
    /// An answer that it has asked for itself: a computer player's move, or a replay's next step.
    Fetching,
    /// Nothing, ever again.
    Closed,
}

/// What the screen is for. A tap that was meant for one occasion must not count in the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Briefing,
    /// How many turns have been begun on this screen, and whose this is.
    Turn(u32, Seat),
    LookingBack,
    Result,
}

/// A hurry lasts until it is a person's move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    Usual,
    Hurried,
}

/// What the director needs to know of the app, as a message arrives.
pub struct Surroundings<'a> {
    pub settings: &'a Settings,
    pub family: &'a Family,
    /// A dialog is open, or the app is in the background.
    pub is_covered: bool,
    /// Multiplies every wait.
    pub tempo: f64,
}

impl Surroundings<'_> {
    pub(super) fn profile_of(&self, player: &Player) -> Option<&Profile> {
        self.family.profile(player.profile()?)
    }
}

impl<G: Script> Director<G> {
    /// A director that waits for its first `Resume`.
    pub fn new(opened: Opened<G>) -> Self {
        Self {
            show: Show::new(opened),
            phase: Phase::Idle,
            pending: None,
            kept: Vec::new(),
            pace: Pace::Usual,
            timer: Token::default(),
            remark_timer: Token::default(),
            prompted: String::new(),
            patter: Patter::default(),
            tips_shown: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// What to draw.
    pub fn show(&self) -> &Show<G> {
        &self.show
    }

    /// A person's move would be played.
    pub fn takes_taps(&self) -> bool {
        self.show.is_settled() && self.pending.is_none() && !self.show.view.bot_to_play
    }

    /// The screen is not waiting for a person.
    pub fn is_busy(&self) -> bool {
        let show = &self.show;
        let is_paused_playback = show.playback.is_some() && matches!(self.phase, Phase::Idle);
        self.pending.is_some()
            || !(self.takes_taps()
                || show.tip.is_some()
                || show.view.briefing
                || is_paused_playback)
    }

    /// What the screen is now for.
    pub fn occasion(&self) -> Occasion {
        let show = &self.show;
        match show.playback {
            Some(_) => Occasion::LookingBack,
            None if show.view.briefing => Occasion::Briefing,
            None if show.view.ending.is_some() && show.is_settled() => Occasion::Result,
            None => Occasion::Turn(show.turns, show.seat()),
        }
    }

    /// The person whose turn is on screen or, in a computer player's turn, everybody.
    pub(super) fn audience(&self) -> impl Iterator<Item = &Player> {
        let mover = self.show.player(G::seat(&self.show.scene));
        let people = self.show.players.iter().filter(|player| player.bot.is_none());
        people.filter(move |&person| mover.bot.is_some() || person == mover)
    }

    pub(super) fn tell_game(&mut self, moment: Moment) {
        G::follow(&mut self.show, moment, &mut self.effects);
    }
}
