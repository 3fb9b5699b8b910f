//! What a night is called, and what is new in it: one picture and one sentence each.

use yew::prelude::*;
use zoo_wire::Quest;
use zoo_wire::night::outing::{Stage, Sunrise, Twist};

use crate::widgets::art;

/// The levels that come before night 1.
const FIRST_NIGHTS: u8 = 5;

/// A picture's name, and its sentence.
pub type Line = (String, String);

/// The number of the night at this level. The first nights have none.
pub fn number(level: u8) -> Option<u8> {
    level.checked_sub(FIRST_NIGHTS).filter(|&number| number > 0)
}

/// What a quest is called.
pub fn title(quest: Quest) -> String {
    match quest {
        Quest::Level(level) => match number(level) {
            Some(number) => t!("campaign-night", number = number),
            None => t!("journey-first-night", number = level),
        },
        Quest::Visit(_) => t!("visitor"),
    }
}

/// What sets a night apart. The whole game is news only on night 1.
pub fn of(quest: Option<Quest>, in_play: Stage, twists: &[Twist], sunrise: Sunrise) -> Vec<Line> {
    let stage = match in_play {
        Stage::Whole if quest != Some(Quest::Level(FIRST_NIGHTS + 1)) => None,
        Stage::Whole => Some(("dragon".into(), t!("news" - in_play))),
        Stage::Beast if sunrise == Sunrise::Never => Some(("beast".into(), t!("news-beast-alone"))),
        _ => Some((format!("stage-{in_play}"), t!("news" - in_play))),
    };
    let twist = |twist: &Twist| (format!("twist-{twist}"), t!("twist" - twist));
    stage.into_iter().chain(twists.iter().map(twist)).collect()
}

/// The lines, each of which a tap reads aloud.
pub fn cards(lines: &[Line]) -> Html {
    let card = |(picture, words): &Line| {
        html! { <p class="news" data-says={words.clone()}>{art(picture, "")}<span>{words}</span></p> }
    };
    lines.iter().map(card).collect()
}

/// The same, for the narrator.
pub fn aloud(lines: &[Line]) -> String {
    Vec::from_iter(lines.iter().map(|(_, words)| words.as_str())).join("\n")
}
