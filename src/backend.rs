//! The one module that calls the backend.

use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;
use zoo_wire::calls::Call;
use zoo_wire::{Act, Fault, Reply, Revision};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI_INTERNALS__"])]
    async fn invoke(command: &str, arguments: JsValue) -> Result<JsValue, JsValue>;
}

pub async fn call<C: Call>(call: C) -> Result<C::Answer, Fault> {
    send(C::NAME, to_js(&call)?).await
}

/// Sends an act as the command of its own name, in answer to the view at `revision`.
pub async fn act(act: Act, revision: Revision) -> Result<Reply, Fault> {
    let arguments = to_js(&act)?;
    let command =
        Reflect::get(&arguments, &"command".into()).ok().and_then(|name| name.as_string());
    Reflect::set(&arguments, &"revision".into(), &revision.0.into()).map_err(|_| Fault::Broken)?;
    send(&command.ok_or(Fault::Broken)?, arguments).await
}

fn to_js(value: &impl Serialize) -> Result<JsValue, Fault> {
    value.serialize(&Serializer::json_compatible()).map_err(|_| Fault::Broken)
}

async fn send<T: DeserializeOwned>(command: &str, arguments: JsValue) -> Result<T, Fault> {
    match invoke(command, arguments).await {
        Ok(answer) => from_value(answer).map_err(|_| Fault::Broken),
        Err(fault) => Err(from_value(fault).unwrap_or(Fault::Broken)),
    }
}
