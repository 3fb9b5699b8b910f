//! What the game means for its players' journeys.

use zoo_wire::family::Attempt;
use zoo_wire::{Date, NextLevel, Onward, Progress, Quest};

use super::Seated;
use crate::hosted::Hosted;
use crate::save::Dealt;

impl<G: Hosted> Seated<G> {
    pub fn earnings(&self) -> Vec<Progress> {
        let stars = self.stars().filter(|&(_, stars)| stars > 0 && self.was_played_here());
        let seats = self.save.players.iter().zip(&self.journal.now.tally.seats);
        let earnings = seats.map(|(player, doings)| match player.bot {
            None => Progress { stars: stars.iter().cloned().collect(), ..doings.stickers.clone() },
            Some(_) => Progress::default(),
        });
        earnings.collect()
    }

    /// Only a fresh shuffle earns any, and a visit has none.
    pub(super) fn stars(&self) -> Option<(String, u8)> {
        let (level, stars) = self.game().stars(&self.terms).filter(|_| self.visit().is_none())?;
        Some((level, if self.save.dealt == Dealt::Shuffled { stars } else { 0 }))
    }

    pub fn attempt(&self) -> Option<Attempt> {
        let (game, setup) = (self.game(), &self.journal.setup);
        let counts = game.is_over() && self.was_played_here() && self.save.dealt == Dealt::Shuffled;
        G::aid(setup, &self.terms).filter(|_| counts)?;
        let (level, stars) = game.stars(&self.terms)?;
        Some(Attempt {
            game: self.save.id.clone(),
            ended_at: self.save.played_at,
            level,
            visit: self.visit(),
            is_won: stars > 0,
            is_in_time: stars > 0 && game.is_in_time(),
            is_alone: self.save.players.len() == 1,
        })
    }

    /// Only the profiles can tell whether help is on offer.
    pub(super) fn onward(&self) -> Option<Onward> {
        let Quest::Level(number) = G::quest(&self.terms)? else { return None };
        let is_won = self.was_played_here() && self.stars().is_some_and(|(_, stars)| stars > 0);
        let picture = G::level_picture(number + 1).filter(|_| is_won);
        let next = picture.map(|picture| NextLevel { number: number + 1, picture });
        Some(Onward { next, offers_help: false })
    }

    fn visit(&self) -> Option<Date> {
        if let Quest::Visit(date) = G::quest(&self.terms)? { Some(date) } else { None }
    }

    fn was_played_here(&self) -> bool {
        self.journal.log.len() > self.save.inherited
    }
}
