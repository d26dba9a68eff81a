use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tavola_backgammon::engine::Weights;
use tavola_backgammon::learn::{Classic, ClassicTraining, Modern, Recipe, Training};
use tavola_catalog::{Host, load_weights};
use tavola_jobs::Portable;

use super::{JobReport, Task, load, quiz};

/// The classic recipe tries its net against this player as it learns.
pub const SPARRING: &str = "origin";

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TrainSpec {
    pub recipe: Recipe,
    /// The net to train further.
    pub from: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TrainState {
    /// The recipe's own.
    pub loss: f32,
    /// Lost a play against the shipped net's choices.
    pub millipoints: f32,
}

/// What the two recipes' jobs have in common.
pub trait Trainer: Portable {
    const KIND: &str;

    fn context(host: &dyn Host) -> Result<Self::Context>;

    fn begin(recipe: Recipe, parent: Option<Weights>) -> Result<Self>;

    fn net(&self) -> Result<Weights>;

    fn latest_loss(&self) -> f32;
}

impl Trainer for Training {
    const KIND: &str = Training::CHECKPOINT;

    fn context(_: &dyn Host) -> Result<()> {
        Ok(())
    }

    fn begin(recipe: Recipe, parent: Option<Weights>) -> Result<Self> {
        let Recipe::Modern(recipe) = recipe else { bail!("this is not the modern recipe") };
        Ok(Training::new(Modern { games_played: 0, ..recipe }, parent)?)
    }

    fn net(&self) -> Result<Weights> {
        Ok(self.weights())
    }

    fn latest_loss(&self) -> f32 {
        self.loss()
    }
}

impl Trainer for ClassicTraining {
    const KIND: &str = ClassicTraining::CHECKPOINT;

    fn context(host: &dyn Host) -> Result<Self::Context> {
        Ok(load(SPARRING, host)?.model()?)
    }

    fn begin(recipe: Recipe, parent: Option<Weights>) -> Result<Self> {
        let Recipe::Classic(recipe) = recipe else { bail!("this is not the classic recipe") };
        Ok(ClassicTraining::new(Classic { games_played: 0, ..recipe }, parent)?)
    }

    fn net(&self) -> Result<Weights> {
        ensure!(!self.has_diverged(), "the weights grew without bound; try a lower learning rate");
        Ok(self.weights())
    }

    fn latest_loss(&self) -> f32 {
        self.loss()
    }
}

impl<J: Trainer> Task<J> for TrainSpec {
    const CHECKPOINT: &str = J::KIND;

    fn context(&self, host: &dyn Host) -> Result<J::Context> {
        J::context(host)
    }

    fn begin(&self, host: &dyn Host) -> Result<J> {
        J::begin(self.recipe.clone(), self.from.as_ref().map(|name| load_weights(name, host)).transpose()?)
    }

    fn report(&self, job: &J, host: &dyn Host) -> Result<JobReport> {
        let state = TrainState { loss: job.latest_loss(), millipoints: quiz::loss(&job.net()?, host)? };
        Ok(JobReport { train: Some(state), ..JobReport::default() })
    }

    fn file(&self, job: &J, ending: &str) -> Result<Vec<u8>> {
        ensure!(ending == "safetensors", "a net is written as .safetensors");
        Ok(job.net()?.to_bytes())
    }
}
