//! What the table needs from a game before there is one: how a plan for it is dealt.

use rand::Rng;
use zoo_rules::AnySetup;
use zoo_rules::code::{AnyCode, AnyPack};
use zoo_wire::family::Profile;
use zoo_wire::{Date, Deal, Fault, GamePlan, MyBox, Standing};

/// A set-up, and what is kept beside it.
pub(crate) type Laid<Terms> = (AnySetup, Terms);

/// One for each title. It deals the app's own game, its lesson and its companion.
pub(crate) trait Dealer<Terms>: Sync {
    /// Applies the options that overrule others. Every dealer sees every plan.
    fn settle(&self, _plan: &mut GamePlan) {}

    /// Turns the plan to what `pack` deals, if the pack is this game's.
    fn obey(&self, pack: AnyPack, plan: &mut GamePlan);

    /// The pack that this plan is shuffled from.
    fn pack(&self, plan: &GamePlan) -> Result<AnyPack, Fault>;

    fn game(
        &self,
        plan: &GamePlan,
        my_box: &MyBox,
        people: &[&Profile],
        code: AnyCode,
    ) -> Result<Laid<Terms>, Fault>;

    fn lesson(&self, plan: &GamePlan) -> Laid<Terms>;

    fn companion(&self, plan: &GamePlan, my_box: &MyBox) -> Result<Laid<Terms>, Fault>;

    /// How these people stand with each level of the journey.
    fn standings(&self, people: &[&Profile]) -> Vec<Standing>;

    /// Refuses a level that these people have not reached, if the plan has one beside its quest.
    fn check_open(&self, _plan: &GamePlan, _people: &[&Profile]) -> Result<(), Fault> {
        Ok(())
    }
}

pub(crate) fn code(pack: AnyPack, deal: &Deal, rng: &mut impl Rng) -> Result<AnyCode, Fault> {
    match *deal {
        Deal::Code(ref text) => text.parse().map_err(|_| Fault::BadCode),
        Deal::Tonight(date) => {
            let Date { year, month, day } = check_date(date)?;
            Ok(AnyCode::of_the_day(pack, year, month, day))
        }
        Deal::Shuffled | Deal::Lesson => Ok(AnyCode::random(pack, rng)),
    }
}

pub(crate) fn check_date(date: Date) -> Result<Date, Fault> {
    matches!(date, Date { month: 1..=12, day: 1..=31, .. }).then_some(date).ok_or(Fault::BadPlan)
}

pub(crate) fn seats(plan: &GamePlan) -> Result<u8, Fault> {
    plan.players.len().try_into().map_err(|_| Fault::BadPlan)
}
