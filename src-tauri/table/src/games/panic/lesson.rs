//! The guided first games.

use zoo_rules::panic::coop::{self, Coop};
use zoo_rules::panic::{Action, Panic, Setup, Zoo};
use zoo_wire::Seat;
use zoo_wire::any::Hint;

use crate::lesson::Lesson;

pub(super) const LESSON: Lesson<Panic> = Lesson {
    setup,
    script: SCRIPT,
    is_unscripted: |_| false,
    asks_for: |asked, scripted| {
        asked == scripted || matches!((asked, scripted), (Action::Roll(_), Action::Roll(_)))
    },
};

/// Each pen, and the card in it.
const DEAL: [(&str, &str); 3] =
    [("elephant", "lion"), ("giraffe", "giraffe"), ("lion", "elephant")];

/// A turn to a line. `lesson-drawing.txt` in the rules' data shows where each space is.
#[rustfmt::skip]
const SCRIPT: &[(&str, Hint)] = {
    use Hint::{BringHome, Drive, OpenPen, OtherKeeper, Park, Roll, TakeCar};
    &[
        ("roll 2", Roll), ("move 30", OpenPen),
        ("roll 2", OtherKeeper), ("move 34", OtherKeeper),
        ("roll 1", Roll), ("move 20", TakeCar),
        ("roll 1", OtherKeeper), ("move 24", OtherKeeper),
        ("roll 2", Roll), ("move 2", Drive), ("park 4", Park),
        ("roll 5", Roll), ("move 30", BringHome),
    ]
};

pub(super) fn setup() -> Setup {
    Setup {
        components: Zoo::Lesson.graph(),
        exact_landing: true,
        seats: 2,
        first: Seat(0),
        deal: DEAL.map(|(pen, card)| (pen.to_owned(), card.to_owned())).into(),
    }
}

pub(super) const TEAM_LESSON: Lesson<Coop> = Lesson {
    setup: coop::lesson,
    script: TEAM_SCRIPT,
    is_unscripted: |_| false,
    asks_for: |asked, scripted| {
        asked == scripted
            || matches!((asked, scripted), (coop::Action::Roll(_), coop::Action::Roll(_)))
    },
};

/// A turn to a line, on the same board and with the same cards.
#[rustfmt::skip]
const TEAM_SCRIPT: &[(&str, Hint)] = {
    use Hint::{BringHome, GetCloser, OpenPen, PickDie, RollTwo, Visitors};
    &[
        ("roll 2 1", RollTwo), ("move 30", PickDie),
        ("roll 1 3", Visitors), ("move 0", GetCloser),
        ("roll 6 2", RollTwo), ("move 2", BringHome),
        ("roll 5 3", RollTwo), ("move 30", BringHome),
        ("roll 1 5", RollTwo), ("move 24", OpenPen),
    ]
};
