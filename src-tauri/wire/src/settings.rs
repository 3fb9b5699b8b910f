//! What the family has set, and what the app remembers for them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::companion::MyBox;
use crate::{Card, Face, Notice, Opened, Plan, worded};

worded!(Speed { Calm = "calm", Normal = "normal", Quick = "quick" });
worded!(
    /// Something that is explained once, when first met.
    Tip {
        Treasure = "treasure", Storm = "storm", Roc = "roc", Owl = "owl", Dragon = "dragon",
        Toad = "toad", Beast = "beast", Sunrise = "sunrise", Car = "car",
    }
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// Without one, the device's language is used.
    pub language: Option<String>,
    pub speed: Speed,
    pub sound: bool,
    pub speech: bool,
    pub haptics: bool,
    /// Silences sound and speech alike, without forgetting either choice.
    pub muted: bool,
    /// The Owl's tiles show between two taps, not while a button is held.
    pub tap_to_peek: bool,
    /// On a tablet, a new game is passed round instead of lying on the table.
    #[serde(default)]
    pub pass_the_tablet: bool,
    pub tips_met: Vec<Tip>,
    pub my_box: MyBox,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            speed: Speed::Normal,
            sound: true,
            speech: true,
            haptics: true,
            muted: false,
            tap_to_peek: false,
            pass_the_tablet: false,
            tips_met: Vec::new(),
            my_box: MyBox::default(),
        }
    }
}

/// Noted by the backend whenever a game is started.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    /// Last time's choices for each game. Guided games and campaign nights leave them alone.
    pub night: Option<Plan>,
    pub panic: Option<Plan>,
    /// The last campaign night's.
    pub campaign: Option<Plan>,
    pub names: BTreeMap<Face, String>,
    pub night_lesson_begun: bool,
    pub panic_lesson_begun: bool,
}

/// All that the home screen needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub settings: Settings,
    pub remembered: Remembered,
    /// The game last played, if it is unfinished.
    pub resume: Option<Card>,
    /// The game on the table: there is one when only the webview was reloaded.
    pub opened: Option<Opened>,
    pub notices: Vec<Notice>,
}
