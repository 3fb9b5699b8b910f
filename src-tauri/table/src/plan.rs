//! From a plan to the save of a game that has not begun.

use rand::{Rng, RngExt};
use zoo_rules::Record;
use zoo_rules::code::{Code, Pack};
use zoo_wire::{Deal, Fault, GamePlan, Habits, MyBox, Seating, Title};

use crate::games::dealer;
use crate::save::{Dealt, Save, id};
use crate::{dealer, lesson, players};

/// The plan that will really be played, with the choices that overrule others applied.
pub(crate) fn settle(plan: &GamePlan) -> Result<GamePlan, Fault> {
    let mut plan = if plan.deal == Deal::Lesson { lesson::plan(plan)? } else { plan.clone() };
    players::tidy_names(&mut plan.players)?;
    Title::ALL.into_iter().for_each(|title| dealer(title).settle(&mut plan));
    if let Deal::Code(text) = &plan.deal {
        let pack = text.parse::<Code>().map_err(|_| Fault::BadCode)?.pack();
        obey_code(&mut plan, pack)?;
    }
    // A companion deals nothing, so a chosen deal or level is the app's own game.
    if plan.seating == Seating::Companion && (plan.deal != Deal::Shuffled || plan.is_campaign()) {
        plan.seating = Seating::Table;
    }
    Ok(plan)
}

fn obey_code(plan: &mut GamePlan, pack: Pack) -> Result<(), Fault> {
    let company = pack.company();
    let are_too_few = (1..*company.seats.start()).contains(&plan.players.len());
    if are_too_few || (plan.is_campaign() && company != plan.company()) {
        return Err(Fault::CodeForAnotherGame);
    }
    Title::ALL.into_iter().for_each(|title| dealer(title).obey(pack, plan));
    if !company.is_coop {
        players::part_missions(&mut plan.players);
    }
    Ok(())
}

/// `plan` is settled.
pub(crate) fn deal(
    plan: &GamePlan,
    my_box: &MyBox,
    now: u64,
    rng: &mut impl Rng,
) -> Result<Save, Fault> {
    let (dealer, is_lesson) = (dealer(plan.title), plan.deal == Deal::Lesson);
    let ((setup, terms), code) = if is_lesson {
        (dealer.lesson(), None)
    } else if plan.seating == Seating::Companion {
        (dealer.companion(plan, my_box)?, None)
    } else {
        let code = dealer::code(dealer.pack(plan)?, &plan.deal, rng)?;
        (dealer.game(plan, my_box, code)?, Some(code.to_string()))
    };
    Ok(Save {
        id: id::random(rng),
        name: String::new(),
        played_at: now,
        players: plan.players.clone(),
        seating: plan.seating,
        board_side: None,
        bot_seed: rng.random(),
        dealt: match plan.deal {
            Deal::Shuffled => Dealt::Shuffled,
            Deal::Code(_) | Deal::Tonight(_) => Dealt::Code,
            Deal::Lesson => Dealt::Lesson,
        },
        code,
        briefing: !is_lesson,
        guided: is_lesson,
        watched_at: None,
        inherited: 0,
        named_at: 0,
        origin: None,
        terms,
        record: Record { setup, actions: Vec::new() },
    })
}

/// Notes the choices of a set-up. A code or a date is not kept.
pub fn note_habits(habits: &mut Habits, plan: &GamePlan) {
    // Another game's code says nothing of who usually plays that game.
    let Some(plan) = settle(plan).ok().filter(|settled| settled.title == plan.title) else {
        return;
    };
    let (game, kept) =
        (habits.of_mut(plan.title), GamePlan { deal: Deal::Shuffled, ..plan.clone() });
    match plan.deal {
        Deal::Lesson => game.lesson_begun = true,
        _ if plan.is_campaign() => game.last_in_campaign = Some(kept),
        _ => game.last = Some(kept),
    }
}
