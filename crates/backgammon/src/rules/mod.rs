//! The standard rules of backgammon, with the doubling cube, money play and matches.

mod action;
mod board;
mod dice;
mod entry;
mod plays;
mod state;

pub use action::{Action, RuleError};
pub use board::{BAR, Board, BoardError, CHECKERS, OFF, Side, Win};
pub(crate) use board::{POINTS, mirrored};
pub use dice::{Roll, RollError};
pub use entry::Entry;
pub(crate) use plays::{Partial, places};
pub use plays::{Play, Step};
pub use state::{Backgammon, Cube, Ending, GameResult, Phase, Rules, Setup, SetupError};
