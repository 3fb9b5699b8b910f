//! The 16 tiles: what each shows, how it moves, and what a tap on it does.

use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::any::Act;
use zoo_wire::night::outing::{Cover, Hint, POND, Stage};
use zoo_wire::night::{Cell, Colour, Event, Friend, Phase, Tile, Wish, outing};

use super::covers;
use super::owl::shows_secret_at_the_edge;
use super::pieces::{self, gem};
use super::prompt::tick;
use super::show::Night;
use super::state::{Asking, Message, NightControls};
use crate::play::{Input, Prompt};
use crate::widgets::art;

fn face(night: &Night, tile: Tile) -> Html {
    let look = match tile {
        Tile::Place(place) => Some(&night.stage.places[place.index()]),
        _ => None,
    };
    html! {
        <span class="tile-face">
            <span class="upright">
                {pieces::tile_picture(night.word(tile))}
                {look.filter(|_| night.stage.in_play >= Stage::Owl).map(|look| gem(look.treasure))}
                if night.stage.mode.has_storm() && look.is_some_and(|look| look.blizzard) { {art("blizzard", "blizzard")} }
            </span>
        </span>
    }
}

/// What a tap on a tile does now.
#[derive(Clone, Copy)]
enum Tap {
    Flip,
    Pick(Asking),
    Take(Colour),
    /// The treasure would lock out every friend, so the player is asked first.
    Doubt(Colour),
}

fn tap(night: &Night, cell: Cell) -> Option<Tap> {
    let choices = night.choices();
    if let Some(asking) = night.own.asking {
        let wants_tiles = asking.friend != Friend::Dragon || choices.shifts.is_empty();
        return (wants_tiles && choices.for_friends.contains(&cell)).then_some(Tap::Pick(asking));
    }
    if let Some(Tile::Place(place)) = night.scene.faces[cell.index()] {
        let colour = night.stage.places[place.index()].treasure;
        let tap = if night.would_lock_out(colour) { Tap::Doubt } else { Tap::Take };
        return choices.takes.contains(&colour).then(|| tap(colour));
    }
    choices.flips.contains(&cell).then_some(Tap::Flip)
}

fn onclick(
    night: &Night,
    controls: &NightControls,
    cell: Cell,
    tap: Option<Tap>,
) -> Callback<MouseEvent> {
    match tap {
        Some(Tap::Flip) => controls.acts(Act::FlipTile { cell }),
        Some(Tap::Take(colour)) => controls.acts(Act::TakeTreasure { colour }),
        Some(Tap::Doubt(colour)) => controls.chooses(Message::Doubt(Some(colour))),
        Some(Tap::Pick(Asking { friend: Friend::Toad, .. })) => {
            controls.acts(Act::AskToad { cell })
        }
        Some(Tap::Pick(Asking { friend, first: Some(first) })) if first != cell => {
            controls.acts(match friend {
                Friend::Owl => Act::AskOwl { cells: [first, cell] },
                _ => Act::AskDragon { wish: Wish::Swap(first, cell) },
            })
        }
        Some(Tap::Pick(Asking { friend, first })) => {
            let first = first.is_none().then_some(cell);
            controls.chooses(Message::Ask(Some(Asking { friend, first })))
        }
        None => why_not(night, controls, cell),
    }
}

fn why_not(night: &Night, controls: &NightControls, cell: Cell) -> Callback<MouseEvent> {
    let (face, choices) = (night.scene.faces[cell.index()], night.choices());
    let has_a_question = night.own.asking.is_some() || night.own.doubted.is_some();
    if let Some(cover) = night.cover(cell) {
        return controls.explains(move || covers::reason(cover));
    }
    match (night.scene.phase, face) {
        // A double tap on the first tile needs no telling off.
        (Phase::SecondFlip, Some(tile)) if tile != Tile::Beast => Callback::noop(),
        _ if night.view.hint.is_some() => {
            controls.explains(|| Prompt::new("hand", t!("follow-the-hand")))
        }
        _ if night.scene.beast == Some(cell) || face == Some(Tile::Beast) => {
            controls.explains(|| Prompt::new("beast", t!("refusal-beast")))
        }
        // The tick is not what comes next.
        _ if has_a_question || choices.rotate || choices.peek || choices.must_pick => {
            controls.sends(Input::RepeatPrompt)
        }
        (_, Some(tile)) => {
            let word: Rc<str> = night.word(tile).into();
            controls.explains(move || pieces::about_tile(&word, t!("tile" - word)))
        }
        (_, None) => controls.explains(|| tick(t!("two-tiles-only"))),
    }
}

fn label(night: &Night, cell: Cell, visible: Option<Tile>, tap: Option<Tap>) -> String {
    let (row, column) = night.spot(cell);
    match (visible, tap) {
        (Some(tile), Some(Tap::Take(colour) | Tap::Doubt(colour))) => {
            t!(
                "cell-offering",
                row = row,
                column = column,
                tile = night.tile_name(tile),
                treasure = t!("treasure" - colour)
            )
        }
        (Some(tile), _) => night.showing(cell, tile),
        (None, _) if night.scene.beast == Some(cell) => {
            t!("cell-under-beast", row = row, column = column)
        }
        (None, _) => match night.cover(cell) {
            Some(Cover::Fog) => t!("cell-in-fog", row = row, column = column),
            Some(Cover::Frost) => t!("cell-frozen", row = row, column = column),
            _ if is_hinted(night, cell) => t!("cell-hinted", row = row, column = column),
            _ => t!("cell-hidden", row = row, column = column),
        },
    }
}

fn is_hinted(night: &Night, cell: Cell) -> bool {
    matches!(night.choices().hint, Some(Hint::Step(at) | Hint::Unseen(at)) if at == cell)
}

/// A face-down tile that the Owl is showing on the board.
fn peeked(night: &Night, cell: Cell) -> Option<Tile> {
    if let Some(outing::Event::Peeked(sights)) = night.event() {
        return sights.iter().find_map(|sight| (sight.cell == cell).then_some(sight.tile));
    }
    if let Some(Event::OwlLooked { cells, shown: Some(tiles) }) = night.plain_event() {
        return cells.iter().zip(tiles).find_map(|(&at, tile)| (at == cell).then_some(tile));
    }
    let sights = night.own.peek.sights().filter(|_| !shows_secret_at_the_edge(night))?;
    sights.iter().find_map(|sight| (sight.cell == cell).then_some(sight.tile))
}

/// The tile that the present beat is turning face down.
fn hiding(night: &Night, cell: Cell) -> Option<Tile> {
    let playing =
        night.playing.as_ref().filter(|_| night.plain_event() == Some(Event::TilesHidden))?;
    playing.before.faces[cell.index()].filter(|_| night.scene.faces[cell.index()].is_none())
}

/// The cell that this tile has just come from, and whether it is the one that set the swap off.
fn arriving(night: &Night, cell: Cell) -> Option<(Cell, bool)> {
    let (from, to, has_leader) = match *night.event()? {
        outing::Event::Night(
            Event::RocHopped { from, to, .. } | Event::BeastSwapped { from, to },
        )
        | outing::Event::Wandered { from, to } => (from, to, true),
        outing::Event::Night(Event::DragonSwapped(a, b)) => (a, b, false),
        outing::Event::Skated => {
            let at = POND.iter().position(|&it| it == cell)?;
            return Some((POND[(at + POND.len() - 1) % POND.len()], false));
        }
        _ => return None,
    };
    (cell == to).then_some((from, has_leader)).or((cell == from).then_some((to, false)))
}

/// The button at `cell`.
pub fn tile(night: &Night, controls: &NightControls, cell: Cell) -> Html {
    let peeked = peeked(night, cell);
    let visible = night.scene.faces[cell.index()].or(peeked);
    let hiding = hiding(night, cell);
    let arriving = arriving(night, cell);
    let flipping = night
        .playing
        .iter()
        .chain(&night.just_played)
        .any(|beat| matches!(beat.event, outing::Event::Night(Event::Flipped(sight)) if sight.cell == cell));
    let tap = tap(night, cell);
    let picked = night.own.asking.is_some_and(|asking| asking.first == Some(cell));
    let mark = night.own.marked.iter().position(|&marked| marked == cell);
    let replaying = night.is_replaying();

    let motion = match arriving {
        Some((_, true)) => Some("flying"),
        Some((_, false)) => Some("sliding"),
        None if hiding.is_some() => Some("flipping-down"),
        None if flipping => Some("flipping-up"),
        None => None,
    };
    let is_next =
        matches!(tap, Some(Tap::Flip | Tap::Pick(_))) || tap.is_some() && night.choices().must_pick;
    let class = classes!(
        "tile",
        motion,
        visible.or(hiding).map(|_| "up"),
        is_next.then_some("next"),
        peeked.map(|_| "peeked"),
        picked.then_some("picked"),
        is_hinted(night, cell).then_some("hinted"),
        matches!(tap, Some(Tap::Take(_))).then_some("offering"),
        (replaying && mark.is_none() && visible != Some(Tile::Beast)).then_some("resting"),
    );
    let (row, column) = night.lies_at(cell, 0);
    let (from_row, from_column) = arriving.map_or(cell, |(from, _)| from).seen_at(0);
    let timing = night.timing(arriving.is_some() || hiding.is_some());
    let style = format!(
        "{timing}--row:{row};--column:{column};--from-row:{from_row};--from-column:{from_column}"
    );
    // A new key restarts the flight when a Roc hops twice.
    let flight =
        night.playing.as_ref().filter(|_| arriving.is_some()).map_or(0, |playing| playing.count);
    let is_wanted = flipping && visible.is_some_and(|tile| night.is_half_a_match(tile));
    let pointed_at = night.view.hint.is_some() && is_next;
    html! {
        <button key={cell.index()} type="button" {class} {style} data-cell={cell.to_string()}
            aria-label={label(night, cell, visible, tap)} aria-disabled={tap.is_none().then_some("true")}
            aria-pressed={matches!(tap, Some(Tap::Pick(_))).then(|| picked.to_string())}
            onclick={onclick(night, controls, cell, tap)}>
            <span key={flight} class="tile-body">
                <span class="tile-back">{art("tile-back", "")}</span>
                if let Some(tile) = visible.or(hiding) { {face(night, tile)} }
            </span>
            if let Some(number) = mark.filter(|_| !replaying && visible.is_none()) {
                <span class="upright owl-mark" data-number={(number + 1).to_string()}>{art("owl", "")}</span>
            }
            if night.cover(cell) == Some(Cover::Frost) { {art("cover-frost", "frost")} }
            if is_hinted(night, cell) { <span class="upright">{art("help-hint", "firefly")}</span> }
            if is_wanted { <span class="upright">{art("sparkles", "half-a-match")}</span> }
            if pointed_at { <span class="upright">{art("hand", "pointing")}</span> }
        </button>
    }
}
