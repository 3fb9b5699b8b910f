//! The two dice. Each has a colour, in the panel and on the spaces that it leads to.

use yew::prelude::*;
use zoo_wire::panic::rescue::Event;
use zoo_wire::panic::{Die, Space};

use crate::games::panic::pieces;
use crate::games::panic::show::Panic;

/// The die that a move to `space` takes, after its place in the roll. There is none in a race.
pub fn for_space(panic: &Panic, space: Space) -> Option<(usize, Die)> {
    let place = panic.choices().die_for(space)?;
    Some((place, (*panic.scene.team?.dice.get(place)?)?))
}

/// The die at this place in the roll, or the gap that it has left.
pub fn coloured(place: usize, die: Option<Die>, tumbling: bool) -> Html {
    html! {
        <span class={classes!("team-die", if place == 0 { "first-die" } else { "second-die" })}>
            {die.map_or_else(|| html! { <span class="spent" /> }, |die| pieces::die(die, tumbling))}
        </span>
    }
}

/// Both, for the panel.
pub fn as_they_fell(panic: &Panic) -> Option<Html> {
    let tumbling = matches!(panic.event(), Some(Event::RolledTwo(_)));
    let dice = panic.scene.team?.dice.into_iter().enumerate();
    Some(
        html! { <span class="two-dice">{for dice.map(|(place, die)| coloured(place, die, tumbling))}</span> },
    )
}
