//! Contests between players and their evolution, for any game.

mod evolution;
mod pairing;
mod play;
mod ratings;
mod tournament;

pub use evolution::{Breeder, Evolution, EvolutionSettings, Improvement, Method};
pub use pairing::{Forfeit, PairingResult, Sprt, Verdict};
pub use play::{Format, Terms};
pub use ratings::Standing;
pub use tournament::{Entrants, LuckMeters, Recorder, Tournament};
