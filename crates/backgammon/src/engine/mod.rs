//! Judging positions: nets and databases at the leaves, the cube model above them, and search above that.

mod analyst;
pub mod bearoff;
mod bot;
mod cache;
mod chances;
mod cube;
mod evaluator;
mod features;
mod formula_bot;
mod inputs;
mod levels;
mod luck;
mod match_equity;
mod model;
pub(crate) mod search;
mod stakes;

pub use analyst::{Analyst, CubeVerdict, Effort, JudgedPlay, Wanted};
pub use bot::{Bot, RandomPlayer, Temperament};
pub use chances::{Chances, Prices};
pub use cube::CubeEquities;
pub use evaluator::{Candidate, Evaluator, Filter};
pub use inputs::Inputs;
pub use levels::{LEVELS, Level};
pub use luck::LuckMeter;
pub use match_equity::match_chance;
pub use model::{Model, ModelError, Weights};
pub use stakes::{Format, Owner, Scale, Stakes};
