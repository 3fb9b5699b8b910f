//! The companion to Night at the Zoo.

use yew::prelude::*;
use zoo_wire::calls::Buzz;
use zoo_wire::companion::night::{Entry, Event, Scene, Setup};
use zoo_wire::night::{Friend, Mode, Outcome, Shift};
use zoo_wire::{Act, Ending, Offer, Seat};

use super::{main_button, night_desk, night_story};
use crate::device::sound::Sound;
use crate::night::{friend_sound, pieces};
use crate::play::{Cue, Game, Play, Prompt, Show, Story};

pub struct NightBooks<'a> {
    pub play: &'a Play,
    pub show: &'a Show,
    pub setup: &'a Setup,
    pub scene: &'a Scene,
    pub offers: &'a [Offer],
}

impl NightBooks<'_> {
    fn pawn_of(&self, seat: Seat) -> usize {
        seat.index().min(self.scene.places.len() - 1)
    }

    pub(super) fn place(&self, seat: Seat) -> Option<u8> {
        self.scene.places[self.pawn_of(seat)]
    }

    fn turns(&self) -> u8 {
        self.setup.components.beast_cells - 1
    }

    fn entered(&self, entry: Entry) -> Cue {
        let storm =
            || t!("storm-level", level = self.scene.storm.level, top = self.scene.storm.top);
        match entry {
            Entry::Gust(_) => Cue::new(500, Sound::Gust).caption("storm", storm()),
            Entry::Take(colour) => Cue::new(250, Sound::Treasure)
                .caption(format_args!("gem-{colour}"), t!("treasure.taken" - colour)),
            Entry::Ask(friend) => {
                Cue::new(1500, friend_sound(friend)).caption(friend, self.help(friend))
            }
            Entry::Dragon(shift) => {
                Cue::new(700, if shift == Shift::Up { Sound::Gust } else { Sound::Calm })
                    .caption("dragon", t!("shift.done" - shift))
                    .announce(storm())
            }
            Entry::Rotate => {
                Cue::new(700, Sound::Rotate).caption("storm", t!("books-storm-calmed"))
            }
            Entry::Arrive | Entry::End | Entry::Stop => Cue { millis: 300, ..Cue::default() },
        }
    }

    /// What a friend does, other than moving the storm.
    pub(super) fn help(&self, friend: Friend) -> String {
        match friend {
            Friend::Owl if self.setup.mode == Mode::Coop => t!("books-owl-for-all"),
            Friend::Owl => t!("books-owl"),
            Friend::Dragon => t!("books-dragon"),
            Friend::Toad => t!("books-toad"),
        }
    }
}

impl Game for NightBooks<'_> {
    fn name(&self) -> &'static str {
        "night-companion"
    }

    fn board(&self) -> Html {
        night_desk::desk(self)
    }

    fn status(&self) -> Html {
        self.scene
            .turns_left
            .map(|left| pieces::sunrise_track(left, self.turns()))
            .unwrap_or_default()
    }

    fn weather(&self) -> String {
        pieces::weather(self.scene.storm, self.scene.turns_left, self.turns())
    }

    fn holdings(&self, seat: Seat) -> Html {
        let held = self.scene.backpacks[self.pawn_of(seat)];
        html! {
            <div class="kit">
                if self.setup.keep_backpacks { {pieces::backpack(held, self.setup.components.backpack)} }
                {self.chip(seat)}
            </div>
        }
    }

    fn chip(&self, seat: Seat) -> Html {
        self.place(seat).map(pieces::medal).unwrap_or_default()
    }

    fn standing(&self, seat: Seat) -> String {
        self.place(seat)
            .map_or_else(|| t!("books-on-the-way"), |place| t!("books-placed", place = place))
    }

    fn actions(&self) -> Html {
        if self.scene.rotating {
            main_button(self.play, Act::NoteRotation, "turned", t!("books-turned"), "turn-cw")
        } else {
            main_button(self.play, Act::EndTurn, "done", t!("books-next"), "next")
        }
    }

    fn prompt(&self) -> Prompt {
        let name = self.show.name(self.scene.seat);
        let words = match self.setup.mode {
            Mode::Pro if self.scene.rotating => {
                return Prompt::new("storm", t!("books-turn-board-pro"));
            }
            _ if self.scene.rotating => return Prompt::new("storm", t!("books-turn-board")),
            Mode::Pro => t!("books-turn-pro", name = name),
            Mode::Coop => t!("books-turn-coop", name = name),
            Mode::Beginner | Mode::Advanced => t!("books-turn", name = name),
        };
        let prompt = Prompt::to(self.show.player(self.scene.seat), words);
        Prompt {
            detail: self.scene.turns_left.map(|left| t!("turns-left", count = left)),
            ..prompt
        }
    }

    fn cue(&self, event: &zoo_wire::Event) -> Cue {
        let zoo_wire::Event::NightCompanion(event) = *event else { return Cue::default() };
        match event {
            Event::Entered(entry) => self.entered(entry),
            Event::Arrived { .. } => Cue::new(1200, Sound::Arrive)
                .caption("flag", t!("arrived", name = self.show.name(self.scene.seat)))
                .buzz(Buzz::Success),
            Event::StormBroke => {
                Cue::new(700, Sound::Gust).caption("storm", t!("storm-broke")).buzz(Buzz::Firm)
            }
            Event::TurnBegan(seat) => Cue::new_turn(self.show.player(seat)),
            Event::Ended(Outcome::Lost) => {
                Cue::new(1200, Sound::Sunrise).caption("sun", t!("sunrise-title"))
            }
            Event::Ended(_) => Cue::new(400, Sound::Win).announce(t!("refusal-game-over")),
        }
    }

    fn briefing(&self) -> Option<Story> {
        Some(night_story::set_up(self))
    }

    fn ending(&self, ending: &Ending) -> Story {
        night_story::ending(self, ending)
    }
}
