//! Bear-off databases: what happens once every checker is home and nothing can be hit.
//!
//! Each is computed in a fraction of a second into bytes that are read in place. This crate depends on nothing, so
//! that a build script can embed them in the native program while the page computes its own.

mod home;
mod one_sided;
mod two_sided;

pub use home::Home;
pub use one_sided::{OneSided, RaceChances};
pub use two_sided::{ExactEquities, TwoSided};

/// The 21 different rolls, with the number of ways to throw each.
fn rolls() -> impl Iterator<Item = (usize, usize, f32)> {
    (1..=6).flat_map(|high| (1..=high).map(move |low| (high, low, if high == low { 1.0 } else { 2.0 })))
}

/// Chances are stored as 16-bit fractions.
fn store(chance: f32) -> [u8; 2] {
    ((chance * f32::from(u16::MAX) + 0.5) as u16).to_le_bytes()
}

fn load(bytes: [u8; 2]) -> f32 {
    f32::from(u16::from_le_bytes(bytes)) / f32::from(u16::MAX)
}
