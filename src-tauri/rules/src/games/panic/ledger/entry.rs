//! What a ledger takes, and the text that a record holds for it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::panic::{ANIMALS, Die, companion};
use crate::text::number;
use crate::{Seat, UnknownAction};

/// One line of the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Plain(companion::Entry),
    /// A trophy, even if its keeper's finish has been entered first.
    LateTrophy,
    /// Which of [`ANIMALS`] this turn's trophy was for.
    Name(u8),
    Set(Correction),
}

/// A count, as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Correction {
    Turn(Seat),
    Trophies(Seat, u8),
    Driving(Seat, bool),
    Finished(Seat, bool),
}

/// An entry, as it is looked back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Rolled(Die),
    TookCar,
    Parked,
    Trophy,
    Named(u8),
    Finished(Seat),
    End,
    Set(Correction),
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answer = |is_so| if is_so { "yes" } else { "no" };
        match *self {
            Self::Plain(entry) => entry.fmt(f),
            Self::LateTrophy => f.write_str("late trophy"),
            Self::Name(animal) => write!(f, "name {}", ANIMALS.get(animal as usize).unwrap_or(&"")),
            Self::Set(Correction::Turn(Seat(seat))) => write!(f, "set turn {seat}"),
            Self::Set(Correction::Trophies(Seat(seat), count)) => {
                write!(f, "set trophies {seat} {count}")
            }
            Self::Set(Correction::Driving(Seat(seat), is_so)) => {
                write!(f, "set driving {seat} {}", answer(is_so))
            }
            Self::Set(Correction::Finished(Seat(seat), is_so)) => {
                write!(f, "set finished {seat} {}", answer(is_so))
            }
        }
    }
}

impl FromStr for Entry {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let seat = |word| number(word).map(Seat);
        Ok(match Vec::from_iter(text.split_whitespace().take(5))[..] {
            ["late", "trophy"] => Self::LateTrophy,
            ["name", word] => {
                Self::Name(ANIMALS.iter().position(|&it| it == word).ok_or(UnknownAction)? as u8)
            }
            ["set", "turn", who] => Self::Set(Correction::Turn(seat(who)?)),
            ["set", "trophies", who, count] => {
                Self::Set(Correction::Trophies(seat(who)?, number(count)?))
            }
            ["set", "driving", who, answer @ ("yes" | "no")] => {
                Self::Set(Correction::Driving(seat(who)?, answer == "yes"))
            }
            ["set", "finished", who, answer @ ("yes" | "no")] => {
                Self::Set(Correction::Finished(seat(who)?, answer == "yes"))
            }
            _ => Self::Plain(text.parse()?),
        })
    }
}
