//! Where what has come in goes, beside what is here already.

use zoo_table::{AnySave, AnyTable, Kinship};
use zoo_wire::family::Who;
use zoo_wire::typed::Player;
use zoo_wire::{Card, Fault, FileFault, GameId};

use super::backup::Household;
use crate::preferences::Preferences;
use crate::profiles::{Adopted, Profiles, is_a_face};
use crate::saves::Saves;
use crate::{Session, Store};

/// What restoring a household has done.
pub struct Restored {
    pub adopted: Adopted,
    pub people: u32,
    pub changed_settings: bool,
    /// Where its Continue led.
    pub last_game: Option<GameId>,
}

/// Adds the people, and takes each setting that has not been chosen on this device.
pub fn restore(session: &mut Session<impl Store>, household: Household) -> Restored {
    let Household { mut preferences, profiles, .. } = household;
    let before = session.saves.profiles().clone();
    let adopted = session.saves.change_profiles(|own| own.adopt(profiles));
    let has_gained = |profile: &&_| !before.all.contains(profile);
    let people = session.saves.profiles().all.iter().filter(has_gained).count() as u32;

    for player in preferences.habits.plans_mut().flat_map(|plan| &mut plan.players) {
        player.who = who_here(player, &adopted, &before);
    }
    let last_game = preferences.last_game.take();
    // A backup with no settings may yet be refused, and must then have written nothing.
    let has_settings = preferences != Preferences::default();
    let changed_settings = has_settings
        && session.saves.change_preferences(|own| {
            let (settings, is_music_off) = (own.settings.clone(), own.is_music_off);
            own.fill_in(preferences);
            own.settings != settings || own.is_music_off != is_music_off
        });
    session.saves.flush();
    Restored { adopted, people, changed_settings, last_game }
}

fn who_here(player: &Player, adopted: &Adopted, profiles: &Profiles) -> Who {
    let Some(id) = player.profile() else { return Who::Guest };
    match (adopted.get(id), profiles.get(id)) {
        (Some(own_id), _) => Who::Profile(own_id.clone()),
        (None, Some(own)) if is_a_face(id) && own.traits.name != player.name => Who::Guest,
        (None, _) => Who::Profile(id.clone()),
    }
}

/// A game that comes by itself may be another family's. What it has earned so far is nobody's,
/// and its people are guests, unless they are ours or the device has nobody yet.
pub fn estrange(save: &mut AnySave, profiles: &Profiles) {
    save.mark_as_played_elsewhere();
    let may_stay = |id: &&_| profiles.all.is_empty() || profiles.get(id).is_some();
    save.reassign(|player| {
        player.profile().filter(may_stay).cloned().map_or(Who::Guest, Who::Profile)
    });
}

/// Has Continue lead to a game that has come in, unless it led to a later one `before`.
pub fn offer_to_continue(session: &mut Session<impl Store>, id: GameId, before: Option<Card>) {
    if let Ok((table, false)) = session.saves.game(&id)
        && !table.card().finished
        && before.is_none_or(|card| card.played_at < table.save().played_at)
    {
        session.saves.change_preferences(|preferences| preferences.last_game = Some(id));
    }
}

/// Returns the game's card, unless it was already there, as far on or further.
pub fn shelve(
    session: &mut Session<impl Store>,
    mut save: AnySave,
    adopted: &Adopted,
    deleted: bool,
) -> Result<Option<Card>, Fault> {
    let now = session.world.now();
    // A bare record has no time of its own.
    if save.played_at == 0 {
        save.played_at = now;
    }
    save.reassign(|player| who_here(player, adopted, session.saves.profiles()));

    let (save, deleted, is_news) = match kin(&mut session.saves, &mut save)? {
        None => (save, deleted, true),
        Some((ours, was_deleted)) if save.compare(&ours) == Kinship::Ahead => {
            save.follow_on(&ours);
            (save, deleted && was_deleted, true)
        }
        Some((mut ours, was_deleted)) => {
            let comes_back = was_deleted && !deleted;
            if !(ours.take_later_name(&save) || comes_back) {
                return Ok(None);
            }
            (ours, was_deleted && deleted, comes_back)
        }
    };
    let table = AnyTable::open(save, now)?;
    session.saves.put(&table, deleted);
    session.follow_shelf(&table.save().id);
    session.saves.flush_game(&table.save().id);
    Ok(is_news.then(|| table.card()))
}

/// Our copy that went the same way as `save`, and whether it is deleted. If there is none, `save`
/// is left with an id that is free. Fails if a copy that cannot be read might be the one.
fn kin(
    saves: &mut Saves<impl Store>,
    save: &mut AnySave,
) -> Result<Option<(AnySave, bool)>, Fault> {
    let is_kin = |(ours, _): &(AnySave, bool), save: &AnySave| save.compare(ours) != Kinship::Apart;
    let mut has_looked_round = false;
    loop {
        let is_free = match stored(saves, &save.id) {
            Ok(ours) if is_kin(&ours, save) => return Ok(Some(ours)),
            Ok(_) | Err(Fault::File(FileFault::Newer)) => false,
            Err(fault @ Fault::File(FileFault::Unreadable)) => return Err(fault),
            Err(_) => true,
        };
        let may_have_relatives = !is_free || *save.origin() != save.id;
        if may_have_relatives && !std::mem::replace(&mut has_looked_round, true) {
            let copies = saves.copies_of(save.origin());
            let mut copies = copies.iter().filter_map(|id| stored(saves, id).ok());
            if let Some(relative) = copies.find(|ours| is_kin(ours, save)) {
                return Ok(Some(relative));
            }
        }
        if is_free {
            return Ok(None);
        }
        *save = save.forked();
    }
}

fn stored(saves: &mut Saves<impl Store>, id: &GameId) -> Result<(AnySave, bool), Fault> {
    saves.game(id).map(|(table, deleted)| (table.save().clone(), deleted))
}
