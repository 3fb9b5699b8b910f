//! A plan that is being put together on screen.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::calls::StartGame;
use zoo_wire::family::{Family, Help, Person, Profile, Who};
use zoo_wire::{Deal, GamePlan};

use super::draft;
use crate::app::{App, State, use_app};
use crate::widgets::Size;

#[derive(Clone, PartialEq)]
struct Draft(GamePlan);

impl Reducible for Draft {
    /// The plan that takes its place.
    type Action = GamePlan;

    fn reduce(self: Rc<Self>, plan: GamePlan) -> Rc<Self> {
        Rc::new(Self(plan))
    }
}

/// Holds the plan, and keeps it playable through every change.
#[derive(Clone, PartialEq)]
pub struct Editor {
    pub app: App,
    draft: UseReducerHandle<Draft>,
}

/// An editor that begins with the plan that `opening` gives.
#[hook]
pub fn use_editor<F: FnOnce(&State) -> GamePlan>(opening: F) -> Editor {
    let app = use_app();
    let draft = use_reducer(|| Draft(opening(&app)));
    Editor { app, draft }
}

impl Editor {
    /// The plan as it now stands.
    pub fn plan(&self) -> &GamePlan {
        &self.draft.0
    }

    /// Changes the plan, and makes its players fit.
    pub fn change(&self, change: impl FnOnce(&mut GamePlan, &Family)) {
        let (mut plan, family) = (self.plan().clone(), &self.app.family);
        change(&mut plan, family);
        draft::mend(&mut plan, family, Size::of_window());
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
            let mut plan = GamePlan { deal: deal(event), ..editor.plan().clone() };
            // A guided game is for the first person.
            if let Some(seat) = editor.learner().filter(|_| plan.deal == Deal::Lesson) {
                plan.players.swap(0, seat);
            }
            let people = Person::all_of(&plan.players);
            editor.app.open(StartGame { plan: plan.into(), people });
        })
    }

    /// The seat of somebody who wants help, and has not been through this game's lesson.
    pub fn learner(&self) -> Option<usize> {
        let (plan, family) = (self.plan(), &self.app.family);
        let is_new =
            |it: &Profile| it.traits.help != Help::None && !it.lessons.contains(&plan.title);
        plan.players.iter().position(|player| match &player.who {
            Who::Profile(id) => family.profile(id).is_some_and(is_new),
            who => *who == Who::Newcomer,
        })
    }
}
