//! Everything that is kept: games, settings and profiles. A change stays in memory until
//! [`Saves::flush`] has put it safely in the store. See `docs/saves.md`.

mod household;
mod shelf;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::Arc;

use zoo_table::AnyTable;
use zoo_wire::{Fault, FileFault, GameId, Notice, Settings};

use self::household::Kept;
use crate::preferences::Preferences;
use crate::profiles::Profiles;
use crate::stored::{self, Format, Label, PROGRESS, SETTINGS, Shelved};
use crate::{Found, Store, World};

pub struct Saves<S> {
    world: Arc<dyn World>,
    store: S,
    preferences: Kept<Preferences>,
    profiles: Kept<Profiles>,
    /// The profiles have been made from faces, and are not yet in the store as profiles.
    are_profiles_unstored: bool,
    /// The stand-ins that the front end was given before the settings could be read.
    outdated_settings: Option<Settings>,
    /// The games seen so far. The others are looked at when the shelf is.
    shelf: BTreeMap<GameId, shelf::Entry>,
    listing: shelf::Listing,
    /// Games that are there but could not be opened, and why. Each look at the shelf tries again.
    passed_over: BTreeMap<GameId, FileFault>,
    unsaved_games: BTreeMap<GameId, Shelved>,
    notices: BTreeSet<Notice>,
    /// Files whose damage has been reported, but is still there since the disk is read-only.
    reported: BTreeSet<String>,
}

impl<S: Store> Saves<S> {
    /// Reads the settings, the profiles and the last game, and no other game unless those are lost.
    pub fn open(store: S, world: Arc<dyn World>) -> Self {
        let mut saves = Self {
            world,
            store,
            preferences: Kept::default(),
            profiles: Kept::default(),
            are_profiles_unstored: false,
            outdated_settings: None,
            shelf: BTreeMap::new(),
            listing: shelf::Listing::NotYet,
            passed_over: BTreeMap::new(),
            unsaved_games: BTreeMap::new(),
            notices: BTreeSet::new(),
            reported: BTreeSet::new(),
        };
        saves.flush();
        saves.outdated_settings = None;
        saves
    }

    /// A game, and whether it has been deleted.
    pub fn game(&mut self, id: &GameId) -> Result<(AnyTable, bool), Fault> {
        self.shelf.remove(id);
        self.passed_over.remove(id);
        let unsaved = self.unsaved_games.get(id).cloned();
        let Shelved { mut save, shelf } = unsaved.map_or_else(|| self.read_game(id), Ok)?;
        // A file that was copied under another name is another game.
        save.id = id.clone();
        let table = AnyTable::open(save, self.world.now())?;
        self.shelf.insert(id.clone(), shelf::Entry::of(&table, shelf.deleted));
        Ok((table, shelf.deleted))
    }

    pub fn put(&mut self, table: &AnyTable, deleted: bool) {
        let (save, entry) = (table.save().clone(), shelf::Entry::of(table, deleted));
        let shelf = Label { finished: entry.is_finished(), deleted };
        self.shelf.insert(save.id.clone(), entry);
        self.unsaved_games.insert(save.id.clone(), Shelved { save, shelf });
    }

    /// Reads what could not be read before, and writes all that has changed. Whatever fails is
    /// kept for the next time.
    pub fn flush(&mut self) {
        self.catch_up();
        let mut no_use = false;
        self.unsaved_games.retain(|id, game| {
            let Some(name) = (!no_use).then(|| stored::game_file(id)).flatten() else {
                return true;
            };
            self.store.write(&name, game).inspect_err(|error| no_use = whole_disk(error)).is_err()
        });
        // The progress comes first: only the last game's stars can be found again at start-up.
        self.profiles.write(&mut self.store, PROGRESS);
        self.preferences.write(&mut self.store, SETTINGS);
    }

    /// Writes only this game, so that an import does not try all the others again each time.
    pub fn flush_game(&mut self, id: &GameId) {
        if let Some((name, game)) = stored::game_file(id).zip(self.unsaved_games.get(id))
            && self.store.write(&name, game).is_ok()
        {
            self.unsaved_games.remove(id);
        }
    }

    /// Whether the settings or the profiles in use are only stand-ins.
    pub fn is_household_unread(&self) -> bool {
        self.preferences.is_unread() || self.profiles.is_unread()
    }

    /// Whether something has still to be written, or read.
    pub fn is_behind(&self) -> bool {
        self.has_unsaved() || self.is_household_unread()
    }

    /// Whether something that is stored could not be read when it was last tried.
    pub fn has_unread(&self) -> bool {
        self.faults().any(|fault| fault == FileFault::Unreadable)
    }

    /// Why each thing that is stored, and was looked for, is not in use.
    pub fn faults(&self) -> impl Iterator<Item = FileFault> {
        let folder = (self.listing == shelf::Listing::Failed).then_some(FileFault::Unreadable);
        let files = [self.preferences.fault, self.profiles.fault, folder].into_iter().flatten();
        files.chain(self.passed_over.values().copied())
    }

    /// What the players have not been told yet, and `NotSaving` for as long as that is so.
    pub fn notices(&mut self) -> Vec<Notice> {
        let not_saving = self.has_unsaved().then_some(Notice::NotSaving);
        not_saving.into_iter().chain(std::mem::take(&mut self.notices)).collect()
    }

    /// Takes back notices that have reached nobody.
    pub fn keep_for_later(&mut self, notices: Vec<Notice>) {
        self.notices.extend(notices.into_iter().filter(|&notice| notice != Notice::NotSaving));
    }

    fn has_unsaved(&self) -> bool {
        self.preferences.is_unsaved || self.profiles.is_unsaved || !self.unsaved_games.is_empty()
    }

    fn read_game(&mut self, id: &GameId) -> Result<Shelved, Fault> {
        let fault = match self.read(&stored::game_file(id).ok_or(Fault::NoSuchGame)?) {
            Found::Good(game) | Found::Recovered(game) => return Ok(game),
            Found::Nothing | Found::Lost => return Err(Fault::NoSuchGame),
            Found::Newer => FileFault::Newer,
            Found::Unreadable => FileFault::Unreadable,
        };
        self.passed_over.insert(id.clone(), fault);
        Err(fault.into())
    }

    fn read<T: Format>(&mut self, name: &str) -> Found<T> {
        let is_game = name.starts_with(stored::GAMES);
        let found = match self.store.read(name) {
            // An earlier start set it aside, and was stopped before it had written another.
            Found::Nothing if !is_game && self.store.has_set_aside(name) => Found::Lost,
            found => found,
        };
        let notice = match found {
            Found::Nothing | Found::Good(_) | Found::Unreadable => None,
            Found::Recovered(_) if is_game => Some(Notice::GameRecovered),
            Found::Recovered(_) => Some(Notice::SettingsRecovered),
            Found::Lost if is_game => Some(Notice::GameSetAside),
            Found::Lost => Some(Notice::SettingsSetAside),
            Found::Newer => Some(Notice::Newer),
        };
        match notice {
            None => drop(self.reported.remove(name)),
            // Each look at the shelf says why a newer game is not on it.
            Some(Notice::Newer) => self.notices.extend(notice),
            Some(_) if self.reported.insert(name.to_owned()) => self.notices.extend(notice),
            Some(_) => {}
        }
        found
    }
}

/// Whether every other write would fail in the same way.
fn whole_disk(error: &io::Error) -> bool {
    use ErrorKind::{QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | ReadOnlyFilesystem)
}
