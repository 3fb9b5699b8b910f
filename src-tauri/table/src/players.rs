//! Who may sit at a table together, and what they may be called.

use std::collections::BTreeSet;

use zoo_rules::Setup;
use zoo_wire::night::Mode;
use zoo_wire::{Face, Fault, Hue, LONGEST_NAME, Length, Mission, Player, Side};

/// `name` on one line, without control characters or space around it.
pub(crate) fn tidy_name(name: &str, longest: usize) -> Result<String, Fault> {
    let printable = name.chars().filter_map(|letter| match letter {
        '\t' | '\n' => Some(' '),
        _ => (!letter.is_control()).then_some(letter),
    });
    let name = printable.collect::<String>().trim().to_owned();
    if name.chars().count() > longest { Err(Fault::NameTooLong) } else { Ok(name) }
}

pub(crate) fn tidy_names(players: &mut [Player]) -> Result<(), Fault> {
    for player in players {
        player.name = tidy_name(&player.name, LONGEST_NAME)?;
    }
    Ok(())
}

pub(crate) fn seats(setup: &Setup) -> usize {
    usize::from(match setup {
        Setup::Night(setup) => setup.seats,
        Setup::Panic(setup) => setup.seats,
        Setup::NightCompanion(setup) => setup.seats,
        Setup::PanicCompanion(setup) => setup.seats,
    })
}

pub(crate) fn is_companion(setup: &Setup) -> bool {
    matches!(setup, Setup::NightCompanion(_) | Setup::PanicCompanion(_))
}

pub(crate) fn is_night_race(setup: &Setup) -> bool {
    matches!(setup, Setup::Night(setup) if setup.mode != Mode::Coop)
}

/// Whether `players` can play `setup` together. The rules judge the number of seats.
pub(crate) fn fit(players: &[Player], setup: &Setup) -> bool {
    let people = || players.iter().filter(|player| player.bot.is_none());
    let sitting_at = |side| players.iter().filter(|player| player.side == side).count();
    players.len() == seats(setup)
        && people().count() >= if is_companion(setup) { players.len() } else { 1 }
        && distinct(players.iter().map(|player| player.hue))
        && distinct(people().map(|person| person.face))
        && Side::ALL.into_iter().all(|side| sitting_at(side) <= side.room())
        && (!is_night_race(setup) || distinct(players.iter().map(|player| player.mission)))
}

fn distinct<T: Ord>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.all(|item| seen.insert(item))
}

/// People for a record that names none.
pub(crate) fn unnamed(count: usize) -> Vec<Player> {
    let player = |seat: usize| Player {
        name: String::new(),
        hue: Hue::ALL[seat],
        face: Face::ALL[seat],
        bot: None,
        side: Side::ALL[seat],
        mission: Mission::ALL[seat],
        length: Length::Standard,
    };
    (0..count.min(zoo_wire::MAX_SEATS)).map(player).collect()
}
