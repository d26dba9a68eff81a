//! A job whose batches run elsewhere, with a [`Runner`] on each worker. Snapshots and outputs cross as bytes.
//!
//! An [`Executor`] that can block is given to [`Run::step_on`]. One that cannot, such as the page's, repeats three calls:
//! [`Coordinator::round`], then [`Coordinator::fold`] while the batches run, then [`Coordinator::deliver`]. Both keep the
//! order of [`Run::step`], so the result is the same.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::checkpoint::{seal, unseal};
use crate::{CheckpointError, Job, Round, Run};

/// A job whose snapshots and outputs can be sent.
pub trait Sendable: Job<Snapshot: Plain, Output: Plain> {}
impl<J: Job<Snapshot: Plain, Output: Plain>> Sendable for J {}

/// One that can be saved as well.
pub trait Portable: Sendable + Plain {}
impl<J: Sendable + Plain> Portable for J {}

pub trait Plain: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Plain for T {}

#[derive(Debug, thiserror::Error)]
pub enum RemoteError {
    #[error("a message between workers is damaged")]
    Damaged(#[from] postcard::Error),
    #[error("the outputs are not those of the round that is out")]
    OtherRound,
}

pub trait Executor {
    type Error: From<RemoteError>;

    /// Sets the batches going, and does not wait for them.
    fn send(&mut self, round: Round<Vec<u8>>) -> Result<(), Self::Error>;

    /// One output for each batch sent, in order.
    fn collect(&mut self) -> Result<Vec<Vec<u8>>, Self::Error>;
}

impl<J: Sendable> Run<J> {
    /// As [`step`](Self::step). After an error a round is lost, so the run must be dropped unsaved.
    pub fn step_on<E: Executor>(&mut self, executor: &mut E) -> Result<bool, E::Error> {
        let sent = self.plan_in_bytes().map(|round| executor.send(round)).transpose()?;
        self.fold_pending();
        if sent.is_some() {
            self.unfolded = Some(decode_all(&executor.collect()?)?);
        }
        Ok(sent.is_some())
    }

    fn plan_in_bytes(&mut self) -> Option<Round<Vec<u8>>> {
        self.job.plan().map(|Round { snapshot, batches }| Round { snapshot: encode(&snapshot), batches })
    }
}

fn decode_all<T: Plain>(outputs: &[Vec<u8>]) -> Result<Vec<T>, RemoteError> {
    outputs.iter().map(|bytes| Ok(postcard::from_bytes(bytes)?)).collect()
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
            self.stage = self.run.plan_in_bytes().map_or(Stage::Ended, Stage::Out);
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
        let outputs = decode_all(outputs)?;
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
pub struct Runner<J: Sendable> {
    context: J::Context,
    snapshot: Option<J::Snapshot>,
}

/// A [`Runner`] of any job.
pub trait Labourer {
    fn enter_round(&mut self, snapshot: &[u8]) -> Result<(), RemoteError>;
    fn run(&self, batch: u64) -> Result<Vec<u8>, RemoteError>;
}

impl<J: Sendable> Runner<J> {
    pub fn new(context: J::Context) -> Self {
        Runner { context, snapshot: None }
    }
}

impl<J: Sendable> Labourer for Runner<J> {
    fn enter_round(&mut self, snapshot: &[u8]) -> Result<(), RemoteError> {
        self.snapshot = Some(postcard::from_bytes(snapshot)?);
        Ok(())
    }

    fn run(&self, batch: u64) -> Result<Vec<u8>, RemoteError> {
        Ok(encode(&J::run(&self.context, self.snapshot.as_ref().ok_or(RemoteError::OtherRound)?, batch)))
    }
}
