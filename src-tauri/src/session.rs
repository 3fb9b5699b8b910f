//! The game on the table, and what each command does to it and to the saves.

use std::sync::Arc;

use zoo_table::Table;
use zoo_wire::{
    Act, Fault, GameId, Imported, Notice, Opened, Plan, Reel, Reply, Revision, Settings, Welcome,
};

use crate::Host;
use crate::saves::Saves;
use crate::transfer::Parcel;

pub struct Session {
    host: Arc<dyn Host>,
    pub saves: Saves,
    table: Option<Table>,
    /// One counter for every game, so that a late tap cannot land in the next one.
    revision: Revision,
}

impl Session {
    pub fn new(host: Arc<dyn Host>, saves: Saves) -> Self {
        Self { host, saves, table: None, revision: Revision::default() }
    }

    pub fn welcome(&mut self) -> Welcome {
        let resume = self.saves.resume();
        let opened = self.table.as_ref().map(|table| opened(table, self.revision, Vec::new()));
        let family = self.saves.family();
        Welcome {
            settings: family.settings.clone(),
            remembered: family.remembered.clone(),
            resume,
            opened,
            notices: self.saves.notices(),
        }
    }

    pub fn change_settings(&mut self, settings: Settings) -> Result<Vec<Notice>, Fault> {
        self.saves.change_settings(settings)?;
        Ok(self.saves.notices())
    }

    pub fn new_game(&mut self, plan: &Plan) -> Result<Opened, Fault> {
        let my_box = &self.saves.family().settings.my_box;
        let progress = self.saves.progress();
        let table = Table::new(plan, my_box, progress, self.host.now(), &mut rand::rng())?;
        self.saves.remember(plan);
        self.saves.put(&table, false);
        Ok(self.sit_down(table))
    }

    pub fn play_again(&mut self, revision: Revision) -> Result<Opened, Fault> {
        let my_box = &self.saves.family().settings.my_box;
        let table = self.table_at(revision)?.again(my_box, self.host.now(), &mut rand::rng())?;
        self.saves.put(&table, false);
        Ok(self.sit_down(table))
    }

    pub fn continue_game(&mut self, id: &GameId) -> Result<Opened, Fault> {
        match self.saves.game(id)? {
            (_, true) => Err(Fault::NoSuchGame),
            (table, false) => Ok(self.sit_down(table)),
        }
    }

    pub fn leave_game(&mut self) {
        self.table = None;
    }

    pub fn act(&mut self, revision: Revision, act: Act) -> Result<Reply, Fault> {
        let now = self.host.now();
        let beats = self.change(revision, |table| table.act(act, now, &mut rand::rng()))?;
        self.next_revision();
        let view = self.table()?.view(self.revision);
        Ok(Reply { beats, view, notices: self.saves.notices() })
    }

    pub fn watch_missed(&mut self, revision: Revision) -> Result<Reel, Fault> {
        self.change(revision, Table::watch_missed)
    }

    pub fn remind_us(&mut self, revision: Revision) -> Result<Reel, Fault> {
        self.change(revision, Table::remind_us)
    }

    pub fn table(&self) -> Result<&Table, Fault> {
        self.table.as_ref().ok_or(Fault::NoSuchGame)
    }

    /// The table, if `revision` names its latest view.
    pub fn table_at(&self, revision: Revision) -> Result<&Table, Fault> {
        let table = self.table()?;
        if revision == self.revision { Ok(table) } else { Err(Fault::Stale) }
    }

    pub fn rename_game(&mut self, id: &GameId, name: &str) -> Result<(), Fault> {
        if self.is_on_the_table(id) {
            return self.change(self.revision, |table| table.rename(name));
        }
        let (mut table, deleted) = self.saves.game(id)?;
        table.rename(name)?;
        self.saves.put(&table, deleted);
        self.saves.flush();
        Ok(())
    }

    pub fn set_deleted(&mut self, id: &GameId, deleted: bool) -> Result<(), Fault> {
        let (table, was_deleted) = self.saves.game(id)?;
        if deleted && self.is_on_the_table(id) {
            self.leave_game();
        }
        if deleted != was_deleted {
            self.saves.put(&table, deleted);
            self.saves.flush();
        }
        Ok(())
    }

    pub fn import(&mut self, parcel: Parcel) -> Imported {
        let (added, known) = parcel.unpack(&mut self.saves, self.host.now());
        // The table's copy is now behind the shelf's, and its next action would replace that.
        if added.iter().any(|id| self.is_on_the_table(id)) {
            self.leave_game();
        }
        self.saves.flush();
        Imported { added: added.len() as u32, known }
    }

    fn change<T>(
        &mut self,
        revision: Revision,
        change: impl FnOnce(&mut Table) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.table_at(revision)?;
        let table = self.table.as_mut().ok_or(Fault::NoSuchGame)?;
        let answer = change(table)?;
        self.saves.put(table, false);
        self.saves.earn(&table.earned());
        self.saves.flush();
        Ok(answer)
    }

    fn sit_down(&mut self, table: Table) -> Opened {
        self.saves.earn(&table.earned());
        self.saves.set_last_game(&table.save().id);
        self.saves.flush();
        self.next_revision();
        opened(self.table.insert(table), self.revision, self.saves.notices())
    }

    fn next_revision(&mut self) {
        self.revision.0 = self.revision.0.wrapping_add(1);
    }

    fn is_on_the_table(&self, id: &GameId) -> bool {
        self.table.as_ref().is_some_and(|table| table.save().id == *id)
    }
}

fn opened(table: &Table, revision: Revision, notices: Vec<Notice>) -> Opened {
    Opened {
        sitting: table.sitting(),
        view: table.view(revision),
        offer_reminder: table.offers_reminder(),
        notices,
    }
}
