//! The table, for release 1's games and in its shapes.

use rand::Rng;
use zoo_rules::code::Code;
use zoo_wire::family::{Profile, Traits};
use zoo_wire::{
    Act, Beat, Card, Deal, Earned, Fault, FileFault, GamePlan, Mismatch, MyBox, Plan, Reel,
    Revision, Sitting, Still, View,
};

use super::Save;
use crate::{AnyTable, progress};

/// An [`AnyTable`] with one of release 1's games on it. Each method is as that has it.
///
/// ```
/// use rand::SeedableRng;
/// use zoo_table::{Save, Table};
/// use zoo_wire::{Act, Revision};
///
/// let file = include_str!("../../../../tests/fixtures/v1/finished.json");
/// let finished = Table::open(Save::from_json(serde_json::from_str(file)?).unwrap(), 0).unwrap();
/// assert!(finished.card().finished);
///
/// let rng = &mut rand::rngs::StdRng::seed_from_u64(1);
/// let mut table = finished.again(&Default::default(), 0, rng).unwrap();
/// assert!(table.view(Revision(0)).ending.is_none());
/// // A refusal changes nothing.
/// assert!(table.act(Act::Undo, 0, rng).is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
pub struct Table {
    pub(crate) any: AnyTable,
    /// A copy of that table's, which [`Table::save`] lends.
    save: Save,
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.any.fmt(f)
    }
}

/// `plan` in today's shape.
///
/// # Errors
///
/// If it has a code that release 1 does not know.
pub fn released_plan(plan: Plan) -> Result<GamePlan, Fault> {
    match &plan.deal {
        Deal::Code(text) if text.parse::<Code>().is_err() => Err(Fault::BadCode),
        _ => Ok(plan.into()),
    }
}

fn narrowed<T: TryInto<R, Error = Mismatch>, R>(part: T) -> R {
    part.try_into().expect("a released game is told in released shapes")
}

#[expect(clippy::missing_errors_doc, reason = "each has the errors of `AnyTable`'s")]
impl Table {
    fn of(any: AnyTable) -> Result<Self, FileFault> {
        Ok(Self { save: any.save().clone().try_into()?, any })
    }

    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut AnyTable) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let answer = change(&mut self.any)?;
        self.save = self.any.save().clone().try_into()?;
        Ok(answer)
    }

    /// [`AnyTable::deal`].
    pub fn new(
        plan: &Plan,
        my_box: &MyBox,
        progress: &Earned,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Self, Fault> {
        let faces = plan.players.iter().filter(|it| it.bot.is_none()).map(|person| person.face);
        let people = Vec::from_iter(faces.map(|face| Profile {
            progress: progress.get(&face).cloned().unwrap_or_default(),
            ..Profile::new(face.profile(), Traits::new(face.picture()))
        }));
        let (plan, people) = (released_plan(plan.clone())?, Vec::from_iter(&people));
        Ok(Self::of(AnyTable::deal(&plan, my_box, &people, now, rng)?)?)
    }

    pub fn open(save: Save, now: u64) -> Result<Self, FileFault> {
        Self::of(AnyTable::open(save.into(), now)?)
    }

    /// The finished game's players and choices, freshly shuffled.
    pub fn again(&self, my_box: &MyBox, now: u64, rng: &mut impl Rng) -> Result<Self, Fault> {
        Ok(Self::of(AnyTable::deal_again(&self.any.plan_again()?, my_box, &[], now, rng)?)?)
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// [`AnyTable::rename`], with no time.
    pub fn rename(&mut self, name: &str) -> Result<(), Fault> {
        self.change(|table| table.rename(name, 0))
    }

    pub fn act(&mut self, act: Act, now: u64, rng: &mut impl Rng) -> Result<Vec<Beat>, Fault> {
        let beats = self.change(|table| table.act(act.into(), now, rng))?;
        Ok(beats.into_iter().map(narrowed).collect())
    }

    pub fn sitting(&self) -> Sitting {
        narrowed(self.any.sitting())
    }

    pub fn view(&self, revision: Revision) -> View {
        narrowed(self.any.view(revision))
    }

    pub fn card(&self) -> Card {
        self.any.card()
    }

    /// [`AnyTable::earnings`], by face, for each person who has any.
    pub fn earned(&self) -> Earned {
        let faces = self.card().players.into_iter().map(|player| player.face);
        faces.zip(self.any.earnings()).filter(|(_, earned)| !progress::is_empty(earned)).collect()
    }

    pub fn watch_missed(&mut self) -> Result<Reel, Fault> {
        self.change(AnyTable::watch_missed).map(narrowed)
    }

    pub fn offers_reminder(&self) -> bool {
        self.any.offers_reminder()
    }

    pub fn remind_us(&mut self) -> Result<Reel, Fault> {
        self.any.remind_us().map(narrowed)
    }

    pub fn replay_step(&self, step: u32) -> Result<Still, Fault> {
        self.any.replay_step(step).map(narrowed)
    }
}
