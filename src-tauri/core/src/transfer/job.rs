//! One export or import at a time, which holds the session only for a game at a time.

use zoo_wire::{Fault, Headway};

use crate::{Session, Shell};

pub struct Job<'a, S: Shell> {
    shell: &'a S,
    pub headway: Headway,
}

impl<'a, S: Shell> Job<'a, S> {
    /// Fails as a repeated tap does while another is under way.
    pub fn begin(shell: &'a S, total: usize) -> Result<Self, Fault> {
        let headway = Headway { done: 0, total: total as u32 };
        shell.with_session(|session| match session.headway {
            Some(_) => Err(Fault::Stale),
            None => Ok(_ = session.headway.insert(headway)),
        })?;
        Ok(Self { shell, headway })
    }

    /// Deals with one more game.
    pub fn step<T>(
        &mut self,
        work: impl FnOnce(&mut Session<S::Store>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.headway.done += 1;
        self.shell.exchange().report(self.headway);
        self.with_session(work)
    }

    pub fn with_session<T>(
        &self,
        work: impl FnOnce(&mut Session<S::Store>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.shell.with_session(|session| {
            session.headway = Some(self.headway);
            work(session)
        })
    }
}

impl<S: Shell> Drop for Job<'_, S> {
    fn drop(&mut self) {
        let _ = self.shell.with_session(|session| Ok(session.headway.take()));
    }
}
