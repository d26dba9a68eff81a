//! Runs any job with progress and Ctrl-C, and keeps its checkpoint if it has one.

use std::fs::File;
use std::io::{IsTerminal, Read, Write, stderr};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tavola_core::Stop;
use tavola_jobs::{Job, Progress, Run, is_checkpoint_of};

use tavola_peers::end_all_programs;

use crate::files;

/// Checkpoints come this often, unless that would take more than one part in this many of the time.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(2);
const RUNNING_FOR_SAVING: u32 = 200;
const BETWEEN_LOG_LINES: Duration = Duration::from_secs(10);
const MAX_CHECKPOINT_MEGABYTES: u64 = 16 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Ended {
    Finished,
    Stopped,
}

/// The first Ctrl-C asks for a tidy stop, and the second does not wait for it.
pub fn stop_on_ctrl_c() -> Result<Stop> {
    static STOP: LazyLock<Stop> = LazyLock::new(Stop::default);
    match ctrlc::set_handler(|| {
        if STOP.is_due() {
            end_all_programs();
            std::process::exit(130)
        }
        // A round of slow players takes minutes. The signal may also mean that the terminal has gone.
        writeln!(stderr(), "\nFinishing the work in hand; a second Ctrl-C quits at once").ok();
        STOP.request();
    }) {
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(STOP.clone()),
        Err(error) => Err(error.into()),
    }
}

/// Runs one round somewhere, and says whether work is left.
pub type Stepper<'a, J> = Box<dyn FnMut(&mut Run<J>) -> Result<bool> + 'a>;

pub fn on_threads<J: Job>(context: &J::Context) -> Stepper<'_, J> {
    Box::new(|run| Ok(run.step(context)))
}

/// Steps the job to its end or to Ctrl-C. `save` is called now and then, and on a stop.
pub fn drive<J: Job>(run: &mut Run<J>, step: Stepper<J>, save: impl FnMut(&Run<J>) -> Result<()>) -> Result<Ended> {
    drive_and_watch(run, step, save, |_| Ok(()))
}

/// The same, and `watch` is called after every fold.
pub fn drive_and_watch<J: Job>(
    run: &mut Run<J>,
    mut step: Stepper<J>,
    mut save: impl FnMut(&Run<J>) -> Result<()>,
    mut watch: impl FnMut(&J) -> Result<()>,
) -> Result<Ended> {
    let stop = stop_on_ctrl_c()?;
    let mut display = Display::new(run.job().progress());
    let mut next_save = Instant::now() + BETWEEN_CHECKPOINTS;
    while step(run)? {
        watch(run.job())?;
        display.show(run.job().progress());
        let stopped = stop.is_due();
        if stopped || Instant::now() >= next_save {
            let started = Instant::now();
            save(run)?;
            next_save = Instant::now() + BETWEEN_CHECKPOINTS.max(RUNNING_FOR_SAVING * started.elapsed());
        }
        if stopped {
            run.fold_pending();
            return watch(run.job()).map(|()| Ended::Stopped);
        }
    }
    watch(run.job()).map(|()| Ended::Finished)
}

/// Where a job's state is kept between runs.
pub struct Checkpoint {
    pub path: PathBuf,
    kind: &'static str,
}

impl Checkpoint {
    /// The checkpoint of the job that writes `result`.
    pub fn beside(result: &Path, kind: &'static str) -> Checkpoint {
        let mut path = result.as_os_str().to_owned();
        path.push(".checkpoint");
        Checkpoint { path: path.into(), kind }
    }

    /// Starts a job that will write `result`, unless that would lose an earlier result or an unfinished run.
    pub fn begin<J: Job>(&self, result: &Path, force: bool, job: impl FnOnce() -> Result<J>) -> Result<Run<J>>
    where
        Run<J>: Serialize + DeserializeOwned,
    {
        ensure!(
            force || !self.path.exists(),
            "{} holds an unfinished run; go on with --resume, or replace it with --force",
            self.path.display()
        );
        files::refuse_to_replace(result, force)?;
        stop_on_ctrl_c()?;
        let run = Run::new(job()?);
        // A path that cannot be written is better known now than after hours.
        self.save(&run)?;
        Ok(run)
    }

    /// Whether the file exists and is of this kind.
    pub fn is_there(&self) -> bool {
        let mut start = Vec::new();
        File::open(&self.path).and_then(|file| file.take(200).read_to_end(&mut start)).is_ok()
            && is_checkpoint_of(&start, self.kind)
    }

    pub fn load<J: Job>(&self) -> Result<Run<J>>
    where
        Run<J>: Serialize + DeserializeOwned,
    {
        let load = || -> Result<_> {
            Ok(Run::from_checkpoint(&files::read(&self.path, MAX_CHECKPOINT_MEGABYTES)?, self.kind)?)
        };
        load().with_context(|| format!("cannot resume from {}", self.path.display()))
    }

    pub fn save<J: Job>(&self, run: &Run<J>) -> Result<()>
    where
        Run<J>: Serialize + DeserializeOwned,
    {
        files::write(&self.path, &run.to_checkpoint(self.kind))
    }

    /// Once the result is written: a finished job's checkpoint goes, and a stopped one's is pointed out.
    pub fn close(&self, ended: Ended) -> Result<()> {
        match ended {
            Ended::Finished => {
                std::fs::remove_file(&self.path).with_context(|| format!("cannot remove {}", self.path.display()))?
            }
            Ended::Stopped => eprintln!("Stopped and saved. Go on with the same command and --resume"),
        }
        Ok(())
    }
}

/// A bar on a terminal, and a line now and then in a log.
struct Display {
    bar: Option<ProgressBar>,
    started: Instant,
    done_at_start: u64,
    /// When the round before the latest ended. Folding lags a round, so that is when the work counted was done.
    counted: Instant,
    logged: Instant,
}

impl Display {
    fn new(progress: Progress) -> Display {
        let style = ProgressStyle::with_template("{bar:20} {elapsed} {wide_msg}").expect("the template is valid");
        let bar = stderr().is_terminal().then(|| {
            let Progress { done, total, unit, .. } = progress;
            let bar = ProgressBar::new(total).with_style(style).with_position(done);
            // The clock shows that slow players are at work before their first result.
            bar.enable_steady_tick(Duration::from_millis(250));
            bar.with_message(format!("{done}/{total} {unit}"))
        });
        let now = Instant::now();
        Display { bar, started: now, done_at_start: progress.done, counted: now, logged: now }
    }

    fn show(&mut self, Progress { done, total, unit, detail }: Progress) {
        let counted = std::mem::replace(&mut self.counted, Instant::now());
        let pace = (done - self.done_at_start) as f64 / (counted - self.started).as_secs_f64();
        let left = Duration::try_from_secs_f64((total - done) as f64 / pace).ok().filter(|_| pace.is_finite());
        let Some(left) = left.map(|left| left.saturating_sub(counted.elapsed())) else { return };
        let digits = if pace < 10.0 { 2 } else { 0 };
        let line = format!("{done}/{total} {unit}, {pace:.digits$} a second, {} left; {detail}", HumanDuration(left));
        if let Some(bar) = &self.bar {
            bar.set_position(done);
            bar.set_message(line);
        } else if self.logged.elapsed() >= BETWEEN_LOG_LINES {
            eprintln!("{line}");
            self.logged = Instant::now();
        }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
