//! The settings and the profiles. Play goes on while they cannot be read, and nothing is written
//! over them until they have been.

use std::mem::{replace, take};

use zoo_wire::family::Profile;
use zoo_wire::{Fault, FileFault, Settings};

use super::Saves;
use crate::preferences::{self, Preferences};
use crate::profiles::{NewSticker, Profiles};
use crate::stored::{Format, PROGRESS, SETTINGS};
use crate::{Found, Store};

/// One file's contents.
pub struct Kept<T> {
    value: T,
    /// Why `value` is not the file's, and so must not take its place.
    pub fault: Option<FileFault>,
    pub is_unsaved: bool,
}

impl<T: Default> Default for Kept<T> {
    fn default() -> Self {
        Self { value: T::default(), fault: Some(FileFault::Unreadable), is_unsaved: false }
    }
}

impl<T: Format + Clone + PartialEq> Kept<T> {
    pub fn is_unread(&self) -> bool {
        self.fault == Some(FileFault::Unreadable)
    }

    pub fn write(&mut self, store: &mut impl Store, name: &str) {
        if self.is_unsaved && self.fault.is_none() {
            self.is_unsaved = store.write(name, &self.value).is_err();
            if self.is_unsaved && matches!(store.read::<T>(name), Found::Newer) {
                self.fault = Some(FileFault::Newer);
            }
        }
        // Waiting would not help with that.
        self.is_unsaved &= self.fault != Some(FileFault::Newer);
    }

    fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.value.clone();
        let answer = change(&mut self.value);
        self.is_unsaved |= self.value != before;
        answer
    }

    /// Notes what the store has, and returns that if it is good.
    fn note(&mut self, found: Found<T>) -> Option<T> {
        self.fault = None;
        match found {
            Found::Good(stored) | Found::Recovered(stored) => return Some(stored),
            Found::Nothing => {}
            Found::Lost => self.is_unsaved = true,
            Found::Newer => self.fault = Some(FileFault::Newer),
            Found::Unreadable => self.fault = Some(FileFault::Unreadable),
        }
        None
    }
}

impl<S: Store> Saves<S> {
    pub fn preferences(&self) -> &Preferences {
        &self.preferences.value
    }

    pub fn profiles(&self) -> &Profiles {
        &self.profiles.value
    }

    pub fn change_preferences<R>(&mut self, change: impl FnOnce(&mut Preferences) -> R) -> R {
        self.preferences.change(change)
    }

    pub fn change_profiles<R>(&mut self, change: impl FnOnce(&mut Profiles) -> R) -> R {
        self.profiles.change(change)
    }

    /// The settings, for a front end that will answer with changes to just these.
    pub fn tell_settings(&mut self) -> Settings {
        self.outdated_settings = None;
        self.preferences().settings.clone()
    }

    pub fn change_settings(&mut self, mut settings: Settings) -> Result<(), Fault> {
        preferences::check_settings(&settings)?;
        let mut met = std::collections::BTreeSet::new();
        settings.tips_met.retain(|&tip| met.insert(tip));
        let now = &self.preferences.value.settings;
        if let Some(told) = &mut self.outdated_settings {
            settings = preferences::changed(now, &replace(told, settings.clone()), settings);
        }
        // A box that was stored unplayable may be mended step by step.
        if settings.my_box.check_playable().is_err() && now.my_box.check_playable().is_ok() {
            return Err(Fault::BadBox);
        }
        if settings.tips_met != now.tips_met {
            let everybody = |profiles: &mut Profiles| {
                profiles.all.iter_mut().for_each(|profile| profile.tips_met.clone_from(&met));
            };
            self.change_profiles(everybody);
        }
        self.change_preferences(|preferences| preferences.settings = settings);
        self.flush();
        Ok(())
    }

    /// Reads whichever of the two files has not been read yet. What was done meanwhile stays.
    pub(super) fn catch_up(&mut self) {
        let was_unread = [self.preferences.is_unread(), self.profiles.is_unread()];
        if self.preferences.is_unread() {
            self.read_preferences();
        }
        if self.profiles.is_unread() {
            self.read_profiles();
        }
        if was_unread != [self.preferences.is_unread(), self.profiles.is_unread()] {
            self.complete_profiles();
        }
        // Faces become profiles anew at each start, until the settings that they come from change.
        self.profiles.is_unsaved |=
            self.preferences.is_unsaved && take(&mut self.are_profiles_unstored);
    }

    fn read_preferences(&mut self) {
        let found = self.read(SETTINGS);
        if let Some(stored) = self.preferences.note(found) {
            self.outdated_settings = Some(self.preferences().settings.clone());
            self.preferences.value.fill_in(stored);
        }
    }

    fn read_profiles(&mut self) {
        let found = self.read(PROGRESS);
        let awaits_games = matches!(found, Found::Lost);
        let fresh = Profiles { awaits_settings: true, awaits_games, ..Profiles::default() };
        let stored = self.profiles.note(found).unwrap_or(fresh);
        if self.profiles.fault.is_none() {
            let meanwhile = replace(&mut self.profiles.value, stored);
            let stored = &mut self.profiles.value;
            let is_news = |it: &NewSticker| {
                let had = |own: &Profile| own.progress.stickers().any(|own| *own == it.sticker);
                !stored.removed.contains(&it.owner) && !stored.get(&it.owner).is_some_and(had)
            };
            let news = Vec::from_iter(meanwhile.news.into_iter().filter(is_news));
            stored.news.extend(news);
            for profile in meanwhile.all {
                if !stored.removed.contains(&profile.id) {
                    stored.absorb(profile);
                }
            }
        }
    }

    /// Gives the profiles what other files have for them.
    fn complete_profiles(&mut self) {
        if self.profiles().awaits_settings && self.preferences.fault.is_none() {
            self.preferences.value.hand_down(&mut self.profiles.value);
            self.are_profiles_unstored = !self.profiles().all.is_empty();
        }
        if self.profiles().awaits_games {
            self.rebuild_profiles();
        }
        // A kill may have come between the last game's save and that of its stars.
        if let Some(Ok((table, _))) = self.preferences().last_game.clone().map(|id| self.game(&id))
            && table.save().was_played_here()
        {
            self.change_profiles(|profiles| {
                profiles.credit(&table);
                profiles.note_attempt(&table);
            });
        }
    }

    fn rebuild_profiles(&mut self) {
        let mut profiles = self.profiles().clone();
        // These have the latest names and pictures.
        for player in self.preferences.value.habits.plans_mut().flat_map(|plan| &plan.players) {
            profiles.meet(player);
        }
        for id in self.latest_first() {
            if let Ok((table, _)) = self.game(&id)
                && table.save().was_played_here()
            {
                table.save().players().iter().for_each(|player| _ = profiles.meet(player));
                profiles.credit(&table);
            }
        }
        profiles.awaits_games = self.has_unread();
        // What an old game gives back is no news.
        profiles.news.clone_from(&self.profiles().news);
        self.change_profiles(|lost| *lost = profiles);
    }
}
