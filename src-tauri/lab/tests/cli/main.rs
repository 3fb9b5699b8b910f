//! `zoo-lab`, run as a user runs it.

mod balance;
mod commands;
mod journey;
mod panic_coop;
mod replay;

use std::ffi::OsStr;
use std::process::{Command, Output};

use serde_json::Value;

fn lab(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
    Command::new(env!("CARGO_BIN_EXE_zoo-lab")).args(arguments).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = std::str::from_utf8(&output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The one result of a command line.
fn result(command: &str) -> Value {
    let [line] = lines(&lab(command.split(' '))).try_into().unwrap();
    line
}

fn assert_fails(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains(cause), "no `{cause}` in: {message}");
}
