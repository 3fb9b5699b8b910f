//! The table from above, with the device in the middle.

use yew::prelude::*;
use zoo_wire::typed::Player;
use zoo_wire::{Side, Title};

use super::bearing::use_bearing;
use super::choice::{Choice, Group};
use super::picture::{art, avatar, icon};

/// What [`TablePlan`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Title,
    /// What stands at each of [`Side::CLOCKWISE`].
    pub sides: [Html; 4],
}

/// Each side is drawn where it really is, however the screen is turned.
#[component]
pub fn TablePlan(props: &Props) -> Html {
    let bearing = use_bearing();
    let side = |quarters: usize| {
        let at = bearing.bottom.turned(quarters).quarters_from(Side::CLOCKWISE[0]);
        let edge = ["bottom", "left", "top", "right"][quarters];
        html! { <div class="table-side" data-edge={edge}>{props.sides[at].clone()}</div> }
    };
    html! {
        <div class={classes!("table-plan", bearing.bottom.is_long().then_some("lengthwise"))}>
            {for (0..4).map(side)}
            <span class="table-device">{art(format_args!("cover-{}", props.title), "")}</span>
            {for ["first", "second", "third", "fourth"].map(|corner| html! {
                <span class={classes!("table-arrow", corner)}>{icon("next")}</span>
            })}
        </div>
    }
}

/// The question of where the player at `seat` sits.
pub fn side_choice(title: Title, players: &[Player], seat: usize, onpick: &Callback<Side>) -> Html {
    let side = |side: Side| {
        html! {
            <Choice does={format!("side-{side}")} label={t!("player-side" - side)} wordless=true
                chosen={players[seat].side == side} onclick={onpick.reform(move |()| side)}>
                {for players.iter().filter(|player| player.side == side).map(avatar)}
            </Choice>
        }
    };
    html! {
        <Group title={t!("player-side")} class="sides"><TablePlan {title} sides={Side::CLOCKWISE.map(side)} /></Group>
    }
}
