//! The table as the front end, the shelf and the album see it.

use std::collections::BTreeMap;

use zoo_rules::Setup;
use zoo_wire::{Card, Ending, Face, Progress, Revision, Seating, Sitting, Stage, View};

use crate::lesson::Step;
use crate::play::Allowed;
use crate::save::Dealt;
use crate::{Table, deal, players, progress};

impl Table {
    pub fn sitting(&self) -> Sitting {
        let mut stage = self.play.stage();
        if let Stage::Night(stage) = &mut stage {
            stage.night = self.save.night;
        }
        let (id, players) = (self.save.id.clone(), self.save.players.clone());
        Sitting { id, title: self.save.title(), players, stage }
    }

    pub fn view(&self, revision: Revision) -> View {
        let step = self.step();
        let allowed = match step {
            _ if self.save.briefing || self.bot_to_play() => Allowed::Nothing,
            Some(Step(scripted, _)) => Allowed::Only(scripted),
            None => Allowed::All,
        };
        let people = self.save.players.iter().filter(|player| player.bot.is_none()).count();
        View {
            revision,
            seating: self.save.seating,
            scene: self.play.scene(),
            choices: self.play.choices(allowed),
            briefing: self.save.briefing,
            hand_over: self.hand_over(),
            may_watch: self.may_watch(),
            others_look_away: people > 1 && players::is_night_race(&self.save.record.setup),
            bot_to_play: self.bot_to_play(),
            may_undo: self.may_undo(),
            hint: step.map(|Step(_, hint)| hint),
            ending: self.play.is_over().then(|| self.ending()),
        }
    }

    pub fn card(&self) -> Card {
        let standing = self.play.standing();
        let finished = self.play.is_over();
        Card {
            id: self.save.id.clone(),
            name: self.save.name.clone(),
            title: self.save.title(),
            seating: self.save.seating,
            mode: standing.mode,
            zoo: standing.zoo,
            night: self.save.night,
            players: self.save.players.clone(),
            done: standing.done,
            goal: standing.goal,
            finished,
            winners: if finished { standing.winners } else { Vec::new() },
            played_at: self.save.played_at,
        }
    }

    /// The stars and stickers of this game so far, for each person who has any.
    pub fn earned(&self) -> BTreeMap<Face, Progress> {
        let stars = self.stars();
        let seats = self.save.players.iter().zip(&self.play.tally().seats);
        let people = seats.filter(|(player, _)| player.bot.is_none()).map(|(person, doings)| {
            let stars = stars.iter().cloned().collect();
            (person.face, Progress { stars, ..doings.stickers.clone() })
        });
        people.filter(|(_, earned)| !progress::is_empty(earned)).collect()
    }

    pub(crate) fn bot_to_play(&self) -> bool {
        !self.save.briefing && !self.play.is_over() && self.save.is_bot(self.play.seat())
    }

    pub(crate) fn may_undo(&self) -> bool {
        self.step().is_none() && self.play.may_undo()
    }

    fn hand_over(&self) -> bool {
        let seat = self.play.seat();
        self.save.seating == Seating::Pass
            && !self.play.is_over()
            && !self.save.is_bot(seat)
            && self.play.last_person().is_some_and(|holder| holder != seat)
    }

    /// Whoever is handed the device was not holding it for the last turns.
    pub(crate) fn may_watch(&self) -> bool {
        matches!(self.save.record.setup, Setup::Night(_))
            && self.hand_over()
            && self.save.watched_at != Some(self.save.record.actions.len())
    }

    /// The creature and the stars of a campaign night that was won on a fresh shuffle.
    fn stars(&self) -> Option<(String, u8)> {
        let number = self.save.night.filter(|_| self.save.dealt == Dealt::Shuffled)?;
        let turns_to_spare = self.play.standing().turns_to_spare?;
        let night = progress::night(number)?;
        let stars = night.stars(turns_to_spare);
        Some((night.creature, stars))
    }

    fn ending(&self) -> Ending {
        let (standing, tally) = (self.play.standing(), self.play.tally());
        let is_companion = self.save.seating == Seating::Companion;
        Ending {
            winners: standing.winners,
            praise: if is_companion { Vec::new() } else { tally.praise() },
            tiles: self.play.secrets().tiles,
            rolls: standing.rolls.then_some(tally.rolls),
            code: deal::code_of(&self.save).map(|code| code.to_string()),
            stars: self.save.night.map(|_| self.stars().map_or(0, |(_, stars)| stars)),
            steps: self.save.record.actions.len() as u32,
        }
    }
}
