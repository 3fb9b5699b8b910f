//! How whatever is drawn reaches the director.

use std::ops::Deref;
use std::rc::Rc;

use yew::Callback;
use zoo_wire::any::Act;

use super::cue::Prompt;
use super::input::Input;
use crate::app::App;

/// Makes the callbacks that every game needs.
#[derive(Clone)]
pub struct Controls {
    pub app: App,
    pub(super) inputs: Callback<Input>,
}

impl Controls {
    /// A callback that sends `input`.
    pub fn sends<E: 'static>(&self, input: Input) -> Callback<E> {
        self.inputs.reform(move |_| input.clone())
    }

    /// A callback that plays `act`.
    pub fn acts<E: 'static>(&self, act: Act) -> Callback<E> {
        self.sends(Input::Act(act))
    }

    /// A callback that plays `act` from a sheet, and leaves that open.
    pub fn acts_in_sheet<E: 'static>(&self, act: Act) -> Callback<E> {
        self.sends(Input::ActInSheet(act))
    }

    /// The way in, for a component of its own.
    pub fn inputs(&self) -> Callback<Input> {
        self.inputs.clone()
    }

    /// A callback that says why the tap can do nothing.
    pub fn explains<E: 'static>(&self, reason: impl Fn() -> Prompt + 'static) -> Callback<E> {
        self.sends(Input::Explain(Rc::new(reason)))
    }

    /// A callback that leaves the game.
    pub fn goes_home(&self) -> Callback<()> {
        self.app.on(|app, ()| app.go_home())
    }
}

/// The same, with a way in for one game's own messages.
pub struct GameControls<M> {
    pub(super) shared: Controls,
    pub(super) choices: Callback<M>,
    pub(super) messages: Callback<M>,
}

impl<M: Clone + 'static> GameControls<M> {
    /// A callback for a step in choosing a move, after which the player is prompted anew.
    pub fn chooses<E: 'static>(&self, choice: M) -> Callback<E> {
        self.choices.reform(move |_| choice.clone())
    }

    /// Takes the game's other messages, at any time.
    pub fn messages(&self) -> &Callback<M> {
        &self.messages
    }
}

impl<M> Deref for GameControls<M> {
    type Target = Controls;

    fn deref(&self) -> &Controls {
        &self.shared
    }
}
