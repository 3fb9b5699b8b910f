//! Lists the games. There is no index to go wrong: each file's label is read once, and only the
//! games on the page that is asked for are replayed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Deserialize;
use zoo_table::{AnyTable, LATEST_SAVE_VERSION, SAVE_VERSION};
use zoo_wire::{Fault, FileFault, GameId, SavedGame, SavedGames};

use super::Saves;
use crate::Store;
use crate::stored::{GAMES, Label, game_file};

/// How the last look into the folder went.
#[derive(PartialEq)]
pub enum Listing {
    NotYet,
    Done,
    Failed,
}

/// Every version of a game has these keys.
#[derive(Deserialize)]
pub struct Entry {
    version: u32,
    shelf: Label,
    played_at: u64,
    origin: Option<GameId>,
    /// Known once the game has been replayed.
    #[serde(skip)]
    game: Option<SavedGame>,
}

impl Entry {
    pub fn of(table: &AnyTable, deleted: bool) -> Self {
        let (game, origin) = (table.saved_game(), Some(table.save().origin().clone()));
        let shelf = Label { finished: game.card.finished, deleted };
        Self {
            version: table.save().version(),
            shelf,
            played_at: game.card.played_at,
            origin,
            game: Some(game),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.shelf.finished
    }
}

impl<S: Store> Saves<S> {
    /// The game last played if it is unfinished, or else the latest that is.
    pub fn resume(&mut self) -> Option<SavedGame> {
        let last = self.preferences().last_game.clone();
        if let Some(id) =
            last.as_ref().filter(|id| self.shelf.get(id).is_none_or(|it| it.game.is_none()))
        {
            let _ = self.game(id);
        }
        let last =
            last.and_then(|id| self.shelf.get(&id)).filter(|it| it.shelf == Label::default());
        let last = last.and_then(|entry| entry.game.clone());
        last.or_else(|| self.games_on_page(0, 1, false).pop().filter(|game| !game.card.finished))
    }

    pub fn page(&mut self, skip: usize, take: usize, deleted: bool) -> SavedGames {
        let games = self.games_on_page(skip, take, deleted);
        let count =
            |deleted| self.shelf.values().filter(|it| it.shelf.deleted == deleted).count() as u32;
        let (total, deleted, has_unread) = (count(deleted), count(true), self.has_unread());
        SavedGames { games, total, deleted, has_unread, notices: self.notices() }
    }

    /// The games on the shelf, or those in the bin.
    pub fn ids(&mut self, deleted: bool) -> Vec<GameId> {
        self.ids_where(|_, entry| entry.shelf.deleted == deleted)
    }

    /// Whether release 1 can read this game, which has been listed.
    pub fn is_released(&self, id: &GameId) -> bool {
        self.shelf.get(id).is_some_and(|entry| entry.version == SAVE_VERSION)
    }

    /// Every copy of one game, whichever way it went.
    pub fn copies_of(&mut self, origin: &GameId) -> Vec<GameId> {
        self.ids_where(|id, entry| entry.origin.as_ref().unwrap_or(id) == origin)
    }

    pub fn has_games(&mut self) -> bool {
        self.list();
        !self.shelf.is_empty() || !self.passed_over.is_empty()
    }

    /// Erases the deleted games, and says how many there were.
    pub fn empty_bin(&mut self) -> Result<u32, Fault> {
        let mut erased = 0;
        for id in self.ids(true) {
            // The label alone could be damaged.
            if let (Ok((_, true)), Some(name)) = (self.game(&id), game_file(&id)) {
                self.store.remove(&name).map_err(|_| FileFault::Unwritable)?;
                self.shelf.remove(&id);
                self.unsaved_games.remove(&id);
                erased += 1;
            }
        }
        Ok(erased)
    }

    /// Every game, deleted or not.
    pub(super) fn latest_first(&mut self) -> Vec<GameId> {
        let mut ids = self.ids_where(|_, _| true);
        ids.sort_by_key(|id| Reverse(self.shelf[id].played_at));
        ids
    }

    fn ids_where(&mut self, is_wanted: impl Fn(&GameId, &Entry) -> bool) -> Vec<GameId> {
        self.list();
        let wanted = self.shelf.iter().filter(|(id, entry)| is_wanted(id, entry));
        wanted.map(|(id, _)| id.clone()).collect()
    }

    fn games_on_page(&mut self, skip: usize, take: usize, deleted: bool) -> Vec<SavedGame> {
        self.list();
        // Replaying a game can show it to be damaged, which moves it or takes it off the page.
        loop {
            let mut order: Vec<_> =
                self.shelf.iter().filter(|(_, entry)| entry.shelf.deleted == deleted).collect();
            order.sort_by_key(|(_, entry)| (entry.shelf.finished, Reverse(entry.played_at)));
            let page = || order.iter().skip(skip).take(take);
            let unread = page().filter(|(_, entry)| entry.game.is_none());
            let unread: Vec<GameId> = unread.map(|&(id, _)| id.clone()).collect();
            if unread.is_empty() {
                return page().filter_map(|(_, entry)| entry.game.clone()).collect();
            }
            unread.iter().for_each(|id| drop(self.game(id)));
        }
    }

    /// Gives every game in the folder an entry.
    pub fn list(&mut self) {
        let mut unseen = BTreeSet::from_iter(std::mem::take(&mut self.passed_over).into_keys());
        if self.listing != Listing::Done || self.store.may_have_more_in(GAMES) {
            let names = self.store.names_in(GAMES);
            self.listing = if names.is_ok() { Listing::Done } else { Listing::Failed };
            let ids = names.iter().flatten().filter_map(|name| name.strip_suffix(".json"));
            unseen
                .extend(ids.map(|id| GameId(id.into())).filter(|id| !self.shelf.contains_key(id)));
        }
        for id in unseen {
            match self.glance(&id) {
                Some(entry) => drop(self.shelf.entry(id).or_insert(entry)),
                None => drop(self.game(&id)),
            }
        }
    }

    fn glance(&self, id: &GameId) -> Option<Entry> {
        let bytes = self.store.peek(&game_file(id)?)?;
        let entry: Entry = serde_json::from_slice(&bytes).ok()?;
        (entry.version <= LATEST_SAVE_VERSION).then_some(entry)
    }
}
