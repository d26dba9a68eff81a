use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::engine::{Evaluator, Model, Weights};

/// The net that plays one round's games. It travels as weights, and is made ready to play where it arrives.
#[derive(Serialize, Deserialize)]
pub struct FrozenNet {
    weights: Weights,
    #[serde(skip)]
    model: OnceLock<Arc<Model>>,
}

impl FrozenNet {
    pub fn new(weights: Weights) -> FrozenNet {
        FrozenNet { weights, model: OnceLock::new() }
    }

    pub fn evaluator(&self) -> Evaluator {
        Evaluator::new(self.model.get_or_init(|| Arc::new(Model::new(&self.weights))).clone())
    }
}
