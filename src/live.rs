//! State that both a render and a running task can use.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

/// Dereferences to the value as it was at the last render. A task that has waited, or a callback,
/// reads [`Live::now`] instead.
pub struct Live<T> {
    rendered: Rc<T>,
    latest: Rc<RefCell<Rc<T>>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_live<T: 'static, F: FnOnce() -> T>(initial: F) -> Live<T> {
    let latest = use_mut_ref(|| Rc::new(initial()));
    let rendered = latest.borrow().clone();
    Live { rendered, latest, redraw: use_force_update() }
}

impl<T: Clone + 'static> Live<T> {
    pub fn now(&self) -> Rc<T> {
        self.latest.borrow().clone()
    }

    pub fn change<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(Rc::make_mut(&mut self.latest.borrow_mut()));
        self.redraw.force_update();
        result
    }

    /// A callback that changes the value.
    pub fn changer<E: 'static>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let live = self.clone();
        Callback::from(move |event| live.change(|value| change(value, event)))
    }
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        Self {
            rendered: self.rendered.clone(),
            latest: self.latest.clone(),
            redraw: self.redraw.clone(),
        }
    }
}

impl<T> PartialEq for Live<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.rendered, &other.rendered)
    }
}

impl<T> Deref for Live<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.rendered
    }
}
