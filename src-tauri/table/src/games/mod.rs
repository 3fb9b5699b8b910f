//! The list of games: who deals each, and who hosts each kind of record.

pub(crate) mod night;
pub(crate) mod panic;

use serde::{Deserialize, Serialize};
use zoo_rules::{AnyRecord, AnySetup, Setup, night as night_rules, panic as panic_rules};
use zoo_wire::family::Profile;
use zoo_wire::{Journey, Title};

pub use self::night::{album, visitor};
use crate::dealer::{self, Dealer};
use crate::hosted::Host;

/// The records that a save of version 2 holds.
pub(crate) const OF_VERSION_2: [&str; 2] = ["night-outing", "panic-coop"];

/// Release 1's records that can have entries which it lacks.
pub(crate) const WITH_LATER_ENTRIES: [&str; 2] = ["night-companion", "panic-companion"];

/// Whether one of those has any. Its actions are as the table writes them.
pub(crate) fn has_later_entries(record: &AnyRecord) -> bool {
    let is_later = |text: &String| ["late ", "name ", "set "].iter().any(|it| text.starts_with(it));
    matches!(record.setup, AnySetup::Released(Setup::NightCompanion(_) | Setup::PanicCompanion(_)))
        && record.actions.iter().any(is_later)
}

/// Any game's [`Hosted::Terms`]. Version 1 has keys of its own for those that are skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Terms {
    None,
    #[serde(skip)]
    Night(night::Terms),
    #[serde(skip)]
    Panic(Option<panic::Board>),
    NightOuting(night::OutingTerms),
    PanicCoop(panic::CoopTerms),
}

/// The terms of a record of version 2 that came without any.
pub(crate) fn bare_terms(setup: &AnySetup) -> Terms {
    match setup {
        AnySetup::NightOuting(_) => Terms::NightOuting(Default::default()),
        AnySetup::PanicCoop(setup) => Terms::PanicCoop(panic::CoopTerms::of(setup)),
        AnySetup::Released(_) => Terms::None,
    }
}

/// Every game's levels, and how `people` stand with them.
pub fn journey(people: &[&Profile]) -> Journey {
    let (nights, mornings) = (night::nights(people), panic::mornings(people));
    Journey { nights, mornings, aid: night::usual_aid(people) }
}

type Laid = dealer::Laid<Terms>;

pub(crate) fn dealer(title: Title) -> &'static dyn Dealer<Terms> {
    match title {
        Title::Night => &night::NightDealer,
        Title::Panic => &panic::PanicDealer,
    }
}

/// Hands a set-up to `host` in its game's own types. `None` if the terms are another game's.
pub(crate) fn host<H: Host>(setup: AnySetup, terms: Terms, host: H) -> Option<H::Hosting> {
    match (setup, terms) {
        (AnySetup::Released(setup), terms) => host_released(setup, terms, host),
        (AnySetup::NightOuting(setup), Terms::NightOuting(terms)) => {
            Some(host.host::<night_rules::journey::Outing>(setup, terms))
        }
        (AnySetup::PanicCoop(setup), Terms::PanicCoop(terms)) => {
            Some(host.host::<panic_rules::coop::Coop>(setup, terms))
        }
        _ => None,
    }
}

fn host_released<H: Host>(setup: Setup, terms: Terms, host: H) -> Option<H::Hosting> {
    Some(match (setup, terms) {
        (Setup::Night(setup), Terms::Night(terms)) => host.host::<night_rules::Night>(setup, terms),
        (Setup::Panic(setup), Terms::Panic(board)) => host.host::<panic_rules::Panic>(setup, board),
        (Setup::NightCompanion(setup), Terms::None) => {
            host.host::<night_rules::ledger::Ledger>(setup, ())
        }
        (Setup::PanicCompanion(setup), Terms::None) => {
            host.host::<panic_rules::ledger::Ledger>(setup, ())
        }
        _ => return None,
    })
}
