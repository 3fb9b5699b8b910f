//! Stars and stickers.

use zoo_wire::Progress;

/// Adds what `from` has earned to `into`, and says whether that grew.
pub fn add_progress(into: &mut Progress, from: &Progress) -> bool {
    let before = into.clone();
    for (creature, &stars) in &from.stars {
        let best = into.stars.entry(creature.clone()).or_default();
        *best = stars.max(*best);
    }
    into.animals.extend(from.animals.iter().cloned());
    into.missions.extend(from.missions.iter().cloned());
    *into != before
}

pub(crate) fn is_empty(progress: &Progress) -> bool {
    *progress == Progress::default()
}
