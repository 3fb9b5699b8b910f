//! What the team is asked to do.

use yew::prelude::*;
use zoo_wire::any::{Act, Hint};
use zoo_wire::panic::{Lead, Phase};

use super::standing::standing;
use crate::games::panic::pieces;
use crate::games::panic::show::Panic;
use crate::play::Prompt;
use crate::widgets::art;

/// What the player should do next. A lesson has its own words, and some pictures of its own.
pub fn prompt(panic: &Panic) -> Prompt {
    let prompt = match panic.scene.phase {
        Phase::Moving(_) => moving(panic),
        _ => rolling(panic),
    };
    match panic.view.hint {
        Some(Hint::Visitors) => Prompt::new("bus", prompt.words),
        Some(Hint::PickDie) => Prompt::new("dice", prompt.words),
        _ => prompt,
    }
}

/// Why a tap on the board does nothing yet.
pub fn roll_first() -> Prompt {
    Prompt::new("dice", t!("team-roll-first")).acting(Act::RollDie)
}

/// With a picture of this keeper, and of whoever they lead.
pub fn of_keeper(panic: &Panic, keeper: usize, words: String) -> Prompt {
    let looks = panic.looks(keeper);
    let led = panic.scene.keepers[keeper].carrying.map(|animal| panic.word(animal).to_owned());
    let picture = move || {
        html! { <span class="on-duty">{pieces::in_uniform(&looks)}{led.as_ref().map(|word| art(word, "in-tow"))}</span> }
    };
    Prompt::showing(picture, words)
}

fn rolling(panic: &Panic) -> Prompt {
    let (player, name) = (panic.player(panic.scene.seat), panic.name(panic.scene.seat));
    let words = if panic.view.hand_over {
        t!("roll-handed", name = name)
    } else {
        t!("team-roll", name = name)
    };
    Prompt::to(player, words).opening_a_turn(player).with_detail(standing(panic))
}

fn moving(panic: &Panic) -> Prompt {
    let carried = panic.mover().carrying;
    let arrives =
        panic.choices().landings.iter().any(|it| !matches!(it.lead, Lead::Towards { .. }));
    let (words, again) = match (carried, arrives) {
        (Some(_), true) => (t!("team-move-home"), t!("move-home.again")),
        (Some(_), false) => (t!("team-towards-home"), t!("move-towards-home.again")),
        (None, true) => (t!("move-open"), t!("move-open.again")),
        (None, false) => (t!("team-towards-pen"), t!("move-towards-pen.again")),
    };
    let mover = panic.scene.mover();
    if panic.scene.keepers.len() > 1 {
        let who = t!("staff-moves", name = panic.keeper_name(mover));
        return of_keeper(panic, mover, words).routine(again).with_detail(who);
    }
    Prompt::new(carried.map_or("pen-hider", |animal| panic.word(animal)), words).routine(again)
}
