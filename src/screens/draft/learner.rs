//! Whom a guided game is for.

use zoo_wire::GamePlan;
use zoo_wire::family::{Age, Family, Help, Profile, Who};
use zoo_wire::typed::Player;

/// Whether this person wants help, and has not been through the lesson. A guest is not known to.
pub fn is_new_to(plan: &GamePlan, player: &Player, family: &Family) -> bool {
    needs_teaching(player, family, &|profile| profile.lessons.contains(&plan.title))
}

/// The same, of the lesson that a team has to itself.
pub fn is_new_to_team(plan: &GamePlan, player: &Player, family: &Family) -> bool {
    needs_teaching(player, family, &|profile| profile.team_lessons.contains(&plan.title))
}

fn needs_teaching(player: &Player, family: &Family, is_taught: &dyn Fn(&Profile) -> bool) -> bool {
    match player.profile().and_then(|id| family.profile(id)) {
        Some(it) => it.traits.help != Help::None && !is_taught(it),
        None => player.who == Who::Newcomer,
    }
}

/// The seat of the person who needs it most: by level, map and then, if they begin, as the youngest.
pub fn learner(plan: &GamePlan, family: &Family, youngest_begins: bool) -> usize {
    let need = |(seat, player): &(usize, &Player)| {
        let profile = player.profile().and_then(|id| family.profile(id));
        let age = profile.map_or(Age::Child, |it| it.traits.age);
        let is_taught = profile.is_some() && !is_new_to(plan, player, family);
        let is_the_youngest = youngest_begins && *seat == plan.first.index();
        (age == Age::GrownUp, is_taught, age as u8, player.length as u8, !is_the_youngest)
    };
    let people = plan.players.iter().enumerate().filter(|(_, player)| player.bot.is_none());
    people.min_by_key(need).map_or(0, |(seat, _)| seat)
}
