//! The browser's shell, `src-tauri/web/page/main.js`. In the Tauri app there is none, and nothing
//! here does anything.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

/// Sent to the window when the [`Situation`] changes.
pub const CHANGE: &str = "shellchange";

#[wasm_bindgen]
extern "C" {
    pub(super) type Shell;
    #[wasm_bindgen(method, catch)]
    pub(super) async fn invoke(
        this: &Shell,
        command: &str,
        arguments: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    pub(super) fn follow(this: &Shell, presses: u8, on_back: JsValue);
    #[wasm_bindgen(method, getter)]
    fn situation(this: &Shell) -> JsValue;
    #[wasm_bindgen(method, js_name = isFirstVisit)]
    async fn is_first_visit(this: &Shell) -> JsValue;
    #[wasm_bindgen(method)]
    fn install(this: &Shell);
    #[wasm_bindgen(method, js_name = noteInvited)]
    fn note_invited(this: &Shell);
    #[wasm_bindgen(method, js_name = takeOver)]
    fn take_over(this: &Shell);
}

/// How things stand with the browser.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Situation {
    /// The whole app has been downloaded.
    pub is_kept_offline: bool,
    /// It has promised not to erase the saves.
    pub is_persistent: bool,
    /// `None` once the app is installed, or where it cannot be.
    pub way_to_install: Option<WayToInstall>,
    pub was_invited: bool,
    /// Another tab has taken the game over.
    pub is_displaced: bool,
}

/// How the app gets onto the home screen.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WayToInstall {
    /// The browser's own prompt, through [`install`].
    Prompt,
    /// Safari's Share button.
    Share,
    /// The browser's menu.
    Menu,
}

pub(super) fn shell() -> Option<Shell> {
    let shell = js_sys::Reflect::get(&gloo_utils::window(), &"zooShell".into()).ok()?;
    shell.is_object().then(|| shell.unchecked_into())
}

/// `None` in the Tauri app.
pub fn situation() -> Option<Situation> {
    super::reader::read(&shell()?.situation())
}

/// Nothing is stored yet, and the backend has still to be downloaded.
pub async fn is_first_visit() -> bool {
    let Some(shell) = shell() else { return false };
    shell.is_first_visit().await.is_truthy()
}

/// Shows the browser's own prompt.
pub fn install() {
    shell().inspect(Shell::install);
}

/// The invitation to install is not to come by itself again.
pub fn note_invited() {
    shell().inspect(Shell::note_invited);
}

/// Takes the game from the tab that has it.
pub fn take_over() {
    shell().inspect(Shell::take_over);
}
