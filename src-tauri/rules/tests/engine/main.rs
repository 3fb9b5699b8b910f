//! The rules, the bots and the codes, through the crate's public interface.

mod bots;
mod campaign;
mod chance;
mod codes;
mod collecting;
mod companion;
mod components;
mod journey;
mod outing;
mod panic_coop;
mod properties;
mod samples;
mod secrets;
mod visitor;
mod walks;
