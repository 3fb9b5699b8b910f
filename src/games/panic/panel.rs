//! The keeper's prompt, and their die.

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::panic::{Event, Lead, Phase};

use super::show::Panic;
use super::{pieces, team};
use crate::play::{Controls, Prompt};
use crate::widgets::{Button, art};

/// What the keeper should do next.
pub fn prompt(panic: &Panic) -> Prompt {
    let seat = panic.scene.seat;
    let leads = |wanted: fn(Lead) -> bool| {
        panic.choices().landings.iter().any(|landing| wanted(landing.lead))
    };
    match (panic.scene.phase, panic.keeper(seat).carrying) {
        (Phase::Parking, _) => Prompt::new("car", t!("choose-parking")),
        (Phase::Moving(_), Some(animal)) => {
            let (words, again) = if leads(|lead| matches!(lead, Lead::BringsHome(_))) {
                (t!("move-home"), t!("move-home.again"))
            } else {
                (t!("move-towards-home"), t!("move-towards-home.again"))
            };
            Prompt::new(panic.word(animal), words).routine(again)
        }
        (Phase::Moving(_), None) => {
            let (words, again) = if leads(|lead| matches!(lead, Lead::OpensPen(_))) {
                (t!("move-open"), t!("move-open.again"))
            } else {
                (t!("move-towards-pen"), t!("move-towards-pen.again"))
            };
            Prompt::new("pen-hider", words).routine(again)
        }
        _ => {
            let name = panic.name(seat);
            let words = if panic.view.hand_over {
                t!("roll-handed", name = name)
            } else {
                t!("roll", name = name)
            };
            Prompt::to(panic.player(seat), words)
                .opening_a_turn(panic.player(seat))
                .with_detail(panic.standing(seat))
        }
    }
}

/// Why a tap on the board does nothing yet.
pub fn roll_first() -> Prompt {
    Prompt::new("die", t!("roll-first")).acting(Act::RollDie)
}

/// Why a tap does nothing once the die has fallen.
pub fn out_of_reach() -> Prompt {
    Prompt::new("hand", t!("refusal-out-of-reach"))
}

/// The die, to be rolled or as it fell.
pub fn actions(panic: &Panic, controls: &Controls) -> Html {
    let choices = panic.choices();
    let (label, picture) =
        if panic.stage.is_together { (t!("roll-dice"), "dice") } else { (t!("roll-die"), "die") };
    match panic.scene.phase {
        Phase::Moving(die) => {
            let driving = panic.mover().car.is_some()
                && !matches!(panic.zoo_event(), Some(Event::TookCar(_)));
            html! {
                <>
                    if choices.stay {
                        <Button does="stay" label={t!("stay")} picture="keeper-hat" class="stacked stay" onclick={controls.acts(Act::MoveKeeper { space: None })} />
                    }
                    <span class="rolled" style={panic.timing(true)} onclick={controls.explains(out_of_reach)}>
                        {team::dice::as_they_fell(panic).unwrap_or_else(|| pieces::die(die, matches!(panic.zoo_event(), Some(Event::Rolled(_)))))}
                        if driving { <b class="double" role="img" aria-label={t!("or-double", pips = 2 * die.pips())}>{"×2"}</b> }
                    </span>
                </>
            }
        }
        Phase::Rolling => html! {
            <Button does="roll" {label} {picture} round=true off={!choices.roll}
                class={classes!("roll", choices.roll.then_some("primary next"))} onclick={if choices.roll { controls.acts(Act::RollDie) } else { Callback::noop() }}>
                if choices.roll && panic.view.hint.is_some() { {art("hand", "pointing")} }
            </Button>
        },
        Phase::Parking | Phase::Over => html! {},
    }
}
