//! The board, which turns with everything on it (N21).

use yew::prelude::*;
use zoo_wire::night::outing::{Cover, Stage};
use zoo_wire::night::{Cell, Event};

use super::show::Night;
use super::state::NightControls;
use super::{covers, frame, tiles, visitors};
use crate::widgets::{art, icon};

/// The tiles, their frame, and whoever visits in this beat.
pub fn board(night: &Night, controls: &NightControls) -> Html {
    let turning = matches!(night.plain_event(), Some(Event::Rotated(_)));
    // The keyboard goes through the tiles as they lie on screen. Reordering waits for the turn to end.
    let rotation = match night.playing.as_ref().map(|playing| &playing.before) {
        Some(before) if turning => before.rotation,
        _ => night.scene.rotation,
    };
    let mut cells: Vec<Cell> =
        Cell::all().filter(|&cell| night.cover(cell) != Some(Cover::Bare)).collect();
    cells.sort_unstable_by_key(|cell| cell.seen_at(rotation));

    let beast = night.scene.beast.map(|cell| {
        let (row, column) = cell.seen_at(0);
        let running = matches!(night.plain_event(), Some(Event::BeastRan { .. }));
        html! {
            <div class={classes!("beast", running.then_some("running"))} style={format!("{}--row:{row};--column:{column}", night.timing(running))}>
                <span class="upright">{art("beast", "")}</span>
            </div>
        }
    });
    let in_play = night.stage.in_play;
    let size = if night.is_a_ring() {
        Some("eight")
    } else {
        (in_play < Stage::Rocs).then_some("pathless")
    };
    html! {
        <div class={classes!("night-board", size, turning.then_some("turning"))} style={night.timing(turning)}>
            <Turntable rotation={night.scene.rotation}>
                {covers::ground(night)}
                <div class="tiles" role="group" aria-label={t!("board")}>
                    {for cells.into_iter().map(|cell| tiles::tile(night, controls, cell))}
                </div>
                if in_play >= Stage::Rocs { {frame::paths(night)} }
                if in_play >= Stage::Storm { {frame::statues(night)} }
                {covers::fog(night)}
                {beast.unwrap_or_default()}
                {visitors::at_the_tiles(night)}
            </Turntable>
            if let Some(Event::Rotated(spin)) = night.plain_event() {
                <div class="spin-sign">{icon(&format!("turn-{spin}"))}</div>
            }
            {visitors::over_the_board(night)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TurntableProps {
    rotation: u8,
    children: Html,
}

/// Keeps counting past a full circle, so that it always turns the short way round.
#[component]
fn Turntable(props: &TurntableProps) -> Html {
    let quarters = use_mut_ref(|| i32::from(props.rotation));
    let mut quarters = quarters.borrow_mut();
    *quarters += (i32::from(props.rotation) - *quarters + 1).rem_euclid(4) - 1;
    html! { <div class="turntable" style={format!("--turn:{}deg", 90 * *quarters)}>{props.children.clone()}</div> }
}
