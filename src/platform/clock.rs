//! The page's time.

/// In milliseconds. Unlike the date, it never jumps.
pub fn now() -> f64 {
    gloo_utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// `<html data-tempo="0.1">` plays everything in a tenth of the time, for tests.
pub fn tempo() -> f64 {
    let tempo = gloo_utils::document_element().get_attribute("data-tempo");
    tempo.map_or(1.0, |tempo| js_sys::parse_float(&tempo))
}
