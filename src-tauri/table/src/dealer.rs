//! What the table needs from a game before there is one: how a plan for it is dealt.

use rand::Rng;
use zoo_rules::Setup;
use zoo_rules::code::{Code, Pack};
use zoo_wire::{Date, Deal, Fault, GamePlan, MyBox, Progress};

/// A set-up, and what is kept beside it.
pub(crate) type Laid<Terms> = (Setup, Terms);

/// One for each title. It deals the app's own game, its lesson and its companion.
pub(crate) trait Dealer<Terms>: Sync {
    /// Applies the options that overrule others. Every dealer sees every plan.
    fn settle(&self, _plan: &mut GamePlan) {}

    /// Turns the plan to what `pack` deals, if the pack is this game's.
    fn obey(&self, pack: Pack, plan: &mut GamePlan);

    /// The pack that this plan is shuffled from.
    fn pack(&self, plan: &GamePlan) -> Result<Pack, Fault>;

    fn game(&self, plan: &GamePlan, my_box: &MyBox, code: Code) -> Result<Laid<Terms>, Fault>;

    fn lesson(&self) -> Laid<Terms>;

    fn companion(&self, plan: &GamePlan, my_box: &MyBox) -> Result<Laid<Terms>, Fault>;

    /// Refuses a level of the campaign that these players have not reached.
    fn check_open(&self, _plan: &GamePlan, _earned: &[&Progress]) -> Result<(), Fault> {
        Ok(())
    }
}

pub(crate) fn code(pack: Pack, deal: &Deal, rng: &mut impl Rng) -> Result<Code, Fault> {
    match *deal {
        Deal::Code(ref text) => text.parse().map_err(|_| Fault::BadCode),
        Deal::Tonight(Date { year, month: month @ 1..=12, day: day @ 1..=31 }) => {
            Ok(Code::of_the_day(pack, year, month, day))
        }
        Deal::Tonight(_) => Err(Fault::BadPlan),
        Deal::Shuffled | Deal::Lesson => Ok(Code::random(pack, rng)),
    }
}

pub(crate) fn seats(plan: &GamePlan) -> Result<u8, Fault> {
    plan.players.len().try_into().map_err(|_| Fault::BadPlan)
}
