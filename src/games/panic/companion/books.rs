//! Reading the show in the companion's terms.

use std::convert::Infallible;

use zoo_wire::Seat;
use zoo_wire::panic::ANIMALS;
use zoo_wire::panic::companion::{
    Claim, Correction, Keeper, Mark, Objection, PanicCompanion, TROPHIES,
};

use crate::play::{OwnTypes, Show};

/// Shares no factor with the number of pens, so that they fill here and there.
const SCATTER: u8 = 9;

/// The books as they are on screen.
pub type Books = Show<PanicCompanion>;

impl OwnTypes for PanicCompanion {
    type State = ();
    type Message = Infallible;
    type Effect = Infallible;
}

/// The picture of one of the desk's animals.
pub fn word(animal: u8) -> &'static str {
    ANIMALS[usize::from(animal)]
}

impl Books {
    pub(super) fn keeper(&self, seat: Seat) -> Keeper {
        self.scene.keepers[seat.index()]
    }

    pub(super) fn objection(&self, claim: Claim) -> Option<Objection> {
        let objections = &self.view.desk.objections;
        objections.iter().find(|(to, _)| *to == claim).map(|&(_, objection)| objection)
    }

    pub(super) fn somebody_may_finish(&self) -> bool {
        self.seats().any(|seat| self.objection(Claim::Finished(seat)).is_none())
    }

    /// This turn's entries, the latest first.
    pub(super) fn this_turn(&self) -> impl Iterator<Item = Mark> {
        let marks = self.view.desk.recent.iter().rev().map(|line| line.mark);
        marks.take_while(|mark| !matches!(mark, Mark::End | Mark::Set(Correction::Turn(_))))
    }

    /// An animal for each trophy: those that were named, and then one for each that was not.
    pub(super) fn at_home(&self) -> impl Iterator<Item = u8> {
        let named = &self.view.desk.named;
        let others =
            (0..TROPHIES).map(|nth| nth * SCATTER % TROPHIES).filter(|it| !named.contains(it));
        named.iter().copied().chain(others).take((TROPHIES - self.scene.trophies_left).into())
    }
}
