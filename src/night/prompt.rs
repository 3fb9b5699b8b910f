//! What a person should do next.

use yew::prelude::*;
use zoo_wire::night::{Friend, Phase};

use super::{Night, map, owl};
use crate::play::{Asking, Prompt};
use crate::widgets::{art, avatar, gems, icon};

pub fn prompt(night: &Night) -> Prompt {
    let (show, choices) = (night.show, &night.choices);
    let seat = night.scene.seat;
    if let Some(Asking { friend, first }) = show.asking {
        let words = match (friend, first) {
            (Friend::Dragon, _) if !choices.shifts.is_empty() => t!("ask-dragon-storm"),
            (_, Some(_)) => t!("ask-second-tile"),
            (Friend::Owl, None) => t!("ask-owl"),
            (Friend::Dragon, None) => t!("ask-dragon-swap"),
            (Friend::Toad, None) => t!("ask-toad"),
        };
        return Prompt::new(friend, words);
    }
    match night.scene.phase {
        Phase::FirstFlip => {
            let words = match show.sitting.players.len() {
                1 => t!("flip-first-alone"),
                _ if show.view.hand_over => t!("flip-first-handed", name = show.name(seat)),
                _ => t!("flip-first", name = show.name(seat)),
            };
            let picture = if show.view.hand_over { avatar(show.player(seat)) } else { flip_sign() };
            Prompt::showing(picture, words).with_detail(map::needs(night, seat))
        }
        Phase::SecondFlip => Prompt::showing(flip_sign(), t!("flip-second")),
        Phase::Rotating => Prompt::new("storm", t!("choose-spin")),
        _ if choices.peek && show.view.others_look_away => {
            let words =
                if owl::must_be_held(night) { t!("owl-secret-hold") } else { t!("owl-secret-tap") };
            Prompt::new("look-away", words).with_detail(t!("owl-headphones"))
        }
        _ if choices.peek => Prompt::new("owl", t!("owl-open")),
        _ if choices.must_pick => {
            Prompt::showing(gems(choices.takes.iter().copied()), t!("pick-treasure"))
        }
        _ if choices.friends.iter().any(|choice| choice.refusal.is_none()) => {
            Prompt::showing(icon("check"), t!("friend-or-done"))
        }
        _ => Prompt::showing(icon("check"), t!("remember-and-done")),
    }
}

/// A finger on a face-down tile.
pub fn flip_sign() -> Html {
    html! { <span class="flip-sign">{art("tile-back", "")}{art("hand", "finger")}</span> }
}
