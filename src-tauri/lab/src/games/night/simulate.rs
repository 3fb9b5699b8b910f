//! Series of Night at the Zoo, and of the campaign's nights.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use zoo_rules::night::campaign::{self, CampaignNight};
use zoo_rules::night::{
    Action, Components, ComponentsData, Event, Friend, Mode, Night, NightBot, Outcome,
};
use zoo_rules::{Game, Seat, read};

use super::{STANDARD_PLACES, deal, maps_of_length};
use crate::series::{Lots, Series, one_of};
use crate::tally::{Mean, Tally, shares};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    series: Series,
    /// A race is stopped when the winning round is over
    #[arg(long, default_value = "coop", value_parser = one_of(&Mode::ALL, Mode::word))]
    mode: Mode,
    /// The maps' length: one for all, or one for each seat, such as `5,8`
    #[arg(long, value_delimiter = ',', default_values_t = [STANDARD_PLACES])]
    places: Vec<usize>,
    /// Friends whom the first seat never asks, to measure their worth
    #[arg(long, value_delimiter = ',', value_parser = one_of(&Friend::ALL, Friend::word))]
    without: Vec<Friend>,
    /// Other components to try, in the form that `components night` prints
    #[arg(long, value_name = "FILE")]
    components: Option<PathBuf>,
}

pub fn run(Options { series, mode, places, without, components }: &Options) -> Result<Value> {
    let data = match components {
        Some(path) => {
            read_components(path).map_err(|error| anyhow!("{}: {error}", path.display()))?
        }
        None => ComponentsData::standard().with_tiny_maps(),
    };
    let components = Arc::new(Components::new(data)?);
    Trial { series, mode: *mode, places, without, components }.run(|_| {})
}

fn read_components(path: &Path) -> Result<ComponentsData> {
    Ok(serde_json::from_value(read::json(File::open(path)?, read::MAX_GAME_BYTES)?)?)
}

pub fn campaign(series: &Series) -> Result<Vec<Value>> {
    let report = |night: CampaignNight| {
        let components = Arc::new(Components::new(night.components.clone())?);
        let places = &[components.map(&night.creature)?.len()];
        let mut by_stars = [Mean::default(); 3];
        let trial = Trial { series, mode: Mode::Coop, places, without: &[], components };
        let mut report = trial.run(|game| {
            let turns_left =
                game.scene().turns_left.filter(|_| game.outcome() == Some(Outcome::Won));
            let earned = turns_left.map(|turns| night.stars(turns - 1));
            for (stars, mean) in (1..).zip(&mut by_stars) {
                mean.add(f64::from(earned == Some(stars)));
            }
        })?;
        report["night"] = json!(night.creature);
        report["win_rate_by_stars"] = json!(by_stars.map(|mean| mean.value()));
        Ok(report)
    };
    campaign::nights().into_iter().map(report).collect()
}

struct Trial<'a> {
    series: &'a Series,
    mode: Mode,
    places: &'a [usize],
    without: &'a [Friend],
    components: Arc<Components>,
}

impl Trial<'_> {
    /// Plays the series, and shows each finished game to `inspect`.
    fn run(&self, mut inspect: impl FnMut(&Night)) -> Result<Value> {
        let levels = self.series.levels(self.mode.company())?;
        let (seats, pawns) = (levels.len() as u8, self.mode.pawns(levels.len()));
        let mut rng = self.series.lots();
        let mut tally = Tally::new(pawns);
        let mut by_map = BTreeMap::<&str, Mean>::new();
        let mut asked = [Mean::default(); 3];
        for first in self.series.starters(seats) {
            let maps = self.draw_maps(pawns, &mut rng)?;
            let mut game = deal(&self.components, self.mode, seats, first, &maps, &mut rng)?;
            let bot = |(seat, &level)| {
                let (seed, components) = (rng.next_u64(), self.components.clone());
                NightBot::new(level, Seat(seat), seed, components, self.mode, game.maps())
            };
            let mut bots: Vec<NightBot> = (0..).zip(&levels).map(bot).collect();
            let events = self.play(&mut game, &mut bots)?;

            let count = |kind: &dyn Fn(&Event) -> bool| events.iter().filter(|e| kind(e)).count();
            let turns = count(&|event| matches!(event, Event::Flipped(_)))
                - count(&|&event| event == Event::Paid(Friend::Toad));
            let shares = shares(game.scene().places.iter().map(|&place| place == Some(1)));
            tally.add(&shares, first.index(), turns as u32 / 2);
            for (map, &share) in maps.into_iter().zip(&shares) {
                by_map.entry(map).or_default().add(share);
            }
            for (friend, mean) in Friend::ALL.into_iter().zip(&mut asked) {
                mean.add(count(&|&event| event == Event::Paid(friend)) as f64);
            }
            inspect(&game);
        }
        let mut report = tally.report();
        report["win_rate_by_map"] = by_map.iter().map(|(&map, mean)| (map, mean.value())).collect();
        let asked =
            Friend::ALL.iter().zip(asked).map(|(friend, mean)| (friend.word(), mean.value()));
        report["asked_per_game"] = asked.collect();
        Ok(report)
    }

    /// A different map for each pawn, of the length that was asked for.
    fn draw_maps(&self, pawns: usize, rng: &mut Lots) -> Result<Vec<&str>> {
        ensure!(
            [1, pawns].contains(&self.places.len()),
            "--places takes one length, or one a pawn"
        );
        let mut maps = Vec::new();
        for &places in self.places.iter().cycle().take(pawns) {
            let mut free = maps_of_length(&self.components, places);
            free.retain(|map| !maps.contains(map));
            maps.push(*free.choose(rng).with_context(|| format!("no map has {places} places"))?);
        }
        Ok(maps)
    }

    /// Plays until the winners are known, and gives all that happened.
    fn play(&self, game: &mut Night, bots: &mut [NightBot]) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        while !game.is_over() {
            let seat = game.seat();
            let action = self.choose(game, &bots[seat.index()]).context("a bot has no action")?;
            game.apply(action, &mut |_: &Night, event: Event| {
                bots.iter_mut().for_each(|bot| bot.hear(&event));
                events.push(event);
            })?;
            if let (Action::Owl(..), Some(sights)) = (action, game.owl_secret()) {
                bots[seat.index()].glimpse(sights);
            }
        }
        Ok(events)
    }

    fn choose(&self, game: &Night, bot: &NightBot) -> Option<Action> {
        if game.check_stop().is_ok() {
            return Some(Action::Stop);
        }
        if let Some(&colour) = game.collecting().by_itself.first() {
            return Some(Action::Take(colour));
        }
        let mut legal = game.legal();
        if game.seat() == Seat(0) {
            legal.retain(|action| action.friend().is_none_or(|f| !self.without.contains(&f)));
        }
        bot.choose(&game.scene(), &legal)
    }
}
