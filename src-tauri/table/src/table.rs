//! The table: one game, and everything that changes it.

use std::collections::BTreeMap;

use rand::Rng;
use zoo_rules::panic::Die;
use zoo_rules::{MAX_ACTIONS, Refusal};
use zoo_wire::companion::MyBox;
use zoo_wire::night::Sight;
use zoo_wire::{
    Act, Beat, Face, Fault, FileFault, LONGEST_GAME_NAME, Plan, Progress, Reel, Seating, Still,
    Title,
};

use crate::lesson::{self, Step};
use crate::play::{Play, Since};
use crate::{Save, deal, plan, players, progress};

const SECONDS_TO_FORGET: u64 = 60 * 60;

/// A game with its players. Times are seconds since 1970.
pub struct Table {
    pub(crate) save: Save,
    pub(crate) play: Box<dyn Play>,
    reminder: bool,
}

/// Shows nothing of the deal.
impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table").field("id", &self.save.id).finish_non_exhaustive()
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

impl Table {
    /// Deals a new game. `progress` says which nights of the campaign are open.
    pub fn new(
        plan: &Plan,
        my_box: &MyBox,
        progress: &BTreeMap<Face, Progress>,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Self, Fault> {
        let table = Self::deal(plan::settle(plan)?, my_box, now, rng)?;
        if let Some(night) = table.save.night {
            progress::check_open(night, &table.save.players, progress)?;
        }
        Ok(table)
    }

    fn deal(plan: Plan, my_box: &MyBox, now: u64, rng: &mut impl Rng) -> Result<Self, Fault> {
        Self::open(deal::deal(plan, my_box, now, rng)?, now).map_err(|_| Fault::BadPlan)
    }

    pub fn open(mut save: Save, now: u64) -> Result<Self, FileFault> {
        let play = save.check()?;
        let reminder = now.saturating_sub(save.played_at) >= SECONDS_TO_FORGET
            && !play.is_over()
            && !save.record.actions.is_empty()
            && save.seating != Seating::Companion;
        Ok(Self { save, play, reminder })
    }

    /// The finished game's players and choices, freshly shuffled.
    pub fn again(&self, my_box: &MyBox, now: u64, rng: &mut impl Rng) -> Result<Self, Fault> {
        require(self.play.is_over(), Refusal::NotNow)?;
        Self::deal(plan::again(&self.save), my_box, now, rng)
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Fault> {
        self.save.name = players::tidy_name(name, LONGEST_GAME_NAME)?;
        Ok(())
    }

    /// Does what `act` asks and says what there is to show. A refusal changes nothing.
    pub fn act(&mut self, act: Act, now: u64, rng: &mut impl Rng) -> Result<Vec<Beat>, Fault> {
        let mut beats = Vec::new();
        match act {
            Act::ChangeSeating { seating } => {
                let is_companion = [seating, self.save.seating].contains(&Seating::Companion);
                require(!is_companion, Refusal::NotInThisMode)?;
                self.save.seating = seating;
                // Moving seats is not playing: a reminder is still due.
                return Ok(beats);
            }
            Act::EndBriefing => {
                require(self.save.briefing, Refusal::NotNow)?;
                self.save.briefing = false;
            }
            Act::SkipLesson => {
                require(self.step().is_some(), Refusal::NotNow)?;
                self.save.guided = false;
            }
            Act::Undo => self.undo()?,
            _ => beats = self.perform(act, Die::roll(rng))?,
        }
        self.save.played_at = now;
        self.reminder = false;
        Ok(beats)
    }

    fn perform(&mut self, act: Act, die: Die) -> Result<Vec<Beat>, Fault> {
        require(!self.play.is_over(), Refusal::GameOver)?;
        require(!self.save.briefing, Refusal::NotNow)?;
        require(self.bot_to_play() == (act == Act::PlayBot), Refusal::NotNow)?;
        let played = self.save.record.actions.len();
        if played >= MAX_ACTIONS {
            // One more would make a save that cannot be opened.
            return Err(FileFault::TooLarge.into());
        }
        let step = self.step();
        let die = step.and_then(Step::die).unwrap_or(die);
        let text = match step {
            Some(Step(scripted, _)) if act == Act::PlayBot => scripted.to_owned(),
            _ => self.play.text_for(act, die).ok_or(Refusal::NotInThisMode)?,
        };
        require(step.is_none_or(|Step(scripted, _)| scripted == text), Refusal::NotNow)?;
        let beats = self.play.perform(&text, die)?;
        self.save.record.actions.extend(self.play.texts(played));
        Ok(beats)
    }

    fn undo(&mut self) -> Result<(), Fault> {
        require(self.may_undo(), Refusal::NotNow)?;
        let left = self.play.undo().ok_or(Refusal::NotNow)?;
        self.save.record.actions.truncate(left);
        self.save.inherited = self.save.inherited.min(left);
        Ok(())
    }

    /// The guided game's next step.
    pub(crate) fn step(&self) -> Option<Step> {
        let Save { guided, record, .. } = &self.save;
        guided.then(|| lesson::next_step(self.save.title(), &record.actions))?
    }

    /// The Owl's secret, while the person who asked has the turn.
    pub fn peek_owl(&self) -> Result<[Sight; 2], Fault> {
        require(!self.bot_to_play(), Refusal::NotNow)?;
        Ok(self.play.secrets().owl.ok_or(Refusal::NotNow)?)
    }

    /// The turns since this player's last. It answers once, which the save notes.
    pub fn watch_missed(&mut self) -> Result<Reel, Fault> {
        require(self.may_watch(), Refusal::NotNow)?;
        self.save.watched_at = Some(self.save.record.actions.len());
        Ok(self.play.reel(Since::LastTurnOf(self.play.seat())))
    }

    pub fn offers_reminder(&self) -> bool {
        self.reminder
    }

    /// What everyone has seen: all turns in Night, the last round in Zoo Panic. It answers once.
    pub fn remind_us(&mut self) -> Result<Reel, Fault> {
        require(std::mem::take(&mut self.reminder), Refusal::NotNow)?;
        Ok(self.play.reel(match self.save.title() {
            Title::Night => Since::TheDeal,
            Title::Panic => Since::TurnsAgo(self.save.players.len()),
        }))
    }

    /// Action `step` of a finished game, with nothing hidden. Step 0 is the deal.
    pub fn replay_step(&self, step: u32) -> Result<Still, Fault> {
        require(self.play.is_over(), Refusal::NotNow)?;
        Ok(self.play.still(step as usize).ok_or(Refusal::NotNow)?)
    }
}
