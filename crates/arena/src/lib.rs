//! Contests between players, for any game.

mod contest;
mod play;
mod tally;

pub use contest::{Contest, ContestResult, Entrants, Format, LuckMeters};
pub use play::{PlayError, play_game};
pub use tally::{Estimate, Tally};
