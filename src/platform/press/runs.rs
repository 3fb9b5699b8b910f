//! Which presses are deliberate. It has no clock and no page.
//!
//! A *run* is a series of presses with no pause. It presses only what was there when it began, and
//! never goes on into another player's turn or another screen of a game.

/// So many milliseconds with no press end a run.
const PAUSE: f64 = 700.0;
/// Two presses of one control within this time are one press.
const DOUBLE_TAP: f64 = 320.0;
/// Nobody can have aimed at what has been on screen for less than this.
const REACTION: f64 = 250.0;
/// How many of a run's latest spots are remembered.
const SPOTS: usize = 12;

/// How a press was made, and where, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Finger(i32, i32),
    /// A mouse or a pen, or a screen reader at the middle of its control.
    Pointer(i32, i32),
    /// Wherever the focus is.
    Key,
}

/// Where a press has landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub way: Way,
    /// Taps that hurry a game wander all over its board, so the board is one spot to a new turn.
    pub is_on_the_board: bool,
}

/// A button, as its player sees it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Control {
    /// Changes whenever the button comes to mean something else.
    pub name: String,
    pub is_off: bool,
    /// It is meant to be pressed again and again.
    pub repeats: bool,
    /// It is no part of the turn that has just begun.
    pub is_nobodys: bool,
}

/// Times are in milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub began: f64,
    pub ended: f64,
    pub spot: Spot,
    pub control: Option<Control>,
}

/// What is remembered of the latest presses. Each `tempo` multiplies the times above.
#[derive(Default)]
pub struct Runs {
    last: Option<Press>,
    /// The controls that were on screen when the presses at this spot began.
    seen: Vec<String>,
    spots: Vec<Spot>,
    /// The run that was going on at the last change of player or screen.
    old_spots: Vec<Spot>,
    aimed_from: f64,
    shut_until: f64,
    held_back: u32,
}

impl Way {
    fn is_near(self, other: Self) -> bool {
        let (a, b, reach) = match (self, other) {
            (Self::Finger(x, y), Self::Finger(to_x, to_y)) => ((x, y), (to_x, to_y), 44),
            (Self::Pointer(x, y), Self::Pointer(to_x, to_y)) => ((x, y), (to_x, to_y), 8),
            _ => return self == other,
        };
        (a.0 - b.0).abs().max((a.1 - b.1).abs()) < reach
    }
}

impl Runs {
    /// Notes a press, and says whether it counts. `on_screen` names every control.
    pub fn admit(
        &mut self,
        press: Press,
        on_screen: impl FnOnce() -> Vec<String>,
        tempo: f64,
    ) -> bool {
        if self.last.as_ref().is_none_or(|last| press.began - last.ended >= PAUSE * tempo) {
            self.spots.clear();
        }
        self.spots.drain(..self.spots.len().saturating_sub(SPOTS));
        self.spots.push(press.spot);
        let crosses = self.crosses_a_change(&press, tempo);
        let is_meant = self.is_meant(&press, on_screen, tempo);
        self.last = Some(press);
        is_meant && !crosses
    }

    /// Another player, or another screen, has taken over.
    pub fn change(&mut self, now: f64, tempo: f64) {
        let run_ends = self.run_ends(tempo);
        self.old_spots = if now < run_ends { self.spots.clone() } else { Vec::new() };
        (self.aimed_from, self.held_back) = (now + REACTION * tempo, 0);
        self.shut_until = self.aimed_from.max(run_ends);
    }

    /// The player has moved on in some other way, so their next press is aimed.
    pub fn end(&mut self) {
        *self = Self::default();
    }

    /// From when any press counts.
    pub fn settled_at(&self, tempo: f64) -> f64 {
        self.shut_until.max(self.run_ends(tempo))
    }

    /// How many presses have been held back since the last change.
    pub fn held_back(&self) -> u32 {
        self.held_back
    }

    fn run_ends(&self, tempo: f64) -> f64 {
        self.last.as_ref().map_or(0.0, |last| last.ended + PAUSE * tempo)
    }

    fn crosses_a_change(&mut self, press: &Press, tempo: f64) -> bool {
        if press.began >= self.shut_until {
            return false;
        }
        let Spot { way, is_on_the_board } = press.spot;
        let is_there = |old: &Spot| old.way.is_near(way) || old.is_on_the_board && is_on_the_board;
        let is_old = self.old_spots.iter().any(is_there);
        if !is_old && press.control.as_ref().is_some_and(|control| control.is_nobodys) {
            return false;
        }
        // Only the old run keeps the way shut: the next player, tapping elsewhere, does not.
        if is_old || press.began < self.aimed_from {
            self.old_spots.extend((!is_old).then_some(press.spot));
            self.shut_until = press.ended + PAUSE * tempo;
        }
        self.held_back += 1;
        true
    }

    fn is_meant(
        &mut self,
        press: &Press,
        on_screen: impl FnOnce() -> Vec<String>,
        tempo: f64,
    ) -> bool {
        // A finger bounces at any tempo.
        let bounce = if matches!(press.spot.way, Way::Finger(..)) { DOUBLE_TAP } else { 0.0 };
        let within =
            |last: &Press, millis: f64| press.began - last.ended < bounce.max(millis * tempo);
        let last = self.last.as_ref();
        let last = last.filter(|last| within(last, PAUSE) && last.spot.way.is_near(press.spot.way));
        let (Some(last), Some(control)) = (last, &press.control) else {
            if last.is_none() {
                self.seen = on_screen();
            }
            return true;
        };
        let is_double = last.control.as_ref().is_some_and(|before| {
            before.name == control.name && !before.is_off && within(last, DOUBLE_TAP)
        });
        self.seen.contains(&control.name) && (control.repeats || !is_double)
    }
}

#[cfg(test)]
mod tests;
