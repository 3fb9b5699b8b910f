//! How the team is getting on.

use yew::prelude::*;
use zoo_wire::panic::rescue::Outcome;

use crate::games::panic::show::Panic;
use crate::widgets::art;

/// The visitors have reached the gates.
pub fn is_lost(panic: &Panic) -> bool {
    panic.scene.team.is_some_and(|team| team.outcome == Some(Outcome::Lost))
}

/// How many of the animals are home.
pub fn progress(panic: &Panic) -> Html {
    let all = panic.scene.pens.len();
    html! {
        <div class="load of-the-team" role="img" aria-label={standing(panic)}>
            <span class="tally">{art("heart", "")}<b>{format!("{}/{all}", all - panic.astray())}</b></span>
        </div>
    }
}

/// The strays, the visitors and what the keepers carry, in words.
pub fn standing(panic: &Panic) -> String {
    let visitors = panic.scene.team.map(|team| t!("visitors-away", count = team.turns_left));
    let loads = panic.scene.keepers.iter().enumerate().filter_map(|(index, keeper)| {
        let animal = t!("animal" - panic.word(keeper.carrying?));
        Some(t!("staff-carries", name = panic.keeper_name(index), animal = animal))
    });
    let sentences = [t!("astray", count = panic.astray())].into_iter().chain(visitors).chain(loads);
    Vec::from_iter(sentences).join(" ")
}
