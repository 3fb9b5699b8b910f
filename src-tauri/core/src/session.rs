//! The game on the table, and what each command does to it and to the saves.

use std::sync::Arc;

use zoo_table::{AnyTable, Kinship};
use zoo_wire::any::{Act, Opened, Reply, View};
use zoo_wire::{Fault, GameId, Headway, Notice, Remembered, Revision, Settings, Welcome};

use crate::saves::Saves;
use crate::{Store, World};

/// The saves, and the game on the table if there is one. A shell keeps one, and lets one command
/// at a time at it.
pub struct Session<S> {
    pub(crate) world: Arc<dyn World>,
    pub(crate) saves: Saves<S>,
    table: Option<AnyTable>,
    /// One counter for every game, so that a late tap cannot land in the next one.
    revision: Revision,
    /// Set while an export or an import is at work.
    pub(crate) headway: Option<Headway>,
}

impl<S: Store> Session<S> {
    /// Reads what the first screen needs from `store`.
    pub fn open(store: S, world: Arc<dyn World>) -> Self {
        let saves = Saves::open(store, world.clone());
        Self { world, saves, table: None, revision: Revision::default(), headway: None }
    }

    /// Does what `act` asks in the game on the table, and answers once that is saved, or has
    /// failed to be.
    ///
    /// # Errors
    ///
    /// If `revision` is not the latest view's, or the act is refused. Neither changes anything.
    pub fn act(&mut self, revision: Revision, act: Act) -> Result<Reply, Fault> {
        let (now, mut chance) = (self.world.now(), self.world.chance());
        self.table_at(revision)?;
        let table = self.table.as_mut().ok_or(Fault::NoSuchGame)?;
        let beats = table.act(act, now, &mut chance)?;
        self.saves.put(table, false);
        if table.save().was_played_here() {
            self.saves.change_profiles(|profiles| profiles.credit(table));
        }
        if !beats.is_empty() {
            self.saves.change_profiles(|profiles| profiles.note_attempt(table));
        }
        self.saves.flush();
        self.next_revision();
        let mut view = self.table()?.view(self.revision);
        self.offer_help(&mut view);
        Ok(Reply { beats, view, notices: self.saves.notices() })
    }

    /// Whether something could not be saved, or read. The shell then calls [`Session::retry`] now and then.
    pub fn is_behind(&self) -> bool {
        self.saves.is_behind()
    }

    /// Tries that again.
    pub fn retry(&mut self) {
        self.saves.flush();
    }

    pub(crate) fn welcome(&mut self) -> Welcome {
        self.saves.flush();
        let resume = self.saves.resume().map(|game| game.card);
        let opened = self.on_table().and_then(|opened| opened.try_into().ok());
        let named = self.saves.profiles().by_face().filter(|(_, it)| !it.traits.name.is_empty());
        let names = named.map(|(face, profile)| (face, profile.traits.name.clone())).collect();
        Welcome {
            remembered: Remembered { names, ..(&self.saves.preferences().habits).into() },
            settings: self.saves.tell_settings(),
            resume,
            opened,
            notices: self.saves.notices(),
        }
    }

    pub(crate) fn album(&mut self) -> zoo_wire::Album {
        self.saves.flush();
        zoo_table::album(&self.saves.profiles().earned())
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) -> Result<Vec<Notice>, Fault> {
        self.saves.change_settings(settings)?;
        Ok(self.saves.notices())
    }

    pub(crate) fn switch_music(&mut self, on: bool) -> Vec<Notice> {
        self.saves.change_preferences(|preferences| preferences.is_music_off = !on);
        self.saves.flush();
        self.saves.notices()
    }

    pub(crate) fn on_table(&self) -> Option<Opened> {
        let mut opened = self.table.as_ref()?.opened(self.revision);
        self.offer_help(&mut opened.view);
        Some(opened)
    }

    pub(crate) fn leave_game(&mut self) {
        self.table = None;
    }

    pub(crate) fn table(&self) -> Result<&AnyTable, Fault> {
        self.table.as_ref().ok_or(Fault::NoSuchGame)
    }

    /// The table, if `revision` names its latest view.
    pub(crate) fn table_at(&self, revision: Revision) -> Result<&AnyTable, Fault> {
        let table = self.table()?;
        if revision == self.revision { Ok(table) } else { Err(Fault::Stale) }
    }

    pub(crate) fn rename_game(&mut self, id: &GameId, name: &str) -> Result<(), Fault> {
        let now = self.world.now();
        if self.is_on_the_table(id) {
            return self.change(self.revision, |table| table.rename(name, now));
        }
        let (mut table, deleted) = self.saves.game(id)?;
        table.rename(name, now)?;
        self.saves.put(&table, deleted);
        self.saves.flush();
        Ok(())
    }

    pub(crate) fn set_deleted(&mut self, id: &GameId, deleted: bool) -> Result<(), Fault> {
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

    /// The shelf's copy of a game has been changed, and the table's next action would undo that.
    pub(crate) fn follow_shelf(&mut self, id: &GameId) {
        if let Some(table) = self.table.take_if(|table| table.save().id == *id) {
            let shelved = self.saves.game(id).ok().map(|(shelved, _)| shelved);
            self.table = shelved.filter(|it| it.save().compare(table.save()) == Kinship::Same);
        }
    }

    pub(crate) fn change<T>(
        &mut self,
        revision: Revision,
        change: impl FnOnce(&mut AnyTable) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.table_at(revision)?;
        let table = self.table.as_mut().ok_or(Fault::NoSuchGame)?;
        let answer = change(table)?;
        self.saves.put(table, false);
        self.saves.flush();
        Ok(answer)
    }

    pub(crate) fn sit_down(&mut self, table: AnyTable) -> Opened {
        // Looking at a finished game is not playing.
        if !table.card().finished {
            self.saves.change_preferences(|it| it.last_game = Some(table.save().id.clone()));
        }
        self.saves.flush();
        self.next_revision();
        let mut opened = self.table.insert(table).opened(self.revision);
        self.offer_help(&mut opened.view);
        Opened { notices: self.saves.notices(), ..opened }
    }

    fn offer_help(&self, view: &mut View) {
        if let Some((onward, table)) = view.onward.as_mut().zip(self.table.as_ref()) {
            onward.offers_help =
                table.offers_help(&self.saves.profiles().seated(table.save().players()));
        }
    }

    fn next_revision(&mut self) {
        self.revision.0 = self.revision.0.wrapping_add(1);
    }

    fn is_on_the_table(&self, id: &GameId) -> bool {
        self.table.as_ref().is_some_and(|table| table.save().id == *id)
    }
}
