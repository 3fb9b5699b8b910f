//! Zoo Panic on screen.

mod board;
mod cues;
mod grid;
mod grounds;
mod panel;
pub mod pieces;
mod story;

use yew::prelude::*;
use zoo_wire::panic::{Animal, Keeper, Pen, Scene};
use zoo_wire::{Ending, Event, Lead, PanicChoices, PanicStage, Seat, Tip};

pub use self::story::ending;
use crate::play::{Cue, Game, Play, Prompt, Shape, Show, Story};
use crate::widgets::art;

pub struct Panic<'a> {
    pub play: &'a Play,
    pub show: &'a Show,
    pub stage: &'a PanicStage,
    pub scene: &'a Scene,
    /// Empty until the screen has caught up with the view.
    pub choices: PanicChoices,
}

impl Panic<'_> {
    /// The name of an animal's picture, and of its message.
    fn word(&self, animal: Animal) -> &str {
        &self.stage.pens[animal.index()].art
    }

    fn pen_name(&self, animal: Animal) -> String {
        t!("animal.pen" - self.word(animal))
    }

    fn keeper(&self, seat: Seat) -> Keeper {
        self.scene.keepers[seat.index()]
    }

    fn astray(&self) -> usize {
        self.scene.pens.iter().filter(|&&pen| pen != Pen::Home).count()
    }

    fn event(&self) -> Option<&zoo_wire::panic::Event> {
        match self.show.event()? {
            Event::Panic(event) => Some(event),
            _ => None,
        }
    }
}

impl Game for Panic<'_> {
    fn name(&self) -> &'static str {
        "panic"
    }

    fn shape(&self) -> Shape {
        Shape::Oblong
    }

    fn board(&self) -> Html {
        board::board(self)
    }

    fn holdings(&self, seat: Seat) -> Html {
        html! { <div class="load" role="img" aria-label={self.standing(seat)}>{self.chip(seat)}</div> }
    }

    fn chip(&self, seat: Seat) -> Html {
        let keeper = self.keeper(seat);
        html! {
            <>
                {keeper.carrying.map(|animal| art(self.word(animal), "carried"))}
                {pieces::tally(keeper.trophies, keeper.car.is_some(), keeper.retired)}
            </>
        }
    }

    fn standing(&self, seat: Seat) -> String {
        let keeper = self.keeper(seat);
        let load = keeper
            .carrying
            .map(|animal| t!("keeper-carries", animal = t!("animal" - self.word(animal))));
        let standing = pieces::standing(keeper.trophies, keeper.car.is_some(), keeper.retired);
        [standing].into_iter().chain(load).collect::<Vec<_>>().join(" ")
    }

    fn actions(&self) -> Html {
        panel::actions(self)
    }

    fn prompt(&self) -> Prompt {
        panel::prompt(self)
    }

    fn cue(&self, event: &Event) -> Cue {
        match event {
            Event::Panic(event) => cues::cue(self, event),
            _ => Cue::default(),
        }
    }

    fn tips(&self) -> Vec<Tip> {
        let in_reach = self.choices.landings.iter().any(|landing| landing.lead == Lead::Car);
        (in_reach && self.show.view.hint.is_none()).then_some(Tip::Car).into_iter().collect()
    }

    fn ending(&self, told: &Ending) -> Story {
        ending(self.show, told, |seat| self.keeper(seat).trophies)
    }
}
