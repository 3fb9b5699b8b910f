//! A plan that is being put together on screen.

use yew::prelude::*;
use zoo_wire::calls::NewGame;
use zoo_wire::{Deal, Plan};

use super::draft::{self, Names};
use crate::app::{App, State, use_app};
use crate::live::{Live, use_live};
use crate::widgets::Size;

#[derive(Clone, PartialEq)]
pub struct Editor {
    pub app: App,
    pub plan: Live<Plan>,
}

#[hook]
pub fn use_editor<F: FnOnce(&State) -> Plan>(opening: F) -> Editor {
    let app = use_app();
    let plan = use_live(|| opening(&app));
    Editor { app, plan }
}

impl Editor {
    pub fn change(&self, change: impl FnOnce(&mut Plan, &Names)) {
        let names = &self.app.remembered.names;
        self.plan.change(|plan| {
            change(plan, names);
            draft::mend(plan, names, Size::of_window());
        });
    }

    /// A callback that changes the plan.
    pub fn on<E: 'static>(&self, change: impl Fn(&mut Plan, &Names, E) + 'static) -> Callback<E> {
        let editor = self.clone();
        Callback::from(move |event| editor.change(|plan, names| change(plan, names, event)))
    }

    /// A callback that starts the game.
    pub fn start<E: 'static>(&self, deal: fn(E) -> Deal) -> Callback<E> {
        let plan = self.plan.clone();
        self.app.on(move |app, event| {
            app.open(NewGame { plan: Plan { deal: deal(event), ..Plan::clone(&plan.now()) } });
        })
    }
}
