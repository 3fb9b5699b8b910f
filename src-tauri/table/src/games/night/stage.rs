//! How the pieces of Night at the Zoo are drawn.

use zoo_rules::night::Night;
use zoo_wire::night::{MapLength, MapLook, Mission, NightStage, PLACES, PlaceLook};

use super::journey::NIGHTS;
use crate::pictures;

pub(super) fn stage(game: &Night, maps: &[String], night: Option<u8>) -> NightStage {
    let data = game.components().data();
    let ids: Vec<&str> = data.locations.iter().map(|place| place.id.as_str()).collect();
    let places = pictures::borrow(&ids, &PLACES).into_iter().zip(&data.locations);
    let maps = creatures(maps).into_iter().zip(game.maps());
    NightStage {
        mode: game.mode(),
        places: places
            .map(|(art, place)| PlaceLook {
                art,
                treasure: place.treasure,
                blizzard: place.blizzard,
            })
            .collect(),
        maps: maps.map(|(creature, map)| MapLook { creature, places: map.to_vec() }).collect(),
        backpack: data.backpack,
        costs: data.costs.clone(),
        bird_path: game.components().bird_path().cells().collect(),
        paw_path: data.paw_path.clone(),
        night,
    }
}

/// Who hands over each pawn's map.
pub(super) fn creatures(maps: &[String]) -> Vec<String> {
    let names = maps.iter().map(|id| match id.rsplit_once('-') {
        Some((mission, length)) if MapLength::from_word(length).is_some() => mission,
        _ => id,
    });
    // A strange map borrows the same picture as in release 1.
    let mut nights = Vec::from_iter(NIGHTS.iter());
    nights.sort_by_key(|night| night.campaign_number.is_none());
    let of_the_nights = nights.iter().map(|night| night.creature.as_str());
    let known: Vec<&str> =
        Mission::ALL.map(Mission::word).into_iter().chain(of_the_nights).collect();
    pictures::borrow(&names.collect::<Vec<_>>(), &known)
}
