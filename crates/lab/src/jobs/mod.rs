//! Every job by its spec. An executor needs one [`Manager`], a [`Labourer`] on each worker, and nothing else.

mod checkers;
mod contest;
mod evolve;
mod quiz;
mod review;
mod rollout;
mod terms;
mod train;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use tavola_backgammon::learn::{ClassicTraining, Recipe, Training};
use tavola_catalog::{BackgammonPlayer, Host};
use tavola_jobs::{Coordinator, Job, Portable, Progress, Round, Runner};

pub use checkers::{BlondieSpec, BlondieState, SamuelSpec, SamuelState};
pub use contest::{ContestSpec, ContestState};
pub use evolve::{EvolveSpec, EvolveState, breeder, formula_weights, improvement_text};
pub use review::{JudgeSpec, ReviewSpec, judge};
pub use rollout::{RolloutSpec, RolloutState};
pub use tavola_jobs::Labourer;
pub use terms::TermsSpec;
pub use train::{TrainSpec, TrainState, Trainer};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum JobSpec {
    Train(TrainSpec),
    Evolve(EvolveSpec),
    Contest(ContestSpec),
    Rollout(RolloutSpec),
    Review(ReviewSpec),
    Samuel(SamuelSpec),
    Blondie(BlondieSpec),
}

/// What a job has found so far, under its spec's name.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct JobReport {
    pub train: Option<TrainState>,
    pub evolve: Option<EvolveState>,
    pub contest: Option<ContestState>,
    pub rollout: Option<RolloutState>,
    pub samuel: Option<SamuelState>,
    pub blondie: Option<BlondieState>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct JobStatus {
    #[cfg_attr(feature = "ts", ts(type = "{ done: number, total: number, unit: string, detail: string }"))]
    pub progress: Progress,
    pub report: JobReport,
}

/// A [`Coordinator`] of any job.
pub trait Manager {
    fn round(&mut self) -> Option<&Round<Vec<u8>>>;
    fn fold(&mut self);
    fn deliver(&mut self, outputs: &[Vec<u8>]) -> Result<()>;
    fn checkpoint(&self) -> Vec<u8>;
    fn status(&self, host: &dyn Host) -> Result<JobStatus>;
    /// The result as it stands, in the file format with this ending.
    fn file(&self, ending: &str) -> Result<Vec<u8>>;
}

/// Ties a spec to its job.
trait Task<J: Portable>: Clone + 'static {
    /// Names the layout of a checkpoint.
    const CHECKPOINT: &str;

    fn context(&self, host: &dyn Host) -> Result<J::Context>;

    fn begin(&self, host: &dyn Host) -> Result<J>;

    fn report(&self, job: &J, host: &dyn Host) -> Result<JobReport>;

    fn file(&self, _: &J, ending: &str) -> Result<Vec<u8>> {
        bail!("this job makes no .{ending} file")
    }
}

macro_rules! for_its_job {
    ($spec:expr, $function:ident($($argument:expr),*)) => {
        match $spec {
            JobSpec::Train(spec) => match spec.recipe {
                Recipe::Modern(_) => $function::<Training, _>(spec, $($argument),*),
                Recipe::Classic(_) => $function::<ClassicTraining, _>(spec, $($argument),*),
            },
            JobSpec::Evolve(spec) => $function(spec, $($argument),*),
            JobSpec::Contest(spec) => $function(spec, $($argument),*),
            JobSpec::Rollout(spec) => $function(spec, $($argument),*),
            JobSpec::Review(spec) => $function(spec, $($argument),*),
            JobSpec::Samuel(spec) => $function(spec, $($argument),*),
            JobSpec::Blondie(spec) => $function(spec, $($argument),*),
        }
    };
}

impl JobSpec {
    /// Those whose files the host must have.
    pub fn players(&self) -> Vec<&str> {
        match self {
            JobSpec::Train(spec) => [quiz::TEACHER, train::SPARRING].into_iter().chain(spec.from.as_deref()).collect(),
            JobSpec::Evolve(spec) => vec![&spec.from],
            JobSpec::Contest(spec) => {
                spec.players.iter().map(String::as_str).chain(spec.luck.then_some(quiz::TEACHER)).collect()
            }
            JobSpec::Rollout(spec) => vec![&spec.player],
            JobSpec::Review(spec) => vec![&spec.judge.player],
            JobSpec::Samuel(_) | JobSpec::Blondie(_) => Vec::new(),
        }
    }

    /// Begins the job, or goes on from one of its own checkpoints.
    pub fn manager(&self, host: &dyn Host, checkpoint: Option<&[u8]>) -> Result<Box<dyn Manager>> {
        for_its_job!(self, manager(host, checkpoint))
    }

    pub fn labourer(&self, host: &dyn Host) -> Result<Box<dyn Labourer>> {
        for_its_job!(self, labourer(host))
    }
}

fn manager<J: Portable + 'static, T: Task<J>>(
    task: &T,
    host: &dyn Host,
    checkpoint: Option<&[u8]>,
) -> Result<Box<dyn Manager>> {
    let coordinator = match checkpoint {
        Some(bytes) => Coordinator::from_checkpoint(bytes, T::CHECKPOINT)?,
        None => Coordinator::new(task.begin(host)?),
    };
    Ok(Box::new((task.clone(), coordinator)))
}

fn labourer<J: Portable + 'static, T: Task<J>>(task: &T, host: &dyn Host) -> Result<Box<dyn Labourer>> {
    Ok(Box::new(Runner::<J>::new(task.context(host)?)))
}

impl<J: Portable, T: Task<J>> Manager for (T, Coordinator<J>) {
    fn round(&mut self) -> Option<&Round<Vec<u8>>> {
        self.1.round()
    }

    fn fold(&mut self) {
        self.1.fold();
    }

    fn deliver(&mut self, outputs: &[Vec<u8>]) -> Result<()> {
        Ok(self.1.deliver(outputs)?)
    }

    fn checkpoint(&self) -> Vec<u8> {
        self.1.to_checkpoint(T::CHECKPOINT)
    }

    fn status(&self, host: &dyn Host) -> Result<JobStatus> {
        Ok(JobStatus { progress: Job::progress(self.1.job()), report: self.0.report(self.1.job(), host)? })
    }

    fn file(&self, ending: &str) -> Result<Vec<u8>> {
        self.0.file(self.1.job(), ending)
    }
}

pub(crate) fn load(spec: &str, host: &dyn Host) -> Result<BackgammonPlayer> {
    Ok(BackgammonPlayer::load(spec.parse()?, host)?)
}
