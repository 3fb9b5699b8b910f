//! Who may sit at a table together, and what they may be called.

use std::collections::BTreeSet;

use zoo_wire::family::Who;
use zoo_wire::typed::Player;
use zoo_wire::{Face, Fault, Hue, LONGEST_NAME, MapLength, Mission, Side};

pub(crate) fn tidy_name(name: &str, longest: usize) -> Result<String, Fault> {
    let name = zoo_wire::tidy_name(name);
    if name.chars().count() > longest { Err(Fault::NameTooLong) } else { Ok(name) }
}

pub(crate) fn tidy_names(players: &mut [Player]) -> Result<(), Fault> {
    for player in players {
        player.name = tidy_name(&player.name, LONGEST_NAME)?;
    }
    Ok(())
}

/// Whether `players` can sit at one table. The rules judge their number.
pub(crate) fn fit(players: &[Player], may_have_bots: bool) -> bool {
    let people = || players.iter().filter(|player| player.bot.is_none());
    let sitting_at = |side| players.iter().filter(|player| player.side == side).count();
    people().count() >= if may_have_bots { 1 } else { players.len() }
        && distinct(players.iter().map(|player| player.hue))
        && distinct(people().map(|person| person.picture))
        && distinct(players.iter().filter_map(Player::profile))
        && Side::ALL.into_iter().all(|side| sitting_at(side) <= side.room())
}

/// Players who did not know that they would race may have been left with the same mission.
pub(crate) fn part_missions(players: &mut [Player]) {
    for seat in 1..players.len() {
        let held_by = |players: &[Player], mission| players.iter().any(|p| p.mission == mission);
        if held_by(&players[..seat], players[seat].mission)
            && let Some(free) = Mission::ALL.into_iter().find(|&free| !held_by(players, free))
        {
            players[seat].mission = free;
        }
    }
}

pub(crate) fn distinct<T: Ord>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.all(|item| seen.insert(item))
}

/// People for a record that names none.
pub(crate) fn unnamed(count: usize) -> Vec<Player> {
    let player = |seat: usize| Player {
        name: String::new(),
        hue: Hue::ALL[seat],
        picture: Face::ALL[seat].picture(),
        who: Who::Profile(Face::ALL[seat].profile()),
        bot: None,
        twin: 0,
        side: Side::ALL[seat],
        mission: Mission::ALL[seat],
        length: MapLength::Standard,
    };
    (0..count.min(zoo_wire::MAX_SEATS)).map(player).collect()
}
