//! The map of the nights: a path that winds to and fro, lit as far as the player has come.

use std::fmt::Write;

use web_sys::Element;
use yew::prelude::*;
use zoo_wire::Quest;
use zoo_wire::typed::Player;

use crate::games::night::news;
use crate::widgets::{Size, art, avatar, icon, stars, use_window_size};

/// What stands between one night and the next.
const SIGHTS: [&str; 8] =
    ["gate", "fountain", "carousel", "palm-house", "big-rock", "lake", "playground", "lookout"];

/// One night on the map.
#[derive(Clone, PartialEq)]
pub struct Stop {
    pub level: u8,
    pub creature: String,
    /// The picture of what is new in it.
    pub sign: Option<String>,
    pub stars: u8,
    pub is_open: bool,
    pub is_next: bool,
}

/// What [`Trail`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub stops: Vec<Stop>,
    pub hero: Player,
    pub onpick: Callback<Stop>,
}

/// Positions are in hundredths of the map's width and height.
#[derive(Clone, Copy)]
struct Grid {
    columns: i32,
    rows: i32,
}

impl Grid {
    fn new(stops: usize, window: Size) -> Self {
        let columns = match window {
            _ if !window.is_landscape() => 3,
            _ if window.is_tablet() || window.width < 600 => 4,
            _ => 6,
        };
        Self { columns, rows: (stops as i32 + columns - 1) / columns }
    }

    fn at(self, index: i32) -> (i32, i32) {
        let (row, along) = (index / self.columns, index % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let wave = if column % 2 == 0 { -7 } else { 7 };
        (3 + 94 * (2 * column + 1) / (2 * self.columns), (100 * row + 52 + wave) / self.rows)
    }

    fn turns_after(self, index: i32) -> bool {
        (index + 1) % self.columns == 0
    }

    /// Where trees stand: between the rows, clear of the bends.
    fn groves(self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.columns * (self.rows - 1)).filter(move |&index| !self.turns_after(index)).map(
            move |index| {
                let (x, _) = self.at(index);
                (
                    x + index * 7 % 9 - 4,
                    (100 * (index / self.columns) + 98 + index % 3 * 3) / self.rows,
                )
            },
        )
    }

    /// An SVG path through the first `count` stops.
    fn path(self, count: i32) -> String {
        let (x, y) = self.at(0);
        let mut path = format!("M-5 {y}H{x}");
        for index in 1..count {
            let ((from_x, from_y), (x, y)) = (self.at(index - 1), self.at(index));
            let outwards = if x > 50 { 1 } else { -1 } * 54 / self.columns;
            let bend = if self.turns_after(index - 1) { x + outwards } else { (from_x + x) / 2 };
            let _ = write!(path, "C{bend} {from_y} {bend} {y} {x} {y}");
        }
        path
    }
}

fn place((x, y): (i32, i32)) -> String {
    format!("left:{x}%;top:{y}%")
}

fn grove(at: (i32, i32)) -> Html {
    html! { <span class="wayside" style={place(at)}>{art("snowy-pine", "pine small")}{art("snowy-pine", "pine")}</span> }
}

/// The path, with a button for each night.
#[component]
pub fn Trail(Props { stops, hero, onpick }: &Props) -> Html {
    let grid = Grid::new(stops.len(), use_window_size());
    let count = stops.len() as i32;
    let reached =
        stops.iter().rposition(|it| it.is_next || it.stars > 0).map_or(1, |at| at as i32 + 1);
    let (next, mark) = (stops.iter().position(|stop| stop.is_next), use_node_ref());
    use_effect_with((next, grid.columns), {
        let mark = mark.clone();
        move |_| mark.cast::<Element>().iter().for_each(Element::scroll_into_view)
    });
    let wayside = |(index, sight): (i32, &str)| {
        let ((from_x, from_y), (x, y)) = (grid.at(index), grid.at(index + 1));
        html! {
            <span class={classes!("wayside", (index + 1 < reached).then_some("lit"))} style={place(((from_x + x) / 2, (from_y + y) / 2))}>
                {art("lantern", "lamp")}
                {art(format_args!("sight-{sight}"), "sight")}
            </span>
        }
    };
    let straights = (0..count - 1).filter(|&index| !grid.turns_after(index));
    let stop_button = |(index, stop): (i32, &Stop)| {
        let (creature, is_next) = (t!("creature" - stop.creature), stop.is_next);
        let (night, number) = (news::title(Quest::Level(stop.level)), news::number(stop.level));
        let does = number
            .map_or_else(|| format!("first-night-{}", stop.level), |it| format!("night-{it}"));
        let label = if stop.is_open {
            t!("campaign-stop", night = night, creature = creature, stars = stop.stars)
        } else {
            t!("campaign-stop.locked", night = night, creature = creature)
        };
        let picked = stop.clone();
        html! {
            <button type="button" class={classes!("night-stop", is_next.then_some("next"))} style={place(grid.at(index))}
                data-do={does} aria-label={label} aria-disabled={(!stop.is_open).then_some("true")}
                onclick={onpick.reform(move |_| picked.clone())}>
                <span class="stop-disc">{art(&stop.creature, "")}</span>
                if let Some(number) = number { <span class="stop-number">{number}</span> }
                if let Some(sign) = &stop.sign { <span class="stop-news">{art(sign, "")}</span> }
                <span class="stop-sign">{if stop.is_open { stars(stop.stars) } else { icon("lock") }}</span>
                if is_next { {avatar(hero)} }
            </button>
        }
    };
    html! {
        <div class="trail" style={format!("--rows:{}", grid.rows)}>
            {for grid.groves().map(grove)}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path class="snowbank" d={grid.path(count)} />
                <path class="way" d={grid.path(count)} />
                <path class="way lit" d={grid.path(reached)} />
                <path class="steps" d={grid.path(count)} />
            </svg>
            {for straights.zip(SIGHTS.into_iter().cycle()).map(wayside)}
            if let Some(next) = next { <span ref={mark} class="in-view" style={place(grid.at(next as i32))} /> }
            {for (0..).zip(stops).map(stop_button)}
        </div>
    }
}
