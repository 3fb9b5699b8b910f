//! The rules, the bots and the codes, through the crate's public interface.

mod bots;
mod campaign;
mod chance;
mod codes;
mod collecting;
mod companion;
mod components;
mod journey;
mod night_ledger;
mod outing;
mod panic_coop;
mod panic_ledger;
mod properties;
mod samples;
mod secrets;
mod visitor;
mod walks;
