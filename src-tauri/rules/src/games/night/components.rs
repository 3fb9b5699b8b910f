//! The printed pieces: loose data as a record holds it, and its validated form (N2–N4).

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Costs, Friend, Path, Place, Tile, Treasures};
use crate::Invalid;

/// How many places the zoo has.
pub const PLACES: usize = 12;
const LONGEST_MAP: usize = 8;

/// The places that a pawn passes, ending in GOAL.
pub type Map = ArrayVec<Place, LONGEST_MAP>;

/// What a place's tile shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaceData {
    pub id: String,
    pub treasure: Colour,
    pub blizzard: bool,
}

/// The contents of the box, as a record holds them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComponentsData {
    pub locations: Vec<PlaceData>,
    pub maps: BTreeMap<String, Vec<String>>,
    pub backpack: u8,
    pub supply: u8,
    pub storm_top: u8,
    pub costs: Costs,
    pub bird_path: Vec<Cell>,
    pub paw_path: Vec<Cell>,
}

impl ComponentsData {
    /// How many treasures a backpack may hold.
    pub const BACKPACK: RangeInclusive<usize> = 3..=8;
    /// How high the storm dial may go.
    pub const STORM_TOP: RangeInclusive<usize> = 3..=6;
    /// How many treasures a friend may ask for.
    pub const PRICE: RangeInclusive<usize> = 1..=3;

    /// The pieces that the app ships.
    pub fn standard() -> Self {
        serde_json::from_str(include_str!("../../../data/night/components.json"))
            .expect("the shipped components are tested")
    }

    /// These, and each mission's map of four places. [`Self::standard`] stays as it was released.
    #[must_use]
    pub fn with_tiny_maps(mut self) -> Self {
        let mut tiny = serde_json::from_str(include_str!("../../../data/night/tiny-maps.json"))
            .expect("the shipped maps are tested");
        self.maps.append(&mut tiny);
        self
    }
}

/// Components that are known to be playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    data: ComponentsData,
    maps: BTreeMap<String, Map>,
    prices: [Treasures; 3],
    bird_path: Path,
    paw_path: Path,
}

impl Components {
    /// Checks `data`.
    ///
    /// # Errors
    ///
    /// The first thing in it that cannot be played.
    pub fn new(data: ComponentsData) -> Result<Self, Invalid> {
        let ids = || data.locations.iter().map(|place| place.id.as_str());
        Invalid::unless_within("the number of places", PLACES..=PLACES, ids().len())?;
        Invalid::unless_distinct("place", ids())?;
        if let Some(id) = ids().find(|id| Tile::EXTRAS.iter().any(|(_, name)| name == id)) {
            return Err(Invalid::ReservedPlace(id.to_owned()));
        }
        Invalid::unless_within("the number of maps", 1..=16, data.maps.len())?;
        Invalid::unless_within("`backpack`", ComponentsData::BACKPACK, data.backpack)?;
        Invalid::unless_within("`supply`", 3..=8, data.supply)?;
        Invalid::unless_within("`storm_top`", ComponentsData::STORM_TOP, data.storm_top)?;
        for friend in Friend::ALL {
            let price = data.costs.listed(friend).len();
            Invalid::unless_within("a price in `costs`", ComponentsData::PRICE, price)?;
        }
        let maps = data
            .maps
            .iter()
            .map(|(id, places)| Ok((id.clone(), read_map(&data.locations, places)?)))
            .collect::<Result<_, Invalid>>()?;
        Ok(Self {
            maps,
            prices: Friend::ALL.map(|friend| data.costs.of(friend)),
            bird_path: Path::new("bird_path", &data.bird_path)?,
            paw_path: Path::new("paw_path", &data.paw_path)?,
            data,
        })
    }

    /// The same, for a board whose `bare` cells the Rocs fly over (N32).
    pub(super) fn flying_over(self, bare: &[Cell]) -> Self {
        Self { bird_path: self.bird_path.over(bare), ..self }
    }

    /// What it was made from.
    pub fn data(&self) -> &ComponentsData {
        &self.data
    }

    /// Every place, in the order of the data.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        (0..).map(Place).take(PLACES)
    }

    /// What this place's tile shows.
    pub fn place(&self, place: Place) -> &PlaceData {
        &self.data.locations[place.index()]
    }

    /// The map with this id.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn map(&self, id: &str) -> Result<&Map, Invalid> {
        self.maps.get(id).ok_or_else(|| Invalid::unknown("map", id))
    }

    /// What `friend` asks for.
    pub fn price(&self, friend: Friend) -> Treasures {
        self.prices[friend as usize]
    }

    /// The way that a Roc flies.
    pub fn bird_path(&self) -> &Path {
        &self.bird_path
    }

    /// The way that the Beast walks.
    pub fn paw_path(&self) -> &Path {
        &self.paw_path
    }

    /// The tile that a record calls `name`.
    ///
    /// # Errors
    ///
    /// If no tile has this name.
    pub fn tile(&self, name: &str) -> Result<Tile, Invalid> {
        match Tile::EXTRAS.iter().find(|(_, extra)| *extra == name) {
            Some(&(tile, _)) => Ok(tile),
            None => find_place(&self.data.locations, "tile", name).map(Tile::Place),
        }
    }

    /// What a record calls `tile`.
    pub fn name(&self, tile: Tile) -> &str {
        match tile {
            Tile::Place(place) => &self.place(place).id,
            _ => Tile::EXTRAS.iter().find(|(extra, _)| *extra == tile).map_or("", |(_, name)| name),
        }
    }
}

fn find_place(places: &[PlaceData], what: &'static str, id: &str) -> Result<Place, Invalid> {
    (0..)
        .zip(places)
        .find_map(|(index, place)| (place.id == id).then_some(Place(index)))
        .ok_or_else(|| Invalid::unknown(what, id))
}

fn read_map(places: &[PlaceData], ids: &[String]) -> Result<Map, Invalid> {
    Invalid::unless_within("a map's length", 3..=LONGEST_MAP, ids.len())?;
    Invalid::unless_distinct("a map's place", ids)?;
    ids.iter().map(|id| find_place(places, "place on a map", id)).collect()
}
