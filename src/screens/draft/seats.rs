//! How many sit at the table, and what only one of them can have.

use zoo_wire::typed::Player;
use zoo_wire::{GamePlan, Seat, Side};

/// The usual sides for so many players, clockwise from the first one's. Two sit opposite.
pub(super) fn usual_sides(count: usize, first: Side) -> impl Iterator<Item = Side> {
    (0..count).map(move |seat| first.turned(if count == 2 { 2 * seat } else { seat }))
}

/// The first player's side, if everybody sits as usual.
pub(super) fn usual_start(plan: &GamePlan) -> Option<Side> {
    let (first, sides) = (plan.players.first()?.side, plan.players.iter().map(|it| it.side));
    sides.eq(usual_sides(plan.players.len(), first)).then_some(first)
}

/// Seats everybody as usual.
pub(super) fn spread(plan: &mut GamePlan, first: Side) {
    let sides = usual_sides(plan.players.len(), first);
    plan.players.iter_mut().zip(sides).for_each(|(player, side)| player.side = side);
}

/// How many turns come before this seat's first.
pub fn turns_before(plan: &GamePlan, seat: usize) -> usize {
    let (mut seated, hue) = (plan.clone(), plan.players[seat].hue);
    seated.seat_clockwise();
    let in_turn = seated.players.iter().cycle().skip(seated.first.index());
    in_turn.take_while(|player| player.hue != hue).count()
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
        let start = usual_start(plan);
        plan.players.remove(seat);
        start.inspect(|&start| spread(plan, start));
        if plan.first.index() == seat {
            plan.first = Seat(0);
        } else if plan.first.index() > seat {
            plan.first.0 -= 1;
        }
    }
}

/// Gives `seat` a value that only one player can have. Whoever had it gets the other in exchange.
pub fn claim<T: Copy + PartialEq>(
    plan: &mut GamePlan,
    seat: usize,
    field: fn(&mut Player) -> &mut T,
    value: T,
) {
    let old = *field(&mut plan.players[seat]);
    plan.players.iter_mut().map(field).filter(|held| **held == value).for_each(|held| *held = old);
    *field(&mut plan.players[seat]) = value;
}
