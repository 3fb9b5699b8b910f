//! What never moves in the zoo: paths, lawns and the gate.

use std::fmt::Write;
use std::rc::Rc;

use yew::prelude::*;
use zoo_wire::panic::rescue::RescueStage;
use zoo_wire::panic::{Ground, PanicStage, Space, SpaceLook, Square};

use super::grid::at;
use crate::widgets::{Size, art};

const PLANTS: [&str; 11] = [
    "lawn-trees",
    "pond",
    "lawn-flowers",
    "lawn-palms",
    "lawn-kiosk",
    "lawn-trees",
    "bench",
    "lawn-fountain",
    "lawn-flowers",
    "lawn-picnic",
    "hedge",
];
/// In hundredths of a square: how far the path swerves round a pen, and how far it meanders.
const SWERVE: i32 = 36;
const MEANDER: i32 = 15;

/// Where a space is drawn.
pub fn square_of(stage: &PanicStage, space: Space) -> Option<Square> {
    stage.spaces.iter().find(|look| look.space == space).map(|look| look.square)
}

/// What [`Grounds`] takes.
#[derive(Properties)]
pub struct Props {
    pub stage: Rc<RescueStage>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.stage, &other.stage)
    }
}

/// Drawn once for a game.
#[component]
pub fn Grounds(props: &Props) -> Html {
    let stage = &props.stage;
    let is_lying = use_context::<Size>().unwrap_or_default().is_landscape();
    let squares = (0..stage.rows)
        .flat_map(|row| (0..stage.columns).map(move |column| Square { row, column }));
    let lawns = squares.filter(|&square| stage.spaces.iter().all(|look| look.square != square));
    let plant = |(square, plant)| html! { <span class="spot plant" style={at(square)}>{art(plant, "")}</span> };
    let stone = |look: &SpaceLook| {
        let (class, sign) = match look.ground {
            Ground::Path => ("stone", None),
            Ground::Entrance => ("stone way-in", Some("paw")),
            Ground::Garage if stage.is_together => ("stone", None),
            Ground::Garage => ("garage", Some("car")),
            Ground::Pen(_) => return html! {},
        };
        html! { <span class={classes!("spot", class)} style={at(look.square)}>{sign.map(|sign| art(sign, ""))}</span> }
    };
    html! {
        <>
            <div class="forecourt">{art(if is_lying { "zoo-arch" } else { "zoo-gate" }, "gate")}</div>
            {paths(stage, is_lying)}
            {for lawns.zip(PLANTS.into_iter().cycle()).map(plant)}
            {for stage.spaces.iter().map(stone)}
        </>
    }
}

/// On screen, the path passes a pen at its lower left, unless that would lead out of the zoo.
fn paths(stage: &PanicStage, is_lying: bool) -> Html {
    let point = |space| {
        let look = stage.spaces.iter().find(|look| look.space == space)?;
        let swerve = if matches!(look.ground, Ground::Pen(_)) { SWERVE } else { 0 };
        let Square { row, column } = look.square;
        let goes_right = if is_lying { column + 1 < stage.columns } else { column == 0 };
        let inwards = |grows: bool| if grows { swerve } else { -swerve };
        let at = (
            100 * i32::from(column) + inwards(goes_right),
            100 * i32::from(row) + inwards(row + 1 < stage.rows),
        );
        Some((look.square, at))
    };
    let mut lines = String::new();
    for link in &stage.links {
        let [Some((from, (x, y))), Some((to, (to_x, to_y)))] = link.map(point) else { continue };
        // Neighbouring links bow opposite ways, and so join smoothly.
        let is_even = (from.row.min(to.row) + from.column.min(to.column)) % 2 == 0;
        let bow = if is_even { MEANDER } else { -MEANDER };
        let (ahead, aside) = if from.row == to.row {
            (((to_x - x) * 2 / 5, 0), (0, bow))
        } else {
            ((0, (to_y - y) * 2 / 5), (bow, 0))
        };
        let _ = write!(
            lines,
            "M{x} {y}C{} {} {} {} {to_x} {to_y}",
            x + ahead.0 + aside.0,
            y + ahead.1 + aside.1,
            to_x - ahead.0 + aside.0,
            to_y - ahead.1 + aside.1
        );
    }
    html! {
        <svg class="zoo-paths" viewBox={format!("-50 -50 {}00 {}00", stage.columns, stage.rows)}
            preserveAspectRatio="none" aria-hidden="true">
            <path class="verge" d={lines.clone()} /><path class="sand" d={lines} />
        </svg>
    }
}
