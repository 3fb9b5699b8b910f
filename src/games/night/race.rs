//! Everyone on one snowy trail, so that it is plain who leads.

use yew::prelude::*;
use zoo_wire::Seat;

use super::pieces;
use super::show::Night;
use crate::widgets::{art, avatar};

/// Maps differ in length, so the lead goes by the steps that are left.
pub fn race(night: &Night) -> Html {
    let length = |seat| night.map_of(seat).places.len();
    let left = |seat| length(seat) - usize::from(night.pawn(seat).steps);
    let longest = night.seats().map(length).max().unwrap_or(1);
    let runner = |seat: Seat| {
        let player = night.player(seat);
        let behind = night.seats().filter(|&other| left(other) > left(seat)).count();
        let level = Vec::from_iter(night.seats().filter(|&other| left(other) == left(seat)));
        let nth = level.iter().position(|&other| other == seat).unwrap_or(0);
        let style = format!(
            "--behind:{behind};--way:calc(1 - {} / {longest});--row:{};--column:{}",
            left(seat),
            nth % 2,
            nth / 2
        );
        let badge = match night.scene.places[seat.index()] {
            Some(place) => pieces::medal(place),
            None => night.crown(seat, |seat| longest - left(seat)),
        };
        html! {
            <span class={classes!("lane", player.hue.word(), (level.len() > 1).then_some("level"), (seat == night.scene.seat).then_some("active"))} {style}>
                <span class="runner">{art(&night.map_of(seat).creature, "creature")}{avatar(player)}{badge}</span>
            </span>
        }
    };
    html! {
        <span class="race" style={format!("--lanes:{}", night.players.len().max(2))}>
            {art("flag", "finish")}{for night.seats().map(runner)}
        </span>
    }
}
