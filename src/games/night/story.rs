//! The opening, the missions (N6) and the result.

use yew::prelude::*;
use zoo_wire::night::outing::Cover;
use zoo_wire::night::{Cell, NightGame};
use zoo_wire::typed::Ending;
use zoo_wire::{Quest, Seat};

use super::ceremony::{self, speech};
use super::show::Night;
use super::{aid, finale, map, news, pieces};
use crate::play::{PlayerCard, Story};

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
    let (line, help) = ([aid::offer_line()], aid::lines(aid::on_offer(night.stage.aid)));
    Story {
        words: t!("sunrise-again"),
        extra: html! { <>{news::cards(&line)}<div class="aid">{news::cards(&help)}</div></> },
        aside: news::aloud(&[&line[..], &help].concat()),
        offer: Some(html! { <aid::Offers revision={night.view.revision} aid={night.stage.aid} /> }),
        ..story
    }
}

/// The result, and the tiles as they lay.
pub fn ending(night: &Night, ending: &Ending<NightGame>) -> Story {
    let place = |seat: Seat| night.scene.places.get(seat.index()).copied().flatten();
    let results = night.seats().map(|seat| (night.map_of(seat).creature.clone(), place(seat)));
    let (mode, results) = (night.stage.mode, Vec::from_iter(results));
    let story = ceremony::story(mode, &night.players, &results, &ending.winners, &ending.praise);
    let story = Story { keepsake: Some(turned_up(night, ending)), ..story };
    if ending.winners.is_empty() { with_an_offer(night, story) } else { story }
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
