//! What a page before or after a game says.

use yew::prelude::*;
use zoo_wire::typed::Player;
use zoo_wire::{Deed, Praise, Seat};

use super::companion::Step;
use crate::names;

/// A picture and a few words for all, and a card for each player.
#[derive(Default)]
pub struct Story {
    pub picture: &'static str,
    /// In place of the picture.
    pub scene: Option<Html>,
    pub title: String,
    pub words: String,
    /// Read aloud after the words, for what `extra` says.
    pub aside: String,
    pub extra: Html,
    pub cards: Vec<PlayerCard>,
    /// What there is to look back on. It comes last.
    pub keepsake: Option<Html>,
    pub stars: Option<u8>,
    /// The big buttons of a result, if there is something better to do than to play again.
    pub offer: Option<Html>,
    /// Who stands in front of the picture.
    pub cheered: Vec<Seat>,
    /// A walk-through, in place of all the above.
    pub steps: Vec<Step>,
}

/// What a page says to one player.
pub struct PlayerCard {
    pub seat: Seat,
    /// Their own part of the story, acted.
    pub scene: Option<Html>,
    /// Beside the player's name.
    pub badge: Html,
    /// A picture and its words, one under another.
    pub lines: Vec<(String, String)>,
    pub extra: Html,
}

impl PlayerCard {
    /// A card with only the player's name.
    pub fn new(seat: Seat) -> Self {
        Self { seat, scene: None, badge: html! {}, lines: Vec::new(), extra: html! {} }
    }

    /// A card that ends with something kind and true.
    pub fn praising(mut self, praise: &[Praise]) -> Self {
        if let Some(praise) = praise.get(self.seat.index()) {
            let words = match praise.deed {
                Deed::Company => t!("good-company"),
                deed => t!("praise" - deed, count = praise.count),
            };
            self.lines.push(("sparkles".into(), words));
        }
        self
    }
}

/// Who has won a race.
pub fn verdict(players: &[Player], winners: &[Seat]) -> String {
    let names: Vec<String> =
        winners.iter().map(|seat| names::player(&players[seat.index()])).collect();
    match &names[..] {
        [name] => t!("winner", name = name),
        [first, second] => t!("winners-two", first = first, second = second),
        [first, second, third] => {
            t!("winners-three", first = first, second = second, third = third)
        }
        _ => t!("winners-all"),
    }
}
