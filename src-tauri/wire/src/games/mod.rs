//! The list of games.

pub mod night;
pub mod panic;

use serde::{Deserialize, Serialize};

use self::night::outing::{self, OutingChoices, OutingStage};
use self::night::{NightChoices, NightStage};
use self::panic::rescue::{self, Morning, RescueChoices, RescueStage};
use self::panic::{Animal, Cards, PanicChoices, PanicStage};
pub use night::outing::Aid;
pub use night::{Length, MapLength, Mission, MyBox, Visitor};

use crate::typed::Opened;
use crate::{Company, Keys, Mismatch, Offer, Variant, any, worded};

worded!(
    /// A game, as the home screen offers it. Its companion comes under the same title.
    Title { Night = "night", Panic = "panic" }
);

/// An enum with a variant for each game, and the conversions to and from each. A part that is
/// listed with `or` another variant can also be made from that.
macro_rules! by_game {
    ($(#[$doc:meta])* $name:ident { $($variant:ident($part:ty) $(or $plain:ident)?),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($variant($part)),+
        }

        $(
            impl From<$part> for $name {
                fn from(part: $part) -> Self {
                    Self::$variant(part)
                }
            }

            impl TryFrom<$name> for $part {
                type Error = Mismatch;

                fn try_from(any: $name) -> Result<Self, Mismatch> {
                    match any {
                        $name::$variant(part) => Ok(part),
                        $($name::$plain(part) => Ok(part.into()),)?
                        _ => Err(Mismatch),
                    }
                }
            }
        )+
    };
}

by_game!(
    /// Any game's stage.
    Stage {
        Night(NightStage),
        Outing(OutingStage) or Night,
        Panic(PanicStage),
        Rescue(RescueStage) or Panic,
        NightCompanion(night::companion::Setup),
        PanicCompanion(panic::companion::Setup),
    }
);
by_game!(
    /// Any game's scene.
    Scene {
        Night(night::Scene),
        Outing(outing::Scene) or Night,
        Panic(panic::Scene),
        Rescue(rescue::Scene) or Panic,
        NightCompanion(night::companion::Scene),
        PanicCompanion(panic::companion::Scene),
    }
);
by_game!(
    /// Any game's event.
    Event {
        Night(night::Event),
        Outing(outing::Event) or Night,
        Panic(panic::Event),
        Rescue(rescue::Event) or Panic,
        NightCompanion(night::companion::Event),
        PanicCompanion(panic::companion::Event),
    }
);
by_game!(
    /// Any game's choices.
    Choices {
        Night(NightChoices),
        Outing(OutingChoices) or Night,
        Panic(PanicChoices),
        Rescue(RescueChoices) or Panic,
        Companion(Vec<Offer>),
    }
);
by_game!(
    /// Any companion's desk.
    Desk { Night(night::companion::Desk), Panic(panic::companion::Desk) }
);

impl<T: Variant<Desk>> Keys<Option<Desk>> for T {
    fn put(self, desk: &mut Option<Desk>) {
        *desk = Some(self.into());
    }

    fn read(desk: &Option<Desk>) -> Result<Self, Mismatch> {
        desk.clone().ok_or(Mismatch)?.try_into()
    }
}

/// What any game's replay shows that no scene has room for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Revealed {
    pub cards: Vec<Option<Animal>>,
}

impl Keys<Revealed> for Cards {
    fn put(self, revealed: &mut Revealed) {
        revealed.cards = self.0;
    }

    fn read(revealed: &Revealed) -> Result<Self, Mismatch> {
        Ok(Self(revealed.cards.clone()))
    }
}

/// Any game that has just been put on the table.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyOpened {
    Night(Opened<night::NightGame>),
    Panic(Opened<panic::PanicGame>),
    NightCompanion(Opened<night::companion::NightCompanion>),
    PanicCompanion(Opened<panic::companion::PanicCompanion>),
}

impl TryFrom<any::Opened> for AnyOpened {
    type Error = Mismatch;

    fn try_from(opened: any::Opened) -> Result<Self, Mismatch> {
        match opened.sitting.stage {
            Stage::Night(_) | Stage::Outing(_) => opened.try_into().map(Self::Night),
            Stage::Panic(_) | Stage::Rescue(_) => opened.try_into().map(Self::Panic),
            Stage::NightCompanion(_) => opened.try_into().map(Self::NightCompanion),
            Stage::PanicCompanion(_) => opened.try_into().map(Self::PanicCompanion),
        }
    }
}

/// Each game's levels, first to last, and how some people stand with them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    pub nights: Vec<night::JourneyNight>,
    pub mornings: Vec<Morning>,
    /// The help that these people get unless a plan says otherwise.
    pub aid: Aid,
}

/// Each game's own choices for a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub night: night::Options,
    pub panic: panic::Options,
}

impl Options {
    pub(crate) fn company(&self, title: Title, is_companion: bool) -> Company {
        match title {
            Title::Night => self.night.mode.company(),
            Title::Panic if self.panic.together && !is_companion => panic::TEAM,
            Title::Panic => panic::COMPANY,
        }
    }

    pub(crate) fn is_campaign(&self, title: Title) -> bool {
        match title {
            Title::Night => self.night.night.is_some(),
            Title::Panic => false,
        }
    }
}
