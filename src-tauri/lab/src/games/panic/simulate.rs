//! Series of Zoo Panic.

use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Args;
use rand::Rng;
use serde_json::Value;
use zoo_rules::panic::coop::Setting;
use zoo_rules::panic::{Action, COMPANY, Components, Die, Panic, PanicBot, Phase, Zoo};
use zoo_rules::{Game, Seat, Unwatched};

use super::{coop, deal};
use crate::series::{Lots, Series, one_of};
use crate::tally::{Tally, shares};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    series: Series,
    /// The board. With --coop it is the small one, unless it is given
    #[arg(long, default_value = "full", value_parser = one_of(&[Zoo::Full, Zoo::Small], Zoo::word))]
    #[arg(default_value_if("coop", "true", "small"))]
    zoo: Zoo,
    /// Play the quick game, in which a keeper may stop early
    #[arg(long)]
    quick: bool,
    /// Play together, against the visitors
    #[arg(long, conflicts_with = "quick")]
    coop: bool,
    /// With --coop: another number of keepers to try
    #[arg(long, requires = "coop", conflicts_with = "quick")]
    keepers: Option<u8>,
    /// With --coop: another number of turns to try
    #[arg(long, requires = "coop", conflicts_with = "quick")]
    turns: Option<u8>,
}

pub fn run(options: &Options) -> Result<Value> {
    if !options.coop {
        return race(options);
    }
    let mut setting = Setting::standard(options.zoo);
    setting.keepers = options.keepers.unwrap_or(setting.keepers);
    setting.turns = options.turns.unwrap_or(setting.turns);
    coop::simulate(&options.series, &setting, |_| {})
}

fn race(Options { series, zoo, quick, .. }: &Options) -> Result<Value> {
    let components = Arc::new(Components::new(zoo.graph())?);
    let levels = series.levels(COMPANY)?;
    let seats = levels.len() as u8;
    let mut rng = series.lots();
    let mut tally = Tally::new(levels.len());
    for first in series.starters(seats) {
        let mut game = deal(&components, *zoo, !quick, seats, first, &mut rng)?;
        let bot = |&level| PanicBot::new(level, rng.next_u64(), components.clone(), !quick);
        let bots: Vec<PanicBot> = levels.iter().map(bot).collect();
        let turns = play(&mut game, &bots, &mut rng)?;
        let winners = game.scene().winners;
        let won = (0..seats).map(|seat| winners.contains(&Seat(seat)));
        tally.add(&shares(won), first.index(), turns);
    }
    Ok(tally.report())
}

/// Plays to the end, and gives the number of turns.
fn play(game: &mut Panic, bots: &[PanicBot], rng: &mut Lots) -> Result<u32> {
    let mut turns = 0;
    while !game.is_over() {
        let scene = game.scene();
        let action = if scene.phase == Phase::Rolling {
            turns += 1;
            Action::Roll(Die::roll(rng))
        } else {
            bots[scene.seat.index()].choose(&scene, &game.legal()).context("a bot has no move")?
        };
        game.apply(action, &mut Unwatched)?;
    }
    Ok(turns)
}
