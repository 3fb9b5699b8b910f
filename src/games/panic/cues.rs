//! How each event of Zoo Panic is put across.

use zoo_wire::Tip;
use zoo_wire::calls::Buzz;
use zoo_wire::panic::{Die, Event, Route};

use super::show::Panic;
use super::{calls, sounds};
use crate::platform::Sound;
use crate::play::Cue;

/// For each space walked.
const STEP_MILLIS: u32 = 230;

/// The cue of `event`, given the scene that it leaves.
pub fn cue(panic: &Panic, event: &Event) -> Cue {
    let name = || panic.name(panic.scene.seat);
    let subject = |animal| t!("animal.subject" - panic.word(animal));
    let call = |animal| calls::of(panic.word(animal));
    match *event {
        Event::Rolled(die) => Cue::new(800, sounds::ROLL)
            .announce(t!("die-shows", pips = die.pips()))
            .buzz(Buzz::Light),
        Event::Walked(ref route) => walk(panic, route),
        Event::Found { animal, cage } => {
            let words = if animal == cage {
                t!("found-at-home", animal = subject(animal))
            } else {
                t!("found", animal = subject(animal))
            };
            Cue { millis: 1700, sound: call(animal).map(Sound::of), ..Cue::default() }
                .caption(panic.word(animal), words)
                .buzz(Buzz::Firm)
        }
        Event::CameHome { animal, brought } => {
            let words = match (brought, panic.stage.is_together) {
                (true, _) => t!("came-home", animal = subject(animal)),
                (false, true) => t!("team-lucky"),
                (false, false) => t!("trophy-won"),
            };
            let announcement = [words.clone(), t!("astray", count = panic.astray())].join("\n");
            Cue::new(1400, Sound { recipe: call(animal), ..sounds::HOME })
                .caption(if panic.stage.is_together { "heart" } else { "trophy" }, words)
                .announce(announcement)
                .buzz(Buzz::Success)
        }
        Event::TookCar(_) => {
            Cue::new(900, sounds::CAR).caption("car", t!("took-car", name = name())).tip(Tip::Car)
        }
        Event::Parked(_) => Cue::new(600, sounds::PARK).caption("car", t!("parked")),
        Event::Retired(seat) => {
            Cue::new(1500, Sound::CALM).caption("ice-cream", t!("retired", name = panic.name(seat)))
        }
        Event::TurnBegan(seat) => Cue::new_turn(panic.player(seat)),
        Event::Ended => Cue::new(600, Sound::WIN).announce(t!("all-home")),
    }
}

fn walk(panic: &Panic, route: &Route) -> Cue {
    let name = panic.keeper_name(panic.scene.mover());
    let blocker = panic.find_keeper(|it| route.short_of.is_some() && it.at == route.short_of);
    let stays = route.way.last().copied().is_none_or(|end| Some(end) == panic.mover().at);
    let walked = t!("walked", name = name, count = route.way.len());
    let cue = Cue { millis: 120, ..Cue::default() }
        .steps(route.way.len(), STEP_MILLIS, sounds::FOOTSTEP)
        .matters();
    match blocker.map(|keeper| panic.keeper_name(keeper)) {
        Some(other) if stays => Cue { millis: 2400, sound: Some(sounds::BUMP), ..cue }
            .caption("keeper-hat", t!("blocked", name = other)),
        Some(other) => {
            let words = t!("stopped-short", name = other);
            Cue { millis: 900, ..cue }
                .announce([walked, words.clone()].join("\n"))
                .caption("keeper-hat", words)
        }
        None if stays => Cue { millis: 900, ..cue }.caption("keeper-hat", t!("round-trip")),
        None => Cue { aloud: counting(route), ..cue }.announce(walked),
    }
}

/// One sentence, since a voice cannot begin anew at every step. A drive is too fast to count.
fn counting(route: &Route) -> Option<String> {
    let numbers = Vec::from_iter((1..=route.way.len()).map(|step| step.to_string()));
    (numbers.len() <= Die::ALL.len()).then(|| numbers.join(", "))
}
