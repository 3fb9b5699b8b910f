//! The companion to Zoo Panic.

use yew::prelude::*;
use zoo_wire::calls::Buzz;
use zoo_wire::companion::panic::{Entry, Event, Keeper, Scene, Setup, TROPHIES};
use zoo_wire::{Act, Ending, Offer, Seat};

use super::{entry, is_possible, main_button, picture, steps};
use crate::device::sound::Sound;
use crate::panic::pieces;
use crate::play::{Cue, Game, Play, Prompt, Show, Story};
use crate::widgets::{art, avatar};

pub struct PanicBooks<'a> {
    pub play: &'a Play,
    pub show: &'a Show,
    pub setup: &'a Setup,
    pub scene: &'a Scene,
    pub offers: &'a [Offer],
}

impl PanicBooks<'_> {
    fn keeper(&self, seat: Seat) -> Keeper {
        self.scene.keepers[seat.index()]
    }

    fn die(&self) -> Html {
        let tumbling = matches!(
            self.show.event(),
            Some(zoo_wire::Event::PanicCompanion(Event::Entered(Entry::Roll(_))))
        );
        html! {
            <div class="big-die" style={self.show.timing(tumbling)}>
                {self.scene.die.map_or_else(|| picture("die"), |die| pieces::die(die, tumbling))}
                if let Some(double) = self.scene.double.filter(|_| !tumbling) {
                    <b class="double" role="img" aria-label={t!("or-double", pips = double)}>{picture("car")}{double}</b>
                }
            </div>
        }
    }
}

impl Game for PanicBooks<'_> {
    fn name(&self) -> &'static str {
        "panic-companion"
    }

    fn board(&self) -> Html {
        let button = |act, does: String, label, picture| {
            entry(self.play, self.offers, act, does, label, picture)
        };
        let left = self.scene.trophies_left;
        let trophy = |index| art("trophy", if index < left { "" } else { "given" });
        let car = if self.keeper(self.scene.seat).driving {
            t!("books-park-car")
        } else {
            t!("books-take-car")
        };
        let finish = |seat: Seat| {
            let label = t!("books-finish", name = self.show.name(seat));
            button(
                Act::NoteFinish { seat },
                format!("finish-{}", seat.0),
                label,
                avatar(self.show.player(seat)),
            )
        };
        let turn = [
            ("die", t!("books-step-roll")),
            ("crate", t!("books-step-open")),
            ("trophy", t!("books-step-home")),
        ];
        html! {
            <div class="desk own-scale" tabindex="0" role="group" aria-label={t!("books")}>
                {steps("turn-steps", turn.map(|(name, words)| (picture(name), words)))}
                <div class="desk-row die-row">
                    if !self.setup.own_die { {self.die()} }
                    {button(Act::NoteTrophy, "trophy".into(), t!("books-trophy"), picture("trophy"))}
                    {button(Act::NoteCar, "car".into(), car, picture("car"))}
                </div>
                <div class="trophy-shelf" role="img" aria-label={t!("astray", count = left)}>
                    <b>{left}</b><span>{for (0..TROPHIES).map(trophy)}</span>
                </div>
                <div class="desk-row finish-row">
                    <p class="note">{t!("books-who-finished")}</p>
                    {for self.show.seats().map(finish)}
                </div>
            </div>
        }
    }

    fn holdings(&self, seat: Seat) -> Html {
        html! { <div class="kit load" role="img" aria-label={self.standing(seat)}>{self.chip(seat)}</div> }
    }

    fn chip(&self, seat: Seat) -> Html {
        let Keeper { trophies, driving, retired } = self.keeper(seat);
        pieces::tally(trophies, driving, retired)
    }

    fn standing(&self, seat: Seat) -> String {
        let Keeper { trophies, driving, retired } = self.keeper(seat);
        pieces::standing(trophies, driving, retired)
    }

    fn actions(&self) -> Html {
        if is_possible(self.offers, Act::EndTurn) {
            main_button(self.play, Act::EndTurn, "done", t!("books-next"), "next")
        } else {
            main_button(self.play, Act::RollDie, "roll", t!("roll-die"), "play")
        }
    }

    fn prompt(&self) -> Prompt {
        let seat = self.scene.seat;
        let name = self.show.name(seat);
        let words = match (self.scene.die, self.scene.double) {
            _ if self.keeper(seat).retired => t!("retired", name = name),
            (Some(die), Some(double)) => {
                t!("books-move-or-drive", name = name, pips = die.pips(), double = double)
            }
            (Some(die), None) => t!("books-move", name = name, pips = die.pips()),
            (None, _) if self.keeper(seat).driving => t!("books-roll-driving", name = name),
            (None, _) => t!("roll", name = name),
        };
        Prompt::to(self.show.player(seat), words)
    }

    fn cue(&self, event: &zoo_wire::Event) -> Cue {
        let zoo_wire::Event::PanicCompanion(event) = *event else { return Cue::default() };
        let seat = self.scene.seat;
        match event {
            Event::Entered(Entry::Roll(die)) => {
                Cue::new(700, Sound::Roll).announce(t!("die-shows", pips = die.pips()))
            }
            Event::Entered(Entry::Car) if self.keeper(seat).driving => Cue::new(600, Sound::Car)
                .caption("car", t!("took-car", name = self.show.name(seat))),
            Event::Entered(Entry::Car) => Cue::new(600, Sound::Park).caption("car", t!("parked")),
            Event::Entered(Entry::Trophy) => {
                let words = if self.keeper(seat).driving {
                    t!("books-trophy-driving")
                } else {
                    t!("trophy-won")
                };
                Cue::new(1100, Sound::Home).caption("trophy", words).buzz(Buzz::Success)
            }
            Event::Entered(Entry::Finish(seat)) => Cue::new(900, Sound::Calm)
                .caption("ice-cream", t!("retired", name = self.show.name(seat))),
            Event::Entered(Entry::End) => Cue { millis: 300, ..Cue::default() },
            Event::TurnBegan(seat) => Cue::new_turn(self.show.player(seat)),
            Event::Ended => Cue::new(400, Sound::Win).announce(t!("all-home")),
        }
    }

    /// Z2 to Z4.
    fn briefing(&self) -> Option<Story> {
        let first = self.setup.first;
        let (extra, aside) = super::set_up(vec![
            (picture("crate"), t!("books-cards")),
            (picture("car"), t!("books-cars")),
            (picture("keeper-hat"), t!("books-keepers")),
            (avatar(self.show.player(first)), t!("books-begins", name = self.show.name(first))),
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

    fn ending(&self, ending: &Ending) -> Story {
        crate::panic::ending(self.show, ending, |seat| self.keeper(seat).trophies)
    }
}
