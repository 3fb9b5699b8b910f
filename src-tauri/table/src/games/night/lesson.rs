//! The guided first game.

use zoo_rules::night::{Action, ComponentsData, Mode, Night, Setup};
use zoo_wire::any::Hint;
use zoo_wire::{Mission, Seat};

use crate::lesson::Lesson;

pub(super) const LESSON: Lesson<Night> = Lesson {
    setup,
    script: SCRIPT,
    is_unscripted: |action| matches!(action, Action::Take(_)),
    asks_for: |asked, scripted| asked == scripted,
};

#[rustfmt::skip]
const DEAL: [&str; 16] = [
    "storm",      "aviary",   "lookout",        "small-roc",
    "fountain",   "gate",     "snack-bar",      "playground",
    "palm-house", "aquarium", "lake",           "big-rock",
    "small-roc",  "carousel", "elephant-house", "storm",
];
const MAPS: [(Mission, [&str; 3]); 2] = [
    (Mission::Unicorn, ["gate", "lake", "carousel"]),
    (Mission::Mammoth, ["playground", "lookout", "elephant-house"]),
];

/// A turn to a line. The bot's misses turn up the lake and the carousel, which the child needs.
#[rustfmt::skip]
const SCRIPT: &[(&str, Hint)] = {
    use Hint::{Ahead, AnyTile, Behind, FirstPlace, Goal, Guess, Missed, Stepped, Watch};
    &[
        ("flip 5", FirstPlace), ("flip 6", AnyTile), ("end", Stepped),
        ("flip 7", Watch), ("flip 1", Watch), ("end", Watch),
        ("flip 5", Behind), ("flip 9", Guess), ("end", Missed),
        ("flip 7", Watch), ("flip 10", Watch), ("end", Watch),
        ("flip 5", Behind), ("flip 10", Ahead), ("end", Stepped),
        ("flip 7", Watch), ("flip 13", Watch), ("end", Watch),
        ("flip 10", Behind), ("flip 13", Goal), ("end", Stepped),
        // The bot has its last chance (N24).
        ("flip 7", Watch), ("flip 2", Watch), ("end", Watch),
        ("stop", Watch),
    ]
};

pub(super) fn setup() -> Setup {
    let maps = MAPS.map(|(id, map)| (id.to_string(), map.map(String::from).to_vec()));
    Setup {
        maps: maps.iter().map(|(id, _)| id.clone()).collect(),
        components: ComponentsData { maps: maps.into(), ..ComponentsData::standard() },
        mode: Mode::Beginner,
        seats: 2,
        first: Seat(0),
        deal: DEAL.map(String::from).to_vec(),
    }
}
