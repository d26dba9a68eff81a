//! The one kind of long job: plan a round of batches, run each as a pure function, fold the results in order.
//!
//! Folding lags one round behind, so that it overlaps with running. Nothing that decides a result knows the number of
//! workers, so a seed gives the same answer on any.

mod checkpoint;
mod remote;

use std::ops::Range;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use checkpoint::{CheckpointError, is_checkpoint_of};
pub use remote::{Coordinator, Executor, Labourer, Plain, Portable, RemoteError, Runner, Sendable};

/// Long work that goes in rounds.
pub trait Job: Send {
    /// What the job is given each time it starts or resumes, and does not save: players, nets, input files.
    type Context: Sync;
    /// All else that a batch may read.
    type Snapshot: Send + Sync;
    type Output: Send;

    /// The next round, if any is left. The round before it is not folded yet.
    fn plan(&mut self) -> Option<Round<Self::Snapshot>>;

    /// Depends on nothing but its arguments.
    fn run(context: &Self::Context, snapshot: &Self::Snapshot, batch: u64) -> Self::Output;

    /// Takes in one round's outputs, in order.
    fn fold(&mut self, outputs: Vec<Self::Output>);

    fn progress(&self) -> Progress;
}

#[derive(Serialize, Deserialize)]
pub struct Round<Snapshot> {
    pub snapshot: Snapshot,
    pub batches: Range<u64>,
}

/// How far a job has come, by what it has folded.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
    /// What is counted, such as "games".
    pub unit: &'static str,
    /// The job's own running figures.
    pub detail: String,
}

/// A job under way on this process's threads. Between two steps it can be dropped, or saved and resumed.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "J: Serialize, J::Output: Serialize"))]
#[serde(bound(deserialize = "J: Deserialize<'de>, J::Output: Deserialize<'de>"))]
pub struct Run<J: Job> {
    job: J,
    unfolded: Option<Vec<J::Output>>,
}

impl<J: Job> Run<J> {
    pub fn new(job: J) -> Self {
        Run { job, unfolded: None }
    }

    /// Runs one round while folding the one before. Returns whether work is left.
    pub fn step(&mut self, context: &J::Context) -> bool {
        let round = self.job.plan();
        let (job, unfolded) = (&mut self.job, self.unfolded.take());
        let fold = || unfolded.map(|outputs| job.fold(outputs));
        let run = || {
            let Round { snapshot, batches } = round?;
            let batches: Vec<u64> = batches.collect();
            Some(batches.into_par_iter().with_max_len(1).map(|batch| J::run(context, &snapshot, batch)).collect())
        };
        self.unfolded = rayon::join(fold, run).1;
        self.unfolded.is_some()
    }

    /// Folds the round that has run, so that a stopped job can report all it did. Save it first: going on from here
    /// would plan with more folded than an unbroken run does.
    pub fn fold_pending(&mut self) {
        self.unfolded.take().into_iter().for_each(|outputs| self.job.fold(outputs));
    }

    pub fn finish(mut self, context: &J::Context) -> J {
        while self.step(context) {}
        self.job
    }

    pub fn job(&self) -> &J {
        &self.job
    }
}
