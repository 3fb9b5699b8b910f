//! Small pictures that the board, the result and the companion share.

use yew::prelude::*;
use zoo_wire::Hue;
use zoo_wire::panic::Die;
use zoo_wire::typed::Player;

use crate::names;
use crate::widgets::art;

/// The pen that the animal called `word` lives in.
pub fn habitat(word: &str) -> Html {
    let ground = match word {
        "penguin" | "seal" | "polar-bear" => "ice",
        "hippo" | "crocodile" | "flamingo" | "turtle" => "pond",
        "gorilla" | "monkey" | "parrot" | "sloth" => "jungle",
        "camel" | "kangaroo" | "snake" => "desert",
        "panda" | "koala" => "bamboo",
        "tiger" | "rhino" => "rocks",
        _ => "savannah",
    };
    art(format_args!("pen-{ground}"), "habitat")
}

/// What tells one keeper from another.
#[derive(Clone)]
pub struct Looks {
    pub hue: Hue,
    /// The name of a picture.
    pub head: String,
}

impl Looks {
    /// A player as a keeper.
    pub fn of(player: &Player) -> Self {
        Self { hue: player.hue, head: names::player_art(player) }
    }

    /// The first or the second of the keepers that a team shares.
    pub fn of_staff(keeper: usize) -> Self {
        let (hue, head) =
            if keeper == 0 { (Hue::Orange, "staff-first") } else { (Hue::Purple, "staff-second") };
        Self { hue, head: head.into() }
    }
}

/// Somebody in a keeper's uniform.
pub fn in_uniform(Looks { hue, head }: &Looks) -> Html {
    html! {
        <span class="uniform">
            {art(format_args!("keeper-{hue}"), "")}
            {art(head, "head")}
            {art(format_args!("keeper-cap-{hue}"), "")}
        </span>
    }
}

/// A die's face. While `tumbling`, the face is the last thing to be seen.
pub fn die(die: Die, tumbling: bool) -> Html {
    html! {
        <span class={classes!("die", tumbling.then_some("tumbling"))} data-pips={die.pips().to_string()}
            role="img" aria-label={t!("die-shows", pips = die.pips())}>
            {for (0..die.pips()).map(|_| html! { <i /> })}
            if tumbling { {art("die", "blur")} }
        </span>
    }
}

/// A keeper's trophies, and whether they drive or rest.
pub fn tally(trophies: u8, driving: bool, retired: bool) -> Html {
    html! {
        <span class="tally">
            <span class="trophies">{art("trophy", "")}<b>{trophies}</b></span>
            if driving { {art("car", "")} }
            if retired { {art("ice-cream", "")} }
        </span>
    }
}

/// The tally in words.
pub fn standing(trophies: u8, driving: bool, retired: bool) -> String {
    let sentences = [
        Some(t!("keeper-trophies", count = trophies)),
        driving.then(|| t!("keeper-drives")),
        retired.then(|| t!("keeper-rests")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
