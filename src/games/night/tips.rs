//! What is explained once, when a player first meets it.

use zoo_wire::Tip;
use zoo_wire::night::{Friend, Mode, Tile};

use super::show::Night;
use crate::play::Prompt;

/// The mode's own twist, and each friend who can be asked.
pub fn due(night: &Night) -> Vec<Tip> {
    let of_the_mode = match night.stage.mode {
        Mode::Pro => Some(Tip::Beast),
        _ => night.scene.turns_left.and(night.scene.beast).map(|_| Tip::Sunrise),
    };
    let affordable = night.choices().friends.iter().filter(|choice| choice.refusal.is_none());
    of_the_mode.into_iter().chain(affordable.map(|choice| friend_tip(choice.friend))).collect()
}

/// The tip about this friend.
pub fn friend_tip(friend: Friend) -> Tip {
    match friend {
        Friend::Owl => Tip::Owl,
        Friend::Dragon => Tip::Dragon,
        Friend::Toad => Tip::Toad,
    }
}

/// A tip's picture and words.
pub fn explain(night: &Night, tip: Tip) -> Prompt {
    let picture = match tip {
        Tip::Treasure => "backpack",
        Tip::Roc if night.scene.faces.contains(&Some(Tile::BigRoc)) => "big-roc",
        Tip::Roc => "small-roc",
        Tip::Sunrise => "sun",
        _ => tip.word(),
    };
    let swaps = tip == Tip::Dragon && !night.stage.mode.has_storm();
    Prompt::new(picture, if swaps { t!("tip-dragon-swaps") } else { t!("tip" - tip) })
}
