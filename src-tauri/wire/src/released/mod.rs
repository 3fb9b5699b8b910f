//! The shapes in which released commands take and answer, and the paths that released programs
//! import. Each is converted at the edge, and nothing inside is built on them.

mod convert;
mod hint;
mod player;
mod shapes;

use std::fmt::Debug;

pub use hint::Hint;
pub use player::{Earned, Face, Player};
pub use shapes::*;

use crate::Fault;

/// The parts of a reply are not all of the game that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch;

impl From<Mismatch> for Fault {
    fn from(Mismatch: Mismatch) -> Self {
        Self::Broken
    }
}

/// A game's type that travels as one variant of the enum `E`.
pub trait Variant<E>: Clone + Debug + PartialEq + Into<E> + TryFrom<E, Error = Mismatch> {}

impl<E, T: Clone + Debug + PartialEq + Into<E> + TryFrom<E, Error = Mismatch>> Variant<E> for T {}

/// A game's type that travels as some of the keys of `R`.
pub trait Keys<R>: Clone + Debug + PartialEq {
    /// Sets those keys.
    fn put(self, shape: &mut R);

    /// Reads them back.
    ///
    /// # Errors
    ///
    /// If one that this game always sets is missing.
    fn read(shape: &R) -> Result<Self, Mismatch>;
}

impl<R> Keys<R> for () {
    fn put(self, _: &mut R) {}

    fn read(_: &R) -> Result<Self, Mismatch> {
        Ok(())
    }
}
