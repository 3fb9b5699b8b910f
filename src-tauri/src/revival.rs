//! Reloads the page if WebKitGTK's web process dies, as Tauri does by itself on Apple's systems.

use std::cell::Cell;
use std::time::{Duration, Instant};

use tauri::WebviewWindow;
use webkit2gtk::WebViewExt;

/// A page that dies again sooner than this would only be reloaded for ever.
const SHORTEST_LIFE: Duration = Duration::from_secs(3);

pub fn watch(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        let last_death = Cell::new(None::<Instant>);
        webview.inner().connect_web_process_terminated(move |page, _| {
            let before = last_death.replace(Some(Instant::now()));
            if before.is_none_or(|time| time.elapsed() > SHORTEST_LIFE) {
                page.reload();
            }
        });
    })
}
