//! The end of the day: the full zoo, its keepers and their trophies.

use std::cmp::Reverse;

use yew::prelude::*;
use zoo_wire::Seat;
use zoo_wire::panic::{Die, Rolls};
use zoo_wire::typed::Ending;

use super::pieces::{self, Looks};
use crate::play::{OwnTypes, PlayerCard, Show, Story, verdict};
use crate::widgets::art;

const PENS_IN_A_ROW: usize = 8;

/// The last page, for the game and its companion alike.
pub fn ending<G: OwnTypes<Outcome = Rolls>>(
    show: &Show<G>,
    ending: &Ending<G>,
    animals: &[&str],
    trophies: impl Fn(Seat) -> u8,
) -> Story {
    let mut seats: Vec<Seat> = show.seats().collect();
    seats.sort_unstable_by_key(|&seat| (Reverse(trophies(seat)), seat));
    let card = |seat| {
        let count = trophies(seat);
        let line = if ending.winners.contains(&seat) {
            ("medal-1".into(), t!("head-keeper", count = count))
        } else {
            ("ice-cream".into(), t!("good-keeper", count = count))
        };
        PlayerCard {
            lines: vec![line],
            badge: pieces::tally(count, false, false),
            ..PlayerCard::new(seat)
        }
        .praising(&ending.praise)
    };
    let keeper = |&seat: &Seat| {
        let has_won = ending.winners.contains(&seat);
        html! {
            <span class={classes!("proud", has_won.then_some("winner"))}>
                {pieces::in_uniform(&Looks::of(show.player(seat)))}
                if has_won { {art("crown", "crown")} }
                {pieces::tally(trophies(seat), false, false)}
            </span>
        }
    };
    Story {
        scene: Some(full_zoo(animals, seats.iter().map(keeper).collect())),
        title: verdict(&show.players, &ending.winners),
        words: t!("all-home"),
        keepsake: ending.outcome.0.map(rolls),
        cards: seats.into_iter().map(card).collect(),
        ..Story::default()
    }
}

/// Every animal at home, behind these `people`.
pub fn full_zoo(animals: &[&str], people: Html) -> Html {
    let pen = |(index, &word): (usize, &&str)| {
        html! {
            <span class="at-home" data-says={t!("animal" - word)} style={format!("--nth:{index}")}>
                {pieces::habitat(word)}{art(word, "dweller")}
            </span>
        }
    };
    let rows = animals.len().div_ceil(PENS_IN_A_ROW).max(2);
    html! {
        <div class="full-zoo" role="img" aria-label={t!("all-home")} style={format!("--across-the-zoo:{}", animals.len().div_ceil(rows))}>
            <div class="all-pens">{for animals.iter().enumerate().map(pen)}</div>
            <div class="all-keepers">{people}</div>
        </div>
    }
}

/// How often each number came up.
pub fn rolls(counts: [u32; 6]) -> Html {
    let most = counts.into_iter().max().unwrap_or(0).max(1);
    let column = |(die, count): (Die, u32)| {
        html! {
            <span role="img" aria-label={t!("rolled-times", pips = die.pips(), count = count)} style={format!("--share:calc({count} / {most})")}>
                <b>{count}</b><span class="roll-bar" />{pieces::die(die, false)}
            </span>
        }
    };
    html! {
        <div class="rolls" role="group" aria-label={t!("rolls-title")}>
            <p class="note" aria-hidden="true">{t!("rolls-title")}</p>
            {for Die::ALL.into_iter().zip(counts).map(column)}
        </div>
    }
}
