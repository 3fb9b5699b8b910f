//! The companion to Zoo Panic.

use std::convert::Infallible;

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::calls::Buzz;
use zoo_wire::panic::ANIMALS;
use zoo_wire::panic::companion::{Entry, Event, Keeper, PanicCompanion, TROPHIES};
use zoo_wire::typed::Ending;
use zoo_wire::{Seat, Settings, Title};

use super::{pieces, rulebook, sounds, story};
use crate::app::App;
use crate::platform::Sound;
use crate::play::desk::{self, entry, is_possible, main_button, picture, steps};
use crate::play::{
    Controls, Cue, GameControls, Input, OwnTypes, Presenter, Prompt, Script, Show, Story,
};
use crate::widgets::{Sky, art, avatar};

type Books = Show<PanicCompanion>;

impl OwnTypes for PanicCompanion {
    type State = ();
    type Message = Infallible;
    type Effect = Infallible;
}

impl Books {
    fn keeper(&self, seat: Seat) -> Keeper {
        self.scene.keepers[seat.index()]
    }

    fn die(&self, controls: &Controls) -> Html {
        let Some(die) = self.scene.die else {
            let roll = entry(
                controls,
                &self.view.choices,
                Act::RollDie,
                "big-die".into(),
                t!("roll-die"),
                picture("die"),
            );
            return html! { <div class="big-die">{roll}</div> };
        };
        let tumbling = matches!(self.event(), Some(Event::Entered(Entry::Roll(_))));
        html! {
            <div class="big-die" style={self.timing(tumbling)} onclick={controls.sends(Input::RepeatPrompt)}>
                {pieces::die(die, tumbling)}
                if let Some(double) = self.scene.double.filter(|_| !tumbling) {
                    <b class="double" role="img" aria-label={t!("or-double", pips = double)}>{picture("car")}{double}</b>
                }
            </div>
        }
    }
}

impl Script for PanicCompanion {
    fn cue(books: &Books, event: &Event) -> Cue {
        let seat = books.scene.seat;
        match *event {
            Event::Entered(Entry::Roll(die)) => {
                Cue::new(700, sounds::ROLL).announce(t!("die-shows", pips = die.pips()))
            }
            Event::Entered(Entry::Car) if books.keeper(seat).driving => {
                Cue::new(600, sounds::CAR).caption("car", t!("took-car", name = books.name(seat)))
            }
            Event::Entered(Entry::Car) => Cue::new(600, sounds::PARK).caption("car", t!("parked")),
            Event::Entered(Entry::Trophy) => {
                let words = if books.keeper(seat).driving {
                    t!("books-trophy-driving")
                } else {
                    t!("trophy-won")
                };
                Cue::new(1100, sounds::HOME).caption("trophy", words).buzz(Buzz::Success)
            }
            Event::Entered(Entry::Finish(seat)) => Cue::new(900, Sound::CALM)
                .caption("ice-cream", t!("retired", name = books.name(seat))),
            Event::Entered(Entry::End) => Cue { millis: 300, ..Cue::default() },
            Event::TurnBegan(seat) => Cue::new_turn(books.player(seat)),
            Event::Ended => Cue::new(400, Sound::WIN).announce(t!("all-home")),
        }
    }

    fn prompt(books: &Books, _: &Settings) -> Prompt {
        let seat = books.scene.seat;
        let name = books.name(seat);
        let words = match (books.scene.die, books.scene.double) {
            _ if books.keeper(seat).retired => t!("retired", name = name),
            (Some(die), Some(double)) => {
                t!("books-move-or-drive", name = name, pips = die.pips(), double = double)
            }
            (Some(die), None) => t!("books-move", name = name, pips = die.pips()),
            (None, _) if books.keeper(seat).driving => t!("books-roll-driving", name = name),
            (None, _) => t!("roll", name = name),
        };
        Prompt::to(books.player(seat), words)
    }
}

impl Presenter for PanicCompanion {
    const NAME: &'static str = "panic-companion";
    const SKY: Sky = Sky::Day;

    fn board(books: &Books, controls: &GameControls<Infallible>) -> Html {
        let button = |act, does: String, label, picture| {
            entry(controls, &books.view.choices, act, does, label, picture)
        };
        let left = books.scene.trophies_left;
        let trophy = |index| art("trophy", if index < left { "" } else { "given" });
        let car = if books.keeper(books.scene.seat).driving {
            t!("books-park-car")
        } else {
            t!("books-take-car")
        };
        let finish = |seat: Seat| {
            let label = t!("books-finish", name = books.name(seat));
            button(
                Act::NoteFinish { seat },
                format!("finish-{}", seat.0),
                label,
                avatar(books.player(seat)),
            )
        };
        let turn = [
            ("die", t!("books-step-roll")),
            ("pen-hider", t!("books-step-open")),
            ("trophy", t!("books-step-home")),
        ];
        html! {
            <div class="desk own-scale" tabindex="0" role="group" aria-label={t!("books")}>
                {desk::scene(Title::Panic)}
                {steps("turn-steps", turn.map(|(name, words)| (picture(name), words)))}
                <div class="desk-row die-row">
                    if !books.stage.own_die { {books.die(controls)} }
                    {button(Act::NoteTrophy, "trophy".into(), t!("books-trophy"), picture("trophy"))}
                    {button(Act::NoteCar, "car".into(), car, picture("car"))}
                </div>
                <div class="trophy-shelf" role="img" aria-label={t!("astray", count = left)}>
                    <b>{left}</b><span>{for (0..TROPHIES).map(trophy)}</span>
                </div>
                <div class="desk-row finish-row">
                    <p class="note">{t!("books-who-finished")}</p>
                    {for books.seats().map(finish)}
                </div>
            </div>
        }
    }

    fn holdings(books: &Books, seat: Seat) -> Html {
        html! { <div class="kit load" role="img" aria-label={Self::standing(books, seat)}>{Self::chip(books, seat)}</div> }
    }

    fn chip(books: &Books, seat: Seat) -> Html {
        let Keeper { trophies, driving, retired } = books.keeper(seat);
        pieces::tally(trophies, driving, retired)
    }

    fn standing(books: &Books, seat: Seat) -> String {
        let Keeper { trophies, driving, retired } = books.keeper(seat);
        pieces::standing(trophies, driving, retired)
    }

    fn actions(books: &Books, controls: &GameControls<Infallible>) -> Html {
        if is_possible(&books.view.choices, Act::EndTurn) {
            main_button(controls, Act::EndTurn, "done", t!("books-next"), "next")
        } else {
            main_button(controls, Act::RollDie, "roll", t!("roll-die"), "play")
        }
    }

    /// Z2 to Z4.
    fn briefing(books: &Books) -> Option<Story> {
        let first = books.stage.first;
        let (extra, aside) = desk::set_up(vec![
            (picture("pen-hider"), t!("books-cards")),
            (picture("car"), t!("books-cars")),
            (picture("keeper-hat"), t!("books-keepers")),
            (avatar(books.player(first)), t!("books-begins", name = books.name(first))),
        ]);
        Some(Story {
            picture: "cover-panic",
            title: t!("books-set-up"),
            words: t!("panic-opening"),
            extra,
            aside,
            ..Story::default()
        })
    }

    fn ending(books: &Books, ending: &Ending<Self>) -> Story {
        story::ending(books, ending, &ANIMALS, |seat| books.keeper(seat).trophies)
    }

    fn rules(_: &Books, app: &App) -> Html {
        rulebook::pages(app, None)
    }
}
