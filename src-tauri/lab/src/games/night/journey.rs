//! Series of the journey's nights, and of tonight's visitor.

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::{Rng, RngExt};
use serde_json::{Value, json};
use zoo_rules::code::{Code, Pack};
use zoo_rules::night::journey::visitor::{self, Played};
use zoo_rules::night::journey::{
    self, Action, Cover, Event, Help, JourneyNight, Outing, Setup, Sunrise,
};
use zoo_rules::night::{self, Mode, OutingBot};
use zoo_rules::{Game, Level, Seat};

use crate::series::{Lots, Series, one_of};
use crate::tally::{Mean, Tally};

/// Each simulated child has a visitor on so many days, and then the next one begins with no results.
const DAYS: usize = 60;
/// The days in which the visitor finds a child's pitch.
const SETTLING: usize = 20;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    series: Series,
    /// Only these nights, by their creatures
    #[arg(long, value_delimiter = ',')]
    nights: Vec<String>,
    /// Help: a later sunrise, or none
    #[arg(long, default_value = "usual", value_parser = one_of(&Sunrise::ALL, Sunrise::word))]
    sunrise: Sunrise,
    /// Help: a free peek
    #[arg(long)]
    peek: bool,
}

/// The co-op's position, with what our rules add. A bare cell has no tile.
pub fn position(game: &Outing) -> Value {
    let (scene, mut position) = (game.scene(), super::position(game.night()));
    for (cell, _) in scene.covers.iter().enumerate().filter(|(_, it)| **it == Some(Cover::Bare)) {
        position["tiles"][cell] = Value::Null;
    }
    position["turns_left"] = json!(scene.turns_left);
    position["covers"] = json!(scene.covers);
    position["errand_steps"] = json!(scene.errand_steps);
    position["has_peek"] = json!(scene.has_peek);
    position
}

pub fn nights(Options { series, nights, sunrise, peek }: &Options) -> Result<Vec<Value>> {
    let mut chosen = journey::nights();
    for name in nights {
        ensure!(chosen.iter().any(|night| night.creature == *name), "no night is called `{name}`");
    }
    chosen.retain(|night| nights.is_empty() || nights.contains(&night.creature));
    let help = Help { sunrise: *sunrise, peek: *peek };
    chosen.iter().map(|night| trial(series, night, help)).collect()
}

fn trial(series: &Series, night: &JourneyNight, help: Help) -> Result<Value> {
    let levels = series.levels(Mode::Coop.company())?;
    let (seats, mut rng) = (levels.len() as u8, series.lots());
    let (mut tally, mut in_time) = (Tally::new(1), Mean::default());
    let mut by_stars = [Mean::default(); 3];
    for first in series.starters(seats) {
        let code = Code::random(Pack::Night(Mode::Coop), &mut rng);
        let game = play(
            &night.setup(seats, first, help, |tiles| code.shuffle(tiles))?,
            &levels,
            &mut rng,
        )?;
        let earned = game.stars(night.spare_for_stars);
        tally.add(&[f64::from(earned.is_some())], first.index(), game.turns());
        in_time.add(f64::from(game.is_won_in_time()));
        for (stars, mean) in (1..).zip(&mut by_stars) {
            mean.add(f64::from(earned == Some(stars)));
        }
    }
    let mut report = tally.report();
    report["night"] = json!(night.creature);
    report["pitch"] = json!(night.pitch);
    report["win_rate_in_time"] = json!(in_time.value());
    report["win_rate_by_stars"] = json!(by_stars.map(|mean| mean.value()));
    Ok(report)
}

pub fn visits(series: &Series) -> Result<Value> {
    let levels = series.levels(Mode::Coop.company())?;
    let (seats, mut rng) = (levels.len() as u8, series.lots());
    let [mut settling, mut settled, mut pitch] = [Mean::default(); 3];
    let mut results = Vec::new();
    for (game, first) in series.starters(seats).enumerate() {
        results.truncate(game % DAYS);
        let (month, day) = (rng.random_range(1..=12), rng.random_range(1..=28));
        let visit = visitor::tonight(&results, rng.random(), month, day);
        let won =
            play(&visit.setup(seats, first, Help::NONE)?, &levels, &mut rng)?.is_won_in_time();
        if results.len() < SETTLING {
            settling.add(f64::from(won));
        } else {
            settled.add(f64::from(won));
            pitch.add(visit.night.pitch.into());
        }
        results.push(Played { pitch: visit.night.pitch, won });
    }
    let games = series.starters(seats).count();
    ensure!(games > SETTLING, "a visitor settles in {SETTLING} games, so --games must be more");
    Ok(json!({
        "games": games,
        "win_rate": settled.value(),
        "win_rate_while_settling": settling.value(),
        "mean_pitch": pitch.value(),
    }))
}

/// Plays to the end, with treasure taken as the app takes it.
fn play(setup: &Setup, levels: &[Level], rng: &mut Lots) -> Result<Outing> {
    let mut game = Outing::start(setup)?;
    let (components, maps) = (game.night().components(), game.maps());
    let bot = |(seat, &level)| {
        OutingBot::new(level, Seat(seat), rng.next_u64(), components.clone(), &maps)
    };
    let mut bots: Vec<OutingBot> = (0..).zip(levels).map(bot).collect();
    while !game.is_over() {
        let action = match game.collecting().by_itself.first() {
            Some(&colour) => Some(Action::Night(night::Action::Take(colour))),
            None => bots[game.seat().index()].choose(&game.scene(), &game.legal()),
        };
        game.apply(action.context("a bot has no action")?, &mut |_: &Outing, event: Event| {
            bots.iter_mut().for_each(|bot| bot.hear(&event));
        })?;
    }
    Ok(game)
}
