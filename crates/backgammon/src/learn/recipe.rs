use serde::{Deserialize, Serialize};
use tavola_net::{Activation, Shape};

use crate::engine::Inputs;

/// One training run, with all that is needed to repeat it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Recipe {
    Modern(Modern),
    Classic(Classic),
}

/// TD(λ) with equal hidden layers. The default is the reference net's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Classic {
    pub seed: u64,
    pub games: u64,
    /// Fewer than `games` in a net that was saved on the way.
    pub games_played: u64,
    pub width: usize,
    pub layers: usize,
    #[cfg_attr(feature = "ts", ts(as = "String"))]
    pub activation: Activation,
    pub lambda: f32,
    pub rate: f32,
}

impl Default for Classic {
    fn default() -> Classic {
        Classic {
            seed: 0,
            games: 800_000,
            games_played: 0,
            width: 80,
            layers: 2,
            activation: Activation::Sigmoid,
            lambda: 0.7,
            rate: 0.01,
        }
    }
}

impl Classic {
    pub(super) fn check(&self) -> Result<(), RecipeError> {
        first_broken([
            (self.games > 0, NEEDS_GAMES),
            (fits(&vec![self.width; self.layers.min(Shape::MAX_HIDDEN_LAYERS + 1)]), NEEDS_TO_FIT),
            (self.rate > 0.0 && self.rate <= 1.0, "the learning rate must be above 0 and at most 1"),
            ((0.0..=1.0).contains(&self.lambda), "lambda must be 0 to 1"),
        ])
    }
}

const NEEDS_GAMES: &str = "training needs at least one game";
const NEEDS_TO_FIT: &str = "a net has up to 16 hidden layers of 1 to 4096 units";

fn fits(hidden: &[usize]) -> bool {
    hidden.len() <= Shape::MAX_HIDDEN_LAYERS && hidden.iter().all(|width| (1..=Shape::MAX_WIDTH).contains(width))
}

fn first_broken<const N: usize>(rules: [(bool, &'static str); N]) -> Result<(), RecipeError> {
    rules.into_iter().find(|(kept, _)| !kept).map_or(Ok(()), |(_, rule)| Err(RecipeError(rule)))
}

/// Learning from exact targets: the mean, over all 21 rolls, of the best play's value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Modern {
    pub seed: u64,
    /// The learning rate falls to zero over this many.
    pub games: u64,
    /// Fewer than `games` in a net that was saved on the way.
    pub games_played: u64,
    #[cfg_attr(feature = "ts", ts(as = "String"))]
    pub inputs: Inputs,
    pub hidden: Vec<usize>,
    pub pruner_hidden: Vec<usize>,
    #[cfg_attr(feature = "ts", ts(as = "String"))]
    pub activation: Activation,
    pub rate: f32,
    /// How often each target is learned from, on average.
    pub uses: f32,
    /// The weight of errors in the differences between plays of one roll, where that of errors in equity is one.
    pub ranking: f32,
    /// The share of ReLU units that may be active at once. Time goes only on those.
    pub density: f32,
    /// Of the search that makes the targets: 2 looks one roll ahead.
    #[serde(default = "one_roll_ahead")]
    pub target_depth: u8,
}

fn one_roll_ahead() -> u8 {
    2
}

impl Default for Modern {
    fn default() -> Modern {
        Modern {
            seed: 0,
            games: 100_000,
            games_played: 0,
            inputs: Inputs::Features,
            hidden: vec![512, 256, 128],
            pruner_hidden: vec![128, 16],
            activation: Activation::Relu,
            rate: 0.002,
            uses: 4.0,
            ranking: 6.0,
            density: 0.25,
            target_depth: one_roll_ahead(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(pub(super) &'static str);

impl Modern {
    pub(super) fn check(&self) -> Result<(), RecipeError> {
        first_broken([
            (self.games > 0, NEEDS_GAMES),
            (fits(&self.hidden) && fits(&self.pruner_hidden), NEEDS_TO_FIT),
            (self.rate > 0.0 && self.rate <= 0.1, "the learning rate must be above 0 and at most 0.1"),
            (self.uses > 0.0 && self.uses <= 100.0, "the uses of a target must be above 0 and at most 100"),
            ((0.0..=100.0).contains(&self.ranking), "the ranking weight must be 0 to 100"),
            (self.density > 0.0 && self.density <= 1.0, "the density must be above 0 and at most 1"),
            ((2..=3).contains(&self.target_depth), "the target depth is 2 or 3"),
        ])
    }
}
