//! Setting up the real box (N5 to N7, N26 and N27).

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::night::{Mode, PLACES, Tile};
use zoo_wire::{Mission, Seat, Title};

use super::books::Books;
use crate::games::night::finale;
use crate::games::night::pieces::{storm_dial, tile_picture};
use crate::play::companion::{Pick, Step, who_begins};
use crate::widgets::art;

/// The walk-through for this mode and these players.
pub fn steps(books: &Books) -> Vec<Step> {
    let mode = books.stage.mode;
    let lay_out = if mode == Mode::Pro { t!("books-lay-out-pro") } else { t!("books-lay-out") };
    let maps = if mode.is_coop() { t!("books-one-map") } else { t!("books-each-a-map") };
    let dial = html! { <div class="laid-out dial-alone">{storm_dial(books.scene.storm)}</div> };
    let pieces = [
        Some(Step::new(tiles(mode), t!("books-tiles" - mode))),
        Some(Step::acted("set-up-tiles", lay_out)),
        mode.is_coop().then(|| Step::acted("set-up-beast", t!("books-place-beast"))),
        mode.has_storm().then(|| Step::new(dial, t!("books-dial"))),
        Some(Step::acted("set-up-maps", maps)),
        Some(Step::new(art("scene-opening", "backdrop"), t!("opening"))),
    ];
    let missions = books.seats().take(books.scene.places.len()).map(|seat| mission(books, seat));
    let first = (books.players.len() > 1)
        .then(|| who_begins(Title::Night, "set-up-bedtime", &books.players, books.scene.seat));
    pieces.into_iter().flatten().chain(missions).chain(first).collect()
}

fn tiles(mode: Mode) -> Html {
    let extra = |tile| {
        tile_picture(match tile {
            Tile::BigRoc => "big-roc",
            Tile::SmallRoc => "small-roc",
            Tile::Beast => "beast",
            _ => "storm",
        })
    };
    html! {
        <div class="laid-out">
            <div class="twelve">{for PLACES.map(tile_picture)}</div>
            <div class="extras">{for mode.extra_tiles().map(extra)}</div>
        </div>
    }
}

fn mission(books: &Books, seat: Seat) -> Step {
    let player = books.player(seat);
    let pick = |mission: Mission| Pick {
        does: format!("map-{mission}"),
        label: t!("creature" - mission),
        picture: art(mission, ""),
        is_chosen: mission == player.mission,
        act: Act::ChooseMission { seat, mission },
    };
    Step {
        scene: finale::mission(player.mission.word(), "before"),
        player: (!books.stage.mode.is_coop()).then(|| player.clone()),
        words: t!("creature.mission" - player.mission),
        picks: Mission::ALL.map(pick).into(),
    }
}
