//! What all games share.

mod game;
mod player;
mod random;
mod seat;
mod stop;
mod tally;

pub use game::{Game, Outcome, Turn};
pub use player::{Contestant, Luck, Player, PlayerError};
pub use random::{Random, game_seed};
pub use seat::{BySeat, Seat};
pub use stop::{Clock, Stop};
pub use tally::{Estimate, Tally};
