//! Whoever comes onto the board for one beat: a friend at work, a creature, or the storm.

use yew::prelude::*;
use zoo_wire::night::{Cell, Event, Friend, Phase, Tile, outing};

use super::pieces::tile_picture;
use super::show::Night;
use crate::widgets::art;

/// A friend, or the wandering place, that goes from one tile to the other, and so turns with the board.
pub fn at_the_tiles(night: &Night) -> Option<Html> {
    if let outing::Event::Wandered { from, to } = *night.event()? {
        let goal = night.word(Tile::Place(*night.map_of(night.scene.seat).places.last()?));
        return Some(going(night, None, tile_picture(goal), from, to));
    }
    let (friend, from, to) = match night.plain_event()? {
        Event::OwlLooked { cells: [from, to], .. } => (Friend::Owl, from, to),
        Event::DragonSwapped(from, to) => (Friend::Dragon, from, to),
        Event::Flipped(sight) if night.scene.phase == Phase::Helped(Friend::Toad) => {
            (Friend::Toad, sight.cell, sight.cell)
        }
        _ => return None,
    };
    Some(going(night, Some(friend), art(friend, ""), from, to))
}

fn going(night: &Night, friend: Option<Friend>, picture: Html, from: Cell, to: Cell) -> Html {
    let ((from_row, from_column), (row, column)) = (from.seen_at(0), to.seen_at(0));
    let style = format!(
        "{}--row:{row};--column:{column};--from-row:{from_row};--from-column:{from_column}",
        night.timing(true)
    );
    html! {
        <div class="at-work" data-friend={friend.map(Friend::word)} {style}><span class="upright">{picture}</span></div>
    }
}

/// Somebody who arrives, or blows.
pub fn over_the_board(night: &Night) -> Option<Html> {
    let (who, blows) = match night.plain_event()? {
        Event::Paid(friend) => (friend.word(), false),
        Event::Arrived { .. } => (night.map_of(night.scene.seat).creature.as_str(), false),
        Event::DragonBlew(_) => (Friend::Dragon.word(), true),
        Event::StormRose(_) | Event::StormBroke => ("storm", true),
        _ => return None,
    };
    Some(html! {
        <div key={who} class={classes!("guest", blows.then_some("blowing"))} style={night.timing(true)}>
            {art(who, "who-it-is")}
            if blows { {art("gust", "gust")} }
        </div>
    })
}
