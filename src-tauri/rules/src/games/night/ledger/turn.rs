//! One turn's entries, counted in the order of the rules: the tiles first, and then the friend.

use crate::night::companion::{Entry, Setup};
use crate::night::{Friend, Gust, Shift, Storm, Tile, Treasures};
use crate::{Refusal, worded};

const FLIPS: usize = 2;

worded!(
    /// The rule that an entry would break.
    Objection {
        GameOver = "game-over",
        NotInThisMode = "not-in-this-mode",
        /// N21: the board has to be turned first.
        BoardFirst = "board-first",
        /// N21: only a storm at its top turns the board.
        NoRotation = "no-rotation",
        /// N13: the two marks count once.
        OneBlizzard = "one-blizzard",
        /// N13: two marked places leave no flip for a storm tile.
        NotBoth = "not-both",
        /// N5, N8: no more storm tiles can have been flipped.
        NoMoreStorms = "no-more-storms",
        /// N17: the Dragon cannot push the dial past its top.
        PastTheTop = "past-the-top",
        /// N12: two tiles offer two treasures.
        TwoTreasures = "two-treasures",
        /// N12: treasure is taken before a friend is paid.
        BackpackFull = "backpack-full",
        /// The friend who has been entered needs another colour.
        OwesAFriend = "owes-a-friend",
        /// N15.
        OneFriend = "one-friend",
        /// Not even with what this turn's tiles could still give.
        CannotPay = "cannot-pay",
        Arrived = "arrived",
        /// N24.
        RaceOpen = "race-open",
    }
);

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Self {
        match objection {
            Objection::GameOver => Self::GameOver,
            Objection::NotInThisMode => Self::NotInThisMode,
            Objection::PastTheTop => Self::DialAtItsEnd,
            Objection::TwoTreasures => Self::NotOnOffer,
            Objection::BackpackFull => Self::BackpackFull,
            Objection::OneFriend => Self::OneFriendATurn,
            Objection::CannotPay | Objection::OwesAFriend => Self::CannotPay,
            Objection::RaceOpen => Self::RaceStillOpen,
            Objection::BoardFirst
            | Objection::NoRotation
            | Objection::OneBlizzard
            | Objection::NotBoth
            | Objection::NoMoreStorms
            | Objection::Arrived => Self::NotNow,
        }
    }
}

pub(super) fn object(unless: bool, objection: Objection) -> Result<(), Objection> {
    if unless { Ok(()) } else { Err(objection) }
}

/// An entry is possible if the turn could still become a legal one, so no order is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// The dial and the backpack as the tiles have left them.
    storm: Storm,
    held: Treasures,
    gusts: Option<(Gust, usize)>,
    taken: usize,
    has_asked: bool,
    shift: Option<Shift>,
    price: Treasures,
}

impl Turn {
    pub fn begin(storm: Storm, held: Treasures) -> Self {
        let price = Treasures::default();
        Self { storm, held, gusts: None, taken: 0, has_asked: false, shift: None, price }
    }

    pub fn storm(&self) -> Storm {
        self.shift.and_then(|shift| self.storm.shifted(shift).ok()).unwrap_or(self.storm)
    }

    /// What is owed and never entered has been taken and paid, which comes to the same.
    pub fn backpack(&self) -> Treasures {
        self.held.without(self.price)
    }

    /// What the friend's price still lacks.
    pub fn owed(&self) -> Treasures {
        self.price.without(self.held)
    }

    pub fn owes_a_storm(&self) -> bool {
        self.shift == Some(Shift::Down) && self.storm.shifted(Shift::Down).is_err()
    }

    /// The Dragon's part is in a corrected dial already.
    pub fn set_storm(&mut self, storm: Storm) {
        (self.storm, self.shift) = (storm, None);
    }

    /// So is the friend's price in a corrected backpack.
    pub fn set_backpack(&mut self, held: Treasures) {
        (self.held, self.price) = (held, Treasures::default());
    }

    pub fn with(mut self, entry: Entry, setup: &Setup) -> Self {
        let costs = &setup.components.costs;
        let price =
            |friend| if setup.keep_backpacks { costs.of(friend) } else { Treasures::default() };
        match entry {
            Entry::Gust(gust) => {
                self.storm.raise();
                self.gusts = Some((gust, self.gusts.map_or(0, |(_, count)| count) + 1));
            }
            Entry::Take(colour) => {
                (self.held, self.taken) = (self.held.with(colour), self.taken + 1)
            }
            Entry::Ask(friend) => (self.has_asked, self.price) = (true, price(friend)),
            Entry::Dragon(shift) => {
                (self.has_asked, self.shift, self.price) =
                    (true, Some(shift), price(Friend::Dragon));
            }
            Entry::Arrive | Entry::End | Entry::Rotate | Entry::Stop => {}
        }
        self
    }

    pub fn check(&self, entry: Entry, setup: &Setup) -> Result<(), Objection> {
        let (mode, room) = (setup.mode, usize::from(setup.components.backpack));
        let then = self.with(entry, setup);
        let fits_the_dial = then.shift != Some(Shift::Up) || !then.storm.is_at_top();
        let owed = then.owed().total();
        let can_pay = owed == 0 || (then.taken + owed <= FLIPS && then.held.total() + owed <= room);
        match entry {
            Entry::Gust(gust) => {
                object(mode.has_storm(), Objection::NotInThisMode)?;
                let tiles = mode.extra_tiles().into_iter().filter(|&it| it == Tile::Storm).count();
                match self.gusts {
                    Some((other, _)) if other != gust => Err(Objection::NotBoth),
                    Some((Gust::Blizzard, _)) => Err(Objection::OneBlizzard),
                    Some((_, count)) if count >= tiles => Err(Objection::NoMoreStorms),
                    _ => object(fits_the_dial, Objection::PastTheTop),
                }
            }
            Entry::Take(_) => {
                object(setup.keep_backpacks, Objection::NotInThisMode)?;
                object(then.taken <= FLIPS, Objection::TwoTreasures)?;
                object(then.held.total() <= room, Objection::BackpackFull)?;
                object(can_pay, Objection::OwesAFriend)
            }
            Entry::Ask(_) | Entry::Dragon(_) => {
                let belongs = match entry {
                    Entry::Ask(friend) => friend != Friend::Dragon || !mode.has_storm(),
                    _ => mode.has_storm(),
                };
                object(belongs, Objection::NotInThisMode)?;
                object(!self.has_asked, Objection::OneFriend)?;
                object(fits_the_dial, Objection::PastTheTop)?;
                object(can_pay, Objection::CannotPay)
            }
            Entry::Arrive | Entry::End | Entry::Rotate | Entry::Stop => Ok(()),
        }
    }
}
