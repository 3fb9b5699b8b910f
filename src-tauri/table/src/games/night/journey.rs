//! The journey's nights and tonight's visitor, for the people who play them.

use std::sync::LazyLock;

use zoo_rules::night::journey::visitor::{self, Played, Visit};
use zoo_rules::night::journey::{self as rules, JourneyNight};
use zoo_wire::family::{Age, Attempt, Profile};
use zoo_wire::night::{self as wire, NightLook};
use zoo_wire::{Aid, Date, Fault, Quest, Standing, Visitor};

use crate::dealer::check_date;
use crate::journey;

pub(super) static NIGHTS: LazyLock<Vec<JourneyNight>> = LazyLock::new(rules::nights);

pub(super) fn night_of(creature: &str) -> Option<&'static JourneyNight> {
    NIGHTS.iter().find(|night| night.creature == creature)
}

pub(super) fn quest_of(creature: &str) -> Option<Quest> {
    journey::number(&NIGHTS, |night| night.creature == creature).map(Quest::Level)
}

pub(super) fn creature(number: u8) -> Option<String> {
    journey::nth(&NIGHTS, number).map(|night| night.creature.clone())
}

pub(super) fn standings(people: &[&Profile]) -> Vec<Standing> {
    let creatures = Vec::from_iter(NIGHTS.iter().map(|night| night.creature.clone()));
    let first_nights = NIGHTS.iter().take_while(|night| night.campaign_number.is_none()).count();
    journey::standings(&creatures, first_nights, people)
}

pub(crate) fn nights(people: &[&Profile]) -> Vec<wire::JourneyNight> {
    let night = |(night, standing): (&JourneyNight, Standing)| wire::JourneyNight {
        look: look(night),
        campaign_number: night.campaign_number,
        spare_for_stars: night.spare_for_stars,
        standing,
    };
    NIGHTS.iter().zip(standings(people)).map(night).collect()
}

/// The help that suits these people.
pub(crate) fn usual_aid(people: &[&Profile]) -> Aid {
    let has_a_little_one = people.iter().any(|profile| profile.traits.age == Age::Little);
    if has_a_little_one { Aid::FOR_A_LITTLE_ONE } else { Aid::NONE }
}

fn look(night: &JourneyNight) -> NightLook {
    let places = |is_errand: bool| {
        let maps = night.components.maps.iter();
        let maps = maps.filter(|(id, _)| (**id != night.creature) == is_errand);
        maps.flat_map(|(_, places)| places.clone()).collect()
    };
    NightLook {
        creature: night.creature.clone(),
        places: places(false),
        errand: places(true),
        in_play: night.stage,
        twists: night.twists.clone(),
    }
}

/// Who visits `host` on that day. Without one, it is somebody who has not played yet.
///
/// # Errors
///
/// If there is no such day.
pub fn visitor(host: Option<&Profile>, date: Date) -> Result<Visitor, Fault> {
    let is_won = tries(host, date).any(|attempt| attempt.is_won);
    Ok(Visitor { look: look(&visit(host, date)?.night), is_won })
}

pub(super) fn tries(host: Option<&Profile>, date: Date) -> impl Iterator<Item = &Attempt> {
    host.into_iter().flat_map(|host| &host.attempts).filter(move |it| it.visit == Some(date))
}

/// Once it has been tried, it stays as hard for the rest of the day.
pub(super) fn visit(host: Option<&Profile>, date: Date) -> Result<Visit, Fault> {
    let Date { year, month, day } = check_date(date)?;
    Ok(match tries(host, date).find_map(|attempt| night_of(&attempt.level)) {
        Some(model) => visitor::modelled_on(model, year, month, day),
        None => visitor::tonight(&host.map(results).unwrap_or_default(), year, month, day),
    })
}

/// The nights played alone. Before them come the wins that only a star still tells of.
fn results(host: &Profile) -> Vec<Played> {
    let is_long_ago = |night: &&JourneyNight| {
        journey::is_won(&[host], &night.creature)
            && host.attempts.iter().all(|attempt| attempt.level != night.creature)
    };
    let long_ago = NIGHTS.iter().filter(is_long_ago);
    let lately = host.attempts.iter().filter(|attempt| attempt.is_alone).filter_map(|attempt| {
        Some(Played { pitch: night_of(&attempt.level)?.pitch, won: attempt.is_in_time })
    });
    long_ago.map(|night| Played { pitch: night.pitch, won: true }).chain(lately).collect()
}
