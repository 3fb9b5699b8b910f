//! Everything that passes between the backend and the front end, defined once for both.
//!
//! The backend sends codes, never sentences, and no type here can carry a hidden face except
//! [`calls::PeekOwl`]'s answer and the ending of a finished game.

mod act;
mod album;
pub mod calls;
mod choices;
mod fault;
mod plan;
mod settings;
mod shelf;
mod stage;
mod view;

pub use act::{Act, Revision};
pub use album::{Album, CampaignNight, Progress};
pub use choices::{Choices, FriendChoice, Landing, Lead, NightChoices, Offer, PanicChoices};
pub use fault::{Fault, FileFault, Notice};
pub use plan::{
    Date, Deal, Face, Hue, LONGEST_NAME, Length, Mission, Plan, Player, Seating, Side, Title,
};
pub use settings::{Remembered, Settings, Speed, Tip, Welcome};
pub use shelf::{Card, GameId, Imported, LONGEST_GAME_NAME, Shelf};
pub use stage::{
    ANIMALS, Ground, MapLook, NightStage, PLACES, PanicStage, PenLook, PlaceLook, SpaceLook, Stage,
};
pub use view::{
    Beat, Deed, Ending, Event, Hint, Opened, Praise, Reel, Reply, Scene, Sitting, Still, View,
};
pub use zoo_rules::bots::Level;
pub use zoo_rules::{MAX_SEATS, Refusal, Seat, worded};

/// The public vocabulary of Night at the Zoo.
pub mod night {
    pub use zoo_rules::night::{
        CELLS, Cell, Colour, ComponentsData, Costs, Event, Friend, Gust, Mode, Outcome, Pawn,
        Phase, Place, Scene, Shift, Sight, Spin, Storm, Tile, Treasures, Wish,
    };
}

/// The public vocabulary of Zoo Panic.
pub mod panic {
    pub use zoo_rules::panic::{
        Animal, Die, Event, Keeper, Pen, Phase, Route, Scene, Space, Square, Zoo,
    };
}

/// The public vocabulary of the companion.
pub mod companion {
    pub use zoo_rules::companion::MyBox;

    pub mod night {
        pub use zoo_rules::companion::night::{Entry, Event, Scene, Setup};
    }

    pub mod panic {
        pub use zoo_rules::companion::panic::{Entry, Event, Keeper, Scene, Setup, TROPHIES};
    }
}
