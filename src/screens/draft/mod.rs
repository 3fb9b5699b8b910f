//! Changes to a plan. Each one leaves a plan that can be played.

mod learner;
mod people;
mod seats;
#[cfg(test)]
mod tests;

use zoo_wire::family::Family;
use zoo_wire::typed::Player;
use zoo_wire::{GamePlan, Seat, Seating, Title};

pub use self::learner::{is_new_to, is_new_to_team, learner};
pub use self::people::{Sitter, add, may_toggle, set_bot, set_picture, sit, toggle};
pub use self::seats::{claim, has_room, is_needed, may_leave, people, remove, turns_before};
use self::seats::{fewest_players, spread};
use crate::app::State;
use crate::widgets::Bearing;

/// Last time's choices, or the first time's, made to suit the device.
pub fn opening(title: Title, last: Option<&GamePlan>, state: &State, bearing: Bearing) -> GamePlan {
    let mut plan = last.cloned().unwrap_or_else(|| GamePlan::new(title));
    people::bring_up_to_date(&mut plan, &state.family);
    // Where the device was passed round, nobody has picked a side.
    if plan.seating == Seating::Pass {
        spread(&mut plan, bearing.bottom);
    }
    if bearing.is_tablet && plan.seating != Seating::Companion {
        plan.seating = if state.settings.pass_the_tablet { Seating::Pass } else { Seating::Table };
    }
    mend(&mut plan, &state.family, bearing);
    plan
}

/// Makes the players fit the other choices.
pub fn mend(plan: &mut GamePlan, family: &Family, bearing: Bearing) {
    for _ in plan.players.len()..fewest_players(plan) {
        add(plan, Sitter::next(plan, family), family, bearing);
    }
    for seat in 0..plan.players.len() {
        if plan.seating == Seating::Companion && plan.players[seat].bot.is_some() {
            sit(plan, seat, Sitter::next(plan, family), family);
        }
    }
    Player::number_twins(&mut plan.players);
    // A lone person is not asked who begins: they do.
    if people(plan) == 1 {
        let person = (0..).zip(&plan.players).find(|(_, player)| player.bot.is_none());
        plan.first = person.map_or(plan.first, |(seat, _)| Seat(seat));
    }
}
