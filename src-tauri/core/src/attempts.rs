//! A person's latest quests, which pitch their visitor and tell when to offer help.

use zoo_wire::family::Attempt;

/// Enough for the visitor, and for a second try at a night after many others.
const MOST_KEPT: usize = 40;

/// Adds one that has just ended. It comes last, whatever the clock says.
pub fn note(attempts: &mut Vec<Attempt>, attempt: Attempt) {
    if attempts.iter().all(|known| known.game != attempt.game) {
        attempts.push(attempt);
    }
    forget_the_oldest(attempts);
}

/// Adds those of another device.
pub fn merge(attempts: &mut Vec<Attempt>, mut others: Vec<Attempt>) {
    others.retain(|other| attempts.iter().all(|known| known.game != other.game));
    if !others.is_empty() {
        attempts.append(&mut others);
        attempts.sort_by_key(|attempt| attempt.ended_at);
        forget_the_oldest(attempts);
    }
}

pub fn forget_the_oldest(attempts: &mut Vec<Attempt>) {
    attempts.drain(..attempts.len().saturating_sub(MOST_KEPT));
}
