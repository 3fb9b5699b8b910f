//! The journey: five first nights, the campaign's twelve, and eight with twists.

use serde::Deserialize;

use super::{Help, Setup, Stage, Twist};
use crate::night::campaign::{self, CampaignNight};
use crate::night::{Colour, ComponentsData, Costs, Tile};
use crate::{Invalid, Seat};

/// The id of the second errand's map.
const ERRAND: &str = "errand";

/// One night of the journey. Its creature is its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JourneyNight {
    pub creature: String,
    /// Its number in [`campaign::nights`], from 1, if it is one of those.
    pub campaign_number: Option<u8>,
    /// They hold the map whose id is the creature, and the second errand's if there is one.
    pub components: ComponentsData,
    pub stage: Stage,
    pub twists: Vec<Twist>,
    /// The turns to spare that earn the second star, and the third.
    pub spare_for_stars: [u8; 2],
    /// Its rank among all nights, from 0 for the easiest.
    pub pitch: u8,
}

impl JourneyNight {
    /// The id of the place where its map ends.
    pub fn home(&self) -> Option<&str> {
        self.components.maps.get(&self.creature)?.last().map(String::as_str)
    }

    /// This night as `shuffle`, which is a deal code's, deals it. A campaign night's tiles lie as they
    /// do in the published co-op.
    ///
    /// # Errors
    ///
    /// If its components cannot be played.
    pub fn setup(
        &self,
        seats: u8,
        first: Seat,
        help: Help,
        shuffle: impl FnOnce(&mut [Tile]),
    ) -> Result<Setup, Invalid> {
        let errand = self.twists.contains(&Twist::Errand).then(|| ERRAND.to_owned());
        Ok(Setup {
            components: self.components.clone(),
            stage: self.stage,
            twists: self.twists.clone(),
            help,
            seats,
            first,
            maps: [self.creature.clone()].into_iter().chain(errand).collect(),
            deal: self.stage.deal(&self.components, &self.creature, shuffle)?,
        })
    }
}

#[derive(Deserialize)]
struct Journey {
    first: Vec<Entry>,
    later: Vec<Entry>,
    easiest_first: Vec<String>,
}

/// How a night differs from the standard co-op.
#[derive(Deserialize)]
struct Entry {
    creature: String,
    stage: Option<Stage>,
    #[serde(default)]
    twists: Vec<Twist>,
    map: Vec<String>,
    errand: Option<Vec<String>>,
    /// Every place offers this colour, and the friends ask for one of it.
    one_colour: Option<Colour>,
    storm_top: Option<u8>,
    spare_for_stars: [u8; 2],
}

impl Entry {
    fn components(&self, mut data: ComponentsData) -> ComponentsData {
        data.maps = [(self.creature.clone(), self.map.clone())].into();
        data.maps.extend(self.errand.clone().map(|map| (ERRAND.to_owned(), map)));
        data.storm_top = self.storm_top.unwrap_or(data.storm_top);
        if let Some(colour) = self.one_colour {
            data.locations.iter_mut().for_each(|place| place.treasure = colour);
            data.costs = Costs { owl: vec![colour], dragon: vec![colour], toad: vec![colour] };
        }
        data
    }
}

/// Every night, in the order in which they are played.
pub fn nights() -> Vec<JourneyNight> {
    let Journey { first, later, easiest_first } =
        serde_json::from_str(include_str!("../../../../data/night/journey.json"))
            .expect("the shipped journey is tested");
    let pitch =
        |creature: &str| easiest_first.iter().take_while(|&it| it != creature).count() as u8;
    let standard = ComponentsData::standard();
    let ours = |entry: Entry| JourneyNight {
        campaign_number: None,
        components: entry.components(standard.clone()),
        stage: entry.stage.unwrap_or(Stage::Whole),
        twists: entry.twists,
        spare_for_stars: entry.spare_for_stars,
        pitch: pitch(&entry.creature),
        creature: entry.creature,
    };
    let of_the_campaign = |(number, night): (u8, CampaignNight)| JourneyNight {
        campaign_number: Some(number),
        components: night.components,
        stage: Stage::Whole,
        twists: Vec::new(),
        spare_for_stars: night.spare_for_stars,
        pitch: pitch(&night.creature),
        creature: night.creature,
    };
    (first.into_iter().map(ours))
        .chain((1..).zip(campaign::nights()).map(of_the_campaign))
        .chain(later.into_iter().map(ours))
        .collect()
}
