//! Putting one count right, and leaving the others as they are.

use super::{Correction, Ledger};
use crate::game::require;
use crate::night::{Colour, MyBox, Storm, Treasures};
use crate::{Refusal, Seat};

impl Ledger {
    /// Refuses a count that cannot be, or that the books have already.
    pub(super) fn correct(&mut self, correction: Correction) -> Result<(), Refusal> {
        let (setup, scene) = (&self.books.setup, &self.books.scene);
        let is_seated = |seat: Seat| require(seat.0 < setup.seats, Refusal::NotNow);
        match correction {
            Correction::Turn(seat) => {
                is_seated(seat)?;
                require(seat != scene.seat && !self.books.race.has_arrived(seat), Refusal::NotNow)?;
                self.set_turn(seat);
            }
            Correction::Storm(level) => {
                require(setup.mode.has_storm(), Refusal::NotInThisMode)?;
                require((1..=scene.storm.top).contains(&level), Refusal::DialAtItsEnd)?;
                require(level != scene.storm.level, Refusal::NotNow)?;
                self.set_storm(Storm { level, ..scene.storm });
            }
            Correction::Sunrise(turns) => {
                let left = scene.turns_left.ok_or(Refusal::NotInThisMode)?;
                let is_possible = (1..setup.components.beast_cells).contains(&turns);
                require(is_possible && turns != left, Refusal::NotNow)?;
                self.books.scene.turns_left = Some(turns);
            }
            Correction::Treasure(seat, colour, count) => {
                is_seated(seat)?;
                self.set_treasure(seat, colour, count)?;
            }
            Correction::Place(seat, place) => {
                is_seated(seat)?;
                require(!setup.mode.is_coop(), Refusal::NotInThisMode)?;
                require(place <= setup.seats, Refusal::NotNow)?;
                let mut race = self.books.race.clone();
                race.set_place(seat, Some(place).filter(|&place| place > 0));
                require(race != self.books.race, Refusal::NotNow)?;
                self.books.scene.places = race.places().iter().copied().collect();
                self.books.race = race;
                self.date_the_win(seat);
            }
            Correction::Box(numbers) => self.set_box(numbers.into())?,
        }
        Ok(())
    }

    /// The round and the sunrise go with the turn, unless it is the very first.
    fn set_turn(&mut self, seat: Seat) {
        let from = self.rota.now();
        self.rota.correct_to(seat);
        let (scene, to) = (&mut self.books.scene, self.rota.now());
        if from > 0 {
            let most = usize::from(self.books.setup.components.beast_cells - 1);
            let moved = |left: u8| (usize::from(left) + from).saturating_sub(to).clamp(1, most);
            scene.turns_left = scene.turns_left.map(|left| moved(left) as u8);
        }
        (scene.seat, scene.rotating) = (seat, false);
        self.books.this_turn.clear();
        self.begin_turn();
        self.decide();
    }

    /// A forgotten arrival was in the last turn that its player played.
    fn date_the_win(&mut self, seat: Seat) {
        let has_not_played = seat == self.books.scene.seat && self.books.this_turn.is_empty();
        let turn = if has_not_played { self.rota.a_round_ago() } else { self.rota.latest_of(seat) };
        let is_won = self.books.race.places().iter().any(Option::is_some);
        let round = self.winning_round.unwrap_or(self.rota.round_of(turn.unwrap_or(0)));
        self.winning_round = is_won.then_some(round);
        self.decide();
    }

    fn decide(&mut self) {
        let round = self.rota.round_of(self.rota.now());
        self.books.race.set_decided(self.winning_round.is_some_and(|won| won < round));
    }

    fn set_storm(&mut self, storm: Storm) {
        self.books.scene.storm = storm;
        self.books.scene.rotating &= storm.is_at_top();
        self.turn.set_storm(storm);
    }

    fn set_treasure(&mut self, seat: Seat, colour: Colour, count: u8) -> Result<(), Refusal> {
        let (pawn, books) = (self.books.race.pawn_of(seat), &mut self.books);
        require(books.setup.keep_backpacks, Refusal::NotInThisMode)?;
        let before = books.scene.backpacks[pawn];
        let others = before.pieces().filter(|&other| other != colour);
        let held: Treasures = others.chain(std::iter::repeat_n(colour, count.into())).collect();
        require(held != before, Refusal::NotNow)?;
        let room = usize::from(books.setup.components.backpack).max(before.total());
        require(held.total() <= room, Refusal::BackpackFull)?;
        books.scene.backpacks[pawn] = held;
        if pawn == books.race.pawn_of(books.scene.seat) {
            self.turn.set_backpack(held);
        }
        Ok(())
    }

    /// Nobody loses a treasure to a smaller backpack, or the game to a shorter path.
    fn set_box(&mut self, my_box: MyBox) -> Result<(), Refusal> {
        require(my_box.check_playable().is_ok(), Refusal::NotInThisMode)?;
        let (top, cells) = (my_box.storm_top, my_box.beast_cells);
        let before = std::mem::replace(&mut self.books.setup.components, my_box);
        let scene = &mut self.books.scene;
        let after = |left: u8| cells.saturating_sub(before.beast_cells - left).max(1);
        scene.turns_left = scene.turns_left.map(after);
        if top != before.storm_top {
            let level = scene.storm.level.min(top);
            self.set_storm(Storm { level, top });
        }
        Ok(())
    }
}
