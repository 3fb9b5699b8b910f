//! The one module that calls the backend.

use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use zoo_wire::any::{Act, Reply};
use zoo_wire::calls::Call;
use zoo_wire::{Fault, Revision};

use super::reader::read;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI_INTERNALS__"])]
    async fn invoke(command: &str, arguments: JsValue) -> Result<JsValue, JsValue>;
}

/// Sends a command. A backend that cannot be reached or understood is [`Fault::Broken`].
pub async fn call<C: Call>(call: C) -> Result<C::Answer, Fault> {
    from_js(send(C::NAME, to_js(&call)).await)
}

/// Takes a command's answer. Boxed, so that each command is compiled once and not once a game.
pub type Then<T> = Box<dyn FnOnce(Result<T, Fault>)>;

/// Sends a command, and passes its answer on.
pub fn call_then<C: Call + 'static>(command: C, then: Then<C::Answer>) {
    send_then(C::NAME, to_js(&command), Box::new(move |answer| then(from_js(answer))));
}

/// Sends an act as the command of its own name, in answer to the view at `revision`.
pub fn act_then(act: Act, revision: Revision, then: Then<Reply>) {
    let arguments = to_js(&act).and_then(|arguments| {
        let set = Reflect::set(&arguments, &"revision".into(), &revision.0.into());
        set.map(|_| arguments).map_err(|_| Fault::Broken)
    });
    send_then(act.name(), arguments, Box::new(move |answer| then(from_js(answer))));
}

type Js = Result<JsValue, Fault>;

fn to_js(value: &impl Serialize) -> Js {
    value.serialize(&Serializer::json_compatible()).map_err(|_| Fault::Broken)
}

fn from_js<T: DeserializeOwned>(answer: Js) -> Result<T, Fault> {
    read(&answer?).ok_or(Fault::Broken)
}

/// Not generic, since each future is a great deal of code.
fn send_then(command: &'static str, arguments: Js, then: Then<JsValue>) {
    spawn_local(async move { then(send(command, arguments).await) });
}

async fn send(command: &str, arguments: Js) -> Js {
    let answer = match super::browser::shell() {
        Some(shell) => shell.invoke(command, arguments?).await,
        None => invoke(command, arguments?).await,
    };
    answer.map_err(|fault| read(&fault).unwrap_or(Fault::Broken))
}
