//! What is painted on the board's frame: both paths, and the statues in their corner (N1).

use std::fmt::Write;

use yew::prelude::*;
use zoo_wire::night::outing::Stage;
use zoo_wire::night::{Cell, Event, Mode, Phase, Sight, Tile};

use super::show::Night;
use crate::widgets::art;

/// In thousandths of the board, as in the board's styles.
const FIRST_CENTRE: i32 = 167;
const PITCH: i32 = 222;

/// Each path runs this far from the tiles' centres, on its own side, so that the two never merge.
const LANE: i32 = 30;
const BEND: i32 = 70;

const WING: &str = "M-11-16Q-1-6 13 0Q-1 6-11 16Q-5 6-5 0Q-5-6-11-16Z";
const PAW: &str = "M-15 0a9 11 0 1 0 18 0a9 11 0 1 0-18 0M1-14a5 5 0 1 0 0-.1M8-5a5 5 0 1 0 0-.1\
                   M8 5a5 5 0 1 0 0-.1M1 14a5 5 0 1 0 0-.1";

type Point = (i32, i32);

/// The Roc's path and the Beast's, each with the hop that is coming.
pub fn paths(night: &Night) -> Html {
    let pro_beast = Cell::all().find(|cell| night.scene.faces[cell.index()] == Some(Tile::Beast));
    let roc = match night.plain_event() {
        Some(Event::Flipped(Sight { cell, tile: Tile::SmallRoc | Tile::BigRoc }))
            if !matches!(night.scene.phase, Phase::Helped(_)) =>
        {
            Some(cell)
        }
        Some(Event::RocHopped { from, .. }) => Some(from),
        _ => None,
    };
    let has_beast = night.stage.in_play >= Stage::Beast
        && (night.stage.mode == Mode::Pro || night.stage.mode.is_coop());
    html! {
        <svg class="paths" viewBox="0 0 1000 1000" aria-hidden="true">
            if has_beast { <g class="paw-path">{path(&night.stage.paw_path, LANE, PAW, night.scene.beast.or(pro_beast))}</g> }
            <g class="bird-path">{path(&night.stage.bird_path, -LANE, WING, roc)}</g>
        </svg>
    }
}

/// One loop, with a `mark` between every two cells. Whoever is `leaving` a cell hops next.
fn path(cells: &[Cell], lane: i32, mark: &str, leaving: Option<Cell>) -> Html {
    let point = |cell: Cell| {
        let (row, column) = cell.seen_at(0);
        let along = |index: u8| FIRST_CENTRE + PITCH * i32::from(index) + lane;
        (along(column), along(row))
    };
    let hops = cells.iter().zip(cells.iter().cycle().skip(1));
    let (mut line, mut marks, mut next_hop) = (String::new(), Vec::new(), None);
    for (&from, &to) in hops {
        let (start, end) = (point(from), point(to));
        let ((x, y), (to_x, to_y)) = (towards(start, end, BEND), towards(end, start, BEND));
        let opening = if line.is_empty() { "M" } else { "" };
        let _ = write!(line, "{opening}{x} {y}L{to_x} {to_y}Q{} {} ", end.0, end.1);

        let angle = js_sys::Math::atan2((to_y - y).into(), (to_x - x).into()).to_degrees() as i32;
        let (x, y) =
            towards(start, end, PITCH / 2 - lane * (end.0 - start.0 + end.1 - start.1).signum());
        marks.push(html! { <path class="mark" d={mark.to_owned()} transform={format!("translate({x} {y}) rotate({angle})")} /> });
        if leaving == Some(from) {
            let place = format!("translate({} {}) rotate({angle})", start.0, start.1);
            let arrow = format!("M0 0H{}m-34-30 34 30-34 30", distance(start, end));
            next_hop = Some(
                html! { <g transform={place}><path class="halo" d={arrow.clone()} /><path class="next-hop" d={arrow} /></g> },
            );
        }
    }
    if let [first, second, ..] = *cells {
        let (x, y) = towards(point(first), point(second), BEND);
        let _ = write!(line, "{x} {y}");
    }
    html! { <><path class="line" d={line} />{for marks}{next_hop}</> }
}

fn distance(from: Point, to: Point) -> i32 {
    ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).isqrt().max(1)
}

/// A family's own paths may lead from any cell to any other.
fn towards(from: Point, to: Point, far: i32) -> Point {
    let along = |from_here: i32, to_there: i32| {
        from_here + (to_there - from_here) * far / distance(from, to)
    };
    (along(from.0, to.0), along(from.1, to.1))
}

/// The corner that shows which way the board has turned.
pub fn statues(night: &Night) -> Html {
    let (row, column) = night.stage.paw_path.first().map_or((0, 0), |cell| cell.seen_at(0));
    let style = format!("--right:{};--bottom:{}", column / 2, row / 2);
    let statue = |name, class| html! { <span class={classes!("statue", class)}><span class="upright">{art(name, if name == "lantern" { "alive" } else { "" })}</span></span> };
    html! {
        <div class="statues" {style}>
            {statue("lantern", "between")}{statue("statue-elephant", "across")}{statue("statue-crocodile", "down")}
        </div>
    }
}
