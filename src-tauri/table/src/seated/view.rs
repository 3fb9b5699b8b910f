//! The game as the front end and the shelf see it.

use zoo_rules::code::AnyCode;
use zoo_wire::released::Keys;
use zoo_wire::typed::{Ending, GameTypes, Sitting, View};
use zoo_wire::{Card, Player, Revision, SavedGame, TableDetails};

use super::Seated;
use crate::hosted::Hosted;
use crate::save::Dealt;

impl<G: Hosted> Seated<G> {
    pub fn sitting(&self) -> Sitting<G::Types> {
        let stage = self.game().stage(&self.journal.setup, &self.terms);
        let (id, players) = (self.save.id.clone(), self.save.players.clone());
        Sitting { id, players, quest: G::quest(&self.terms), stage }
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
        let mut choices = game.choices(setup, &allowed, self.journal.last_action());
        game.advise(&self.terms, &self.journal.now.notes, &allowed, &mut choices);
        View {
            revision,
            seating: self.save.seating,
            scene: game.scene().into(),
            choices,
            briefing: self.save.briefing,
            hand_over: self.hand_over(),
            may_watch: self.may_watch(),
            others_look_away: G::HAS_PRIVATE_LOOKS && is_race && people > 1,
            bot_to_play: self.bot_to_play(),
            may_undo: self.undo_point().is_some(),
            hint: step.map(|(_, hint)| hint),
            ending: game.is_over().then(|| self.ending()),
            onward: game.is_over().then(|| self.onward()).flatten(),
            desk: game.desk(&self.journal.now.tally),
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

    pub fn saved_game(&self) -> SavedGame {
        SavedGame {
            card: self.card(),
            players: self.save.players.clone(),
            is_lesson: self.save.dealt == Dealt::Lesson,
            is_coop: G::company(&self.journal.setup).is_coop,
            quest: G::quest(&self.terms),
        }
    }

    fn ending(&self) -> Ending<G::Types> {
        let (now, setup) = (&self.journal.now, &self.journal.setup);
        let code = self.save.code.as_ref().and_then(|code| code.parse::<AnyCode>().ok());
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
