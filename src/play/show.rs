//! What is on screen during a game. It runs behind the backend's view while events are played.

use std::collections::VecDeque;
use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::night::{Cell, Friend, Sight};
use zoo_wire::panic::{Animal, Space};
use zoo_wire::{Act, Beat, Event, Opened, Player, Scene, Seat, Sitting, Tip, View};

use super::{Cue, Prompt};
use crate::app::App;
use crate::live::Live;
use crate::names;

#[derive(Clone)]
pub struct Show {
    pub sitting: Rc<Sitting>,
    /// The backend's latest.
    pub view: Rc<View>,
    /// The scene being shown.
    pub scene: Scene,
    pub playing: Option<Rc<Playing>>,
    /// The beat before that, whose flip may still be finishing.
    pub just_played: Option<Rc<Playing>>,
    pub(super) queue: VecDeque<Rc<Beat>>,
    pub film: Option<Film>,
    pub(super) sheet: Option<Sheet>,
    pub(super) tip: Option<Tip>,
    /// Why the last tap did nothing.
    pub(super) remark: Option<Prompt>,
    /// The prompt that was last read out.
    pub(super) prompted: String,
    pub(super) waiting_for_reply: bool,
    pub(super) directing: bool,
    pub(super) hurried: bool,
    pub(super) closed: bool,
    pub(super) beats: u32,
    pub(super) turns: u32,

    pub asking: Option<Asking>,
    /// The Owl's button is held, or switched on.
    pub peeking: bool,
    /// The Owl has been asked in secret, and its tiles have not been looked at yet.
    pub peek_is_due: bool,
    pub secret: Option<[Sight; 2]>,
    /// Cells to single out until the tiles are hidden again.
    pub marked: Vec<Cell>,
    /// Where the walking keeper has got to.
    pub walker: Option<Space>,
}

/// A beat on screen.
pub struct Playing {
    /// Differs from one beat to the next, so that it can restart an animation.
    pub count: u32,
    pub event: Event,
    pub before: Scene,
    pub cue: Cue,
    pub millis: u32,
}

/// A friend has been tapped, and the player is choosing what to ask for.
#[derive(Clone, Copy)]
pub struct Asking {
    pub friend: Friend,
    pub first: Option<Cell>,
}

/// The past, shown in place of the present.
#[derive(Clone, PartialEq)]
pub enum Film {
    Missed,
    Reminder,
    Replay { step: u32, running: bool, cards: Vec<Option<Animal>> },
}

/// A dialog over the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Menu,
    Rules,
    Settings,
    Players,
    Reminder,
    ConfirmStop,
}

impl Show {
    pub(super) fn new(opened: &Opened) -> Self {
        Self {
            sitting: Rc::new(opened.sitting.clone()),
            view: Rc::new(opened.view.clone()),
            scene: opened.view.scene.clone(),
            playing: None,
            just_played: None,
            queue: VecDeque::new(),
            film: None,
            sheet: opened.offer_reminder.then_some(Sheet::Reminder),
            tip: None,
            remark: None,
            prompted: String::new(),
            waiting_for_reply: false,
            directing: false,
            hurried: false,
            closed: false,
            beats: 0,
            turns: 0,
            asking: None,
            peeking: false,
            peek_is_due: false,
            secret: None,
            marked: Vec::new(),
            walker: None,
        }
    }

    /// The screen has caught up with the view, so the view's choices can be offered.
    pub fn is_settled(&self) -> bool {
        self.queue.is_empty()
            && self.playing.as_ref().is_none_or(|playing| playing.cue.lets_play)
            && self.tip.is_none()
            && self.film.is_none()
    }

    /// A person's tap would be played.
    pub fn takes_taps(&self) -> bool {
        self.is_settled() && !self.waiting_for_reply && !self.view.bot_to_play
    }

    pub fn seat(&self) -> Seat {
        self.scene.seat()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..).map(Seat).take(self.sitting.players.len())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.sitting.players[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> String {
        names::player(self.player(seat))
    }

    pub fn hide_secret(&mut self) {
        self.peeking = false;
        if self.secret.take().is_some() {
            crate::narrator::forget_secret();
        }
    }

    /// A style that times a piece's animation, if it `moves` in this beat. On the whole screen it
    /// would have every element restyled, which costs a slow phone several frames.
    pub fn timing(&self, moves: bool) -> String {
        let playing = self.playing.as_ref().filter(|_| moves);
        playing.map(|playing| format!("--beat:{}ms;", playing.millis)).unwrap_or_default()
    }

    pub fn event(&self) -> Option<&Event> {
        self.playing.as_ref().map(|playing| &playing.event)
    }
}

#[derive(Clone, PartialEq)]
pub struct Play {
    pub app: App,
    pub show: Live<Show>,
}

impl Play {
    pub fn on<E: 'static>(&self, run: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let play = self.clone();
        Callback::from(move |event| run(&play, event))
    }

    /// A callback that sends `act`.
    pub fn acts<E: 'static>(&self, act: Act) -> Callback<E> {
        self.on(move |play, _| play.act(act))
    }

    /// A callback that asks before it ends the race.
    pub fn stops(&self) -> Callback<()> {
        self.opens(Some(Sheet::ConfirmStop))
    }

    pub(super) fn opens<E: 'static>(&self, sheet: Option<Sheet>) -> Callback<E> {
        self.show.changer(move |show, _| {
            show.sheet = sheet;
            show.hide_secret();
        })
    }
}
