//! The guided first games: a fixed deal and a script, on the real rules.

use zoo_rules::{Setup, night, panic};
use zoo_wire::night::Mode;
use zoo_wire::panic::{Die, Zoo};
use zoo_wire::{
    Fault, Hint, Hue, Length, Level, Mission, Plan, Player, Seat, Seating, Side, Title,
};

/// An action in its text form, and the idea that it teaches.
#[derive(Clone, Copy)]
pub(crate) struct Step(pub &'static str, pub Hint);

#[rustfmt::skip]
const NIGHT_DEAL: [&str; 16] = [
    "storm",      "aviary",   "lookout",        "small-roc",
    "fountain",   "gate",     "snack-bar",      "playground",
    "palm-house", "aquarium", "lake",           "big-rock",
    "small-roc",  "carousel", "elephant-house", "storm",
];
const NIGHT_MAPS: [(Mission, [&str; 3]); 2] = [
    (Mission::Unicorn, ["gate", "lake", "carousel"]),
    (Mission::Mammoth, ["playground", "lookout", "elephant-house"]),
];

/// A turn to a line. The bot's misses turn up the lake and the carousel, which the child needs.
#[rustfmt::skip]
const NIGHT_SCRIPT: &[Step] = {
    use Hint::{Ahead, AnyTile, Behind, FirstPlace, Goal, Guess, Missed, Stepped, Watch};
    &[
        Step("flip 5", FirstPlace), Step("flip 6", AnyTile), Step("end", Stepped),
        Step("flip 7", Watch), Step("flip 1", Watch), Step("end", Watch),
        Step("flip 5", Behind), Step("flip 9", Guess), Step("end", Missed),
        Step("flip 7", Watch), Step("flip 10", Watch), Step("end", Watch),
        Step("flip 5", Behind), Step("flip 10", Ahead), Step("end", Stepped),
        Step("flip 7", Watch), Step("flip 13", Watch), Step("end", Watch),
        Step("flip 10", Behind), Step("flip 13", Goal), Step("end", Stepped),
        // The bot has its last chance (N24).
        Step("flip 7", Watch), Step("flip 2", Watch), Step("end", Watch),
        Step("stop", Watch),
    ]
};

/// Each pen, and the card in it.
const PANIC_DEAL: [(&str, &str); 3] =
    [("elephant", "lion"), ("giraffe", "giraffe"), ("lion", "elephant")];

/// A turn to a line. A space's number is its row and column in `zoo-lesson.txt`.
#[rustfmt::skip]
const PANIC_SCRIPT: &[Step] = {
    use Hint::{BringHome, Drive, OpenPen, OtherKeeper, Park, Roll, TakeCar};
    &[
        Step("roll 2", Roll), Step("move 30", OpenPen),
        Step("roll 2", OtherKeeper), Step("move 34", OtherKeeper),
        Step("roll 1", Roll), Step("move 20", TakeCar),
        Step("roll 1", OtherKeeper), Step("move 24", OtherKeeper),
        Step("roll 2", Roll), Step("move 2", Drive), Step("park 4", Park),
        Step("roll 5", Roll), Step("move 30", BringHome),
    ]
};

impl Step {
    /// What the die shows, if this step is a roll.
    pub fn die(self) -> Option<Die> {
        match self.0.parse() {
            Ok(panic::Action::Roll(die)) => Some(die),
            _ => None,
        }
    }
}

/// The script's step after `actions`, unless they have left the script or finished it.
pub(crate) fn next_step(title: Title, actions: &[String]) -> Option<Step> {
    let mut script = match title {
        Title::Night => NIGHT_SCRIPT.iter().copied(),
        Title::Panic => PANIC_SCRIPT.iter().copied(),
    };
    // Treasure is collected by itself, so the script does not mention it.
    let mut chosen =
        actions.iter().filter(|text| !matches!(text.parse(), Ok(night::Action::Take(_))));
    let on_script = chosen.all(|text| script.next().is_some_and(|step| step.0 == text));
    script.next().filter(|_| on_script)
}

/// The plan's first person against an easy bot, with the gentlest choices.
pub(crate) fn plan(plan: &Plan) -> Result<Plan, Fault> {
    let person = plan.players.iter().find(|player| player.bot.is_none()).ok_or(Fault::BadPlan)?;
    let child = Player { mission: NIGHT_MAPS[0].0, length: Length::Short, ..person.clone() };
    let bot = Player {
        name: String::new(),
        hue: if child.hue == Hue::Green { Hue::Orange } else { Hue::Green },
        bot: Some(Level::Easy),
        side: match child.side {
            Side::LongNear => Side::LongFar,
            Side::LongFar => Side::LongNear,
            Side::ShortNear => Side::ShortFar,
            Side::ShortFar => Side::ShortNear,
        },
        mission: NIGHT_MAPS[1].0,
        ..child
    };
    Ok(Plan {
        seating: if plan.seating == Seating::Pass { Seating::Pass } else { Seating::Table },
        players: vec![child, bot],
        first: Seat(0),
        night: None,
        house_rules: false,
        ..plan.clone()
    })
}

pub(crate) fn setup(title: Title) -> Setup {
    let (seats, first) = (2, Seat(0));
    match title {
        Title::Night => {
            let maps = NIGHT_MAPS.map(|(id, map)| (id.to_string(), map.map(String::from).to_vec()));
            Setup::Night(night::Setup {
                maps: maps.iter().map(|(id, _)| id.clone()).collect(),
                components: night::ComponentsData {
                    maps: maps.into(),
                    ..night::ComponentsData::standard()
                },
                mode: Mode::Beginner,
                seats,
                first,
                deal: NIGHT_DEAL.map(String::from).to_vec(),
            })
        }
        Title::Panic => Setup::Panic(panic::Setup {
            components: Zoo::Lesson.plan().components,
            exact_landing: true,
            seats,
            first,
            deal: PANIC_DEAL.map(|(pen, card)| (pen.to_owned(), card.to_owned())).into(),
        }),
    }
}
