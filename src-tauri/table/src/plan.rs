//! A plan's choices, with those that overrule others applied.

use zoo_rules::Setup;
use zoo_rules::code::{Code, Pack};
use zoo_wire::night::Mode;
use zoo_wire::panic::Zoo;
use zoo_wire::{Deal, Fault, Mission, Plan, Player, Remembered, Seating, Title};

use crate::{Save, lesson, players};

/// The plan that will really be played.
pub(crate) fn settle(plan: &Plan) -> Result<Plan, Fault> {
    let mut plan = if plan.deal == Deal::Lesson { lesson::plan(plan)? } else { plan.clone() };
    players::tidy_names(&mut plan.players)?;
    if plan.title != Title::Night {
        plan.night = None;
    }
    if plan.night.is_some() {
        plan.mode = Mode::Coop;
    }
    if let Deal::Code(text) = &plan.deal {
        let pack = text.parse::<Code>().map_err(|_| Fault::BadCode)?.pack();
        obey_code(&mut plan, pack)?;
    }
    // The companion deals nothing, so a chosen deal or night is the app's own game.
    if plan.seating == Seating::Companion && (plan.deal != Deal::Shuffled || plan.night.is_some()) {
        plan.seating = Seating::Table;
    }
    Ok(plan)
}

fn obey_code(plan: &mut Plan, pack: Pack) -> Result<(), Fault> {
    let is_race = pack != Pack::Night(Mode::Coop);
    if is_race && (plan.night.is_some() || plan.players.len() == 1) {
        return Err(Fault::CodeForAnotherGame);
    }
    match pack {
        Pack::Night(mode) => (plan.title, plan.mode) = (Title::Night, mode),
        Pack::Panic(zoo) => (plan.title, plan.zoo) = (Title::Panic, zoo),
    }
    if is_race {
        part_missions(&mut plan.players);
    }
    Ok(())
}

/// Players who did not know that they would race may have been left with the same mission.
fn part_missions(players: &mut [Player]) {
    for seat in 1..players.len() {
        let held_by = |players: &[Player], mission| players.iter().any(|p| p.mission == mission);
        if held_by(&players[..seat], players[seat].mission)
            && let Some(free) = Mission::ALL.into_iter().find(|&free| !held_by(players, free))
        {
            players[seat].mission = free;
        }
    }
}

/// A saved game's players and choices, for a fresh deal on the app's own pieces.
pub(crate) fn again(save: &Save) -> Plan {
    let mut plan = Plan {
        title: save.title(),
        seating: save.seating,
        players: save.players.clone(),
        first: zoo_wire::Seat(0),
        deal: Deal::Shuffled,
        mode: Mode::Beginner,
        night: save.night,
        house_rules: save.house_rules,
        zoo: Zoo::Small,
        quick: false,
        keep_backpacks: false,
        own_die: false,
    };
    match &save.record.setup {
        Setup::Night(setup) => (plan.first, plan.mode) = (setup.first, setup.mode),
        Setup::Panic(setup) => {
            (plan.first, plan.quick) = (setup.first, !setup.exact_landing);
            let small = Zoo::Small.plan().components.cages.len();
            if setup.deal.len() > small {
                plan.zoo = Zoo::Full;
            }
        }
        Setup::NightCompanion(setup) => {
            (plan.first, plan.mode) = (setup.first, setup.mode);
            plan.keep_backpacks = setup.keep_backpacks;
        }
        Setup::PanicCompanion(setup) => (plan.first, plan.own_die) = (setup.first, setup.own_die),
    }
    plan
}

/// Notes the choices of a game that has just been started. A code or a date is not kept.
pub fn remember(remembered: &mut Remembered, plan: &Plan) {
    let Ok(plan) = settle(plan) else { return };
    for person in plan.players.iter().filter(|player| player.bot.is_none()) {
        if !person.name.is_empty() {
            remembered.names.insert(person.face, person.name.clone());
        } else if plan.deal != Deal::Lesson {
            remembered.names.remove(&person.face);
        }
    }
    let kept = Some(Plan { deal: Deal::Shuffled, ..plan.clone() });
    match (plan.deal, plan.title, plan.night) {
        (Deal::Lesson, Title::Night, _) => remembered.night_lesson_begun = true,
        (Deal::Lesson, Title::Panic, _) => remembered.panic_lesson_begun = true,
        (_, _, Some(_)) => remembered.campaign = kept,
        (_, Title::Night, None) => remembered.night = kept,
        (_, Title::Panic, None) => remembered.panic = kept,
    }
}
