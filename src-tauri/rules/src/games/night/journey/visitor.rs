//! Tonight's visitor: a new night each day, which this child wins about seven times in ten (N45).

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Help, JourneyNight, Setup, nights};
use crate::chance::Chance;
use crate::night::{ComponentsData, PlaceData};
use crate::{Invalid, Seat};

/// How many of a child's latest results count.
pub const RECENT: usize = 12;
/// The chance of a win that is aimed at, in percent.
const AIM: i32 = 70;
/// The points by which that chance falls from one pitch to the next, roughly.
const SLOPE: i32 = 7;
/// How far a visit may be pitched above the hardest recent win.
const REACH: u8 = 2;

static NIGHTS: LazyLock<Vec<JourneyNight>> = LazyLock::new(nights);

/// How a night of the journey, or a visit, went. It has no date, so a day away changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// The night's [`JourneyNight::pitch`].
    pub pitch: u8,
    /// As [`Outing::is_won_in_time`](super::Outing::is_won_in_time) has it.
    pub won: bool,
}

/// One day's night for one child.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    /// Its creature is the visitor.
    pub night: JourneyNight,
    /// The night of the journey whose rules it has.
    pub model: &'static JourneyNight,
    chance: Chance,
}

impl Visit {
    /// The day's deal.
    ///
    /// # Errors
    ///
    /// If the night's components cannot be played.
    pub fn setup(&self, seats: u8, first: Seat, help: Help) -> Result<Setup, Invalid> {
        self.night.setup(seats, first, help, |tiles| self.chance.branch(0).shuffle(tiles))
    }
}

/// The visit on this date, for a child with these `results`, oldest first.
pub fn tonight(results: &[Played], year: u16, month: u8, day: u8) -> Visit {
    let pitch = pitch_for(&results[results.len().saturating_sub(RECENT)..]);
    let model = NIGHTS.iter().find(|night| night.pitch == pitch).expect("every pitch has a night");
    modelled_on(model, year, month, day)
}

/// The visit on this date that is as hard as `model`. The date alone says who comes.
pub fn modelled_on(model: &'static JourneyNight, year: u16, month: u8, day: u8) -> Visit {
    let mut chance = Chance::new(u64::from(year) << 16 | u64::from(month) << 8 | u64::from(day));
    let visitor = chance.pick(NIGHTS.iter()).unwrap_or(model);
    let stand_ins = stand_ins(&model.components.locations, &mut chance);
    let mut night = model.clone();
    for place in night.components.maps.values_mut().flatten() {
        *place = stand_ins[place].clone();
    }
    if let Some((goal, home)) = night.home().map(str::to_owned).zip(visitor.home()) {
        swap_names(&mut night.components, &goal, home);
    }
    let map = night.components.maps.remove(&night.creature);
    night.components.maps.extend(map.map(|map| (visitor.creature.clone(), map)));
    let night = JourneyNight { creature: visitor.creature.clone(), campaign_number: None, ..night };
    Visit { night, model, chance }
}

/// The pitch that, were it the right one, would best explain the wins that came.
fn pitch_for(recent: &[Played]) -> u8 {
    let wins = || recent.iter().filter(|played| played.won);
    let highest = wins().map(|played| played.pitch.saturating_add(REACH)).max().unwrap_or(0);
    let expected = |right: u8| -> i32 {
        let easier_by = recent.iter().map(|played| i32::from(right) - i32::from(played.pitch));
        easier_by.map(|pitches| (AIM + SLOPE * pitches).clamp(0, 100)).sum()
    };
    let pitches = 0..=highest.min(NIGHTS.len() as u8 - 1);
    // Half a pitch is added, so as to round to the nearest.
    let came = 100 * wins().count() as i32 + SLOPE * recent.len() as i32 / 2;
    pitches.rev().find(|&pitch| expected(pitch) <= came).unwrap_or(0)
}

/// For each place, one with the same treasure and mark, so that a new map is as hard as its model.
fn stand_ins(places: &[PlaceData], chance: &mut Chance) -> BTreeMap<String, String> {
    let mut listed: Vec<&PlaceData> = places.iter().collect();
    let mut drawn = listed.clone();
    chance.shuffle(&mut drawn);
    for places in [&mut listed, &mut drawn] {
        places.sort_by_key(|place| (place.treasure, place.blizzard));
    }
    listed.iter().zip(drawn).map(|(place, other)| (place.id.clone(), other.id.clone())).collect()
}

/// Two places change names, and keep all else.
fn swap_names(data: &mut ComponentsData, a: &str, b: &str) {
    let ids = data.locations.iter_mut().map(|place| &mut place.id);
    for id in ids.chain(data.maps.values_mut().flatten()).filter(|id| *id == a || *id == b) {
        *id = if id == a { b } else { a }.to_owned();
    }
}
