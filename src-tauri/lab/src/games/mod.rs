//! The list of games: who answers each of the lab's commands.

mod night;
mod panic;

use anyhow::Result;
use clap::{Subcommand, ValueEnum};
use serde_json::{Value, json};
use zoo_rules::night::ledger::Ledger as NightBooks;
use zoo_rules::panic::ledger::Ledger as PanicBooks;
use zoo_rules::{AnyRecord, AnySetup, Game, Setup};

use crate::replay::play;
use crate::series::Series;

#[derive(Clone, Copy, ValueEnum)]
pub enum Title {
    Night,
    Panic,
}

impl Title {
    pub fn components(self) -> Value {
        match self {
            Self::Night => night::components(),
            Self::Panic => panic::components(),
        }
    }

    pub fn bench(self) -> Result<Value> {
        match self {
            Self::Night => night::bench(),
            Self::Panic => panic::bench(),
        }
    }
}

#[derive(Subcommand)]
pub enum Simulation {
    /// Night at the Zoo
    Night(night::simulate::Options),
    /// Each night of the campaign
    Campaign(Series),
    /// Each night of the journey: the first five, the campaign's twelve and the later eight
    Journey(night::journey::Options),
    /// Tonight's visitor, day after day
    Visitor(Series),
    /// Zoo Panic
    Panic(panic::simulate::Options),
    /// Each morning of Zoo Panic together
    Mornings(Series),
}

impl Simulation {
    pub fn run(&self) -> Result<Vec<Value>> {
        match self {
            Self::Night(options) => Ok(vec![night::simulate::run(options)?]),
            Self::Campaign(series) => night::simulate::campaign(series),
            Self::Journey(options) => night::journey::nights(options),
            Self::Visitor(series) => Ok(vec![night::journey::visits(series)?]),
            Self::Panic(options) => Ok(vec![panic::simulate::run(options)?]),
            Self::Mornings(series) => panic::coop::mornings(series),
        }
    }
}

pub fn position(AnyRecord { setup, actions }: &AnyRecord) -> Result<Value> {
    match setup {
        AnySetup::Released(setup) => released_position(setup, actions),
        AnySetup::NightOuting(setup) => play(setup, actions, night::journey::position),
        AnySetup::PanicCoop(setup) => play(setup, actions, panic::coop::position),
    }
}

fn released_position(setup: &Setup, actions: &[String]) -> Result<Value> {
    match setup {
        Setup::Night(setup) => play(setup, actions, night::position),
        Setup::Panic(setup) => play(setup, actions, panic::position),
        Setup::NightCompanion(setup) => play(setup, actions, |it: &NightBooks| json!(it.scene())),
        Setup::PanicCompanion(setup) => play(setup, actions, |it: &PanicBooks| json!(it.scene())),
    }
}
