//! What a release has offered, and is kept only for that.

mod save;
mod table;

use zoo_wire::{Deal, Earned, Habits, Plan, Player, Remembered};

pub use self::save::{SAVE_VERSION, Save};
pub use self::table::{Table, released_plan};
use crate::{add_progress, progress};

/// [`add_progress`], face by face.
pub fn merge_progress(into: &mut Earned, from: &Earned) -> bool {
    let mut grew = false;
    for (&face, earned) in from.iter().filter(|(_, earned)| !progress::is_empty(earned)) {
        grew |= add_progress(into.entry(face).or_default(), earned);
    }
    grew
}

/// [`note_habits`](crate::note_habits), for the released shapes, which also keep a name for each face.
pub fn remember(remembered: &mut Remembered, plan: &Plan) {
    let mut habits = Habits::from(remembered.clone());
    let plan = plan.clone().into();
    crate::note_habits(&mut habits, &plan);
    let players = crate::plan::settle(&plan).map(|settled| Player::all_of(&settled.players));
    for person in players.into_iter().flatten().filter(|player| player.bot.is_none()) {
        if !person.name.is_empty() {
            habits.names.insert(person.face, person.name);
        } else if plan.deal != Deal::Lesson {
            habits.names.remove(&person.face);
        }
    }
    *remembered = (&habits).into();
}
