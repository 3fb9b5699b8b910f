//! Works out, sample by sample, the sounds that a few oscillators cannot make. It needs no browser.

#[cfg(test)]
pub mod audition;
mod mixer;
mod recipe;
mod sounding;

pub use self::mixer::Mixer;
pub(crate) use self::recipe::recipe;
pub use self::recipe::{Formant, Music, Part, Recipe, Source, Timbre};
pub use self::sounding::SAMPLE_RATE;
