//! The gates open: on a zoo in good order, or on the strays.

use yew::prelude::*;
use zoo_wire::Quest;
use zoo_wire::panic::{PanicGame, Pen};
use zoo_wire::typed::Ending;

use super::standing::is_lost;
use crate::games::panic::pieces::{self, Looks};
use crate::games::panic::show::Panic;
use crate::games::panic::story::{full_zoo, rolls};
use crate::play::{PlayerCard, Story};
use crate::widgets::art;

/// What the first strays help themselves to, and how they have it.
const BORROWED: [(&str, &str); 3] =
    [("ice-cream", "held"), ("balloons", "flown"), ("keeper-hat", "worn")];

/// The last page. `animals` has the picture of each pen's owner.
pub fn ending(panic: &Panic, ending: &Ending<PanicGame>, animals: &[&str]) -> Story {
    let story = if is_lost(panic) { lost(panic, animals) } else { won(panic, animals) };
    let extra = html! {
        if let Some(Quest::Level(number)) = panic.quest { <p class="note">{t!("morning", number = number)}</p> }
    };
    Story {
        extra,
        cards: panic.seats().map(|seat| PlayerCard::new(seat).praising(&ending.praise)).collect(),
        keepsake: ending.outcome.0.map(rolls),
        ..story
    }
}

fn won(panic: &Panic, animals: &[&str]) -> Story {
    let spare = panic.scene.team.map_or(0, |team| team.turns_left.saturating_sub(1));
    let people = html! {
        <span class="welcome" style={format!("--team:{}", panic.players.len())}>
            {art("visitors-family", "cheering")}
            {for panic.players.iter().map(|player| pieces::in_uniform(&Looks::of(player)))}
            {art("visitors-friends", "cheering")}
        </span>
    };
    Story {
        scene: Some(full_zoo(animals, people)),
        title: t!("team-won"),
        words: t!("team-won.words", count = spare),
        ..Story::default()
    }
}

fn lost(panic: &Panic, animals: &[&str]) -> Story {
    let pens = animals.iter().zip(&panic.scene.pens);
    let strays = Vec::from_iter(pens.filter(|(_, pen)| **pen != Pen::Home).map(|(&word, _)| word));
    let stray = |(word, (thing, how)): (&&str, (&str, &'static str))| {
        html! { <span class="stray" data-says={t!("animal" - word)}>{art(word, "")}{art(thing, how)}</span> }
    };
    let scene = html! {
        <div class="strays-meet" role="img" aria-label={t!("astray", count = strays.len())}>
            {art("bus", "arrived")}
            <div class="meeting">
                {art("visitors-family", "cheering")}
                {for strays.iter().zip(BORROWED).map(stray)}
                {art("visitors-friends", "cheering")}
            </div>
        </div>
    };
    let first = strays.first().map(|word| t!("animal.subject" - word)).unwrap_or_default();
    Story {
        scene: Some(scene),
        title: t!("team-lost"),
        words: t!("team-lost.words", animal = first),
        ..Story::default()
    }
}
