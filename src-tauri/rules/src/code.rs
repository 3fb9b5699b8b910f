//! Deal codes: nine digits that give the same deal on any device and in every release.
//!
//! Digits can be read out in any language before a child knows the letters. The first names the
//! pack, the next seven the deal, and the last is a Damm check digit, which notices every single
//! wrong digit and every swap of neighbours.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use thiserror::Error;

use crate::chance::Chance;
pub use crate::games::{AnyPack, Pack};
use crate::typing;

const DIGITS: usize = 9;
const DEALS: u32 = 10_000_000;

const DAMM: [[u8; 10]; 10] = [
    [0, 3, 1, 7, 5, 9, 8, 6, 4, 2],
    [7, 0, 9, 2, 1, 5, 4, 8, 6, 3],
    [4, 2, 0, 6, 8, 7, 1, 3, 5, 9],
    [1, 7, 5, 0, 9, 8, 3, 4, 2, 6],
    [6, 1, 2, 3, 0, 4, 5, 9, 7, 8],
    [3, 6, 7, 4, 2, 0, 9, 5, 8, 1],
    [5, 8, 6, 9, 7, 2, 0, 1, 3, 4],
    [8, 9, 4, 5, 3, 6, 2, 0, 1, 7],
    [9, 4, 3, 8, 6, 1, 7, 2, 0, 5],
    [2, 5, 8, 1, 4, 3, 6, 7, 9, 0],
];

/// One deal of one pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyCode {
    pack: AnyPack,
    deal: u32,
}

/// An [`AnyCode`] whose pack is one of release 1's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pack: Pack,
    deal: u32,
}

/// Why a text is no code.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BadCode {
    #[error("a code has only digits, not `{0}`")]
    NotADigit(char),
    #[error("a code has {DIGITS} digits, not {0}")]
    WrongLength(usize),
    #[error("a digit of the code is wrong")]
    Mistyped,
    #[error("the code is for a game that this version does not have")]
    UnknownPack,
}

impl AnyCode {
    /// Any code for `pack`.
    pub fn random(pack: AnyPack, rng: &mut impl Rng) -> Self {
        Self { pack, deal: rng.random_range(0..DEALS) }
    }

    /// The game of the day. No two days share a code.
    pub fn of_the_day(pack: AnyPack, year: u16, month: u8, day: u8) -> Self {
        // Coprime with the number of deals, and large, so that tomorrow's code looks unrelated.
        const STRIDE: u64 = 6_180_341;
        let date = (u64::from(year) * 12 + u64::from(month)) * 31 + u64::from(day);
        Self { pack, deal: (date * STRIDE % u64::from(DEALS)) as u32 }
    }

    /// What it shuffles.
    pub fn pack(&self) -> AnyPack {
        self.pack
    }

    /// Deals the pack's tiles or cards, which are given in ascending order.
    pub fn shuffle<T>(&self, items: &mut [T]) {
        Chance::new(self.number().into()).shuffle(items);
    }

    /// `None` for a pack that release 1 does not have.
    pub fn released(self) -> Option<Code> {
        Some(Code { pack: self.pack.released()?, deal: self.deal })
    }

    /// The code without its check digit.
    fn number(self) -> u32 {
        self.pack.digit() * DEALS + self.deal
    }
}

fn check_digit(number: u32) -> u32 {
    let digits = number.to_string().into_bytes().into_iter().map(|digit| digit - b'0');
    digits.fold(0, |check, digit| DAMM[usize::from(check)][usize::from(digit)]).into()
}

impl fmt::Display for AnyCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = self.number() * 10 + check_digit(self.number());
        write!(f, "{} {:03} {:03}", all / 1_000_000, all / 1000 % 1000, all % 1000)
    }
}

impl FromStr for AnyCode {
    type Err = BadCode;

    /// Forgives spaces, dashes, dots and invisible marks, the digits of other keyboards, and
    /// letters that look like 0 and 1.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let signs = text.chars().filter(|&sign| !typing::is_separator(sign));
        let digits = signs.map(|sign| typing::digit(sign).ok_or(BadCode::NotADigit(sign)));
        let digits: Vec<u32> = digits.collect::<Result<_, _>>()?;
        if digits.len() != DIGITS {
            return Err(BadCode::WrongLength(digits.len()));
        }
        let all = digits.iter().fold(0, |number, digit| number * 10 + digit);
        if check_digit(all) != 0 {
            return Err(BadCode::Mistyped);
        }
        let pack = AnyPack::all().find(|pack| pack.digit() == digits[0]);
        Ok(Self { pack: pack.ok_or(BadCode::UnknownPack)?, deal: all / 10 % DEALS })
    }
}

impl Code {
    /// Any code for `pack`.
    pub fn random(pack: Pack, rng: &mut impl Rng) -> Self {
        Self { pack, deal: AnyCode::random(AnyPack::Released(pack), rng).deal }
    }

    /// The game of the day. No two days share a code.
    pub fn of_the_day(pack: Pack, year: u16, month: u8, day: u8) -> Self {
        Self { pack, deal: AnyCode::of_the_day(AnyPack::Released(pack), year, month, day).deal }
    }

    /// What it shuffles.
    pub fn pack(&self) -> Pack {
        self.pack
    }

    /// Deals the pack's tiles or cards, which are given in ascending order.
    pub fn shuffle<T>(&self, items: &mut [T]) {
        AnyCode::from(*self).shuffle(items);
    }
}

impl From<Code> for AnyCode {
    fn from(Code { pack, deal }: Code) -> Self {
        Self { pack: AnyPack::Released(pack), deal }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        AnyCode::from(*self).fmt(f)
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        text.parse::<AnyCode>()?.released().ok_or(BadCode::UnknownPack)
    }
}
