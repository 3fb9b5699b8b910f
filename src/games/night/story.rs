//! The opening, the missions, the prizes and the sunrise (N6, N25, N30).

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::night::{Cell, NightGame};
use zoo_wire::typed::Ending;

use super::finale::{self, Finale};
use super::show::Night;
use super::{map, pieces};
use crate::names;
use crate::play::{PlayerCard, Story, verdict};
use crate::widgets::art;

/// The opening, and each player's mission.
pub fn briefing(night: &Night) -> Story {
    let opening = Story {
        picture: "scene-opening",
        title: t!("opening-title"),
        words: t!("opening"),
        ..Story::default()
    };
    let mission = |seat| {
        let creature = &night.map_of(seat).creature;
        (creature.clone(), t!("creature.mission" - creature))
    };
    if night.stage.mode.is_coop() {
        let (creature, words) = mission(Seat(0));
        let extra = html! { <>{speech(&creature, &words)}{map::map(night, night.scene.seat)}</> };
        return Story {
            extra,
            aside: words,
            scene: Some(finale::mission(&creature, "before")),
            ..opening
        };
    }
    let card = |seat| PlayerCard {
        lines: vec![mission(seat)],
        scene: Some(finale::mission(&night.map_of(seat).creature, "before")),
        extra: map::map(night, seat),
        ..PlayerCard::new(seat)
    };
    Story { cards: night.seats().map(card).collect(), ..opening }
}

fn speech(creature: &str, words: &str) -> Html {
    html! { <p class="story-line speech" data-says={words.to_owned()}>{art(creature, "")}{words}</p> }
}

/// The result, and the tiles as they lay.
pub fn ending(night: &Night, ending: &Ending<NightGame>) -> Story {
    let thanks = |seat| {
        let creature = &night.map_of(seat).creature;
        (creature.clone(), t!("creature.thanks" - creature))
    };
    let keepsake = Some(turned_up(night, ending));
    let winner = ending.winners.first().copied();
    let scene = winner.map(|seat| {
        html! { <Finale creature={Some(night.map_of(seat).creature.clone())} face={names::player_art(night.player(seat))} /> }
    });
    if night.stage.mode.is_coop() {
        let cards =
            night.seats().map(|seat| PlayerCard::new(seat).praising(&ending.praise)).collect();
        if ending.winners.is_empty() {
            return Story { keepsake, cards, ..sunrise() };
        }
        let ((creature, words), (dish, menu)) = (thanks(Seat(0)), prize(Some(1)));
        return Story {
            scene,
            title: t!("coop-won-title"),
            words: t!("coop-won"),
            extra: html! { <>{speech(&creature, &words)}{speech(&dish, &menu)}</> },
            aside: [words, menu, t!("pick-a-drink")].join("\n"),
            cards,
            keepsake,
            ..Story::default()
        };
    }
    let place = |seat: Seat| night.scene.places[seat.index()];
    let mut seats: Vec<Seat> = night.seats().collect();
    seats.sort_unstable_by_key(|&seat| (place(seat).unwrap_or(u8::MAX), seat));
    let card = |seat| {
        let lines =
            place(seat).map(|_| thanks(seat)).into_iter().chain([prize(place(seat))]).collect();
        let is_thanked_here = place(seat).is_some() && Some(seat) != winner;
        PlayerCard {
            lines,
            scene: is_thanked_here.then(|| finale::mission(&night.map_of(seat).creature, "after")),
            badge: place(seat).map(pieces::medal).unwrap_or_default(),
            ..PlayerCard::new(seat)
        }
        .praising(&ending.praise)
    };
    Story {
        scene,
        aside: t!("pick-a-drink"),
        title: verdict(&night.players, &ending.winners),
        words: t!("race-over"),
        keepsake,
        cards: seats.into_iter().map(card).collect(),
        ..Story::default()
    }
}

/// The picture and the words of the snack bar's prize for `place`.
pub fn prize(place: Option<u8>) -> (String, String) {
    match place {
        Some(1) => ("prize-1".into(), t!("prize-first")),
        Some(2) => ("prize-2".into(), t!("prize-second")),
        Some(3) => ("prize-3".into(), t!("prize-third")),
        _ => ("ice-cream".into(), t!("prize-none")),
    }
}

/// The page of a co-op game that was lost.
pub fn sunrise() -> Story {
    Story {
        picture: "scene-sunrise",
        title: t!("sunrise-title"),
        words: t!("sunrise"),
        ..Story::default()
    }
}

/// Every tile, as the board lay at the end.
fn turned_up(night: &Night, ending: &Ending<NightGame>) -> Html {
    let mut tiles: Vec<_> = Cell::all().zip(&ending.outcome.0).collect();
    tiles.sort_unstable_by_key(|(cell, _)| night.spot(*cell));
    let tile = |(cell, &tile)| {
        html! { <span role="img" aria-label={night.showing(cell, tile)} data-says={night.tile_name(tile)}>{pieces::tile_picture(night.word(tile))}</span> }
    };
    html! {
        <div class="turned-up" role="group" aria-label={t!("tiles-turned-up")}>{for tiles.into_iter().map(tile)}</div>
    }
}
