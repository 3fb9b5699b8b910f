//! Stars and stickers.

use std::collections::BTreeMap;

use zoo_rules::campaign;
use zoo_wire::{Album, CampaignNight, Face, Fault, Player, Progress};

/// Adds what `from` has earned to `into`, and says whether that grew.
pub fn merge_progress(
    into: &mut BTreeMap<Face, Progress>,
    from: &BTreeMap<Face, Progress>,
) -> bool {
    let mut grew = false;
    for (&face, earned) in from.iter().filter(|(_, earned)| !is_empty(earned)) {
        let kept = into.entry(face).or_default();
        let before = kept.clone();
        for (creature, &stars) in &earned.stars {
            let best = kept.stars.entry(creature.clone()).or_default();
            *best = stars.max(*best);
        }
        kept.animals.extend(earned.animals.iter().cloned());
        kept.missions.extend(earned.missions.iter().cloned());
        grew |= *kept != before;
    }
    grew
}

pub fn album(progress: &BTreeMap<Face, Progress>) -> Album {
    let nights = campaign::nights().into_iter().map(|night| CampaignNight {
        places: night.components.maps.into_values().flatten().collect(),
        creature: night.creature,
        spare_for_stars: night.spare_for_stars,
    });
    let mut players = progress.clone();
    players.retain(|_, earned| !is_empty(earned));
    Album { nights: nights.collect(), players }
}

pub(crate) fn is_empty(progress: &Progress) -> bool {
    *progress == Progress::default()
}

/// The campaign's night `number`, counted from 1.
pub(crate) fn night(number: u8) -> Option<campaign::CampaignNight> {
    campaign::nights().into_iter().nth(usize::from(number).checked_sub(1)?)
}

/// One person's star on the night before opens a night for all who join in.
pub(crate) fn check_open(
    number: u8,
    players: &[Player],
    progress: &BTreeMap<Face, Progress>,
) -> Result<(), Fault> {
    let Some(before) = night(number.saturating_sub(1)) else { return Ok(()) };
    let people = players.iter().filter(|player| player.bot.is_none());
    let mut stars =
        people.filter_map(|person| progress.get(&person.face)?.stars.get(&before.creature));
    if stars.any(|&stars| stars > 0) { Ok(()) } else { Err(Fault::NightLocked) }
}
