//! Renders each recipe once, in slices between which the page goes on.

use std::cell::RefCell;

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext};

use super::clock;
use super::render::{Mixer, Recipe, SAMPLE_RATE};

const SLICE_MS: f64 = 2.0;

thread_local! {
    static RENDERED: RefCell<Vec<(&'static Recipe, AudioBuffer)>> = const { RefCell::new(Vec::new()) };
}

/// A node that is ready to play `recipe`.
pub async fn source(
    context: &AudioContext,
    recipe: &'static Recipe,
) -> Result<AudioBufferSourceNode, JsValue> {
    let known = RENDERED.with_borrow(|all| all.iter().find(|(it, _)| *it == recipe).cloned());
    let buffer = match known {
        Some((_, buffer)) => buffer,
        None => {
            let buffer = render(context, recipe).await?;
            RENDERED.with_borrow_mut(|all| all.push((recipe, buffer.clone())));
            buffer
        }
    };
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    Ok(source)
}

async fn render(context: &AudioContext, recipe: &'static Recipe) -> Result<AudioBuffer, JsValue> {
    let mixer = Mixer::new(recipe);
    let buffer = context.create_buffer(1, mixer.length() as u32, SAMPLE_RATE)?;
    let (mut filled, mut slice_began) = (0, clock::now());
    for samples in mixer {
        buffer.copy_to_channel_with_start_in_channel(&samples, 0, filled)?;
        filled += samples.len() as u32;
        if clock::now() - slice_began >= SLICE_MS {
            TimeoutFuture::new(0).await;
            slice_began = clock::now();
        }
    }
    Ok(buffer)
}
