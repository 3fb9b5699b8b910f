//! What a companion asks while the family sets up its box.

use zoo_rules::Refusal;
use zoo_wire::typed::{GameTypes, Player};
use zoo_wire::{Fault, Mission, Seat};

use super::{Seated, require};
use crate::hosted::Hosted;
use crate::journal::Journal;

impl<G: Hosted> Seated<G> {
    pub(super) fn choose_first(&mut self, seat: Seat) -> Result<(), Fault> {
        self.check_is_asked(seat)?;
        let (setup, recorded) =
            G::begun_by(&self.journal.setup, seat).ok_or(Refusal::NotInThisMode)?;
        let journal = Journal::start(&setup, &self.save.players, self.save.bot_seed, 0);
        (self.journal, self.save.record.setup) = (journal.map_err(|_| Fault::BadPlan)?, recorded);
        Ok(())
    }

    pub(super) fn choose_mission(&mut self, seat: Seat, mission: Mission) -> Result<(), Fault> {
        self.check_is_asked(seat)?;
        Player::claim_mission(&mut self.save.players, seat.index(), mission);
        Ok(())
    }

    fn check_is_asked(&self, seat: Seat) -> Result<(), Fault> {
        require(G::Types::IS_COMPANION, Refusal::NotInThisMode)?;
        require(self.save.briefing && seat.index() < self.save.players.len(), Refusal::NotNow)
    }
}
