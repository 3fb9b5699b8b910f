//! From a plan to the save of a game that has not begun.

use rand::{Rng, RngExt};
use zoo_rules::AnyRecord;
use zoo_rules::code::{AnyCode, AnyPack};
use zoo_wire::family::Profile;
use zoo_wire::typed::Player;
use zoo_wire::{Deal, Fault, GamePlan, Habits, MyBox, Quest, Seating, Title};

use crate::games::dealer;
use crate::save::{AnySave, Dealt, id};
use crate::{dealer, journey, lesson, players};

/// The plan that will really be played, with the choices that overrule others applied.
pub(crate) fn settle(plan: &GamePlan) -> Result<GamePlan, Fault> {
    let mut plan = if plan.deal == Deal::Lesson { lesson::plan(plan)? } else { plan.clone() };
    players::tidy_names(&mut plan.players)?;
    Player::number_twins(&mut plan.players);
    if is_a_visit(&plan) {
        plan.deal = Deal::Shuffled;
    }
    Title::ALL.into_iter().for_each(|title| dealer(title).settle(&mut plan));
    if let Deal::Code(text) = &plan.deal {
        let pack = text.parse::<AnyCode>().map_err(|_| Fault::BadCode)?.pack();
        obey_code(&mut plan, pack)?;
    }
    // A companion deals nothing, so a chosen deal or level is the app's own game.
    if plan.seating == Seating::Companion && (plan.deal != Deal::Shuffled || plan.is_campaign()) {
        plan.seating = Seating::Table;
    }
    Ok(plan)
}

fn is_a_visit(plan: &GamePlan) -> bool {
    matches!(plan.quest, Some(Quest::Visit(_)))
}

/// Refuses a level that these people have not reached. `plan` is settled.
pub(crate) fn check_open(plan: &GamePlan, people: &[&Profile]) -> Result<(), Fault> {
    let dealer = dealer(plan.title);
    let Some(Quest::Level(number)) = plan.quest else { return dealer.check_open(plan, people) };
    let is_open = journey::nth(&dealer.standings(people), number).is_some_and(|it| it.is_open);
    if is_open { Ok(()) } else { Err(Fault::LEVEL_LOCKED) }
}

fn obey_code(plan: &mut GamePlan, pack: AnyPack) -> Result<(), Fault> {
    let company = pack.company();
    let are_too_few = (1..*company.seats.start()).contains(&plan.players.len());
    if are_too_few || (plan.is_campaign() && dealer(plan.title).pack(plan) != Ok(pack)) {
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
    people: &[&Profile],
    now: u64,
    rng: &mut impl Rng,
) -> Result<AnySave, Fault> {
    let (dealer, is_lesson) = (dealer(plan.title), plan.deal == Deal::Lesson);
    let ((setup, terms), code) = if is_lesson {
        (dealer.lesson(plan), None)
    } else if plan.seating == Seating::Companion {
        (dealer.companion(plan, my_box)?, None)
    } else {
        let code = dealer::code(dealer.pack(plan)?, &plan.deal, rng)?;
        // No code would bring the same visitor.
        (dealer.game(plan, my_box, people, code)?, (!is_a_visit(plan)).then(|| code.to_string()))
    };
    Ok(AnySave {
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
        shown: Vec::new(),
        terms,
        record: AnyRecord { setup, actions: Vec::new() },
    })
}

/// Notes the choices of a set-up. A code, a date or help is not kept.
pub fn note_habits(habits: &mut Habits, plan: &GamePlan) {
    // Another game's code says nothing of who usually plays that game.
    let Some(plan) = settle(plan).ok().filter(|settled| settled.title == plan.title) else {
        return;
    };
    match plan.deal {
        // A team's lesson has no second player, and does not stand in for the other.
        Deal::Lesson => habits.of_mut(plan.title).lesson_begun |= plan.players.len() > 1,
        _ if is_a_visit(&plan) => {}
        _ => habits.keep(GamePlan { deal: Deal::Shuffled, aid: None, ..plan }),
    }
}
