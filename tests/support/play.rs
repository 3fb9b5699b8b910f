//! Plans for new games, and a player who only looks at the view.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use zoo_wire::night::{Friend, Mode, Spin, Wish};
use zoo_wire::panic::Zoo;
use zoo_wire::{
    Act, Choices, Deal, Face, Hue, Lead, Length, Mission, NightChoices, PanicChoices, Plan, Player,
    Revision, Seat, Seating, Side, Title, View,
};

/// Two people, who pass the device round.
pub fn plan(title: Title, mode: Mode) -> Plan {
    let player = |(seat, name): (usize, &str)| Player {
        name: name.into(),
        hue: Hue::ALL[seat],
        face: Face::ALL[seat],
        bot: None,
        side: Side::ALL[seat],
        mission: Mission::ALL[seat],
        length: Length::Short,
    };
    Plan {
        title,
        seating: Seating::Pass,
        players: ["Zoë 🦊", "<b>Ann</b>"].into_iter().enumerate().map(player).collect(),
        first: Seat(0),
        deal: Deal::Shuffled,
        mode,
        night: None,
        house_rules: false,
        zoo: Zoo::Small,
        quick: true,
        keep_backpacks: true,
        own_die: false,
    }
}

/// An act's command and its arguments, which keep the `command` key as the front end's do.
pub fn command(act: Act, revision: Revision) -> (String, Value) {
    let mut arguments = json!(act);
    arguments["revision"] = json!(revision);
    (arguments["command"].as_str().expect("a tag").to_owned(), arguments)
}

/// Something that the view offers, until the game is over.
pub fn choose(view: &View, rng: &mut impl Rng) -> Option<Act> {
    let acts = match &view.choices {
        _ if view.ending.is_some() => vec![],
        _ if view.briefing => vec![Act::EndBriefing],
        _ if view.bot_to_play => vec![Act::PlayBot],
        Choices::Night(choices) => night_acts(choices),
        Choices::Panic(choices) => panic_acts(choices),
        Choices::Companion(offers) => {
            offers.iter().filter(|offer| offer.refusal.is_none()).map(|offer| offer.act).collect()
        }
    };
    acts.choose(rng).copied()
}

fn night_acts(choices: &NightChoices) -> Vec<Act> {
    let mut acts: Vec<Act> = choices.flips.iter().map(|&cell| Act::FlipTile { cell }).collect();
    acts.extend(choices.takes.iter().map(|&colour| Act::TakeTreasure { colour }));
    acts.extend(choices.end.then_some(Act::EndTurn));
    acts.extend(choices.rotate.then_some(Act::RotateBoard { spin: Spin::Clockwise }));
    if let [a, b, ..] = choices.for_friends[..] {
        let wish = choices.shifts.first().map_or(Wish::Swap(a, b), |&shift| Wish::Storm(shift));
        let willing = choices.friends.iter().filter(|choice| choice.refusal.is_none());
        acts.extend(willing.map(|choice| match choice.friend {
            Friend::Owl => Act::AskOwl { cells: [a, b] },
            Friend::Dragon => Act::AskDragon { wish },
            Friend::Toad => Act::AskToad { cell: a },
        }));
    }
    acts
}

fn panic_acts(choices: &PanicChoices) -> Vec<Act> {
    let best = choices.landings.iter().min_by_key(|landing| match landing.lead {
        Lead::BringsHome(_) | Lead::OpensPen(_) => 0,
        Lead::Car => 1,
        Lead::Towards { steps, .. } => steps.saturating_add(2),
    });
    match &choices.parks[..] {
        _ if choices.roll => vec![Act::RollDie],
        [] => vec![Act::MoveKeeper { space: best.map(|landing| landing.space) }],
        parks => parks.iter().map(|&space| Act::ParkCar { space }).collect(),
    }
}
