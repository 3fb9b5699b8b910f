//! A sandy path from the bus stop to the gates, past each morning's pen.

use yew::prelude::*;
use zoo_wire::panic::rescue::Morning;
use zoo_wire::typed::Player;

use crate::games::panic::pieces::habitat;
use crate::widgets::{art, avatar, icon, stars};

/// In hundredths of the meadow's width and height.
type Point = (u8, u8);

/// The meadow, drawn for one way of holding the device.
struct Meadow {
    /// An SVG path through the `pens`.
    way: &'static str,
    pens: [Point; 8],
    /// Where each of the [`SIGHTS`] stands.
    sights: [Point; 8],
}

const SIGHTS: [&str; 8] = [
    "bus",
    "zoo-arch",
    "lawn-trees",
    "pond",
    "lawn-kiosk",
    "lawn-palms",
    "lawn-flowers",
    "lawn-picnic",
];

const UPRIGHT: Meadow = Meadow {
    way: "M-5 20Q15 18 38 22T74 25C100 28 92 43 64 43S40 40 26 43C0 47 10 61 36 62S60 60 76 62\
          C100 66 92 79 66 81S42 79 30 81C10 85 20 95 46 96",
    pens: [(38, 22), (74, 25), (64, 43), (26, 43), (36, 62), (76, 62), (66, 81), (30, 81)],
    sights: [(11, 17), (48, 93), (10, 32), (90, 50), (46, 34), (9, 72), (53, 72), (86, 93)],
};

const LYING: Meadow = Meadow {
    way: "M-5 36Q8 32 22 36T42 38T62 35T82 39C100 44 98 72 80 76S70 72 60 75T40 77T22 75Q14 76 7 84",
    pens: [(22, 36), (42, 38), (62, 35), (82, 39), (80, 76), (60, 75), (40, 77), (22, 75)],
    sights: [(7, 30), (7, 76), (10, 54), (51, 57), (31, 57), (95, 88), (71, 56), (95, 26)],
};

fn at((across, down): Point) -> String {
    format!("left:{across}%;top:{down}%")
}

/// `pick` gives what a tap on the morning at an index does.
pub fn path(
    mornings: &[Morning],
    hero: &Player,
    is_lying: bool,
    pick: &dyn Fn(usize) -> Callback<MouseEvent>,
) -> Html {
    let meadow = if is_lying { &LYING } else { &UPRIGHT };
    let next = mornings.iter().position(|it| it.standing.is_open && it.standing.stars == 0);
    let sight =
        |(name, point)| html! { <span class="by-the-way" style={at(point)}>{art(name, "")}</span> };
    let pen = |(index, (morning, point)): (usize, (&Morning, Point))| {
        let (number, standing) = (index + 1, morning.standing);
        let animal = t!("animal" - morning.animal);
        let label = if standing.is_open {
            t!(
                "morning-stop",
                number = number,
                animal = animal,
                stars = t!("stars", count = standing.stars)
            )
        } else {
            t!("morning-stop.locked", number = number, animal = animal)
        };
        let is_next = next == Some(index);
        html! {
            <button type="button" class={classes!("morning-stop", is_next.then_some("next"))} style={at(point)}
                data-do={format!("morning-{number}")} aria-label={label} aria-disabled={(!standing.is_open).then_some("true")}
                onclick={pick(index)}>
                {habitat(&morning.animal)}
                {art(&morning.animal, "namesake")}
                <span class="morning-number">{number}</span>
                <span class="morning-sign">{if standing.is_open { stars(standing.stars) } else { icon("lock") }}</span>
                if is_next { {avatar(hero)} }
            </button>
        }
    };
    html! {
        <div class={classes!("meadow", is_lying.then_some("lying"))}>
            {art("sun", "morning-sun alive")}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path class="hills" d="M0 11Q20 5 45 10T100 9V100H0Z" />
                <path class="lawn" d="M0 14Q30 10 60 14T100 13V100H0Z" />
                <path class="edging" d={meadow.way} /><path class="gravel" d={meadow.way} />
            </svg>
            {for SIGHTS.into_iter().zip(meadow.sights).map(sight)}
            {for mornings.iter().zip(meadow.pens).enumerate().map(pen)}
        </div>
    }
}
