//! The commands that put a game on the table, and those that tell which games can be.

use zoo_table::AnyTable;
use zoo_wire::any::Opened;
use zoo_wire::family::ProfileId;
use zoo_wire::{Date, Fault, FileFault, GameId, GamePlan, Journey, Visitor};

use crate::{Session, Store};

impl<S: Store> Session<S> {
    pub(crate) fn journey(&mut self, people: &[ProfileId]) -> Journey {
        self.saves.flush();
        let profiles = self.saves.profiles();
        zoo_table::journey(&Vec::from_iter(people.iter().filter_map(|id| profiles.get(id))))
    }

    pub(crate) fn visitor(&self, id: Option<&ProfileId>, date: Date) -> Result<Visitor, Fault> {
        zoo_table::visitor(id.and_then(|id| self.saves.profiles().get(id)), date)
    }

    pub(crate) fn start_game(&mut self, mut plan: GamePlan) -> Result<Opened, Fault> {
        let profiles = self.enrol(&mut plan);
        let people = profiles.seated(&plan.players);
        let (my_box, now) = (&self.saves.preferences().settings.my_box, self.world.now());
        let table = AnyTable::deal(&plan, my_box, &people, now, &mut self.world.chance())?;
        self.saves.change_profiles(|before| *before = profiles);
        self.saves.change_preferences(|it| zoo_table::note_habits(&mut it.habits, &plan));
        self.saves.put(&table, false);
        Ok(self.sit_down(table))
    }

    /// Turns go clockwise by where people now sit, and the next seat begins.
    pub(crate) fn go_on(&mut self, mut plan: GamePlan) -> Result<Opened, Fault> {
        plan.seat_clockwise();
        plan.pass_the_start_on();
        self.deal_again(&plan)
    }

    pub(crate) fn deal_again(&mut self, plan: &GamePlan) -> Result<Opened, Fault> {
        let people = self.saves.profiles().seated(&plan.players);
        let (my_box, now) = (&self.saves.preferences().settings.my_box, self.world.now());
        let table = AnyTable::deal_again(plan, my_box, &people, now, &mut self.world.chance())?;
        self.saves.put(&table, false);
        Ok(self.sit_down(table))
    }

    /// A game that has not been deleted.
    pub(crate) fn shelved(&mut self, id: &GameId) -> Result<AnyTable, Fault> {
        match self.saves.game(id)? {
            (_, true) => Err(Fault::NoSuchGame),
            (table, false) => Ok(table),
        }
    }
}

/// To a released command, a later kind of game is a newer file.
pub(crate) fn check_released(table: &AnyTable) -> Result<(), Fault> {
    if table.save().is_released() { Ok(()) } else { Err(FileFault::Newer.into()) }
}
