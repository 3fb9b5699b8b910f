//! What a person should do next.

use zoo_wire::Settings;
use zoo_wire::any::Act;
use zoo_wire::night::{Friend, Phase, Shift};

use super::pieces::{about_tile, flip_sign, gems};
use super::show::Night;
use super::state::{Asking, Peek};
use crate::play::Prompt;
use crate::widgets::icon;

/// The prompt for this point in the turn.
pub fn prompt(night: &Night, settings: &Settings) -> Prompt {
    let choices = night.choices();
    if let Some(asking) = night.own.asking {
        return Prompt::new(asking.friend, ask(night, asking));
    }
    match night.scene.phase {
        Phase::FirstFlip => first_flip(night).with_detail(night.needs(night.scene.seat)),
        Phase::SecondFlip => second_flip(night),
        Phase::Rotating => Prompt::new("storm", t!("choose-spin")),
        _ if night.own.doubted.is_some() => Prompt::new("backpack", t!("lock-out-warning")),
        _ if choices.peek => peek(night, settings),
        _ if choices.must_pick => {
            let takes = choices.takes.clone();
            Prompt::showing(move || gems(takes.iter().copied()), t!("pick-treasure"))
        }
        Phase::Helped(Friend::Toad) if shows_the_last_pair(night) => {
            Prompt::new(Friend::Toad, t!("toad-stops-short"))
        }
        _ if night.view.may_undo && night.is_locked_out(night.pawn(night.scene.seat).backpack) => {
            Prompt::new("backpack", t!("locked-out"))
        }
        _ if Friend::ALL.into_iter().any(|friend| night.may_ask(friend)) => {
            tick(t!("friend-or-done")).routine(t!("friend-or-done.again"))
        }
        _ => tick(t!("remember-and-done")).routine(t!("remember-and-done.again")),
    }
}

/// With a tick that ends the turn.
pub fn tick(words: String) -> Prompt {
    Prompt::showing(|| icon("check"), words).acting(Act::EndTurn)
}

fn ask(night: &Night, Asking { friend, first }: Asking) -> String {
    match (friend, first, &night.choices().shifts[..]) {
        (Friend::Dragon, _, [Shift::Up]) => t!("ask-dragon-up"),
        (Friend::Dragon, _, [Shift::Down]) => t!("ask-dragon-down"),
        (Friend::Dragon, _, [_, _]) => t!("ask-dragon-storm"),
        (_, Some(_), _) => t!("ask-second-tile"),
        (Friend::Owl, ..) => t!("ask-owl"),
        (Friend::Dragon, ..) => t!("ask-dragon-swap"),
        (Friend::Toad, ..) if night.last_pair().is_some() => t!("ask-toad-at-the-end"),
        (Friend::Toad, ..) => t!("ask-toad"),
    }
}

fn first_flip(night: &Night) -> Prompt {
    let (seat, is_handed_over) = (night.scene.seat, night.view.may_watch);
    let (name, is_won) = (night.name(seat), night.scene.places.iter().any(Option::is_some));
    let words = match night.players.len() {
        1 => t!("flip-first-alone"),
        _ if night.choices().stop => t!("race-won", name = name),
        _ if is_won => t!("last-chance", name = name),
        _ if is_handed_over => t!("flip-first-handed", name = name),
        _ => t!("flip-first", name = name),
    };
    let prompt = if is_handed_over {
        Prompt::to(night.player(seat), words)
    } else if is_won {
        Prompt::new("flag", words)
    } else {
        Prompt::showing(flip_sign, words)
    };
    let prompt = Prompt { clue: night.clue(&night.wanted(seat)), ..prompt };
    match night.players.len() {
        1 => prompt.routine(t!("flip-first-alone.again")),
        _ if is_won => prompt,
        _ => prompt.opening_a_turn(night.player(seat)),
    }
}

/// After half a match, it shows the other half.
fn second_flip(night: &Night) -> Prompt {
    let wanted = night.wanted(night.scene.seat).into_iter();
    let (found, missing): (Vec<_>, Vec<_>) =
        wanted.partition(|&tile| night.scene.faces.contains(&Some(tile)));
    match (&found[..], &missing[..], night.clue(&missing)) {
        ([_], &[other], Some(clue)) => about_tile(night.word(other), clue),
        _ => Prompt::showing(flip_sign, t!("flip-second")).routine(t!("flip-second.again")),
    }
}

fn peek(night: &Night, settings: &Settings) -> Prompt {
    let secretly = |words| Prompt::new("look-away", words).with_detail(t!("owl-headphones"));
    match night.own.peek {
        Peek::Overdue => Prompt::new("owl", t!("owl-unused")),
        _ if night.must_hold(settings) => secretly(t!("owl-secret-hold")),
        _ if night.view.others_look_away => secretly(t!("owl-secret-tap")),
        peek if peek.is_on() => Prompt::new("owl", t!("owl-open")),
        _ => Prompt::new("owl", t!("owl-closed")),
    }
}

/// The pair that leads into GOAL is face up, and has not led there (N20).
fn shows_the_last_pair(night: &Night) -> bool {
    night
        .last_pair()
        .is_some_and(|pair| pair.iter().all(|&tile| night.scene.faces.contains(&Some(tile))))
}
