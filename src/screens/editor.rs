//! A plan that is being put together on screen.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::calls::{KeepPlan, StartGame};
use zoo_wire::family::Family;
use zoo_wire::{Deal, GamePlan};

use super::draft;
use super::parts::refresh;
use crate::app::{App, Change, Screen, State, use_app};
use crate::widgets::Bearing;

#[derive(Clone, PartialEq)]
struct Draft {
    plan: GamePlan,
    is_changed: bool,
}

impl Reducible for Draft {
    /// The plan that takes its place.
    type Action = GamePlan;

    fn reduce(self: Rc<Self>, plan: GamePlan) -> Rc<Self> {
        Rc::new(Self { plan, is_changed: true })
    }
}

/// Holds the plan, and keeps it playable through every change.
#[derive(Clone, PartialEq)]
pub struct Editor {
    pub app: App,
    draft: UseReducerHandle<Draft>,
}

/// An editor that begins with the plan that `opening` gives. Its changes outlast the screen.
#[hook]
pub fn use_editor<F: FnOnce(&State) -> GamePlan>(opening: F) -> Editor {
    let app = use_app();
    let draft = use_reducer(|| Draft { plan: opening(&app), is_changed: false });
    let editor = Editor { app, draft };
    let latest = use_mut_ref(|| editor.clone());
    latest.replace(editor.clone());
    use_effect_with(editor.app.hidden, move |_| {
        move || {
            // A game that was started has been noted by the backend.
            let editor = latest.borrow().clone();
            if !matches!(editor.app.screen, Screen::Play(_)) {
                editor.keep(refresh);
            }
        }
    });
    editor
}

impl Editor {
    /// The plan as it now stands.
    pub fn plan(&self) -> &GamePlan {
        &self.draft.plan
    }

    /// Changes the plan, and makes its players fit.
    pub fn change(&self, change: impl FnOnce(&mut GamePlan, &Family)) {
        let (mut plan, family) = (self.plan().clone(), &self.app.family);
        change(&mut plan, family);
        draft::mend(&mut plan, family, Bearing::now());
        self.draft.dispatch(plan);
    }

    /// A callback that changes the plan.
    pub fn on<E: 'static>(
        &self,
        change: impl Fn(&mut GamePlan, &Family, E) + 'static,
    ) -> Callback<E> {
        let editor = self.clone();
        Callback::from(move |event| editor.change(|plan, family| change(plan, family, event)))
    }

    /// A callback for a switch.
    pub fn switches(&self, field: fn(&mut GamePlan) -> &mut bool) -> Callback<bool> {
        self.on(move |plan, _, on| *field(plan) = on)
    }

    /// A callback that starts the game.
    pub fn start<E: 'static>(&self, deal: fn(E) -> Deal) -> Callback<E> {
        let editor = self.clone();
        Callback::from(move |event| {
            editor.open(GamePlan { deal: deal(event), ..editor.plan().clone() })
        })
    }

    /// A callback that starts the guided game, for the person at `seat`.
    pub fn teach(&self, seat: usize) -> Callback<()> {
        let editor = self.clone();
        Callback::from(move |()| {
            let mut plan = GamePlan { deal: Deal::Lesson, ..editor.plan().clone() };
            // The backend teaches the first person.
            plan.players.swap(0, seat);
            editor.open(plan);
        })
    }

    fn open(&self, plan: GamePlan) {
        // Either may be played with other choices than these.
        let differs = matches!(plan.deal, Deal::Lesson | Deal::Code(_));
        let call = StartGame { plan };
        if differs && self.draft.is_changed {
            self.keep(move |app| app.open(call));
        } else {
            self.app.open(call);
        }
    }

    /// Has the choices kept for next time, if any were made.
    fn keep(&self, then: impl FnOnce(&App) + 'static) {
        if self.draft.is_changed {
            let (plan, mut habits) = (self.plan().clone(), self.app.habits.clone());
            // At once, since the set-up may be opened again before the backend has answered.
            let game = habits.of_mut(plan.title);
            *if plan.is_campaign() { &mut game.last_in_campaign } else { &mut game.last } =
                Some(plan.clone());
            self.app.change(Change::Habits(habits));
            self.app.ask(KeepPlan { plan }, |app, notices| {
                app.take_notice(&notices);
                then(app);
            });
        }
    }
}
