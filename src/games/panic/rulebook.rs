//! The rules of Zoo Panic.

use yew::prelude::*;
use zoo_wire::panic::PanicStage;
use zoo_wire::panic::companion::TROPHIES;

use crate::app::App;
use crate::play::rulebook::{chapter, rule, turn_order};

/// Without a `stage`, the game is played on the family's own board.
pub fn pages(app: &App, stage: Option<&PanicStage>) -> Html {
    let animals = stage.map_or(TROPHIES.into(), |stage| stage.pens.len());
    let is_quick = stage.is_some_and(|stage| stage.quick);
    let steps = vec![
        ("die", t!("turn-step-roll")),
        ("keeper-hat", t!("turn-step-walk")),
        ("pen-hider", t!("turn-step-fetch")),
        ("trophy", t!("turn-step-home")),
    ];
    let walking = vec![
        rule(app, &["die"], if is_quick { t!("rule-walk-quick") } else { t!("rule-walk") }),
        rule(app, &["zoo-gate"], t!("rule-entrance")),
        rule(app, &["pawn-orange", "pawn-green"], t!("rule-stop-short")),
    ];
    let rescuing = vec![
        rule(
            app,
            &["pen-hider"],
            if stage.is_some() { t!("rule-open-pen") } else { t!("rule-open-pen-box") },
        ),
        rule(app, &["lion", "trophy"], t!("rule-bring-home")),
        rule(app, &["lion", "pen-hider"], t!("rule-exchange")),
        rule(app, &["heart"], t!("rule-already-home")),
    ];
    let driving =
        vec![rule(app, &["car", "die"], t!("rule-car")), rule(app, &["car"], t!("rule-park"))];
    let ending = vec![
        rule(app, &["keeper-hat"], t!("rule-keeper-done")),
        rule(app, &["trophy"], t!("rule-most-trophies", animals = animals)),
    ];
    html! {
        <>
            <div class="reminder sunny">{turn_order(app, steps)}</div>
            {chapter(t!("rulebook-walking"), walking)}
            {chapter(t!("rulebook-animals"), rescuing)}
            {chapter(t!("rulebook-cars"), driving)}
            {chapter(t!("rulebook-winning"), ending)}
        </>
    }
}
