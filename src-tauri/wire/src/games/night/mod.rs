//! Night at the Zoo.

mod choices;
pub mod companion;
mod journey;
pub mod outing;
mod stage;

use serde::{Deserialize, Serialize};
pub use zoo_rules::night::{
    CELLS, Cell, Colour, ComponentsData, Costs, Event, Friend, Gust, Mode, MyBox, Outcome, Pawn,
    Phase, Place, Scene, Shift, Sight, Spin, Storm, Tile, Treasures, Wish,
};

pub use self::choices::{FriendChoice, NightChoices};
pub use self::journey::{JourneyNight, NightLook, Visitor};
pub use self::stage::{MapLook, NightStage, PLACES, PlaceLook};
use crate::typed::GameTypes;
use crate::{Earned, Seat, Title, worded};

/// Any game on the app's own pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NightGame;

impl GameTypes for NightGame {
    const TITLE: Title = Title::Night;

    type Stage = outing::OutingStage;
    type Scene = outing::Scene;
    type Event = outing::Event;
    type Choices = outing::OutingChoices;
    type Desk = ();
    type Outcome = LastTiles;
    /// A replay's scenes show every tile.
    type Revealed = ();
    type Summary = Summary;

    fn seat(scene: &outing::Scene) -> Seat {
        scene.seat
    }
}

/// A [`NightGame`] by the published rules alone, as the backend tells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PublishedNight;

impl GameTypes for PublishedNight {
    const TITLE: Title = Title::Night;

    type Stage = NightStage;
    type Scene = Scene;
    type Event = Event;
    type Choices = NightChoices;
    type Desk = ();
    type Outcome = LastTiles;
    type Revealed = ();
    type Summary = Summary;

    fn seat(scene: &Scene) -> Seat {
        scene.seat
    }
}

worded!(
    /// A map, named for the creature who hands it over.
    Mission { Unicorn = "unicorn", Mammoth = "mammoth", Mermaid = "mermaid", Phoenix = "phoenix" }
);
worded!(
    /// How long a map is.
    MapLength { Tiny = "tiny", Short = "short", Standard = "standard", Long = "long" }
);
worded!(
    /// A [`MapLength`] as release 1 knows it: a tiny map counts as a short one.
    Length { Short = "short", Standard = "standard", Long = "long" }
);

impl From<Length> for MapLength {
    fn from(length: Length) -> Self {
        match length {
            Length::Short => Self::Short,
            Length::Standard => Self::Standard,
            Length::Long => Self::Long,
        }
    }
}

impl From<MapLength> for Length {
    fn from(length: MapLength) -> Self {
        match length {
            MapLength::Tiny | MapLength::Short => Self::Short,
            MapLength::Standard => Self::Standard,
            MapLength::Long => Self::Long,
        }
    }
}

/// What is chosen for a new game, beside each player's map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    /// A night of the campaign as release 1 asks for one, from 1. A quest overrules it.
    pub night: Option<u8>,
    /// Use the dial, backpack and prices of "My box".
    pub house_rules: bool,
    /// The companion keeps the backpacks too.
    pub keep_backpacks: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Beginner, night: None, house_rules: false, keep_backpacks: false }
    }
}

/// The 16 tiles as they lie at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct LastTiles(pub Vec<Tile>);

/// What kind of game a saved one is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub mode: Mode,
    /// The night of the campaign, from 1.
    pub night: Option<u8>,
}

/// The campaign, and everybody's stars and stickers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Album {
    /// From the first night to the last.
    pub nights: Vec<CampaignNight>,
    /// Those who have earned nothing yet are left out.
    pub players: Earned,
}

/// One night of the campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignNight {
    pub creature: String,
    /// The map's places, each one of [`PLACES`].
    pub places: Vec<String>,
    /// The turns to spare that two and three stars need.
    pub spare_for_stars: [u8; 2],
}
