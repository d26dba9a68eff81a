//! Searches for two-player games without dice. A game is a [`Tree`]; its opinions are a [`Judge`].

mod alpha_beta;
mod deepening;
mod evaluations;
mod limits;
mod perft;
mod proof;
mod transpositions;
mod tree;

pub use deepening::{Line, Question, Ranking, Searcher};
pub use limits::{Limits, Meter};
pub use perft::perft;
pub use proof::{Proof, prove};
pub use tree::{Judge, MOVE_SLOTS, MoveOf, Moves, Score, Style, Tree, Unrest, WIN, is_decided, mix, ones};
