//! Looking back: missed turns, the reminder, and a finished game action by action.

use zoo_rules::Refusal;
use zoo_wire::Fault;
use zoo_wire::typed::{Recap, ReplayedAction};

use super::{Seated, beat, require};
use crate::hosted::Hosted;

/// Far more than a family's game has, and still a reply of a few megabytes.
const MOST_ACTIONS_IN_A_RECAP: usize = 2_000;

impl<G: Hosted> Seated<G> {
    pub fn missed_turns(&self) -> Result<Recap<G::Types>, Fault> {
        require(self.may_watch(), Refusal::NotNow)?;
        let (log, seat) = (&self.journal.log, self.game().seat());
        self.recap(self.turn_starts().find(|&index| log[index - 1].seat == seat))
    }

    pub fn watch_missed(&mut self) -> Result<Recap<G::Types>, Fault> {
        let recap = self.missed_turns()?;
        self.save.watched_at = Some(self.journal.log.len());
        Ok(recap)
    }

    pub fn remind_us(&mut self) -> Result<Recap<G::Types>, Fault> {
        require(std::mem::take(&mut self.offers_reminder), Refusal::NotNow)?;
        let a_round_ago = self.turn_starts().nth(self.save.players.len());
        self.recap(a_round_ago.filter(|_| !G::REWARDS_MEMORY))
    }

    pub fn replay_step(&self, step: usize) -> Result<ReplayedAction<G::Types>, Fault> {
        require(self.game().is_over() && step <= self.journal.log.len(), Refusal::NotNow)?;
        let before = step.saturating_sub(1);
        let (mut moment, mut beats) = (self.journal.moment(before)?, Vec::new());
        self.journal.replay(&mut moment, before..step, |game, event| {
            beats.push(beat::<G>(event, game.open_scene()));
        })?;
        let (scene, revealed) = (moment.game.open_scene().into(), moment.game.revealed());
        Ok(ReplayedAction { beats, scene, revealed })
    }

    /// The number of actions before each turn, the latest turn first.
    fn turn_starts(&self) -> impl Iterator<Item = usize> {
        let log = &self.journal.log;
        (1..=log.len()).rev().filter(|&index| log[index - 1].ended_turn)
    }

    /// From after `start` actions, or else from the deal.
    fn recap(&self, start: Option<usize>) -> Result<Recap<G::Types>, Fault> {
        let (mut start, end) = (start.unwrap_or(0), self.journal.log.len());
        if end - start > MOST_ACTIONS_IN_A_RECAP {
            let fits = |index: &usize| end - index <= MOST_ACTIONS_IN_A_RECAP;
            start = self.turn_starts().take_while(fits).last().unwrap_or(end);
        }
        let mut moment = self.journal.moment(start)?;
        let mut recap = Recap { opening: moment.game.scene().into(), beats: Vec::new() };
        self.journal.replay(&mut moment, start..end, |game, event| {
            recap.beats.push(beat::<G>(event, game.scene()));
        })?;
        Ok(recap)
    }
}
