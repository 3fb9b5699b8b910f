//! The mornings, for the people who play them.

use std::sync::LazyLock;

use zoo_rules::panic::coop::{self, Morning};
use zoo_wire::Standing;
use zoo_wire::family::Profile;
use zoo_wire::panic::rescue;

use crate::journey;

pub(super) static MORNINGS: LazyLock<Vec<Morning>> = LazyLock::new(coop::mornings);

/// The name under which a morning's stars are kept.
pub(super) fn level(animal: &str) -> String {
    format!("morning-{animal}")
}

pub(super) fn standings(people: &[&Profile]) -> Vec<Standing> {
    let levels = Vec::from_iter(MORNINGS.iter().map(|morning| level(&morning.animal)));
    journey::standings(&levels, 0, people)
}

pub(crate) fn mornings(people: &[&Profile]) -> Vec<rescue::Morning> {
    let morning = |(morning, standing): (&Morning, Standing)| {
        let Morning { animal, setting, spare_for_stars } = morning.clone();
        let coop::Setting { zoo, strays, keepers, turns } = setting;
        let strays = strays.unwrap_or_else(|| zoo.graph().cages.into_keys().collect());
        rescue::Morning { animal, zoo, strays, keepers, turns, spare_for_stars, standing }
    };
    MORNINGS.iter().zip(standings(people)).map(morning).collect()
}
