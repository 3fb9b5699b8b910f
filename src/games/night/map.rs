//! A player's map: a snowy trail of pictures, along which they walk with their creature.

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::night::{Event, MapLook, Tile, outing};

use super::pieces;
use super::show::Night;
use crate::widgets::{art, avatar};

/// The map that `seat` follows, and any second errand's under it.
pub fn map(night: &Night, seat: Seat) -> Html {
    let stepping = night.plain_event() == Some(Event::Stepped)
        && night.scene.pawn_of(seat) == night.scene.pawn_of(night.scene.seat);
    let stepping = [stepping, night.event() == Some(&outing::Event::ErrandStepped)];
    let routes = night.routes(seat).zip(stepping);
    let maps = routes.map(|((map, steps), stepping)| route(night, seat, map, steps, stepping));
    if night.stage.errand.is_some() {
        html! { <div class="two-maps">{for maps}</div> }
    } else {
        maps.collect()
    }
}

fn route(night: &Night, seat: Seat, map: &MapLook, steps: usize, stepping: bool) -> Html {
    let places = &map.places;
    let arrived = steps == places.len();
    let stop = |(index, &place)| {
        let needed = !arrived && (index == steps || index + 1 == steps);
        let class =
            classes!("stop", needed.then_some("needed"), (index + 1 < steps).then_some("passed"));
        let is_goal = index + 1 == places.len();
        let word = night.word(Tile::Place(place));
        html! {
            <span {class} data-place={word.to_owned()} data-says={night.tile_name(Tile::Place(place))}>
                {pieces::tile_picture(word)}
                if is_goal && !arrived { {art("flag", "goal")} }
                if index == steps || is_goal && arrived {
                    <span class={classes!("walker", stepping.then_some("stepping"), arrived.then_some("arrived"))}
                        style={night.timing(stepping)}>
                        {art(&night.map_of(seat).creature, "creature")}{avatar(night.player(seat))}
                    </span>
                }
            </span>
        }
    };
    html! {
        <div class={classes!("map", (steps == 0).then_some("at-the-start"))} role="img" aria-label={night.needs_on(map, steps)} >
            {for places.iter().enumerate().map(stop)}
        </div>
    }
}
