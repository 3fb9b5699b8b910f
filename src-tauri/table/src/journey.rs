//! What every game's journey shares: which levels are open, and when a friend offers help.

use zoo_wire::Standing;
use zoo_wire::family::Profile;

const LOSSES_BEFORE_HELP: usize = 2;

fn stars(profile: &Profile, level: &str) -> u8 {
    profile.progress.stars.get(level).copied().unwrap_or(0)
}

/// Whether one of `people` has a star on the level with this name.
pub(crate) fn is_won(people: &[&Profile], level: &str) -> bool {
    people.iter().any(|profile| stars(profile, level) > 0)
}

/// Whether one of `people` has lost this level twice in a row. Other levels between do not count.
pub(crate) fn offers_help(people: &[&Profile], level: &str) -> bool {
    people.iter().any(|profile| {
        let tries = profile.attempts.iter().filter(|it| it.visit.is_none() && it.level == level);
        tries.rev().take_while(|attempt| !attempt.is_won).count() >= LOSSES_BEFORE_HELP
    })
}

/// For each of `levels`. One person's star on a level, or on the one before, opens it for all who
/// join in. The first `introductory` levels can be passed over, and a win beyond them opens them all.
pub(crate) fn standings(
    levels: &[String],
    introductory: usize,
    people: &[&Profile],
) -> Vec<Standing> {
    let won = Vec::from_iter(levels.iter().map(|level| is_won(people, level)));
    let always_open = if won[introductory..].contains(&true) { introductory } else { 0 };
    let standing = |(index, level): (usize, &String)| Standing {
        is_open: index <= always_open || index == introductory || won[index] || won[index - 1],
        stars: people.first().map_or(0, |first| stars(first, level)),
        offers_help: offers_help(people, level),
    };
    levels.iter().enumerate().map(standing).collect()
}

/// What `list` has for level `number`, which is counted from 1.
pub(crate) fn nth<T>(list: &[T], number: u8) -> Option<&T> {
    list.get(usize::from(number).checked_sub(1)?)
}

/// The number of the first level that `is_it`.
pub(crate) fn number<T>(list: &[T], is_it: impl Fn(&T) -> bool) -> Option<u8> {
    list.iter().position(is_it).map(|index| index as u8 + 1)
}
