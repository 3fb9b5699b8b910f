//! Zoo Panic together in the lab: its position, its series and its mornings.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use rand::Rng;
use serde_json::{Value, json};
use zoo_rules::code::{AnyCode, AnyPack};
use zoo_rules::panic::coop::{
    self, Action, COMPANY, Coop, CoopBot, Morning, Outcome, Phase, Scene, Setting, Setup,
};
use zoo_rules::panic::{Components, Pen};
use zoo_rules::{Game, Unwatched};

use crate::replay::each;
use crate::series::{Lots, Series};
use crate::tally::{Mean, Tally};

pub fn position(game: &Coop) -> Value {
    let scene = game.scene();
    let name = |animal| game.components().name(animal);
    let face_down = game.face_down().map(|(cage, card)| (name(cage), name(card)));
    let home = game.components().animals().filter(|animal| scene.pens[animal.index()] == Pen::Home);
    json!({
        "outcome": scene.outcome(),
        "seat": scene.seat,
        "turns_left": scene.turns_left,
        "dice": scene.dice,
        "moving": if let Phase::Moving(keeper) = scene.phase { Some(keeper) } else { None },
        "keepers": each(&scene.keepers, |keeper| json!(keeper.at)),
        "carrying": each(&scene.keepers, |keeper| json!(keeper.carrying.map(name))),
        "resting": each(&scene.keepers, |keeper| json!(keeper.resting)),
        "face_down": face_down.collect::<BTreeMap<_, _>>(),
        "home": home.map(name).collect::<Vec<_>>(),
    })
}

pub fn mornings(series: &Series) -> Result<Vec<Value>> {
    let report = |morning: Morning| {
        let mut by_stars = [Mean::default(); 3];
        let mut report = simulate(series, &morning.setting, |scene| {
            let earned = scene.turns_to_spare().map(|turns| morning.stars(turns));
            for (stars, mean) in (1..).zip(&mut by_stars) {
                mean.add(f64::from(earned == Some(stars)));
            }
        })?;
        report["morning"] = json!(morning.animal);
        report["win_rate_by_stars"] = json!(by_stars.map(|mean| mean.value()));
        Ok(report)
    };
    coop::mornings().into_iter().map(report).collect()
}

/// Plays the series, and shows each game's last scene to `inspect`.
pub fn simulate(
    series: &Series,
    setting: &Setting,
    mut inspect: impl FnMut(&Scene),
) -> Result<Value> {
    let components = Arc::new(Components::new(setting.zoo.graph())?);
    let levels = series.levels(COMPANY)?;
    let seats = levels.len() as u8;
    let mut rng = series.lots();
    let mut tally = Tally::new(1);
    for first in series.starters(seats) {
        let code = AnyCode::random(AnyPack::PanicCoop(setting.zoo), &mut rng);
        let Setup { keepers, turns, deal, .. } =
            setting.setup(seats, first, |cards| code.shuffle(cards));
        let mut game = Coop::new(components.clone(), keepers, turns, seats, first, &deal)?;
        let bot = |&level| CoopBot::new(level, rng.next_u64(), components.clone());
        let bots: Vec<CoopBot> = levels.iter().map(bot).collect();
        let scene = play(&mut game, &bots, &mut rng)?;
        let played = turns - scene.turns_to_spare().unwrap_or(0);
        tally.add(&[f64::from(scene.outcome() == Some(Outcome::Won))], 0, played.into());
        inspect(&scene);
    }
    Ok(tally.report())
}

/// Plays to the end, and gives the last scene.
fn play(game: &mut Coop, bots: &[CoopBot], rng: &mut Lots) -> Result<Scene> {
    loop {
        let scene = game.scene();
        let action = match scene.phase {
            Phase::Rolling => Action::roll(rng),
            Phase::Moving(_) => {
                let bot = &bots[scene.seat.index()];
                bot.choose(&scene, &game.legal()).context("a bot has no move")?
            }
            Phase::Over(_) => return Ok(scene),
        };
        game.apply(action, &mut Unwatched)?;
    }
}
