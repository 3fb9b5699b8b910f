//! One game with its players, in that game's own types, and everything that changes it.

mod briefing;
mod earned;
mod past;
mod view;

use rand::Rng;
use zoo_rules::{MAX_ACTIONS, Refusal};
use zoo_wire::any::{Act, Hint};
use zoo_wire::typed::{Beat, GameTypes, Player};
use zoo_wire::{Fault, FileFault, GamePlan, Seat, Seating, Side};

use crate::hosted::{Bot, Hosted};
use crate::journal::Journal;
use crate::players;
use crate::save::AnySave;

const SECONDS_TO_FORGET: u64 = 60 * 60;

pub(crate) struct Seated<G: Hosted> {
    pub save: AnySave,
    terms: G::Terms,
    journal: Journal<G>,
    pub offers_reminder: bool,
}

pub(crate) fn require(holds: bool, otherwise: Refusal) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn beat<G: Hosted>(event: G::Event, scene: G::Scene) -> Beat<G::Types> {
    Beat { event: event.into(), scene: scene.into() }
}

impl<G: Hosted> Seated<G> {
    /// Checks the save, tidies what is only untidy, and replays it. It holds `setup` and `terms`.
    pub fn open(
        mut save: AnySave,
        setup: G::Setup,
        terms: G::Terms,
        now: u64,
    ) -> Result<Self, FileFault> {
        let is_companion = G::Types::IS_COMPANION;
        let is_sound = save.players.len() == usize::from(G::seats(&setup))
            && players::fit(&save.players, !is_companion)
            && is_companion == (save.seating == Seating::Companion)
            && G::is_sound(&setup, &terms, &save.players);
        if !is_sound {
            return Err(FileFault::InvalidSetup);
        }
        save.briefing &= save.record.actions.is_empty() && G::HAS_BRIEFING;
        // Another release's lesson goes on as a free game.
        save.guided = save.guided && G::lesson().is_some_and(|lesson| (lesson.setup)() == setup);

        let mut journal = Journal::<G>::start(&setup, &save.players, save.bot_seed, save.inherited)
            .map_err(|_| FileFault::InvalidSetup)?;
        for text in &mut save.record.actions {
            let action: G::Action = text.parse().map_err(|_| FileFault::IllegalAction)?;
            journal.push(action, |_, _| {}).map_err(|_| FileFault::IllegalAction)?;
            *text = action.to_string();
        }
        let offers_reminder = now.saturating_sub(save.played_at) >= SECONDS_TO_FORGET
            && !journal.now.game.is_over()
            && !journal.log.is_empty()
            && !is_companion;
        Ok(Self { save, terms, journal, offers_reminder })
    }

    /// The game with its secrets.
    pub fn game(&self) -> &G {
        &self.journal.now.game
    }

    /// The finished game's players and choices, for a fresh deal on the app's own pieces.
    pub fn plan_again(&self) -> Result<GamePlan, Fault> {
        require(self.game().is_over(), Refusal::NotNow)?;
        let mut plan = GamePlan::new(G::Types::TITLE);
        plan.first = G::again(&self.journal.setup, &self.terms, &mut plan.options);
        (plan.seating, plan.players) = (self.save.seating, self.save.players.clone());
        (plan.quest, plan.aid) = (G::quest(&self.terms), G::aid(&self.journal.setup, &self.terms));
        Ok(plan)
    }

    pub fn act(
        &mut self,
        act: Act,
        now: u64,
        chance: &mut impl Rng,
    ) -> Result<Vec<Beat<G::Types>>, Fault> {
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
            Act::ChooseFirst { seat } => self.choose_first(seat)?,
            Act::ChooseMission { seat, mission } => self.choose_mission(seat, mission)?,
            Act::SkipLesson => {
                require(self.lesson_step().is_some(), Refusal::NotNow)?;
                self.save.guided = false;
            }
            Act::Undo => self.undo()?,
            _ => beats = self.perform(act, chance)?,
        }
        self.save.played_at = now;
        self.offers_reminder = false;
        Ok(beats)
    }

    pub fn change_side(&mut self, seat: Seat, side: Side) -> Result<(), Fault> {
        let AnySave { players, board_side, .. } = &mut self.save;
        require(seat.index() < players.len(), Refusal::NotNow)?;
        let first_person = players.iter().find(|player| player.bot.is_none());
        *board_side = board_side.or(first_person.map(|person| person.side));
        Player::move_to(players, seat.index(), side);
        Ok(())
    }

    fn perform(&mut self, act: Act, chance: &mut impl Rng) -> Result<Vec<Beat<G::Types>>, Fault> {
        require(!self.game().is_over(), Refusal::GameOver)?;
        require(!self.save.briefing, Refusal::NotNow)?;
        require(self.bot_to_play() == (act == Act::PlayBot), Refusal::NotNow)?;
        let before = self.journal.log.len();
        if before >= MAX_ACTIONS {
            // One more would make a save that cannot be opened.
            return Err(FileFault::TooLarge.into());
        }
        let action = self.action_for(act, chance)?;
        let mut beats = Vec::new();
        if let Err(refusal) = self.play(action, chance, &mut beats) {
            // If what follows by itself is refused, so is the action that led to it.
            self.journal.rewind(before)?;
            return Err(refusal.into());
        }
        let played = &self.journal.log[before..];
        self.save.record.actions.extend(played.iter().map(|played| played.action.to_string()));
        Ok(beats)
    }

    fn action_for(&self, act: Act, chance: &mut impl Rng) -> Result<G::Action, Refusal> {
        let scripted = self.lesson_step().map(|(action, _)| action);
        if act == Act::PlayBot {
            return scripted.or_else(|| self.bots_choice(chance)).ok_or(Refusal::NotInThisMode);
        }
        let asked = G::action(act, chance).ok_or(Refusal::NotInThisMode)?;
        match scripted.zip(G::lesson()) {
            Some((scripted, lesson)) if (lesson.asks_for)(asked, scripted) => Ok(scripted),
            Some(_) => Err(Refusal::NotNow),
            None => Ok(self.game().recorded(asked)),
        }
    }

    fn bots_choice(&self, chance: &mut impl Rng) -> Option<G::Action> {
        let bots = &self.journal.now.bots;
        let seats = (0..).map(Seat).zip(bots);
        let people = Vec::from_iter(seats.filter(|(_, bot)| bot.is_none()).map(|(seat, _)| seat));
        bots[self.game().seat().index()].as_ref()?.decide(self.game(), &people, chance)
    }

    /// Plays an action and, after a person's, whatever needs no question.
    fn play(
        &mut self,
        action: G::Action,
        chance: &mut impl Rng,
        beats: &mut Vec<Beat<G::Types>>,
    ) -> Result<(), Refusal> {
        let by_a_person = !self.save.is_bot(self.game().seat());
        let shown = self.save.shown.last().and_then(|text| text.parse().ok());
        let is_chance = G::is_shown_chance(action);
        let action =
            shown.filter(|&shown| is_chance && G::is_shown_chance(shown)).unwrap_or(action);
        self.journal.push(action, |game, event| beats.push(beat::<G>(event, game.scene())))?;
        if is_chance {
            self.save.shown.pop();
        }
        let following =
            if by_a_person { self.game().by_itself(action, chance) } else { Vec::new() };
        for next in following {
            if self.journal.log.len() < MAX_ACTIONS {
                self.play(next, chance, beats)?;
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let left = self.undo_point().ok_or(Refusal::NotNow)?;
        let undone = self.journal.log[left..].iter().rev().map(|played| played.action);
        self.save
            .shown
            .extend(undone.filter(|&it| G::is_shown_chance(it)).map(|it| it.to_string()));
        self.journal.rewind(left)?;
        self.save.record.actions.truncate(left);
        self.save.inherited = self.save.inherited.min(left);
        Ok(())
    }

    fn undo_point(&self) -> Option<usize> {
        self.journal.undo_point().filter(|_| self.lesson_step().is_none())
    }

    /// The guided game's next action, and the idea that it teaches.
    fn lesson_step(&self) -> Option<(G::Action, Hint)> {
        let lesson = G::lesson().filter(|_| self.save.guided)?;
        lesson.step_after(self.journal.log.iter().map(|played| played.action))
    }

    pub fn bot_to_play(&self) -> bool {
        !self.save.briefing && !self.game().is_over() && self.save.is_bot(self.game().seat())
    }

    fn hand_over(&self) -> bool {
        let seat = self.game().seat();
        self.save.seating == Seating::Pass
            && !self.game().is_over()
            && !self.save.is_bot(seat)
            && self.journal.now.last_person.is_some_and(|holder| holder != seat)
    }

    /// Whoever is handed the device was not holding it for the last turns.
    fn may_watch(&self) -> bool {
        G::REWARDS_MEMORY
            && self.hand_over()
            && self.save.watched_at != Some(self.journal.log.len())
    }
}
