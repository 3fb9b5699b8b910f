//! What a release has offered, and is kept only for that.

use rand::Rng;
use zoo_wire::{Deal, Earned, Fault, Habits, MyBox, Plan, Player, Remembered};

use crate::{Table, add_progress, progress};

impl Table {
    /// [`Table::deal`], for a plan in its released shape.
    ///
    /// # Errors
    ///
    /// As that has.
    pub fn new(
        plan: &Plan,
        my_box: &MyBox,
        progress: &Earned,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Self, Fault> {
        let people = plan.players.iter().filter(|player| player.bot.is_none());
        let earned = Vec::from_iter(people.filter_map(|person| progress.get(&person.face)));
        Self::deal(&plan.clone().into(), my_box, &earned, now, rng)
    }

    /// [`Table::earnings`], by face, for each person who has any.
    pub fn earned(&self) -> Earned {
        let faces = self.card().players.into_iter().map(|player| player.face);
        faces.zip(self.earnings()).filter(|(_, earned)| !progress::is_empty(earned)).collect()
    }

    /// [`Table::rename_at`], with no time.
    ///
    /// # Errors
    ///
    /// As that has.
    pub fn rename(&mut self, name: &str) -> Result<(), Fault> {
        self.rename_at(name, 0)
    }
}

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
