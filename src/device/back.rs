//! Android's Back, through the listener behind Tauri's `onBackButtonPress`. While one is
//! registered it swallows every press; with none, Back leaves the app.

use std::cell::RefCell;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedSender, unbounded};
use js_sys::Promise;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

const EVENT: &str = "back-button";
/// A listener outlives a reloaded page, so its id is kept where the next page finds it.
const STORAGE_KEY: &str = "back-listener";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI_INTERNALS__"], js_name = invoke)]
    fn invoke_plugin(command: &str, arguments: JsValue) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI_INTERNALS__"], js_name = transformCallback)]
    fn transform_callback(callback: JsValue) -> Result<u32, JsValue>;
}

#[derive(Serialize)]
struct Register {
    event: &'static str,
    handler: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Remove {
    event: &'static str,
    channel_id: u32,
}

thread_local! {
    static ON_BACK: RefCell<Option<Rc<dyn Fn()>>> = const { RefCell::new(None) };
    static WISHES: Option<UnboundedSender<bool>> = start();
}

/// With `None`, Back leaves the app. Call it on the first screen too, even with `None`.
pub fn listen(on_back: Option<Rc<dyn Fn()>>) {
    let wanted = on_back.is_some();
    ON_BACK.set(on_back);
    WISHES.with(|wishes| wishes.as_ref().map(|wishes| wishes.unbounded_send(wanted)));
}

fn pressed() {
    // Cloned first, since the handler may well call `listen`.
    if let Some(on_back) = ON_BACK.with_borrow(Clone::clone) {
        on_back();
    }
}

/// One task registers and removes the listener, so that the two cannot overtake each other.
fn start() -> Option<UnboundedSender<bool>> {
    let window = web_sys::window()?;
    if !window.navigator().user_agent().ok()?.contains("Android") {
        return None;
    }

    let id = transform_callback(Closure::<dyn Fn()>::new(pressed).into_js_value()).ok()?;
    let stale = window.local_storage().ok().flatten().and_then(|storage| {
        let stale = storage.get_item(STORAGE_KEY);
        storage.set_item(STORAGE_KEY, &id.to_string()).ok()?;
        stale.ok()??.parse().ok()
    });
    let (sender, mut wishes) = unbounded();
    spawn_local(async move {
        if let Some(stale) = stale {
            remove(stale).await;
        }
        let mut registered = false;
        while let Some(wanted) = wishes.next().await {
            if wanted != registered {
                let done = if wanted { register(id).await } else { remove(id).await };
                registered = done.map_or(registered, |()| wanted);
            }
        }
    });
    Some(sender)
}

async fn register(id: u32) -> Option<()> {
    let handler = format!("__CHANNEL__:{id}");
    ask("plugin:app|register_listener", Register { event: EVENT, handler }).await
}

async fn remove(channel_id: u32) -> Option<()> {
    ask("plugin:app|remove_listener", Remove { event: EVENT, channel_id }).await
}

async fn ask(command: &str, arguments: impl Serialize) -> Option<()> {
    let asked = invoke_plugin(command, serde_wasm_bindgen::to_value(&arguments).ok()?).ok()?;
    JsFuture::from(asked).await.ok().map(drop)
}
