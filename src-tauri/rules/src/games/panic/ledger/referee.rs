//! What can be true now, and the rule that says why not.

use serde::{Deserialize, Serialize};

use super::{Correction, Ledger};
use crate::game::require;
use crate::panic::Die;
use crate::panic::companion::{CARS, Entry};
use crate::{Game, Refusal, Seat, worded};

worded!(
    /// The rule that an entry would break.
    Objection {
        GameOver = "game-over",
        /// Z5.
        RollFirst = "roll-first",
        /// Z9, Z11: a turn has one landing.
        OneTrophy = "one-trophy",
        /// Z1.
        TwoCars = "two-cars",
        /// Z14: a keeper who has finished is skipped.
        Finished = "finished",
        /// Z14: more animals are astray than the other keepers can be carrying.
        AnimalsLeft = "animals-left",
    }
);

/// Something that the referee is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    Trophy,
    Car,
    /// This keeper has had a car all along.
    Driving(Seat),
    Finished(Seat),
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Self {
        if objection == Objection::GameOver { Self::GameOver } else { Self::NotNow }
    }
}

fn object(unless: bool, objection: Objection) -> Result<(), Objection> {
    if unless { Ok(()) } else { Err(objection) }
}

impl Ledger {
    /// Each claim that cannot be true, and why.
    pub fn objections(&self) -> Vec<(Claim, Objection)> {
        let of_seats =
            self.books.seats.all().flat_map(|it| [Claim::Driving(it), Claim::Finished(it)]);
        let claims = [Claim::Trophy, Claim::Car].into_iter().chain(of_seats);
        claims.filter_map(|claim| Some((claim, self.judge(claim).err()?))).collect()
    }

    /// The claim's seat is one of the game's.
    pub(super) fn judge(&self, claim: Claim) -> Result<(), Objection> {
        let (scene, keepers) = (&self.books.scene, &self.books.scene.keepers);
        object(!self.is_over(), Objection::GameOver)?;
        let has_rolled = self.books.check(Entry::Roll(Die::ALL[0])).is_err();
        match claim {
            Claim::Trophy => {
                object(has_rolled, Objection::RollFirst)?;
                object(!self.books.trophy_this_turn, Objection::OneTrophy)
            }
            Claim::Car => {
                object(has_rolled, Objection::RollFirst)?;
                self.judge(Claim::Driving(scene.seat))
            }
            Claim::Driving(seat) => {
                let drivers = keepers.iter().filter(|keeper| keeper.driving).count();
                object(!keepers[seat.index()].retired, Objection::Finished)?;
                object(keepers[seat.index()].driving || drivers < CARS, Objection::TwoCars)
            }
            Claim::Finished(seat) => {
                let at_work = keepers.iter().filter(|keeper| !keeper.retired).count();
                object(!keepers[seat.index()].retired, Objection::Finished)?;
                object(usize::from(scene.trophies_left) < at_work, Objection::AnimalsLeft)
            }
        }
    }

    /// Refuses a count that cannot be, or that the books have already.
    pub(super) fn check_correction(&self, correction: Correction) -> Result<(), Refusal> {
        let scene = &self.books.scene;
        let keeper = scene.keepers.get(correction.seat().index()).ok_or(Refusal::NotNow)?;
        let is_possible = match correction {
            Correction::Turn(seat) => seat != scene.seat && !keeper.retired,
            Correction::Trophies(_, count) => {
                count != keeper.trophies && count <= keeper.trophies + scene.trophies_left
            }
            Correction::Driving(seat, true) => {
                !keeper.driving && self.judge(Claim::Driving(seat)).is_ok()
            }
            Correction::Finished(seat, true) => self.judge(Claim::Finished(seat)).is_ok(),
            Correction::Driving(_, false) => keeper.driving,
            Correction::Finished(_, false) => keeper.retired,
        };
        require(is_possible, Refusal::NotNow)
    }
}

impl Correction {
    /// Whom it is about.
    pub fn seat(self) -> Seat {
        let (Self::Turn(seat)
        | Self::Trophies(seat, _)
        | Self::Driving(seat, _)
        | Self::Finished(seat, _)) = self;
        seat
    }
}
