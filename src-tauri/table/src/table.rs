//! The table, whichever game is on it. This is the edge where a game's own types take the shapes
//! that commands answer in.

use std::any::Any;

use rand::Rng;
use zoo_rules::{MAX_ACTIONS, Refusal};
use zoo_wire::any::{Act, Beat, Opened, Reel, Sitting, Still, View};
use zoo_wire::family::{Attempt, Profile};
use zoo_wire::typed::Player;
use zoo_wire::{
    Card, Fault, FileFault, GamePlan, LONGEST_GAME_NAME, MyBox, Progress, Quest, Revision,
    SavedGame, Seat, Side, TableDetails,
};

use crate::hosted::{Host, Hosted};
use crate::save::{AnySave, Dealt, id};
use crate::seated::Seated;
use crate::{games, journey, plan, players};

/// A game with its players. Times are seconds since 1970.
pub struct AnyTable(Box<dyn AnySeated>);

/// Shows nothing of the deal.
impl std::fmt::Debug for AnyTable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table").field("id", &self.save().id).finish_non_exhaustive()
    }
}

impl AnySave {
    /// Reads a save of any version, a bare record or an object with a `record` key, and checks it
    /// by replaying.
    ///
    /// # Errors
    ///
    /// If it is newer than this release, is no game of ours, or cannot be played.
    pub fn from_json(json: serde_json::Value) -> Result<Self, FileFault> {
        Ok(AnyTable::open(Self::unchecked(&json)?, 0)?.save().clone())
    }
}

struct Opening {
    save: AnySave,
    now: u64,
}

impl Host for Opening {
    type Hosting = Result<AnyTable, FileFault>;

    fn host<G: Hosted>(self, setup: G::Setup, terms: G::Terms) -> Self::Hosting {
        Ok(AnyTable(Box::new(Seated::<G>::open(self.save, setup, terms, self.now)?)))
    }
}

impl AnyTable {
    /// Deals a new game. `people` are its players' profiles, which open the levels of a journey,
    /// and pick the help and the visitor.
    ///
    /// # Errors
    ///
    /// If the plan, its code or `my_box` makes no game, or its level is not open yet.
    pub fn deal(
        plan: &GamePlan,
        my_box: &MyBox,
        people: &[&Profile],
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Self, Fault> {
        let table = Self::deal_again(plan, my_box, people, now, rng)?;
        plan::check_open(&plan::settle(plan)?, people)?;
        Ok(table)
    }

    /// [`Self::deal`], for players who go on from a finished game, and so may play any level.
    ///
    /// # Errors
    ///
    /// If the plan, its code or `my_box` makes no game.
    pub fn deal_again(
        plan: &GamePlan,
        my_box: &MyBox,
        people: &[&Profile],
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Self, Fault> {
        let save = plan::deal(&plan::settle(plan)?, my_box, people, now, rng)?;
        let table = Self::open(save, now).map_err(|_| Fault::BadPlan)?;
        table.save().check_it_can_be_written()?;
        Ok(table)
    }

    /// Checks a save, and replays it.
    ///
    /// # Errors
    ///
    /// If its players or set-up are impossible, or its actions illegal or too many.
    pub fn open(mut save: AnySave, now: u64) -> Result<Self, FileFault> {
        if save.record.actions.len() > MAX_ACTIONS {
            return Err(FileFault::TooLarge);
        }
        let name = players::tidy_names(&mut save.players)
            .and_then(|()| players::tidy_name(&save.name, LONGEST_GAME_NAME));
        save.name = name.ok().filter(|_| id::is_safe(&save.id)).ok_or(FileFault::InvalidSetup)?;
        Player::number_twins(&mut save.players);
        let (setup, terms) = (save.record.setup.clone(), save.terms.clone());
        games::host(setup, terms, Opening { save, now }).ok_or(FileFault::InvalidSetup)?
    }

    /// The game in its own types, if it is a `G`.
    pub(crate) fn seated<G: Hosted>(&self) -> Option<&Seated<G>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The finished game's players and choices, for a fresh shuffle.
    ///
    /// # Errors
    ///
    /// If the game is not over.
    pub fn plan_again(&self) -> Result<GamePlan, Fault> {
        self.0.plan_again()
    }

    /// The same, for the level that its win has opened, and with no help chosen.
    ///
    /// # Errors
    ///
    /// Unless the view names a next level.
    pub fn plan_onward(&self) -> Result<GamePlan, Fault> {
        let next = self.view(Revision::default()).onward.and_then(|onward| onward.next);
        let quest = Some(Quest::Level(next.ok_or(Refusal::NotNow)?.number));
        Ok(GamePlan { quest, aid: None, ..self.plan_again()? })
    }

    /// All that must be stored for the game to go on.
    pub fn save(&self) -> &AnySave {
        self.0.save()
    }

    /// Gives the game a name on the shelf.
    ///
    /// # Errors
    ///
    /// If the name is too long.
    pub fn rename(&mut self, name: &str, now: u64) -> Result<(), Fault> {
        let save = self.0.save_mut();
        (save.name, save.named_at) = (players::tidy_name(name, LONGEST_GAME_NAME)?, now);
        Ok(())
    }

    /// Does what `act` asks, and says what there is to show.
    ///
    /// # Errors
    ///
    /// If the rules or the table refuse it, which changes nothing.
    pub fn act(&mut self, act: Act, now: u64, rng: &mut impl Rng) -> Result<Vec<Beat>, Fault> {
        self.0.act(act, now, rng)
    }

    /// All that is needed to draw the screen.
    pub fn opened(&self, revision: Revision) -> Opened {
        Opened {
            sitting: self.sitting(),
            view: self.view(revision),
            offer_reminder: self.offers_reminder(),
            details: self.details(),
            notices: Vec::new(),
        }
    }

    /// What stays the same throughout the game.
    pub fn sitting(&self) -> Sitting {
        self.0.sitting()
    }

    /// How things stand, and what can be done.
    pub fn view(&self, revision: Revision) -> View {
        self.0.view(revision)
    }

    /// What the view has no room for.
    pub fn details(&self) -> TableDetails {
        self.0.details()
    }

    /// Moves a player to another side. The board and the order of turns stay as they are.
    ///
    /// # Errors
    ///
    /// If there is no such seat.
    pub fn change_side(&mut self, seat: Seat, side: Side) -> Result<TableDetails, Fault> {
        self.0.change_side(seat, side).map(|()| self.details())
    }

    /// The game as the shelf shows it.
    pub fn card(&self) -> Card {
        self.0.card()
    }

    /// The card, and what that has no room for.
    pub fn saved_game(&self) -> SavedGame {
        self.0.saved_game()
    }

    /// How a finished quest went, if its end was played on this device and help is to be had on it.
    pub fn attempt(&self) -> Option<Attempt> {
        self.0.attempt()
    }

    /// Whether this level has been lost, and not for the first time in a row for one of `people`.
    pub fn offers_help(&self, people: &[&Profile]) -> bool {
        let loss = self.attempt().filter(|attempt| !attempt.is_won && attempt.visit.is_none());
        loss.is_some_and(|loss| journey::offers_help(people, &loss.level))
    }

    /// For each seat, the stars and stickers that have been earned on this device so far.
    pub fn earnings(&self) -> Vec<Progress> {
        self.0.earnings()
    }

    /// Whether this is a guided game whose script has been finished, or skipped.
    pub fn has_taught(&self) -> bool {
        self.save().dealt == Dealt::Lesson && self.view(Revision::default()).hint.is_none()
    }

    /// The turns since this player's last.
    ///
    /// # Errors
    ///
    /// Unless the view offers them.
    pub fn missed_turns(&self) -> Result<Reel, Fault> {
        self.0.missed_turns()
    }

    /// [`AnyTable::missed_turns`], which the save then notes as watched.
    ///
    /// # Errors
    ///
    /// Unless the view offers it.
    pub fn watch_missed(&mut self) -> Result<Reel, Fault> {
        self.0.watch_missed()
    }

    /// Whether the game was left long enough ago for [`AnyTable::remind_us`].
    pub fn offers_reminder(&self) -> bool {
        self.0.offers_reminder()
    }

    /// What everyone has seen: all turns of a memory game, or else the last round.
    ///
    /// # Errors
    ///
    /// Unless it is on offer. It answers once.
    pub fn remind_us(&mut self) -> Result<Reel, Fault> {
        self.0.remind_us()
    }

    /// Action `step` of a finished game, with nothing hidden. Step 0 is the deal.
    ///
    /// # Errors
    ///
    /// If the game is not over, or has no such step.
    pub fn replay_step(&self, step: u32) -> Result<Still, Fault> {
        self.0.replay_step(step as usize)
    }
}

trait AnySeated: Any + Send {
    fn save(&self) -> &AnySave;
    fn save_mut(&mut self) -> &mut AnySave;
    fn plan_again(&self) -> Result<GamePlan, Fault>;
    fn act(&mut self, act: Act, now: u64, chance: &mut dyn Rng) -> Result<Vec<Beat>, Fault>;
    fn sitting(&self) -> Sitting;
    fn view(&self, revision: Revision) -> View;
    fn details(&self) -> TableDetails;
    fn change_side(&mut self, seat: Seat, side: Side) -> Result<(), Fault>;
    fn missed_turns(&self) -> Result<Reel, Fault>;
    fn card(&self) -> Card;
    fn saved_game(&self) -> SavedGame;
    fn attempt(&self) -> Option<Attempt>;
    fn earnings(&self) -> Vec<Progress>;
    fn watch_missed(&mut self) -> Result<Reel, Fault>;
    fn offers_reminder(&self) -> bool;
    fn remind_us(&mut self) -> Result<Reel, Fault>;
    fn replay_step(&self, step: usize) -> Result<Still, Fault>;
}

impl<G: Hosted> AnySeated for Seated<G> {
    fn save(&self) -> &AnySave {
        &self.save
    }

    fn save_mut(&mut self) -> &mut AnySave {
        &mut self.save
    }

    fn plan_again(&self) -> Result<GamePlan, Fault> {
        Self::plan_again(self)
    }

    fn act(&mut self, act: Act, now: u64, mut chance: &mut dyn Rng) -> Result<Vec<Beat>, Fault> {
        Ok(Self::act(self, act, now, &mut chance)?.into_iter().map(Into::into).collect())
    }

    fn sitting(&self) -> Sitting {
        Self::sitting(self).into()
    }

    fn view(&self, revision: Revision) -> View {
        Self::view(self, revision).into()
    }

    fn details(&self) -> TableDetails {
        Self::details(self)
    }

    fn change_side(&mut self, seat: Seat, side: Side) -> Result<(), Fault> {
        Self::change_side(self, seat, side)
    }

    fn missed_turns(&self) -> Result<Reel, Fault> {
        Self::missed_turns(self).map(Into::into)
    }

    fn card(&self) -> Card {
        Self::card(self)
    }

    fn saved_game(&self) -> SavedGame {
        Self::saved_game(self)
    }

    fn attempt(&self) -> Option<Attempt> {
        Self::attempt(self)
    }

    fn earnings(&self) -> Vec<Progress> {
        Self::earnings(self)
    }

    fn watch_missed(&mut self) -> Result<Reel, Fault> {
        Self::watch_missed(self).map(Into::into)
    }

    fn offers_reminder(&self) -> bool {
        self.offers_reminder
    }

    fn remind_us(&mut self) -> Result<Reel, Fault> {
        Self::remind_us(self).map(Into::into)
    }

    fn replay_step(&self, step: usize) -> Result<Still, Fault> {
        Self::replay_step(self, step).map(Into::into)
    }
}
