//! The opening, the missions, the prizes and the sunrise (N6, N25, N30).

use yew::prelude::*;
use zoo_wire::night::outing::Cover;
use zoo_wire::night::{Cell, NightGame};
use zoo_wire::typed::Ending;
use zoo_wire::{Quest, Seat};

use super::finale::{self, Finale};
use super::show::Night;
use super::{aid, map, news, pieces};
use crate::names;
use crate::play::{PlayerCard, Story, verdict};
use crate::widgets::art;

/// The opening, and each player's mission.
pub fn briefing(night: &Night) -> Story {
    if let Some(quest) = night.quest {
        return of_a_quest(night, quest);
    }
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

/// The mission, what is new tonight, and the help that comes with it.
fn of_a_quest(night: &Night, quest: Quest) -> Story {
    let (stage, creature) = (&night.stage, &night.map_of(Seat(0)).creature);
    let aid = aid::in_effect(stage.aid, stage.in_play);
    let news = news::of(Some(quest), stage.in_play, &stage.twists, aid.sunrise);
    let help = aid::lines(aid);
    Story {
        scene: Some(finale::mission(creature, "before")),
        title: news::title(quest),
        words: t!("creature.mission" - creature),
        aside: news::aloud(&[&news[..], &help].concat()),
        extra: html! {
            <>
                {news::cards(&news)}
                {map::map(night, night.scene.seat)}
                if !help.is_empty() {
                    <div class="aid">{news::cards(&help)}if matches!(quest, Quest::Level(_)) { {aid::cost(aid)} }</div>
                }
            </>
        },
        ..Story::default()
    }
}

/// After two losses, the Owl has a word.
fn with_an_offer(night: &Night, story: Story) -> Story {
    if !night.view.onward.as_ref().is_some_and(|onward| onward.offers_help) {
        return story;
    }
    let line = [aid::offer_line()];
    Story {
        words: t!("sunrise-again"),
        extra: news::cards(&line),
        aside: news::aloud(&line),
        offer: Some(html! { <aid::Offers revision={night.view.revision} aid={night.stage.aid} /> }),
        ..story
    }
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
            return with_an_offer(night, Story { keepsake, cards, ..sunrise() });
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
    tiles.retain(|&(cell, _)| night.cover(cell) != Some(Cover::Bare));
    tiles.sort_unstable_by_key(|(cell, _)| night.spot(*cell));
    let tile = |(cell, &tile)| {
        let (row, column) = night.spot(cell);
        html! { <span role="img" style={format!("grid-area:{row}/{column}")} aria-label={night.showing(cell, tile)} data-says={night.tile_name(tile)}>{pieces::tile_picture(night.word(tile))}</span> }
    };
    html! {
        <div class="turned-up" role="group" aria-label={t!("tiles-turned-up")}>{for tiles.into_iter().map(tile)}</div>
    }
}
