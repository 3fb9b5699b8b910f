//! The rules of Night at the Zoo, in one mode and with one set of pieces.

mod tiles;

use yew::prelude::*;
use zoo_wire::night::companion::Setup;
use zoo_wire::night::outing::Stage;
use zoo_wire::night::{Costs, Friend, Mode, NightStage};

use self::tiles::TileGuide;
use super::aid;
use super::news::{self, Line};
use super::pieces::gems;
use super::show::Night;
use crate::app::App;
use crate::play::rulebook::{chapter, rule, spoken, turn_order};
use crate::widgets::art;

/// The numbers that the rules quote.
pub struct Pieces<'a> {
    mode: Mode,
    backpack: u8,
    costs: &'a Costs,
    in_play: Stage,
    /// The turns before sunrise, if there is one.
    turns: Option<u8>,
    /// What is new tonight, and the help that is on.
    tonight: Vec<Line>,
    /// Set for a family's own box, of which we know nothing but its numbers.
    box_dial: Option<u8>,
}

impl<'a> From<&'a Night> for Pieces<'a> {
    fn from(night: &'a Night) -> Self {
        let (stage, in_play) = (&night.stage, night.stage.in_play);
        let NightStage { mode, backpack, ref costs, .. } = stage.pieces;
        let aid = aid::in_effect(stage.aid, in_play);
        let mut tonight = news::of(night.quest, in_play, &stage.twists, aid.sunrise);
        tonight.extend(aid::lines(aid));
        let turns = night.scene.turns_left.map(|_| night.turns_to_sunrise());
        Self { mode, backpack, costs, in_play, turns, tonight, box_dial: None }
    }
}

impl<'a> From<&'a Setup> for Pieces<'a> {
    fn from(Setup { components, mode, .. }: &'a Setup) -> Self {
        Self {
            mode: *mode,
            backpack: components.backpack,
            costs: &components.costs,
            in_play: Stage::Whole,
            turns: Some(components.beast_cells.saturating_sub(1)),
            tonight: Vec::new(),
            box_dial: Some(components.storm_top),
        }
    }
}

/// The reminder card, and every chapter.
pub fn pages(app: &App, pieces: &Pieces) -> Html {
    let (mode, in_play) = (pieces.mode, pieces.in_play);
    let tonight =
        pieces.tonight.iter().map(|(picture, words)| rule(app, &[picture], words.clone()));
    let present = Friend::ALL.into_iter().filter(|&friend| in_play.has(friend));
    let kinds = tiles::kinds(mode).filter(|kind| kind.comes_with() <= in_play);
    let tile = |kind: tiles::Kind| rule(app, &[kind.picture()], kind.rule(mode));
    html! {
        <>
            if !pieces.tonight.is_empty() { {chapter(t!("rulebook-tonight"), tonight.collect())} }
            <div class="reminder">
                {turn_order(app, steps(mode, in_play))}
                if in_play >= Stage::Owl {
                    <div class="chapter">
                        <h3>{t!("rulebook-prices")}</h3>
                        <ul class="reminder-row">{for present.map(|friend| price(app, pieces.costs, friend))}</ul>
                    </div>
                }
            </div>
            if pieces.box_dial.is_some() { <TileGuide {mode} /> }
            {chapter(t!("rulebook-way"), way(app, pieces))}
            if in_play >= Stage::Owl { {chapter(t!("rulebook-friends"), friends(app, pieces))} }
            if pieces.box_dial.is_none() && in_play >= Stage::Owl { {chapter(t!("rulebook-tiles"), kinds.map(tile).collect())} }
            {chapter(t!("rulebook-end"), ending(app, pieces))}
        </>
    }
}

/// N8 and N27.
fn steps(mode: Mode, in_play: Stage) -> Vec<(&'static str, String)> {
    let steps = [
        (mode.is_coop() && in_play >= Stage::Beast).then(|| ("beast", t!("turn-step-beast"))),
        Some(("tile-back", t!("turn-step-flip"))),
        (in_play >= Stage::Owl).then(|| ("backpack", t!("turn-step-treasure"))),
        (in_play >= Stage::Owl).then(|| ("owl", t!("turn-step-friend"))),
        (mode.has_storm() && in_play >= Stage::Storm).then(|| ("storm", t!("turn-step-storm"))),
        (mode == Mode::Pro).then(|| ("beast", t!("turn-step-beast"))),
    ];
    steps.into_iter().flatten().collect()
}

fn price(app: &App, costs: &Costs, friend: Friend) -> Html {
    let (name, price) = (t!("friend" - friend), costs.of(friend));
    let amounts = [
        (price.red > 0).then(|| t!("rulebook-price.red", count = price.red)),
        (price.blue > 0).then(|| t!("rulebook-price.blue", count = price.blue)),
        (price.yellow > 0).then(|| t!("rulebook-price.yellow", count = price.yellow)),
    ];
    let amounts = amounts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let words = t!("rulebook-price", friend = name.as_str(), price = amounts.as_str());
    let face = html! {
        <>
            {art(friend, "")}
            <span class="label">{name}</span>
            {gems(price.pieces())}
            <span class="unseen">{" "}{amounts}</span>
        </>
    };
    html! { <li>{spoken(app, "reminder-item", &words, face)}</li> }
}

fn way(app: &App, pieces: &Pieces) -> Vec<Html> {
    let map = if pieces.mode.is_coop() { t!("rule-map-together") } else { t!("rule-map") };
    vec![
        rule(app, &["map"], map),
        rule(app, &["tile-back", "tile-back"], t!("rule-pair")),
        rule(app, &["pawn-orange"], t!("rule-start")),
        rule(app, &["hand"], t!("rule-remember")),
    ]
}

fn friends(app: &App, pieces: &Pieces) -> Vec<Html> {
    let mode = pieces.mode;
    let mut rules = vec![
        rule(app, &["backpack"], t!("rule-backpack", room = pieces.backpack)),
        rule(app, &["gem-red", "gem-blue"], t!("rule-pay")),
        rule(app, &["owl"], if mode.is_coop() { t!("rule-owl-together") } else { t!("rule-owl") }),
    ];
    if pieces.in_play < Stage::Whole {
        return rules;
    }
    rules.extend([
        rule(
            app,
            &["dragon"],
            if mode.has_storm() { t!("rule-dragon") } else { t!("rule-dragon-swap") },
        ),
        rule(app, &["toad"], t!("rule-toad")),
        rule(app, &["toad", "flag"], t!("rule-toad-limits")),
    ]);
    rules
}

fn ending(app: &App, pieces: &Pieces) -> Vec<Html> {
    let mut rules = Vec::new();
    if pieces.mode.has_storm() && pieces.in_play >= Stage::Storm {
        let words = match pieces.box_dial {
            Some(top) => t!("rule-dial-box", top = top),
            None => t!("rule-dial"),
        };
        rules.push(rule(app, &["storm", "statue-elephant"], words));
    }
    if pieces.mode.is_coop() {
        rules.extend(
            pieces.turns.map(|turns| rule(app, &["sun"], t!("rule-sunrise", turns = turns))),
        );
        let goal =
            if pieces.turns.is_some() { t!("rule-goal-together") } else { t!("journey-win") };
        rules.push(rule(app, &["flag"], goal));
        rules.push(rule(app, &["heart"], t!("rule-no-telling")));
    } else {
        rules.push(rule(app, &["flag"], t!("rule-goal")));
        rules.push(rule(app, &["prize-1"], t!("rule-places")));
    }
    rules
}
