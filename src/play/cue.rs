//! How one event is told: in time, words, sound and touch.

use std::fmt::Display;

use yew::prelude::*;
use zoo_wire::calls::Buzz;
use zoo_wire::panic::Space;
use zoo_wire::{Player, Tip};

use crate::device::sound::Sound;
use crate::widgets::{art, avatar};

/// A picture first, and a few words second.
#[derive(Clone)]
pub struct Prompt {
    pub picture: Html,
    pub words: String,
    /// More, for those who cannot see the board.
    pub detail: Option<String>,
}

impl Prompt {
    pub fn new(picture: impl Display, words: String) -> Self {
        Self::showing(art(picture, ""), words)
    }

    pub fn to(player: &Player, words: String) -> Self {
        Self::showing(avatar(player), words)
    }

    pub fn showing(picture: Html, words: String) -> Self {
        Self { picture, words, detail: None }
    }

    pub fn with_detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

#[derive(Clone, Default)]
pub struct Cue {
    /// At normal speed.
    pub millis: u32,
    pub sound: Option<Sound>,
    pub buzz: Option<Buzz>,
    /// Shown in the panel, and spoken.
    pub caption: Option<Prompt>,
    /// For a screen reader, in place of the caption.
    pub announcement: Option<String>,
    /// Explained afterwards, if it is new to this family.
    pub tip: Option<Tip>,
    /// The spaces that a keeper walks, one after another.
    pub way: Vec<Space>,
    /// How long each of those takes, before `millis` begins.
    pub step_millis: u32,
    /// It shows or moves a tile, so it is never cut short.
    pub matters: bool,
    /// The player may go on before it is over.
    pub lets_play: bool,
    /// In a film, the scene before it is held, so that its tiles can be taken in.
    pub hides_tiles: bool,
}

impl Cue {
    pub fn new(millis: u32, sound: Sound) -> Self {
        Self { millis, sound: Some(sound), ..Self::default() }
    }

    pub fn caption(self, picture: impl Display, words: String) -> Self {
        Self { caption: Some(Prompt::new(picture, words)), ..self }
    }

    pub fn announce(self, words: String) -> Self {
        Self { announcement: Some(words), ..self }
    }

    pub fn buzz(self, buzz: Buzz) -> Self {
        Self { buzz: Some(buzz), ..self }
    }

    pub fn tip(self, tip: Tip) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub fn matters(self) -> Self {
        Self { matters: true, ..self }
    }

    pub fn new_turn(player: &Player) -> Self {
        let words = t!("turn-began", name = crate::names::player(player));
        Self { lets_play: true, ..Self::new(350, Sound::Turn) }.announce(words)
    }
}
