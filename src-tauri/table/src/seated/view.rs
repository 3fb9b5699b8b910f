//! The game as the front end, the shelf and the album see it.

use zoo_rules::code::Code;
use zoo_wire::released::Keys;
use zoo_wire::typed::{Ending, GameTypes, Sitting, View};
use zoo_wire::{Card, Player, Progress, Revision, TableDetails};

use super::Seated;
use crate::hosted::Hosted;
use crate::save::Dealt;

impl<G: Hosted> Seated<G> {
    pub fn sitting(&self) -> Sitting<G::Types> {
        let stage = self.game().stage(&self.journal.setup, &self.terms);
        Sitting { id: self.save.id.clone(), players: self.save.players.clone(), stage }
    }

    pub fn view(&self, revision: Revision) -> View<G::Types> {
        let (game, setup, step) = (self.game(), &self.journal.setup, self.lesson_step());
        let mut allowed = game.legal();
        if self.save.briefing || self.bot_to_play() {
            allowed.clear();
        } else if let Some((scripted, _)) = step {
            allowed.retain(|&action| action == scripted);
        }
        let people = self.save.players.iter().filter(|player| player.bot.is_none()).count();
        let is_race = !G::company(setup).is_coop;
        View {
            revision,
            seating: self.save.seating,
            scene: game.scene(),
            choices: game.choices(setup, &allowed, self.journal.last_action()),
            briefing: self.save.briefing,
            hand_over: self.hand_over(),
            may_watch: self.may_watch(),
            others_look_away: G::HAS_PRIVATE_LOOKS && is_race && people > 1,
            bot_to_play: self.bot_to_play(),
            may_undo: self.undo_point().is_some(),
            hint: step.map(|(_, hint)| hint),
            ending: game.is_over().then(|| self.ending()),
        }
    }

    pub fn details(&self) -> TableDetails {
        TableDetails {
            sides: self.save.players.iter().map(|player| player.side).collect(),
            board_side: self.save.board_side,
            undoer: self.undo_point().map(|chosen| self.journal.log[chosen].seat),
            marked: self.game().marked(),
        }
    }

    pub fn card(&self) -> Card {
        let (save, setup) = (&self.save, &self.journal.setup);
        let (advance, finished) = (self.game().advance(setup), self.game().is_over());
        let mut card = Card {
            name: save.name.clone(),
            players: Player::all_of(&save.players),
            done: advance.done,
            goal: advance.goal,
            finished,
            winners: if finished { advance.winners } else { Vec::new() },
            played_at: save.played_at,
            ..Card::blank(save.id.clone(), G::Types::TITLE, save.seating)
        };
        G::summary(setup, &self.terms).put(&mut card);
        card
    }

    pub fn earnings(&self) -> Vec<Progress> {
        let was_won_here = self.journal.log.len() > self.save.inherited;
        let stars = self.stars().filter(|&(_, stars)| stars > 0 && was_won_here);
        let seats = self.save.players.iter().zip(&self.journal.now.tally.seats);
        let earnings = seats.map(|(player, doings)| match player.bot {
            None => Progress { stars: stars.iter().cloned().collect(), ..doings.stickers.clone() },
            Some(_) => Progress::default(),
        });
        earnings.collect()
    }

    /// Only a fresh shuffle earns any.
    fn stars(&self) -> Option<(String, u8)> {
        let (level, stars) = self.game().stars(&self.terms)?;
        Some((level, if self.save.dealt == Dealt::Shuffled { stars } else { 0 }))
    }

    fn ending(&self) -> Ending<G::Types> {
        let (now, setup) = (&self.journal.now, &self.journal.setup);
        let code = self.save.code.as_ref().and_then(|code| code.parse::<Code>().ok());
        Ending {
            winners: now.game.advance(setup).winners,
            praise: if G::DEEDS.is_empty() { Vec::new() } else { now.tally.praise(G::DEEDS) },
            code: code.filter(|&code| G::is_dealt_by(setup, code)).map(|code| code.to_string()),
            stars: self.stars().map(|(_, stars)| stars),
            steps: self.journal.log.len() as u32,
            outcome: now.game.outcome(setup, &now.notes),
        }
    }
}
