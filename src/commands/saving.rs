//! A job's result file, and the checkpoint that is kept beside it until the job is done.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tavola_jobs::{Job, Run};

use crate::files;
use crate::running::{Checkpoint, Ended, Stepper, drive_and_watch};

#[derive(Args)]
#[group(id = "saving")]
pub struct Options {
    /// Also write the result here, with a checkpoint beside it until it is complete
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Go on from that checkpoint; give the same settings
    #[arg(long, requires = "out")]
    pub resume: bool,
    /// Replace files that are there
    #[arg(long, conflicts_with = "resume")]
    pub force: bool,
}

/// A job that has finished or been stopped.
pub struct Driven<J: Job> {
    pub run: Run<J>,
    ended: Ended,
    kept: Option<(PathBuf, Checkpoint)>,
}

impl Options {
    /// Runs a `new` job, or the resumed one if it passes `check`. `watch` is called after every fold.
    pub fn drive<J: Job>(
        &self,
        kind: &'static str,
        step: Stepper<J>,
        new: impl FnOnce() -> Result<J>,
        check: impl FnOnce(&J) -> Result<()>,
        watch: impl FnMut(&J) -> Result<()>,
    ) -> Result<Driven<J>>
    where
        Run<J>: Serialize + DeserializeOwned,
    {
        let kept = self.out.as_ref().map(|out| (out.clone(), Checkpoint::beside(out, kind)));
        let mut run = match &kept {
            Some((_, checkpoint)) if self.resume => checkpoint.load()?,
            Some((out, checkpoint)) => checkpoint.begin(out, self.force, new)?,
            None => Run::new(new()?),
        };
        check(run.job())?;
        let save = |run: &Run<J>| kept.iter().try_for_each(|(_, checkpoint)| checkpoint.save(run));
        let ended = drive_and_watch(&mut run, step, save, watch)?;
        Ok(Driven { run, ended, kept })
    }
}

impl<J: Job> Driven<J> {
    /// Writes the result file, if one was asked for.
    pub fn write(&self, result: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
        let Some((out, checkpoint)) = &self.kept else { return Ok(()) };
        files::write(out, &result()?)?;
        checkpoint.close(self.ended)
    }
}
