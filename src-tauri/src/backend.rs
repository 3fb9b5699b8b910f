//! Lets one command at a time at the session, and keeps trying whatever could not be saved.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use zoo_wire::Fault;

use crate::Host;
use crate::saves::{Saves, Stager};
use crate::session::Session;

const RETRY_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Backend {
    pub host: Arc<dyn Host>,
    stager: Stager,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// Begun by the first command that finds no other copy running.
    session: Option<Session>,
    retrying: bool,
}

impl Backend {
    pub fn new(host: Arc<dyn Host>, stager: Stager) -> Self {
        Self { host, stager, state: Arc::default() }
    }

    /// Runs a command, and returns once its changes are saved or have failed to be.
    pub fn run<T>(
        &self,
        command: impl FnOnce(&mut Session) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut state = enter(&self.state);
        let answer = command(self.session(&mut state)?);
        self.retry_if_behind(&mut state);
        answer
    }

    fn session<'a>(&self, state: &'a mut State) -> Result<&'a mut Session, Fault> {
        Ok(match &mut state.session {
            Some(session) => session,
            none => {
                let saves = Saves::open(self.host.clone(), self.stager.clone())?;
                none.insert(Session::new(self.host.clone(), saves))
            }
        })
    }

    fn retry_if_behind(&self, state: &mut State) {
        if !state.retrying && state.session.as_ref().is_some_and(|it| it.saves.is_behind()) {
            let shared = Arc::downgrade(&self.state);
            state.retrying = thread::Builder::new().spawn(move || retry(&shared)).is_ok();
        }
    }
}

fn retry(shared: &Weak<Mutex<State>>) {
    loop {
        thread::sleep(RETRY_EVERY);
        let Some(shared) = shared.upgrade() else { return };
        let mut state = enter(&shared);
        state.retrying = state.session.as_mut().is_some_and(|session| {
            session.saves.flush();
            session.saves.is_behind()
        });
        if !state.retrying {
            return;
        }
    }
}

fn enter(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
