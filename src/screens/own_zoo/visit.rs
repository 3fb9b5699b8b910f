//! What each tap and each drop does in the zoo. It has no page and no clock.

use zoo_wire::own_zoo::{Ground, Spot};

use super::plot::Plot;
use crate::screens::nature::Food;

/// Something that can be picked with a tap, or dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Resident(Spot),
    Food(Food),
}

/// What the player does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Spot),
    TapFood(Food),
    Drop(Thing, Spot),
    /// On the way to another ground.
    Send(Thing, Ground),
}

/// What comes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Poked(Spot),
    Ate(Spot),
    Refused(Spot, Food),
    Moved(Spot),
    /// Nobody lives there yet.
    Sought(Spot),
    Took(Food),
    NoRoom,
}

/// The zoo for as long as it is on screen.
pub struct Visit {
    pub plot: Plot,
    pub in_view: Ground,
    /// What the next tap moves, feeds or hands out.
    pub picked: Option<Thing>,
    pub latest: Option<Happening>,
    /// How many things have happened, so that the same one is shown again.
    pub count: u32,
}

impl Happening {
    /// Where it is shown.
    pub fn spot(self) -> Option<Spot> {
        match self {
            Self::Poked(spot)
            | Self::Ate(spot)
            | Self::Refused(spot, _)
            | Self::Moved(spot)
            | Self::Sought(spot) => Some(spot),
            Self::Took(_) | Self::NoRoom => None,
        }
    }
}

impl Visit {
    /// Before anything has happened.
    pub fn new(plot: Plot) -> Self {
        Self { in_view: plot.opening, plot, picked: None, latest: None, count: 0 }
    }

    /// A gesture that means nothing changes nothing.
    pub fn take(&mut self, gesture: Gesture) {
        let Some(happening) = self.outcome(gesture) else { return };
        self.picked = match happening {
            // One who has refused a food is still waiting for the right one.
            Happening::Poked(spot) | Happening::Refused(spot, _) => Some(Thing::Resident(spot)),
            Happening::Took(food) => Some(Thing::Food(food)),
            _ => None,
        };
        (self.latest, self.count) = (Some(happening), self.count + 1);
    }

    fn outcome(&mut self, gesture: Gesture) -> Option<Happening> {
        match (gesture, self.picked) {
            (Gesture::Tap(spot), Some(Thing::Food(food))) if self.plot.resident(spot).is_some() => {
                self.feed(spot, food)
            }
            (Gesture::Tap(to), Some(Thing::Resident(from))) if self.plot.is_free(to) => {
                self.carry(from, to)
            }
            (Gesture::Tap(spot), _) => {
                let is_earned = self.plot.at(spot)?.is_earned;
                Some(if is_earned { Happening::Poked(spot) } else { Happening::Sought(spot) })
            }
            (Gesture::TapFood(food), Some(Thing::Resident(spot)))
                if spot.ground() == Some(self.in_view) =>
            {
                self.feed(spot, food)
            }
            (Gesture::TapFood(food), _) => Some(Happening::Took(food)),
            (Gesture::Drop(Thing::Food(food), spot), _) => self.feed(spot, food),
            (Gesture::Drop(Thing::Resident(from), to), _) => self.carry(from, to),
            (Gesture::Send(Thing::Resident(from), ground), _) => match self.plot.room_in(ground) {
                Some(to) => self.carry(from, to),
                None => Some(Happening::NoRoom),
            },
            (Gesture::Send(Thing::Food(_), _), _) => None,
        }
    }

    fn feed(&self, spot: Spot, food: Food) -> Option<Happening> {
        let is_liked = self.plot.resident(spot)?.nature.food == food;
        Some(if is_liked { Happening::Ate(spot) } else { Happening::Refused(spot, food) })
    }

    fn carry(&mut self, from: Spot, to: Spot) -> Option<Happening> {
        self.plot.resident(from).filter(|_| from != to)?;
        self.plot.swap(from, to);
        Some(Happening::Moved(to))
    }
}
