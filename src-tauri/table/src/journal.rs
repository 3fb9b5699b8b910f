//! A game with its past, so that any earlier moment can be had again quickly.

use zoo_rules::{Invalid, Refusal};
use zoo_wire::Seat;
use zoo_wire::typed::Player;

use crate::hosted::{Bot, Hosted, Undoing};
use crate::tally::Tally;

/// Going back replays at most this many actions, however long the game is.
const ACTIONS_BETWEEN_CHECKPOINTS: usize = 32;

/// All that follows from the actions so far.
#[derive(Clone)]
pub(crate) struct Moment<G: Hosted> {
    pub game: G,
    /// `None` for a person's seat.
    pub bots: Vec<Option<G::Bot>>,
    pub tally: Tally,
    pub notes: G::Notes,
    pub last_person: Option<Seat>,
}

pub(crate) struct Played<G: Hosted> {
    pub action: G::Action,
    pub seat: Seat,
    pub ended_turn: bool,
    undoing: Undoing,
}

pub(crate) struct Journal<G: Hosted> {
    pub setup: G::Setup,
    pub now: Moment<G>,
    pub log: Vec<Played<G>>,
    checkpoints: Vec<Moment<G>>,
    /// The actions before this one earn no stickers.
    inherited: usize,
}

impl<G: Hosted> Moment<G> {
    fn apply(
        &mut self,
        setup: &G::Setup,
        action: G::Action,
        earns: bool,
        mut watch: impl FnMut(&G, G::Event),
    ) -> Result<(), Refusal> {
        let Self { game, bots, tally, notes, last_person } = self;
        let seat = game.seat();
        game.apply(action, &mut |game: &G, event: G::Event| {
            for (index, bot) in bots.iter_mut().enumerate() {
                if let Some(bot) = bot {
                    bot.follow(game, index == seat.index(), &event);
                }
            }
            game.note(setup, seat, &event, tally, notes);
            watch(game, event);
        })?;
        if !earns {
            tally.forget_stickers();
        }
        if bots[seat.index()].is_none() {
            *last_person = Some(seat);
        }
        Ok(())
    }
}

impl<G: Hosted> Journal<G> {
    /// There must be one of `players` for each of the set-up's seats.
    pub fn start(
        setup: &G::Setup,
        players: &[Player],
        bot_seed: u32,
        inherited: usize,
    ) -> Result<Self, Invalid> {
        let game = G::start(setup)?;
        let bots = (0..).map(Seat).zip(players).map(|(seat, player)| {
            let seed = u64::from(bot_seed) << 8 | u64::from(seat.0);
            player.bot.map(|level| G::Bot::seated(&game, level, seat, seed))
        });
        let bots = bots.collect();
        let (tally, notes) = (Tally::new(players.len()), G::Notes::default());
        let now = Moment { game, bots, tally, notes, last_person: None };
        let checkpoints = vec![now.clone()];
        Ok(Self { setup: setup.clone(), now, log: Vec::new(), checkpoints, inherited })
    }

    pub fn last_action(&self) -> Option<G::Action> {
        self.log.last().map(|played| played.action)
    }

    pub fn push(
        &mut self,
        action: G::Action,
        mut watch: impl FnMut(&G, G::Event),
    ) -> Result<(), Refusal> {
        let seat = self.now.game.seat();
        let mut undoing = match self.now.bots[seat.index()] {
            Some(_) => Undoing::Never,
            None => self.now.game.undoing(action, self.last_action()),
        };
        let mut ended_turn = false;
        self.now.apply(&self.setup, action, self.log.len() >= self.inherited, |game, event| {
            ended_turn |= G::begins_turn(&event);
            if G::is_final(&event) {
                undoing = Undoing::Never;
            }
            watch(game, event);
        })?;
        self.log.push(Played { action, seat, ended_turn, undoing });
        if self.log.len().is_multiple_of(ACTIONS_BETWEEN_CHECKPOINTS) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(())
    }

    /// The moment after the first `count` actions.
    pub fn moment(&self, count: usize) -> Result<Moment<G>, Refusal> {
        let checkpoint = count / ACTIONS_BETWEEN_CHECKPOINTS;
        let mut moment = self.checkpoints[checkpoint].clone();
        self.replay(&mut moment, checkpoint * ACTIONS_BETWEEN_CHECKPOINTS..count, |_, _| {})?;
        Ok(moment)
    }

    /// Plays the logged `actions` again on the moment before them.
    pub fn replay(
        &self,
        moment: &mut Moment<G>,
        mut actions: std::ops::Range<usize>,
        mut watch: impl FnMut(&G, G::Event),
    ) -> Result<(), Refusal> {
        actions.try_for_each(|index| {
            moment.apply(&self.setup, self.log[index].action, index >= self.inherited, &mut watch)
        })
    }

    /// How many actions an undo would leave, if there can be one.
    pub fn undo_point(&self) -> Option<usize> {
        let chosen = self.log.iter().rposition(|played| played.undoing != Undoing::WithPrevious)?;
        (self.log[chosen].undoing == Undoing::Alone).then_some(chosen)
    }

    pub fn rewind(&mut self, count: usize) -> Result<(), Refusal> {
        self.now = self.moment(count)?;
        self.log.truncate(count);
        self.checkpoints.truncate(count / ACTIONS_BETWEEN_CHECKPOINTS + 1);
        self.inherited = self.inherited.min(count);
        Ok(())
    }
}
