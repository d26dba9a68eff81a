//! Contests between players, for any game.

mod contest;
mod play;

pub use contest::{Contest, ContestResult, Entrants, Format, LuckMeters, Recorder};
pub use play::{PlayError, play_game};
