//! The floor for the benchmarks: a window with one button, and one command that saves.

#[cfg(not(target_arch = "wasm32"))]
mod backend;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(tauri::generate_handler![backend::resize, backend::save])
        .run(tauri::generate_context!())
}

#[cfg(target_arch = "wasm32")]
fn main() {
    use yew::prelude::*;

    #[component]
    fn Page() -> Html {
        let is_tapped = use_state(|| false);
        if *is_tapped {
            return html! { <main data-screen="setup" /> };
        }
        html! { <main><button onclick={move |_| is_tapped.set(true)}>{"Play"}</button></main> }
    }

    yew::Renderer::<Page>::new().render();
}
