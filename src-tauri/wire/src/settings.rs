//! What the family has set.

use serde::{Deserialize, Serialize};

use crate::{MyBox, Notice, Tip, worded};

worded!(
    /// How fast events are shown.
    Speed { Calm = "calm", Normal = "normal", Quick = "quick" }
);

/// All that the family can set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// Without one, the device's language is used.
    pub language: Option<String>,
    pub speed: Speed,
    pub sound: bool,
    pub speech: bool,
    pub haptics: bool,
    /// Silences sound, music and speech alike, without forgetting those choices.
    pub muted: bool,
    /// The Owl's tiles show between two taps, not while a button is held.
    pub tap_to_peek: bool,
    /// On a tablet, a new game is passed round instead of lying on the table.
    #[serde(default)]
    pub pass_the_tablet: bool,
    /// Tips belong to profiles. A change to this list is made to all of them.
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

/// The part of a [`Welcome`](crate::Welcome) that is the same whichever games there are.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Essentials {
    pub settings: Settings,
    pub notices: Vec<Notice>,
}
