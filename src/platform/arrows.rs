//! Where an arrow key points on the page.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// The element of `among` that is nearest to the focus in the key's direction. If there is one, the
/// key does nothing else.
pub fn nearest(event: &KeyboardEvent, among: &str) -> Option<Element> {
    let (dx, dy) = match event.key().as_str() {
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        _ => return None,
    };
    let document = gloo_utils::document();
    let (active, all) = (document.active_element()?, document.query_selector_all(among).ok()?);
    let centre = |element: &Element| {
        let area = element.get_bounding_client_rect();
        (area.x() + area.width() / 2.0, area.y() + area.height() / 2.0)
    };
    let from = centre(&active);
    let (_, nearest) = (0..all.length())
        .filter_map(|index| all.item(index)?.dyn_into::<Element>().ok())
        .filter_map(|element| {
            let to = centre(&element);
            let (x, y) = (to.0 - from.0, to.1 - from.1);
            let (ahead, aside) = (x * dx + y * dy, (x * dy + y * dx).abs());
            (ahead > 8.0).then_some(((ahead + 2.0 * aside) as u32, element))
        })
        .min_by_key(|(distance, _)| *distance)?;
    event.prevent_default();
    Some(nearest)
}
