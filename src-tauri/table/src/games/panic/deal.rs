//! From a plan to a set-up.

use zoo_rules::code::{AnyCode, AnyPack, Pack};
use zoo_rules::panic::coop::{self, Morning, Setting};
use zoo_rules::panic::{Setup, Zoo, companion};
use zoo_rules::{AnySetup, Setup as Released};
use zoo_wire::family::Profile;
use zoo_wire::{Deal, Fault, GamePlan, MyBox, Quest, Standing, Title};

use super::board::Board;
use super::coop::CoopTerms;
use super::mornings::{self, MORNINGS};
use super::{cards, lesson};
use crate::dealer::{Dealer, seats};
use crate::games::{Laid, Terms};
use crate::journey;

pub(crate) struct PanicDealer;

impl Dealer<Terms> for PanicDealer {
    fn settle(&self, plan: &mut GamePlan) {
        if plan.title != Title::Panic {
            return;
        }
        if let Ok(Some(morning)) = morning(plan) {
            (plan.options.panic.zoo, plan.options.panic.together) = (morning.setting.zoo, true);
        }
        if plan.options.panic.together && plan.deal == Deal::Lesson {
            plan.players.truncate(1);
        }
    }

    fn obey(&self, pack: AnyPack, plan: &mut GamePlan) {
        if let AnyPack::Released(Pack::Panic(zoo)) | AnyPack::PanicCoop(zoo) = pack {
            (plan.title, plan.options.panic.zoo) = (Title::Panic, zoo);
            plan.options.panic.together = pack.company().is_coop;
        }
    }

    fn pack(&self, plan: &GamePlan) -> Result<AnyPack, Fault> {
        morning(plan)?;
        match plan.options.panic.zoo {
            Zoo::Lesson => Err(Fault::BadPlan),
            zoo if plan.options.panic.together => Ok(AnyPack::PanicCoop(zoo)),
            zoo => Ok(AnyPack::Released(Pack::Panic(zoo))),
        }
    }

    fn game(
        &self,
        plan: &GamePlan,
        _: &MyBox,
        _: &[&Profile],
        code: AnyCode,
    ) -> Result<Laid, Fault> {
        let (options, seats) = (&plan.options.panic, seats(plan)?);
        let board = Some(Board::of(options.zoo));
        if options.together {
            let morning = morning(plan)?;
            let setting = morning.map_or(Setting::standard(options.zoo), |it| it.setting.clone());
            let setup = setting.setup(seats, plan.first, |cards| code.shuffle(cards));
            let morning = morning.map(|it| (it.animal.clone(), it.spare_for_stars));
            return Ok((
                AnySetup::PanicCoop(setup),
                Terms::PanicCoop(CoopTerms { board, morning }),
            ));
        }
        let components = options.zoo.graph();
        let setup = Setup {
            deal: cards::dealt(components.cages.keys(), code),
            components,
            exact_landing: !options.quick,
            seats,
            first: plan.first,
        };
        Ok((AnySetup::Released(Released::Panic(setup)), Terms::Panic(board)))
    }

    fn lesson(&self, plan: &GamePlan) -> Laid {
        let board = Some(Board::of(Zoo::Lesson));
        if plan.options.panic.together {
            (
                AnySetup::PanicCoop(coop::lesson()),
                Terms::PanicCoop(CoopTerms { board, morning: None }),
            )
        } else {
            (AnySetup::Released(Released::Panic(lesson::setup())), Terms::Panic(board))
        }
    }

    fn companion(&self, plan: &GamePlan, _: &MyBox) -> Result<Laid, Fault> {
        let own_die = plan.options.panic.own_die;
        let setup = companion::Setup { seats: seats(plan)?, first: plan.first, own_die };
        Ok((AnySetup::Released(Released::PanicCompanion(setup)), Terms::None))
    }

    fn standings(&self, people: &[&Profile]) -> Vec<Standing> {
        mornings::standings(people)
    }
}

/// The plan's morning. Any other quest is none of this game's.
fn morning(plan: &GamePlan) -> Result<Option<&'static Morning>, Fault> {
    let morning = |quest| match quest {
        Quest::Level(number) => journey::nth(&MORNINGS, number).ok_or(Fault::BadPlan),
        Quest::Visit(_) => Err(Fault::BadPlan),
    };
    plan.quest.map(morning).transpose()
}
