//! From a settled plan to the save of a game that has not begun.

use std::collections::BTreeMap;

use rand::{Rng, RngExt};
use zoo_rules::code::{Code, Pack};
use zoo_rules::{Record, Setup, companion, night, panic};
use zoo_wire::companion::MyBox;
use zoo_wire::panic::Zoo;
use zoo_wire::{Date, Deal, Fault, Length, Plan, Player, Seating, Title};

use crate::save::{Dealt, id};
use crate::{SAVE_VERSION, Save, lesson, progress};

pub(crate) fn deal(
    plan: Plan,
    my_box: &MyBox,
    now: u64,
    rng: &mut impl Rng,
) -> Result<Save, Fault> {
    let (setup, code) = if plan.deal == Deal::Lesson {
        (lesson::setup(plan.title), None)
    } else if plan.seating == Seating::Companion {
        (companion_setup(&plan, my_box)?, None)
    } else {
        let code = code(&plan, rng)?;
        let setup = match plan.title {
            Title::Night => Setup::Night(night_setup(&plan, my_box, code)?),
            Title::Panic => Setup::Panic(panic_setup(&plan, code)?),
        };
        (setup, Some(code.to_string()))
    };
    Ok(Save {
        version: SAVE_VERSION,
        id: id::random(rng),
        name: String::new(),
        played_at: now,
        seating: plan.seating,
        bot_seed: rng.random(),
        dealt: match plan.deal {
            Deal::Shuffled => Dealt::Shuffled,
            Deal::Code(_) | Deal::Tonight(_) => Dealt::Code,
            Deal::Lesson => Dealt::Lesson,
        },
        code,
        night: plan.night,
        house_rules: plan.house_rules && plan.night.is_none() && matches!(setup, Setup::Night(_)),
        briefing: plan.deal != Deal::Lesson && !matches!(setup, Setup::Panic(_)),
        guided: plan.deal == Deal::Lesson,
        watched_at: None,
        inherited: 0,
        players: plan.players,
        record: Record { setup, actions: Vec::new() },
    })
}

fn code(plan: &Plan, rng: &mut impl Rng) -> Result<Code, Fault> {
    let pack = match (plan.title, plan.zoo) {
        (Title::Night, _) => Pack::Night(plan.mode),
        (Title::Panic, Zoo::Lesson) => return Err(Fault::BadPlan),
        (Title::Panic, zoo) => Pack::Panic(zoo),
    };
    match plan.deal {
        Deal::Code(ref text) => text.parse().map_err(|_| Fault::BadCode),
        Deal::Tonight(Date { year, month: month @ 1..=12, day: day @ 1..=31 }) => {
            Ok(Code::of_the_day(pack, year, month, day))
        }
        Deal::Tonight(_) => Err(Fault::BadPlan),
        Deal::Shuffled | Deal::Lesson => Ok(Code::random(pack, rng)),
    }
}

fn seats(plan: &Plan) -> Result<u8, Fault> {
    plan.players.len().try_into().map_err(|_| Fault::BadPlan)
}

fn map_id(player: &Player) -> String {
    match player.length {
        Length::Standard => player.mission.to_string(),
        length => format!("{}-{length}", player.mission),
    }
}

fn night_setup(plan: &Plan, my_box: &MyBox, code: Code) -> Result<night::Setup, Fault> {
    let (mut components, maps);
    if let Some(number) = plan.night {
        let night = progress::night(number).ok_or(Fault::BadPlan)?;
        (components, maps) = (night.components, vec![night.creature]);
    } else {
        components = if plan.house_rules {
            my_box.house_rules().map_err(|_| Fault::BadBox)?.data().clone()
        } else {
            night::ComponentsData::standard()
        };
        maps = plan.players.iter().take(plan.mode.pawns(plan.players.len())).map(map_id).collect();
        components.maps.retain(|id, _| maps.contains(id));
    }
    let deal = night_deal(&components, plan.mode, code).ok_or(Fault::BadPlan)?;
    let (mode, first) = (plan.mode, plan.first);
    Ok(night::Setup { components, mode, seats: seats(plan)?, first, maps, deal })
}

fn night_deal(data: &night::ComponentsData, mode: night::Mode, code: Code) -> Option<Vec<String>> {
    let components = night::Components::new(data.clone()).ok()?;
    let mut tiles = mode.tiles(&components);
    code.shuffle(&mut tiles);
    Some(tiles.iter().map(|&tile| components.name(tile).to_owned()).collect())
}

fn panic_setup(plan: &Plan, code: Code) -> Result<panic::Setup, Fault> {
    let components = plan.zoo.plan().components;
    Ok(panic::Setup {
        deal: panic_deal(&components, code),
        components,
        exact_landing: !plan.quick,
        seats: seats(plan)?,
        first: plan.first,
    })
}

fn panic_deal(components: &panic::ComponentsData, code: Code) -> BTreeMap<String, String> {
    let mut cards: Vec<String> = components.cages.keys().cloned().collect();
    code.shuffle(&mut cards);
    components.cages.keys().cloned().zip(cards).collect()
}

fn companion_setup(plan: &Plan, my_box: &MyBox) -> Result<Setup, Fault> {
    let (seats, first) = (seats(plan)?, plan.first);
    Ok(match plan.title {
        Title::Night => {
            my_box.check().map_err(|_| Fault::BadBox)?;
            Setup::NightCompanion(companion::night::Setup {
                components: my_box.clone(),
                mode: plan.mode,
                seats,
                first,
                keep_backpacks: plan.keep_backpacks,
            })
        }
        Title::Panic => {
            Setup::PanicCompanion(companion::panic::Setup { seats, first, own_die: plan.own_die })
        }
    })
}

/// The save's code, if it really gives the save's deal.
pub(crate) fn code_of(save: &Save) -> Option<Code> {
    let code: Code = save.code.as_ref()?.parse().ok()?;
    let gives_it = match (&save.record.setup, code.pack()) {
        (Setup::Night(setup), Pack::Night(mode)) => {
            mode == setup.mode && night_deal(&setup.components, mode, code)? == setup.deal
        }
        (Setup::Panic(setup), Pack::Panic(zoo)) => {
            panic_deal(&zoo.plan().components, code) == setup.deal
        }
        _ => false,
    };
    gives_it.then_some(code)
}
