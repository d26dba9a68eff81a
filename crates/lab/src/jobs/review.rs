//! The review of one match as a job, so that even a single match keeps every worker busy.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use tavola_backgammon::records::read_native;
use tavola_backgammon::review::{Judge, Judged, Method, Parts};
use tavola_backgammon::rollout::RolloutSettings;
use tavola_catalog::{BackgammonPlayer, Host};
use tavola_core::Stop;
use tavola_jobs::{Job, Progress, Round};
use tavola_review::Findings;

use super::{JobReport, Task, load};

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct JudgeSpec {
    pub player: String,
    /// Decisions that seem to lose more than this are then rolled out.
    pub roll_out_over: Option<f32>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ReviewSpec {
    /// In Tavola's own format.
    pub record: String,
    pub judge: JudgeSpec,
}

/// One that judges by evaluation, if the player is fit to.
pub fn judge(player: &BackgammonPlayer) -> Result<Judge> {
    let bot = player.bot()?;
    let effort = bot.analyst.effort;
    ensure!(bot.temperament.is_none(), "{} errs on purpose, so it cannot judge, only kibitz", player.spec);
    ensure!(effort.depth > 0 && player.spec.time.is_none(), "a judge needs a depth of at least 1, and takes no time");
    let (method, rollouts) = (Method::Evaluation, RolloutSettings::default());
    Ok(Judge { model: player.net()?, effort, method, rollouts, kibitzer: None, stop: Stop::default() })
}

impl JudgeSpec {
    pub(crate) fn method(&self) -> Method {
        self.roll_out_over.map_or(Method::Evaluation, Method::RolloutOfErrors)
    }

    pub(crate) fn load(&self, host: &dyn Host) -> Result<Judge> {
        Ok(Judge { method: self.method(), ..judge(&load(&self.player, host)?)? })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Judging {
    parts: u64,
    planned: u64,
    folded: u64,
    findings: Findings,
}

impl Job for Judging {
    type Context = (Parts, Judge);
    type Snapshot = ();
    type Output = Vec<Judged>;

    /// No part waits for another, so there is one round.
    fn plan(&mut self) -> Option<Round<()>> {
        let batches = std::mem::replace(&mut self.planned, self.parts)..self.parts;
        (!batches.is_empty()).then_some(Round { snapshot: (), batches })
    }

    fn run((parts, judge): &Self::Context, (): &(), part: u64) -> Vec<Judged> {
        parts.judge(part as usize, judge)
    }

    fn fold(&mut self, parts: Vec<Vec<Judged>>) {
        self.folded += parts.len() as u64;
        parts.into_iter().flatten().for_each(|judged| judged.add_to(&mut self.findings));
    }

    fn progress(&self) -> Progress {
        Progress { done: self.folded, total: self.parts, unit: "parts", detail: String::new() }
    }
}

impl Task<Judging> for ReviewSpec {
    const CHECKPOINT: &str = "backgammon judging 1";

    fn context(&self, host: &dyn Host) -> Result<(Parts, Judge)> {
        Ok((Parts::of(read_native(&self.record)?), self.judge.load(host)?))
    }

    fn begin(&self, _: &dyn Host) -> Result<Judging> {
        Ok(Judging { parts: Parts::of(read_native(&self.record)?).count() as u64, ..Judging::default() })
    }

    fn report(&self, _: &Judging, _: &dyn Host) -> Result<JobReport> {
        Ok(JobReport::default())
    }

    fn file(&self, job: &Judging, ending: &str) -> Result<Vec<u8>> {
        ensure!(ending == "json", "findings are written as .json");
        Ok(serde_json::to_vec(&job.findings)?)
    }
}
