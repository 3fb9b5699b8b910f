//! How one event is put across: in time, words, sound and touch.

use std::fmt::Display;
use std::rc::Rc;

use yew::Html;
use zoo_wire::Tip;
use zoo_wire::any::Act;
use zoo_wire::calls::Buzz;
use zoo_wire::typed::Player;

use crate::platform::Sound;
use crate::widgets::{art, avatar};

/// A picture first, and a few words second.
#[derive(Clone)]
pub struct Prompt {
    /// Drawn only by the panel, so that the director builds no markup.
    pub picture: Rc<dyn Fn() -> Html>,
    pub words: String,
    /// More, for those who cannot see the board.
    pub detail: Option<String>,
    /// What a tap on the picture does, if that looks like a button.
    pub act: Option<Act>,
    /// The picture is a player's.
    pub is_portrait: bool,
    /// The narrator's other words for what comes up again and again, and so is said ever less.
    pub again: Option<String>,
    /// What is still said once the rest goes without saying.
    pub least: Option<String>,
    /// What to look for, which only the narrator adds.
    pub clue: Option<String>,
}

/// Why a tap did nothing. It is put into words whenever it is drawn.
pub type Remark = Rc<dyn Fn() -> Prompt>;

impl Prompt {
    /// With the picture of this name.
    pub fn new(picture: impl Display, words: String) -> Self {
        Self::with_art(picture.to_string(), words)
    }

    fn with_art(name: String, words: String) -> Self {
        Self::showing(move || art(&name, ""), words)
    }

    /// With the player's picture.
    pub fn to(player: &Player, words: String) -> Self {
        let player = player.clone();
        Self { is_portrait: true, ..Self::showing(move || avatar(&player), words) }
    }

    /// With any picture.
    pub fn showing(picture: impl Fn() -> Html + 'static, words: String) -> Self {
        Self {
            picture: Rc::new(picture),
            words,
            detail: None,
            act: None,
            is_portrait: false,
            again: None,
            least: None,
            clue: None,
        }
    }

    /// With a picture that plays `act`.
    pub fn acting(self, act: Act) -> Self {
        Self { act: Some(act), ..self }
    }

    /// As part of every turn, with other words for a change.
    pub fn routine(self, again: String) -> Self {
        Self { again: Some(again), ..self }
    }

    /// As routine, but whose turn it is never goes without saying.
    pub fn opening_a_turn(self, player: &Player) -> Self {
        let name = crate::names::player(player);
        Self {
            least: Some(t!("story-for", name = &name)),
            ..self.routine(t!("your-go", name = name))
        }
    }

    /// With more for a screen reader.
    pub fn with_detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

/// What is seen, heard and felt of one event.
#[derive(Clone, Default)]
pub struct Cue {
    /// At normal speed.
    pub millis: u32,
    pub sound: Option<Sound>,
    pub buzz: Option<Buzz>,
    /// In the panel, and spoken.
    pub caption: Option<Prompt>,
    /// For a screen reader, in place of the caption.
    pub announcement: Option<String>,
    /// For the narrator, where there is no caption.
    pub aloud: Option<String>,
    /// Explained afterwards, if it is new to this family.
    pub tip: Option<Tip>,
    /// What comes before `millis` begins.
    pub steps: Option<Steps>,
    /// Players need to see it, so a hurry never cuts it short.
    pub matters: bool,
    /// The player may go on before it is over.
    pub lets_play: bool,
    /// It hides something, so a playback first lingers on the scene before it.
    pub conceals: bool,
    pub begins_turn: bool,
}

/// Equal moments within one event, each of which the game hears of.
#[derive(Clone, Copy)]
pub struct Steps {
    pub count: usize,
    /// For each, at normal speed.
    pub millis: u32,
    pub sound: Sound,
}

impl Cue {
    /// A sound, and a time to take it in.
    pub fn new(millis: u32, sound: Sound) -> Self {
        Self { millis, sound: Some(sound), ..Self::default() }
    }

    /// With a picture and words in the panel.
    pub fn caption(self, picture: impl Display, words: String) -> Self {
        Self { caption: Some(Prompt::new(picture, words)), ..self }
    }

    /// With any prompt in the panel.
    pub fn showing(self, caption: Prompt) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// With other words for a screen reader.
    pub fn announce(self, words: String) -> Self {
        Self { announcement: Some(words), ..self }
    }

    /// With a buzz.
    pub fn buzz(self, buzz: Buzz) -> Self {
        Self { buzz: Some(buzz), ..self }
    }

    /// With a tip afterwards.
    pub fn tip(self, tip: Tip) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// With `count` steps first, of `millis` each.
    pub fn steps(self, count: usize, millis: u32, sound: Sound) -> Self {
        Self { steps: Some(Steps { count, millis, sound }), ..self }
    }

    /// Never cut short.
    pub fn matters(self) -> Self {
        Self { matters: true, ..self }
    }

    /// The cue with which this player's turn begins.
    pub fn new_turn(player: &Player) -> Self {
        let words = t!("turn-began", name = crate::names::player(player));
        Self { lets_play: true, begins_turn: true, ..Self::new(350, Sound::TURN) }.announce(words)
    }
}
