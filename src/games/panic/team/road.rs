//! The team's clock: the visitors' bus comes a step nearer every turn, as the sun climbs (Z22).

use yew::prelude::*;
use zoo_wire::any::Hint;
use zoo_wire::panic::rescue::{Event, Team};

use crate::games::panic::show::Panic;
use crate::widgets::{Bearing, art};

/// From this many steps to go, the visitors are nearly there.
pub const NEAR: u8 = 3;
/// A zoo with more rows needs all of a phone's board for its spaces.
const MOST_ROWS_UNDER_THE_ROAD: u8 = 7;

fn fits_over_the_zoo(panic: &Panic) -> bool {
    panic.stage.rows <= MOST_ROWS_UNDER_THE_ROAD || Bearing::now().is_tablet
}

/// The road in its usual place.
pub fn over_the_zoo(panic: &Panic) -> Option<Html> {
    panic.scene.team.filter(|_| fits_over_the_zoo(panic)).map(|team| road(panic, team))
}

/// The road where the board has no room for it.
pub fn in_the_bar(panic: &Panic) -> Option<Html> {
    panic.scene.team.filter(|_| !fits_over_the_zoo(panic)).map(|team| road(panic, team))
}

fn road(panic: &Panic, Team { turns, turns_left, .. }: Team) -> Html {
    let is_driving = panic.event() == Some(&Event::VisitorsStepped);
    let class = classes!(
        "visitors-road",
        (turns_left <= NEAR).then_some("near"),
        is_driving.then_some("driving"),
        (panic.view.hint == Some(Hint::Visitors) && panic.is_settled()).then_some("shown"),
    );
    let style = format!(
        "{}--gone:calc({} / {})",
        panic.timing(is_driving),
        turns - turns_left,
        turns.max(1)
    );
    let step = |to_go: u8| {
        html! { <i class={classes!((to_go >= turns_left).then_some("passed"), (to_go < NEAR).then_some("last"))} /> }
    };
    html! {
        <span {class} {style} role="img" aria-label={t!("visitors-away", count = turns_left)} data-turns-left={turns_left.to_string()}>
            {art("sun", "climbing")}
            <span class="road-steps">{for (0..turns).rev().map(step)}</span>
            {art("zoo-arch", "road-gate")}
            <span class="road-lane">{art("bus", "bus")}</span>
            <b class="to-go">{turns_left}</b>
        </span>
    }
}
