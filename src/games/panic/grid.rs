//! Fits the zoo to the room there is, and lays it on its side in landscape.

use yew::prelude::*;
use zoo_wire::panic::Square;

use crate::widgets::Size;

/// From this many pixels, a space gives up a little to what overhangs it, such as a carried animal.
const SMALLEST_WITH_A_VERGE: i32 = 48;

/// What [`Grid`] takes.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: u8,
    pub columns: u8,
    /// A strip along the top, which the zoo makes room for.
    pub above: Option<Html>,
    pub children: Html,
}

/// Children are placed by `--row` and `--column` of the upright zoo; the styles do the turning.
#[component]
pub fn Grid(props: &Props) -> Html {
    let size = use_context::<Size>().unwrap_or_default();
    let (rows, columns) = (i32::from(props.rows).max(1), i32::from(props.columns).max(1));
    let lying = size.is_landscape();
    let strip = props.above.as_ref().map_or(0, |_| (size.width.min(size.height) / 7).clamp(54, 88));
    let height = size.height - strip;
    let (along, across) = if lying { (size.width, height) } else { (height, size.width) };
    // The gate needs half a row, and takes up to a whole one.
    let largest = (across / columns).min(2 * along / (2 * rows + 1));
    let cell = largest.min(SMALLEST_WITH_A_VERGE.max(largest * 92 / 100));
    let gate = (along - rows * cell).min(cell);
    // Spare room spreads the spaces out, and beyond that becomes lawn.
    let spread = |room: i32, count: i32| (room / count).min(cell * 135 / 100);
    let (row_pitch, column_pitch) = (spread(along - gate, rows), spread(across, columns));
    let style = format!(
        "--cell:{cell}px;--gate:{gate}px;--row-pitch:{row_pitch}px;--column-pitch:{column_pitch}px;\
         --rows:{rows};--columns:{columns};--h:{height}px;top:{strip}px"
    );
    html! {
        <>
            if let Some(above) = &props.above { <div style={format!("--road:{strip}px")}>{above.clone()}</div> }
            <div class={classes!("zoo", if lying { "lying" } else { "standing-up" })} {style}>
                <div class="grounds">{props.children.clone()}</div>
            </div>
        </>
    }
}

/// The style that puts a child of the grid on `square`.
pub fn at(square: Square) -> String {
    format!("--row:{};--column:{}", square.row, square.column)
}
