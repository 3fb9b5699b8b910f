//! The companion to Night at the Zoo.

mod books;
mod desk;
mod story;

use std::convert::Infallible;

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::calls::Buzz;
use zoo_wire::night::companion::{Entry, Event, NightCompanion};
use zoo_wire::night::{Mode, Outcome, Shift};
use zoo_wire::typed::Ending;
use zoo_wire::{Offer, Refusal, Seat, Settings};

use self::books::Books;
use super::cues::{arrival, friend_sound};
use super::{pieces, rulebook, sounds, stop};
use crate::app::App;
use crate::platform::Sound;
use crate::play::desk::{is_possible, main_button};
use crate::play::{Controls, Cue, GameControls, Presenter, Prompt, Script, Story};
use crate::widgets::Sky;

const STILL_OPEN: Offer =
    Offer { act: zoo_wire::Act::StopRace, refusal: Some(Refusal::RaceStillOpen) };

impl Script for NightCompanion {
    fn cue(books: &Books, event: &Event) -> Cue {
        match *event {
            Event::Entered(entry) => entered(books, entry),
            Event::Arrived { place } => Cue::new(1200, sounds::ARRIVE)
                .caption("flag", arrival(books.stage.mode, place, books.name(books.scene.seat)))
                .buzz(Buzz::Success),
            Event::StormBroke => {
                Cue::new(700, sounds::GUST).caption("storm", t!("storm-broke")).buzz(Buzz::Firm)
            }
            Event::TurnBegan(seat) => Cue::new_turn(books.player(seat)),
            Event::Ended(Outcome::Lost) => {
                Cue::new(1200, sounds::SUNRISE).caption("sun", t!("sunrise-title"))
            }
            Event::Ended(_) => Cue::new(400, Sound::WIN).announce(t!("refusal-game-over")),
        }
    }

    fn prompt(books: &Books, _: &Settings) -> Prompt {
        let name = books.name(books.scene.seat);
        let words = match books.stage.mode {
            Mode::Pro if books.scene.rotating => {
                return Prompt::new("storm", t!("books-turn-board-pro"));
            }
            _ if books.scene.rotating => return Prompt::new("storm", t!("books-turn-board")),
            _ if books.place(books.scene.seat).is_some() => t!("books-arrived", name = name),
            _ if is_possible(&books.view.choices, Act::StopRace) => t!("race-won", name = name),
            _ if books.scene.places.iter().any(Option::is_some)
                && books.view.choices.contains(&STILL_OPEN) =>
            {
                t!("last-chance", name = name)
            }
            Mode::Pro => t!("books-turn-pro", name = name),
            mode if mode.is_coop() => t!("books-turn-coop", name = name),
            _ => t!("books-turn", name = name),
        };
        let prompt = Prompt::to(books.player(books.scene.seat), words);
        Prompt {
            detail: books.scene.turns_left.map(|left| t!("turns-left", count = left)),
            ..prompt
        }
    }
}

impl Presenter for NightCompanion {
    const NAME: &'static str = "night-companion";
    const SKY: Sky = Sky::Dark;

    fn board(books: &Books, controls: &GameControls<Infallible>) -> Html {
        desk::desk(books, controls)
    }

    fn status(books: &Books) -> Html {
        books
            .scene
            .turns_left
            .map(|left| pieces::sunrise_track(left, books.turns_to_sunrise()))
            .unwrap_or_default()
    }

    fn weather(books: &Books) -> String {
        pieces::weather(books.scene.storm, books.scene.turns_left, books.turns_to_sunrise())
    }

    fn holdings(books: &Books, seat: Seat) -> Html {
        let held = books.scene.backpacks[books.pawn_of(seat)];
        html! {
            <div class="kit">
                if books.stage.keep_backpacks { {pieces::backpack(held, books.stage.components.backpack)} }
                {Self::chip(books, seat)}
            </div>
        }
    }

    fn chip(books: &Books, seat: Seat) -> Html {
        books.place(seat).map(pieces::medal).unwrap_or_default()
    }

    fn standing(books: &Books, seat: Seat) -> String {
        books
            .place(seat)
            .map_or_else(|| t!("books-on-the-way"), |place| t!("books-placed", place = place))
    }

    fn actions(books: &Books, controls: &GameControls<Infallible>) -> Html {
        if books.scene.rotating {
            main_button(controls, Act::NoteRotation, "turned", t!("books-turned"), "turn-cw")
        } else {
            main_button(controls, Act::EndTurn, "done", t!("books-next"), "next")
        }
    }

    fn briefing(books: &Books) -> Option<Story> {
        Some(story::set_up(books))
    }

    fn ending(books: &Books, ending: &Ending<Self>) -> Story {
        story::ending(books, ending)
    }

    fn rules(books: &Books, app: &App) -> Html {
        rulebook::pages(app, &books.stage.as_ref().into())
    }

    fn sheet(controls: &Controls) -> Html {
        stop::sheet(controls)
    }
}

fn entered(books: &Books, entry: Entry) -> Cue {
    let storm = || t!("storm-level", level = books.scene.storm.level, top = books.scene.storm.top);
    match entry {
        Entry::Gust(_) => Cue::new(500, sounds::GUST).caption("storm", storm()),
        Entry::Take(colour) => Cue::new(250, sounds::TREASURE)
            .caption(format_args!("gem-{colour}"), t!("treasure.taken" - colour)),
        Entry::Ask(friend) => {
            Cue::new(1500, friend_sound(friend)).caption(friend, books.help(friend))
        }
        Entry::Dragon(shift) => {
            Cue::new(700, if shift == Shift::Up { sounds::GUST } else { Sound::CALM })
                .caption("dragon", t!("shift.done" - shift))
                .announce(storm())
        }
        Entry::Rotate => Cue::new(700, sounds::ROTATE).caption("storm", t!("books-storm-calmed")),
        Entry::Arrive | Entry::End | Entry::Stop => Cue { millis: 300, ..Cue::default() },
    }
}
