//! The front end: it draws what the backend shows it, and sends each move there to be judged. It
//! decides only how things are shown and offered, such as prompts, taps and a set-up's choices.
//!
//! Imports point one way: `root` → `games` → `play` and `screens` → `widgets` → `app` → `platform`.

#[macro_use]
mod text;

mod app;
mod games;
mod names;
mod platform;
mod play;
mod root;
mod screens;
mod widgets;

fn main() {
    platform::press::listen();
    let _ = platform::text_size::follow();
    yew::Renderer::<root::Root>::new().render();
}
