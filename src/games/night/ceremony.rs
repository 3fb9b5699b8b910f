//! The thanks, the prizes and the sunrise, in the app's game and the cardboard one (N25, N30).

use yew::prelude::*;
use zoo_wire::night::Mode;
use zoo_wire::typed::Player;
use zoo_wire::{Praise, Seat};

use super::finale::{self, Finale};
use super::pieces;
use crate::names;
use crate::play::{PlayerCard, Story, verdict};
use crate::widgets::art;

/// The last page. `results` has each seat's creature and place.
pub fn story(
    mode: Mode,
    players: &[Player],
    results: &[(String, Option<u8>)],
    winners: &[Seat],
    praise: &[Praise],
) -> Story {
    let (creature, place) =
        (|seat: Seat| &results[seat.index()].0, |seat: Seat| results[seat.index()].1);
    let thanks = |seat| (creature(seat).clone(), t!("creature.thanks" - creature(seat)));
    let mut seats = Vec::from_iter((0..).map(Seat).take(players.len()));
    let winner = winners.first().copied();
    let scene = winner.map(|seat| {
        html! { <Finale creature={creature(seat).clone()} face={names::player_art(&players[seat.index()])} /> }
    });
    if mode.is_coop() {
        let cards = seats.into_iter().map(|seat| PlayerCard::new(seat).praising(praise)).collect();
        if winners.is_empty() {
            let (title, words) = (t!("sunrise-title"), t!("sunrise"));
            return Story { picture: "scene-sunrise", title, words, cards, ..Story::default() };
        }
        let ((creature, words), (dish, menu)) = (thanks(Seat(0)), prize(Some(1)));
        return Story {
            scene,
            title: t!("coop-won-title"),
            words: t!("coop-won"),
            extra: html! { <>{speech(&creature, &words)}{speech(&dish, &menu)}</> },
            aside: [words, menu, t!("pick-a-drink")].join("\n"),
            cards,
            ..Story::default()
        };
    }
    seats.sort_unstable_by_key(|&seat| (place(seat).unwrap_or(u8::MAX), seat));
    let card = |seat| {
        let lines =
            place(seat).map(|_| thanks(seat)).into_iter().chain([prize(place(seat))]).collect();
        let is_thanked_here = place(seat).is_some() && Some(seat) != winner;
        PlayerCard {
            lines,
            scene: is_thanked_here.then(|| finale::mission(creature(seat), "after")),
            badge: place(seat).map(pieces::medal).unwrap_or_default(),
            ..PlayerCard::new(seat)
        }
        .praising(praise)
    };
    Story {
        scene,
        aside: t!("pick-a-drink"),
        title: verdict(players, winners),
        words: t!("race-over"),
        cards: seats.into_iter().map(card).collect(),
        ..Story::default()
    }
}

/// Somebody's picture, and what they say.
pub fn speech(creature: &str, words: &str) -> Html {
    html! { <p class="story-line speech" data-says={words.to_owned()}>{art(creature, "")}{words}</p> }
}

/// The picture and the words of the snack bar's prize for `place`.
fn prize(place: Option<u8>) -> (String, String) {
    match place {
        Some(1) => ("prize-1".into(), t!("prize-first")),
        Some(2) => ("prize-2".into(), t!("prize-second")),
        Some(3) => ("prize-3".into(), t!("prize-third")),
        _ => ("ice-cream".into(), t!("prize-none")),
    }
}
