//! The rules of playing together.

use yew::prelude::*;

use crate::app::App;
use crate::play::rulebook::{chapter, rule, turn_order};

/// For a team with so many `keepers`.
pub fn pages(app: &App, keepers: usize) -> Html {
    let steps = vec![
        ("dice", t!("team-step-roll")),
        ("keeper-hat", t!("team-step-walk")),
        ("heart", t!("team-step-home")),
        ("bus", t!("team-step-bus")),
    ];
    let goal = vec![
        rule(app, &["heart"], t!("team-rule-goal")),
        rule(app, &["bus", "zoo-arch"], t!("team-rule-bus")),
    ];
    let mut walking = vec![
        rule(app, &["dice"], t!("team-rule-dice")),
        rule(app, &["zoo-gate"], t!("rule-entrance")),
    ];
    if keepers > 1 {
        let (first, second) = (t!("staff-first"), t!("staff-second"));
        let sharing = t!("team-rule-two-keepers", first = first, second = second);
        walking.extend([
            rule(app, &["staff-first", "staff-second"], sharing),
            rule(app, &["keeper-hat"], t!("rule-stop-short")),
            rule(app, &["ice-cream"], t!("team-rule-rest")),
        ]);
    }
    let rescuing = vec![
        rule(app, &["pen-hider"], t!("rule-open-pen")),
        rule(app, &["lion", "heart"], t!("team-rule-home")),
        rule(app, &["lion", "pen-hider"], t!("rule-exchange")),
    ];
    html! {
        <>
            <div class="reminder sunny">{turn_order(app, steps)}</div>
            {chapter(t!("play-together"), goal)}
            {chapter(t!("rulebook-walking"), walking)}
            {chapter(t!("rulebook-animals"), rescuing)}
        </>
    }
}
