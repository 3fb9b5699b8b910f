//! Computer players against each other, or against the sunrise.

mod night;
mod panic;
mod tally;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, value_parser};
use rand::SeedableRng;
use serde_json::Value;
use zoo_rules::bots::Level;
use zoo_rules::{MAX_SEATS, Seat};

use crate::deal::Lots;

pub const STANDARD_PLACES: usize = 6;

#[derive(Subcommand)]
pub enum Simulation {
    /// Night at the Zoo
    Night(night::Options),
    /// Each night of the campaign
    Campaign(Series),
    /// Zoo Panic
    Panic(panic::Options),
}

impl Simulation {
    pub fn run(&self) -> Result<Vec<Value>> {
        match self {
            Self::Night(options) => Ok(vec![night::run(options)?]),
            Self::Campaign(series) => night::campaign(series),
            Self::Panic(options) => Ok(vec![panic::run(options)?]),
        }
    }
}

#[derive(Args)]
pub struct Series {
    /// A level for each seat, such as `hard,easy`. One level alone plays solo in co-op, and
    /// otherwise fills four seats
    #[arg(long, value_delimiter = ',', default_value = "medium")]
    #[arg(value_parser = one_of(&Level::ALL, Level::word))]
    bots: Vec<Level>,
    /// How many games to play
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Series {
    fn levels(&self, may_play_alone: bool) -> Result<Vec<Level>> {
        anyhow::ensure!(self.bots.len() <= MAX_SEATS, "--bots takes at most {MAX_SEATS} levels");
        Ok(match self.bots[..] {
            [level] if !may_play_alone => vec![level; MAX_SEATS],
            _ => self.bots.clone(),
        })
    }

    fn lots(&self) -> Lots {
        Lots::seed_from_u64(self.seed)
    }

    /// Who begins each game: the seats take turns.
    fn starters(&self, seats: u8) -> impl Iterator<Item = Seat> {
        (0..seats).map(Seat).cycle().take(self.games as usize)
    }
}

/// Reads one of the rules' words, and lists them in the help.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(word)).try_map(move |given| {
        values.iter().copied().find(|&value| word(value) == given).ok_or("it is not listed")
    })
}
