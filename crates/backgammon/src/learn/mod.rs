//! Learning by self-play.

mod openings;
mod recipe;
mod self_play;
mod student;
mod training;

pub use recipe::{Modern, Recipe, RecipeError};
pub use training::Training;
