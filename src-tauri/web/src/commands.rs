//! Each line of the wire's list, by name. The device's commands are answered by the page.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use zoo_core::{Handle, Shell, Transfer};
use zoo_wire::any::Act;
use zoo_wire::{Fault, calls};

use crate::errand::Errand;

/// As in Tauri, the error is a fault, or else words about a command that is not understood.
type Answer = Result<Value, Value>;

fn read<T: DeserializeOwned>(arguments: &Value) -> Result<T, Value> {
    T::deserialize(arguments).map_err(|error| json!(format!("invalid arguments: {error}")))
}

fn reply(answer: Result<impl Serialize, Fault>) -> Answer {
    answer.map(|answer| json!(answer)).map_err(|fault| json!(fault))
}

fn act(errand: &Errand, command: &str, mut arguments: Value) -> Answer {
    let revision = read(&arguments["revision"])?;
    arguments["command"] = json!(command);
    let act = read(&arguments)?;
    reply(errand.with_session(|session| session.act(revision, act)))
}

macro_rules! define_run {
    (
        $(acts $acts:tt)+
        session { $($(#[$_s:meta])* $name:ident $call:ident $_keys:tt -> $_answer:ty;)+ }
        transfer { $($(#[$_t:meta])* $slow_name:ident $slow:ident $_slow_keys:tt -> $_slow_answer:ty;)+ }
        $($_pages:tt)+
    ) => {
        pub fn run(errand: &Errand, command: &str, arguments: Value) -> Answer {
            match command {
                $(stringify!($name) => {
                    let call: calls::$call = read(&arguments)?;
                    reply(errand.with_session(|session| call.handle(session)))
                })+
                $(stringify!($slow_name) => reply(read::<calls::$slow>(&arguments)?.transfer(errand)),)+
                _ if Act::NAMES.contains(&command) => act(errand, command, arguments),
                _ => Err(json!(format!("Command {command} not found"))),
            }
        }
    };
}

zoo_wire::with_commands!(define_run);
