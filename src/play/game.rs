//! What a game supplies to the frame.

use yew::prelude::*;
use zoo_wire::{Choices, Ending, Event, Scene, Seat, Stage, Tip};

use super::{Cue, Play, Prompt, Show, Story};
use crate::companion::{NightBooks, PanicBooks};
use crate::night::Night;
use crate::panic::Panic;

/// The outline of the board, which decides how panels go round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    Oblong,
    /// A page of the story, which leaves more room for each player's card than a board does.
    Page,
}

pub trait Game {
    /// Names the game's styles, and becomes `data-screen`.
    fn name(&self) -> &'static str;

    fn shape(&self) -> Shape {
        Shape::Square
    }

    /// The board, inside an element that knows its size as `--w` and `--h`.
    fn board(&self) -> Html;

    /// What concerns everyone, such as the storm.
    fn status(&self) -> Html {
        html! {}
    }

    /// Custom properties for the scenery.
    fn weather(&self) -> String {
        String::new()
    }

    /// What a player has, on their panel.
    fn holdings(&self, seat: Seat) -> Html;

    /// The same at a glance, beside their picture in the bar.
    fn chip(&self, seat: Seat) -> Html;

    /// The same in words.
    fn standing(&self, seat: Seat) -> String;

    /// The buttons of the player whose turn it is.
    fn actions(&self) -> Html;

    /// What a person should do next.
    fn prompt(&self) -> Prompt;

    fn cue(&self, event: &Event) -> Cue;

    /// What is worth explaining in this position.
    fn tips(&self) -> Vec<Tip> {
        Vec::new()
    }

    /// How long a computer player lets everyone look before it acts.
    fn thinking_millis(&self) -> u32 {
        700
    }

    fn briefing(&self) -> Option<Story> {
        None
    }

    fn ending(&self, ending: &Ending) -> Story;
}

impl Play {
    /// The game as `show` has it.
    pub(super) fn game<'a>(&'a self, show: &'a Show) -> Option<Box<dyn Game + 'a>> {
        let play = self;
        Some(match (&show.sitting.stage, &show.scene, &show.view.choices) {
            (Stage::Night(stage), Scene::Night(scene), Choices::Night(choices)) => {
                let choices = if show.is_settled() { choices.clone() } else { Default::default() };
                Box::new(Night { play, show, stage, scene, choices })
            }
            (Stage::Panic(stage), Scene::Panic(scene), Choices::Panic(choices)) => {
                let choices = if show.is_settled() { choices.clone() } else { Default::default() };
                Box::new(Panic { play, show, stage, scene, choices })
            }
            (
                Stage::NightCompanion(setup),
                Scene::NightCompanion(scene),
                Choices::Companion(offers),
            ) => Box::new(NightBooks { play, show, setup, scene, offers }),
            (
                Stage::PanicCompanion(setup),
                Scene::PanicCompanion(scene),
                Choices::Companion(offers),
            ) => Box::new(PanicBooks { play, show, setup, scene, offers }),
            _ => return None,
        })
    }
}
