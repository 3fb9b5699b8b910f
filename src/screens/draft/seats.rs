//! How many sit at the table, and what only one of them can have.

use zoo_wire::typed::Player;
use zoo_wire::{GamePlan, MAX_SEATS, Seat, Side};

use crate::widgets::Size;

/// The bottom of the screen, the side opposite, and then the other two.
pub(super) fn sides(window: Size) -> [Side; MAX_SEATS] {
    use Side::{LongFar, LongNear, ShortFar, ShortNear};
    if window.is_landscape() {
        [LongNear, LongFar, ShortNear, ShortFar]
    } else {
        [ShortNear, ShortFar, LongNear, LongFar]
    }
}

/// How many players are not computer players.
pub fn people(plan: &GamePlan) -> usize {
    plan.players.iter().filter(|player| player.bot.is_none()).count()
}

pub(super) fn fewest_players(plan: &GamePlan) -> usize {
    *plan.company().seats.start()
}

/// Whether the game needs this seat to be a person: the last one, or the one whose campaign it is.
pub fn is_needed(plan: &GamePlan, seat: usize) -> bool {
    plan.players[seat].bot.is_none() && (people(plan) == 1 || (seat == 0 && plan.is_campaign()))
}

/// Whether one more can play.
pub fn has_room(plan: &GamePlan) -> bool {
    plan.players.len() < *plan.company().seats.end()
}

/// Whether the game can do without this seat.
pub fn may_leave(plan: &GamePlan, seat: usize) -> bool {
    plan.players.len() > fewest_players(plan) && !is_needed(plan, seat)
}

/// Takes a player out, if the game can do without them.
pub fn remove(plan: &mut GamePlan, seat: usize) {
    if seat < plan.players.len() && may_leave(plan, seat) {
        plan.players.remove(seat);
        if plan.first.index() == seat {
            plan.first = Seat(0);
        } else if plan.first.index() > seat {
            plan.first.0 -= 1;
        }
    }
}

/// Gives `seat` a value that only `room` players can have. Beyond that, the last of them swaps.
pub fn claim<T: Copy + PartialEq>(
    plan: &mut GamePlan,
    seat: usize,
    field: fn(&mut Player) -> &mut T,
    value: T,
    room: usize,
) {
    let old = std::mem::replace(field(&mut plan.players[seat]), value);
    let others = plan.players.iter_mut().enumerate().filter(|(other, _)| *other != seat);
    let mut holders = others.map(|(_, player)| field(player)).filter(|held| **held == value);
    if let Some(held) = holders.nth(room - 1) {
        *held = old;
    }
}
