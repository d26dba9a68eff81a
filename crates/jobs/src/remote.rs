//! A job whose batches run elsewhere, such as on web workers. Snapshots and outputs cross as bytes.
//!
//! An executor repeats three calls: [`Coordinator::round`], then [`Coordinator::fold`] while a [`Runner`] on each worker
//! runs the batches, then [`Coordinator::deliver`]. That is the order of [`Run::step`], so the result is the same.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::checkpoint::{seal, unseal};
use crate::{CheckpointError, Job, Round, Run};

/// A job of which everything but the context can be sent or saved.
pub trait Portable: Job<Snapshot: Plain, Output: Plain> + Plain {}
impl<J: Job<Snapshot: Plain, Output: Plain> + Plain> Portable for J {}

pub trait Plain: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Plain for T {}

#[derive(Debug, thiserror::Error)]
pub enum RemoteError {
    #[error("a message between workers is damaged")]
    Damaged(#[from] postcard::Error),
    #[error("the outputs are not those of the round that is out")]
    OtherRound,
}

#[derive(Serialize, Deserialize)]
enum Stage {
    Between,
    Out(Round<Vec<u8>>),
    Ended,
}

/// Plans and folds. It can be saved at any moment: a round that is out is then run again.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Coordinator<J: Portable> {
    run: Run<J>,
    stage: Stage,
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("a job's state is plain data")
}

impl<J: Portable> Coordinator<J> {
    pub fn new(job: J) -> Self {
        Coordinator { run: Run::new(job), stage: Stage::Between }
    }

    /// The round to run now. After `None`, one more [`fold`](Self::fold) ends the job.
    pub fn round(&mut self) -> Option<&Round<Vec<u8>>> {
        if matches!(self.stage, Stage::Between) {
            self.stage = match self.run.job.plan() {
                Some(Round { snapshot, batches }) => Stage::Out(Round { snapshot: encode(&snapshot), batches }),
                None => Stage::Ended,
            };
        }
        if let Stage::Out(round) = &self.stage { Some(round) } else { None }
    }

    /// Takes in the last round delivered. The next one is planned first, as it would be on threads.
    pub fn fold(&mut self) {
        self.round();
        self.run.fold_pending();
    }

    /// One output for each batch of the round, in order.
    pub fn deliver(&mut self, outputs: &[Vec<u8>]) -> Result<(), RemoteError> {
        if !matches!(&self.stage, Stage::Out(round) if round.batches.clone().count() == outputs.len()) {
            return Err(RemoteError::OtherRound);
        }
        let outputs = outputs.iter().map(|bytes| postcard::from_bytes(bytes)).collect::<Result<_, _>>()?;
        self.run.fold_pending();
        (self.run.unfolded, self.stage) = (Some(outputs), Stage::Between);
        Ok(())
    }

    pub fn job(&self) -> &J {
        &self.run.job
    }

    /// `kind` names the job and the version of its layout.
    pub fn to_checkpoint(&self, kind: &str) -> Vec<u8> {
        seal(self, &format!("remote {kind}"))
    }

    pub fn from_checkpoint(bytes: &[u8], kind: &str) -> Result<Self, CheckpointError> {
        unseal(bytes, &format!("remote {kind}"))
    }
}

/// Runs batches on one worker.
pub struct Runner<J: Portable> {
    context: J::Context,
    snapshot: Option<J::Snapshot>,
}

impl<J: Portable> Runner<J> {
    pub fn new(context: J::Context) -> Self {
        Runner { context, snapshot: None }
    }

    pub fn enter_round(&mut self, snapshot: &[u8]) -> Result<(), RemoteError> {
        self.snapshot = Some(postcard::from_bytes(snapshot)?);
        Ok(())
    }

    pub fn run(&self, batch: u64) -> Result<Vec<u8>, RemoteError> {
        Ok(encode(&J::run(&self.context, self.snapshot.as_ref().ok_or(RemoteError::OtherRound)?, batch)))
    }
}
