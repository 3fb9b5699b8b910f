//! The list of released shapes, and where each game's parts go in them. A key that is here stays
//! as it is; what each means is said by the type that it is converted to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Keys, Mismatch};
use crate::night::{self, LastTiles, Mode, Tile};
pub use crate::night::{
    Album, CampaignNight, FriendChoice, MapLook, NightChoices, NightStage, PLACES, PlaceLook,
};
use crate::panic::{self, Animal, Rolls, Zoo};
pub use crate::panic::{
    ANIMALS, Ground, Landing, Lead, PanicChoices, PanicStage, PenLook, SpaceLook,
};
use crate::{
    Deal, Face, GameHabits, GameId, GamePlan, Habits, Hint, Notice, Offer, Options, Player, Praise,
    Revision, Seat, Seating, Settings, Title, any,
};

/// The companions, which are now in their games' modules.
pub mod companion {
    pub use crate::night::{MyBox, companion as night};
    pub use crate::panic::companion as panic;
}

/// The released variants of the enum with this name in [`any`].
macro_rules! by_game {
    ($(#[$doc:meta])* $name:ident { $($variant:ident($part:ty)),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($variant($part)),+
        }

        impl TryFrom<any::$name> for $name {
            type Error = Mismatch;

            fn try_from(part: any::$name) -> Result<Self, Mismatch> {
                match part {
                    $(any::$name::$variant(part) => Ok(Self::$variant(part)),)+
                    _ => Err(Mismatch),
                }
            }
        }
    };
}

by_game!(
    /// A released game's stage.
    Stage {
        Night(NightStage),
        Panic(PanicStage),
        NightCompanion(night::companion::Setup),
        PanicCompanion(panic::companion::Setup),
    }
);
by_game!(
    /// A released game's scene.
    Scene {
        Night(night::Scene),
        Panic(panic::Scene),
        NightCompanion(night::companion::Scene),
        PanicCompanion(panic::companion::Scene),
    }
);
by_game!(
    /// A released game's event.
    Event {
        Night(night::Event),
        Panic(panic::Event),
        NightCompanion(night::companion::Event),
        PanicCompanion(panic::companion::Event),
    }
);
by_game!(
    /// A released game's choices.
    Choices { Night(NightChoices), Panic(PanicChoices), Companion(Vec<Offer>) }
);

impl Scene {
    /// Whose turn it is.
    pub fn seat(&self) -> Seat {
        match self {
            Self::Night(scene) => scene.seat,
            Self::Panic(scene) => scene.seat,
            Self::NightCompanion(scene) => scene.seat,
            Self::PanicCompanion(scene) => scene.seat,
        }
    }
}

impl Stage {
    pub(super) fn title(&self) -> Title {
        match self {
            Self::Night(_) | Self::NightCompanion(_) => Title::Night,
            Self::Panic(_) | Self::PanicCompanion(_) => Title::Panic,
        }
    }
}

/// A released game's [`typed::Opened`](crate::typed::Opened).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub sitting: Sitting,
    pub view: View,
    pub offer_reminder: bool,
    pub notices: Vec<Notice>,
}

/// A released game's [`typed::Sitting`](crate::typed::Sitting).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub id: GameId,
    pub title: Title,
    pub players: Vec<Player>,
    pub stage: Stage,
}

/// A released game's [`typed::Reply`](crate::typed::Reply).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub beats: Vec<Beat>,
    pub view: View,
    pub notices: Vec<Notice>,
}

/// A released game's [`typed::View`](crate::typed::View).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub revision: Revision,
    pub seating: Seating,
    pub scene: Scene,
    pub choices: Choices,
    pub briefing: bool,
    pub hand_over: bool,
    pub may_watch: bool,
    pub others_look_away: bool,
    pub bot_to_play: bool,
    pub may_undo: bool,
    pub hint: Option<Hint>,
    pub ending: Option<Ending>,
}

/// A released game's [`typed::Beat`](crate::typed::Beat).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub event: Event,
    pub scene: Scene,
}

/// A released game's [`typed::Recap`](crate::typed::Recap).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reel {
    pub opening: Scene,
    pub beats: Vec<Beat>,
}

/// A released game's [`typed::ReplayedAction`](crate::typed::ReplayedAction).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Still {
    pub beats: Vec<Beat>,
    pub scene: Scene,
    pub cards: Vec<Option<Animal>>,
}

/// Every game's [`typed::Ending`](crate::typed::Ending).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub winners: Vec<Seat>,
    pub praise: Vec<Praise>,
    pub tiles: Vec<Tile>,
    pub rolls: Option<[u32; 6]>,
    pub code: Option<String>,
    pub stars: Option<u8>,
    pub steps: u32,
}

impl Keys<Ending> for LastTiles {
    fn put(self, ending: &mut Ending) {
        ending.tiles = self.0;
    }

    fn read(ending: &Ending) -> Result<Self, Mismatch> {
        Ok(Self(ending.tiles.clone()))
    }
}

impl Keys<Ending> for Rolls {
    fn put(self, ending: &mut Ending) {
        ending.rolls = self.0;
    }

    fn read(ending: &Ending) -> Result<Self, Mismatch> {
        Ok(Self(ending.rolls))
    }
}

/// A saved game on the shelf. `mode`, `zoo` and `night` carry the game's own summary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: GameId,
    /// What the family has called it. Empty at first.
    pub name: String,
    pub title: Title,
    pub seating: Seating,
    pub mode: Option<Mode>,
    pub zoo: Option<Zoo>,
    pub night: Option<u8>,
    pub players: Vec<Player>,
    /// How far the game has come: the leader's steps or the animals home, out of `goal`.
    pub done: u8,
    pub goal: u8,
    pub finished: bool,
    pub winners: Vec<Seat>,
    /// Seconds since 1970, by the device's clock.
    pub played_at: u64,
}

impl Card {
    /// The card of a game that has no name, players or summary yet, and has not begun.
    pub fn blank(id: GameId, title: Title, seating: Seating) -> Self {
        Self {
            id,
            name: String::new(),
            title,
            seating,
            mode: None,
            zoo: None,
            night: None,
            players: Vec::new(),
            done: 0,
            goal: 0,
            finished: false,
            winners: Vec::new(),
            played_at: 0,
        }
    }
}

impl Keys<Card> for night::Summary {
    fn put(self, card: &mut Card) {
        (card.mode, card.night) = (Some(self.mode), self.night);
    }

    fn read(card: &Card) -> Result<Self, Mismatch> {
        Ok(Self { mode: card.mode.ok_or(Mismatch)?, night: card.night })
    }
}

impl Keys<Card> for panic::Summary {
    fn put(self, card: &mut Card) {
        card.zoo = self.zoo;
    }

    fn read(card: &Card) -> Result<Self, Mismatch> {
        Ok(Self { zoo: card.zoo })
    }
}

/// A [`GamePlan`], with every game's options side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub title: Title,
    pub seating: Seating,
    pub players: Vec<Player>,
    pub first: Seat,
    pub deal: Deal,
    pub mode: Mode,
    pub night: Option<u8>,
    pub house_rules: bool,
    pub zoo: Zoo,
    pub quick: bool,
    pub keep_backpacks: bool,
    pub own_die: bool,
}

impl From<Plan> for GamePlan {
    fn from(plan: Plan) -> Self {
        let Plan { title, seating, players, first, deal, .. } = plan;
        let Plan { mode, night, house_rules, keep_backpacks, zoo, quick, own_die, .. } = plan;
        let options = Options {
            night: night::Options { mode, night, house_rules, keep_backpacks },
            panic: panic::Options { zoo, quick, own_die, together: false },
        };
        let players = Player::joined(players, &[]);
        Self { title, seating, players, first, deal, quest: None, aid: None, options }
    }
}

impl From<GamePlan> for Plan {
    fn from(GamePlan { title, seating, players, first, deal, options, .. }: GamePlan) -> Self {
        let Options {
            night: night::Options { mode, night, house_rules, keep_backpacks },
            panic: panic::Options { zoo, quick, own_die, .. },
        } = options;
        Self {
            title,
            seating,
            players: Player::all_of(&players),
            first,
            deal,
            mode,
            night,
            house_rules,
            zoo,
            quick,
            keep_backpacks,
            own_die,
        }
    }
}

/// The family's [`Habits`], with keys for each game. A plan for a later kind of game is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    pub night: Option<Plan>,
    pub panic: Option<Plan>,
    pub campaign: Option<Plan>,
    pub names: BTreeMap<Face, String>,
    pub night_lesson_begun: bool,
    pub panic_lesson_begun: bool,
}

impl From<Remembered> for Habits {
    fn from(remembered: Remembered) -> Self {
        let mut habits = Self::default();
        habits.names = remembered.names;
        *habits.of_mut(Title::Night) = GameHabits {
            last: remembered.night.map(Into::into),
            last_in_campaign: remembered.campaign.map(Into::into),
            lesson_begun: remembered.night_lesson_begun,
        };
        *habits.of_mut(Title::Panic) = GameHabits {
            last: remembered.panic.map(Into::into),
            last_in_campaign: None,
            lesson_begun: remembered.panic_lesson_begun,
        };
        habits
    }
}

impl From<&Habits> for Remembered {
    fn from(habits: &Habits) -> Self {
        let (night, panic) = (habits.of(Title::Night), habits.of(Title::Panic));
        let campaign = night.last_in_campaign.clone();
        Self {
            night: night.last.clone().map(Into::into),
            panic: panic.last.clone().filter(|it| !it.company().is_coop).map(Into::into),
            campaign: campaign.filter(|it| it.options.night.night.is_some()).map(Into::into),
            names: habits.names.clone(),
            night_lesson_begun: night.lesson_begun,
            panic_lesson_begun: panic.lesson_begun,
        }
    }
}

/// All that the home screen needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub settings: Settings,
    pub remembered: Remembered,
    /// The latest unfinished game.
    pub resume: Option<Card>,
    /// The game on the table: there is one when only the webview was reloaded. A later kind of
    /// game is left out.
    pub opened: Option<Opened>,
    pub notices: Vec<Notice>,
}
