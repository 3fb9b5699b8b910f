//! The twelve nights of release 1: which are open to its commands, and the stars that they earn.

use serde::{Deserialize, Serialize};
use zoo_rules::night::campaign;
use zoo_wire::family::Profile;
use zoo_wire::night::{Album, CampaignNight};
use zoo_wire::{Earned, Fault};

use crate::{journey, progress};

/// What a night offered when it was dealt. A save keeps this, so its stars stay as they were.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stars {
    pub creature: String,
    /// The turns to spare that earn the second star, and the third.
    pub spare: [u8; 2],
}

impl Stars {
    pub(super) fn for_a_win(&self, turns_to_spare: u8) -> u8 {
        campaign::stars(self.spare, turns_to_spare)
    }

    /// A file cannot make up a creature, and so fill the album with it.
    pub(super) fn is_known(&self) -> bool {
        campaign::nights().iter().any(|night| night.creature == self.creature)
    }
}

/// The campaign, and what everybody has earned.
pub fn album(earned: &Earned) -> Album {
    let nights = campaign::nights().into_iter().map(|night| CampaignNight {
        places: night.components.maps.into_values().flatten().collect(),
        creature: night.creature,
        spare_for_stars: night.spare_for_stars,
    });
    let mut players = earned.clone();
    players.retain(|_, own| !progress::is_empty(own));
    Album { nights: nights.collect(), players }
}

/// The campaign's night `number`, counted from 1.
pub(super) fn night(number: u8) -> Option<campaign::CampaignNight> {
    campaign::nights().into_iter().nth(usize::from(number).checked_sub(1)?)
}

/// One person's star on this night, or on the night before, opens it for all who join in.
pub(super) fn check_open(number: u8, people: &[&Profile]) -> Result<(), Fault> {
    let is_won = |night: campaign::CampaignNight| journey::is_won(people, &night.creature);
    let is_open =
        night(number.saturating_sub(1)).is_none_or(is_won) || night(number).is_some_and(is_won);
    if is_open { Ok(()) } else { Err(Fault::NightLocked) }
}
