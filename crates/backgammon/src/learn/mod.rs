//! Learning by self-play.

mod classic;
mod frozen;
mod openings;
mod recipe;
mod self_play;
mod student;
mod training;

pub use classic::ClassicTraining;
pub use recipe::{Classic, Modern, Recipe, RecipeError};
pub use training::Training;
