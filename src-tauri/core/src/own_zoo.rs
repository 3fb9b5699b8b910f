//! Where each person's residents stand, and which of their stickers are still news.

use std::collections::BTreeSet;

use zoo_wire::family::{Profile, ProfileId};
use zoo_wire::own_zoo::Places;
use zoo_wire::typed::Player;
use zoo_wire::{Fault, Notice};

use crate::{Session, Store};

impl<S: Store> Session<S> {
    pub(crate) fn place_residents(
        &mut self,
        id: &ProfileId,
        places: Places,
    ) -> Result<Vec<Notice>, Fault> {
        self.saves.change_profiles(|profiles| {
            let profile = profiles.get_mut(id).ok_or(Fault::Stale)?;
            let mut placed = Profile { zoo: Places::new(), ..profile.clone() };
            placed.house(places.clone());
            if placed.zoo != places {
                return Err(Fault::BadPlan);
            }
            placed.house(std::mem::take(&mut profile.zoo));
            *profile = placed;
            profiles.news.retain(|it| it.owner != *id || !places.contains_key(&it.sticker));
            Ok(())
        })?;
        self.saves.flush();
        Ok(self.saves.notices())
    }

    pub(crate) fn new_stickers(&self) -> Result<Vec<BTreeSet<String>>, Fault> {
        let save = self.table()?.save();
        let won_by = |player: &Player| {
            let news = self.saves.profiles().news.iter();
            let own = news.filter(|it| it.game == save.id && player.profile() == Some(&it.owner));
            own.map(|it| it.sticker.clone()).collect()
        };
        Ok(save.players().iter().map(won_by).collect())
    }
}
