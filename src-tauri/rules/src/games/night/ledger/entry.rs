//! What a ledger takes, and the text that a record holds for it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::night::companion;
use crate::night::{Colour, Costs, Friend, MyBox, Treasures};
use crate::text::number;
use crate::{Seat, UnknownAction};

/// One line of the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// It counts on top of the entries before it, as in release 1.
    Plain(companion::Entry),
    /// It counts where the rules put it in the turn (N9, N12, N15), whenever it is entered.
    Late(companion::Entry),
    Set(Correction),
}

/// A count, as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Correction {
    Turn(Seat),
    Storm(u8),
    /// The turns that are left.
    Sunrise(u8),
    Treasure(Seat, Colour, u8),
    /// Place 0 is still on the way.
    Place(Seat, u8),
    Box(BoxNumbers),
}

/// [`MyBox`], with each price counted by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxNumbers {
    pub storm_top: u8,
    pub backpack: u8,
    pub beast_cells: u8,
    /// The Owl's, the Dragon's and the Toad's.
    pub prices: [Treasures; 3],
}

impl From<&MyBox> for BoxNumbers {
    fn from(&MyBox { storm_top, backpack, ref costs, beast_cells }: &MyBox) -> Self {
        Self { storm_top, backpack, beast_cells, prices: Friend::ALL.map(|it| costs.of(it)) }
    }
}

impl From<BoxNumbers> for MyBox {
    fn from(BoxNumbers { storm_top, backpack, beast_cells, prices }: BoxNumbers) -> Self {
        let [owl, dragon, toad] = prices.map(|price| price.pieces().collect());
        Self { storm_top, backpack, beast_cells, costs: Costs { owl, dragon, toad } }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(entry) => entry.fmt(f),
            Self::Late(entry) => write!(f, "late {entry}"),
            Self::Set(correction) => write!(f, "set {correction}"),
        }
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Turn(Seat(seat)) => write!(f, "turn {seat}"),
            Self::Storm(level) => write!(f, "storm {level}"),
            Self::Sunrise(turns) => write!(f, "sunrise {turns}"),
            Self::Treasure(Seat(seat), colour, count) => write!(f, "{colour} {seat} {count}"),
            Self::Place(Seat(seat), place) => write!(f, "place {seat} {place}"),
            Self::Box(BoxNumbers { storm_top, backpack, beast_cells, prices }) => {
                let listed = |price: Treasures| Vec::from_iter(price.pieces().map(Colour::word));
                let prices = prices.map(|price| listed(price).join("+")).join(" ");
                write!(f, "box {storm_top} {backpack} {beast_cells} {prices}")
            }
        }
    }
}

impl FromStr for Entry {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        match text.trim().split_once(char::is_whitespace) {
            Some(("late", entry)) => entry.parse().map(Self::Late),
            Some(("set", correction)) => correction.parse().map(Self::Set),
            _ => text.parse().map(Self::Plain),
        }
    }
}

impl FromStr for Correction {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let colour = |word| Colour::from_word(word).ok_or(UnknownAction);
        let price = |list| str::split(list, '+').map(colour).collect::<Result<Treasures, _>>();
        Ok(match Vec::from_iter(text.split_whitespace().take(8))[..] {
            ["turn", seat] => Self::Turn(Seat(number(seat)?)),
            ["storm", level] => Self::Storm(number(level)?),
            ["sunrise", turns] => Self::Sunrise(number(turns)?),
            ["place", seat, place] => Self::Place(Seat(number(seat)?), number(place)?),
            [word, seat, count] => {
                Self::Treasure(Seat(number(seat)?), colour(word)?, number(count)?)
            }
            ["box", storm_top, backpack, beast_cells, owl, dragon, toad] => Self::Box(BoxNumbers {
                storm_top: number(storm_top)?,
                backpack: number(backpack)?,
                beast_cells: number(beast_cells)?,
                prices: [price(owl)?, price(dragon)?, price(toad)?],
            }),
            _ => return Err(UnknownAction),
        })
    }
}
