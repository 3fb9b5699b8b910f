//! What our own nights lay on the board: fog, the frozen pond, and trees where no tile is.

use yew::prelude::*;
use zoo_wire::night::Cell;
use zoo_wire::night::outing::{Cover, Event, Twist};

use super::show::Night;
use crate::play::Prompt;
use crate::widgets::{art, icon};

/// What lies under the tiles, or in their place.
pub fn ground(night: &Night) -> Html {
    let tree = |cell: Cell| {
        let (row, column) = cell.seen_at(0);
        html! { <span class="no-tile" style={format!("--row:{row};--column:{column}")}><span class="upright">{art("snowy-pine", "")}</span></span> }
    };
    html! {
        <>
            if night.is_a_ring() {
                <span class="no-tile" style="--row:1;--column:1"><span class="upright">{art(&night.map_of(night.scene.seat).creature, "alive")}</span></span>
            } else {
                {for Cell::all().filter(|&cell| night.cover(cell) == Some(Cover::Bare)).map(tree)}
            }
            if night.stage.twists.contains(&Twist::Ice) {
                <div class="rink" /><div class="rink-sign">{icon("turn-cw")}</div>
            }
        </>
    }
}

/// One bank of fog, so that it drifts from row to row.
pub fn fog(night: &Night) -> Option<Html> {
    let (row, _) = Cell::all().find(|&cell| night.cover(cell) == Some(Cover::Fog))?.seen_at(0);
    let style = format!("{}--row:{row}", night.timing(night.event() == Some(&Event::FogDrifted)));
    Some(html! {
        <div class={classes!("fog", night.is_replaying().then_some("thin"))} {style}>{for (0..4).map(|_| art("cover-fog", ""))}</div>
    })
}

/// Why a tap on a covered tile does nothing.
pub fn reason(cover: Cover) -> Prompt {
    match cover {
        Cover::Frost => Prompt::new("twist-frost", t!("covered-frost")),
        _ => Prompt::new("twist-fog", t!("covered-fog")),
    }
}
