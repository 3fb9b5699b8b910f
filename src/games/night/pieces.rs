//! Small pictures that the board, the companion and the menus share.

use yew::prelude::*;
use zoo_wire::night::{Colour, Mode, PLACES, Storm, Treasures};

use crate::play::Prompt;
use crate::widgets::{art, icon};

/// A notch for each level of the storm.
pub fn storm_dial(storm: Storm) -> Html {
    let notch = |level: u8| {
        let class = classes!("notch", (level <= storm.level).then_some("reached"));
        html! { <span {class}>{if level == storm.top { icon("turn-cw") } else { art("blizzard", "") }}</span> }
    };
    html! {
        <div class={classes!("storm-dial", storm.is_at_top().then_some("raging"))} role="img"
            aria-label={t!("storm-level", level = storm.level, top = storm.top)}>
            {art("storm", "cloud")}{for (1..=storm.top).map(notch)}
        </div>
    }
}

/// One light for each turn until sunrise.
pub fn sunrise_track(left: u8, turns: u8) -> Html {
    let light =
        |turn: u8| html! { <i class={(turn >= turns - left.min(turns)).then_some("lit")} /> };
    html! {
        <div class="sunrise-track" role="img" aria-label={t!("turns-left", count = left)}>
            <strong>{left}</strong>
            <span class="lights">{for (0..turns).map(light)}</span>
            {art("sun", "")}
        </div>
    }
}

/// The snow thickens with the storm, and the sky lightens towards sunrise.
pub fn weather(storm: Storm, turns_left: Option<u8>, turns: u8) -> String {
    let gone = turns_left.map_or(0, |left| turns.saturating_sub(left));
    format!(
        "--snow-depth:calc({} / {});--dawn:calc({gone} / {turns})",
        storm.level - 1,
        storm.top - 1
    )
}

/// A pocket for each treasure that fits.
pub fn backpack(held: Treasures, size: u8) -> Html {
    let label = t!("backpack", red = held.red, blue = held.blue, yellow = held.yellow, size = size);
    let mut pieces = held.pieces();
    let pocket = |_| html! { <span class="pocket">{pieces.next().map(gem)}</span> };
    html! {
        <div class="backpack" role="img" aria-label={label} style={format!("--columns:{}", size.div_ceil(2))}>
            {for (0..size).map(pocket)}
        </div>
    }
}

/// A medal for the first three places, and a flag after that.
pub fn medal(place: u8) -> Html {
    if place <= 3 { art(format_args!("medal-{place}"), "medal") } else { art("flag", "medal") }
}

/// One treasure.
pub fn gem(colour: Colour) -> Html {
    art(format_args!("gem-{colour}"), "gem")
}

/// Treasures in a row.
pub fn gems(colours: impl IntoIterator<Item = Colour>) -> Html {
    html! { <span class="gems">{for colours.into_iter().map(gem)}</span> }
}

/// The picture that stands for a mode.
pub fn mode_art(mode: Mode) -> &'static str {
    match mode {
        Mode::Beginner => "small-roc",
        Mode::Advanced => "storm",
        Mode::Pro => "beast",
        Mode::Coop => "sun",
    }
}

/// The picture of the tile called `word`: a place's scene, or whoever it is on their own colour.
pub fn tile_picture(word: &str) -> Html {
    let picture = if PLACES.contains(&word) {
        art(format_args!("place-{word}"), "place")
    } else {
        art(word, "")
    };
    html! { <span class="tile-picture" data-tile={word.to_owned()}>{picture}</span> }
}

/// A prompt with a tile's picture.
pub fn about_tile(word: &str, words: String) -> Prompt {
    let word = word.to_owned();
    Prompt::showing(move || tile_picture(&word), words)
}

/// A finger on a face-down tile.
pub fn flip_sign() -> Html {
    html! { <span class="flip-sign">{art("tile-back", "")}{art("hand", "finger")}</span> }
}
