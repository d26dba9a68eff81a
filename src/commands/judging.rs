//! Who judges a backgammon match, and the cache of what they found.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use tavola_backgammon::review::{self, Judge, Method};
use tavola_backgammon::rollout::RolloutSettings;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, Host};
use tavola_review::Findings;
use tavola_table::Record;

use crate::files;

const MAX_CACHED_MEGABYTES: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ValueEnum)]
pub enum MethodName {
    /// The judge's search alone
    Evaluation,
    /// Then a rollout of each error past the threshold
    Errors,
    /// A rollout of every decision
    Rollouts,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Panel {
    pub judge: String,
    pub kibitzer: Option<String>,
    pub method: MethodName,
    pub threshold: f32,
    pub trials: u64,
    pub seed: u64,
}

impl Panel {
    /// With a description of all that its findings depend on, but for the seed.
    pub fn judge(&self, host: &dyn Host) -> Result<(Judge, String)> {
        let method = match self.method {
            MethodName::Evaluation => Method::Evaluation,
            MethodName::Errors => Method::RolloutOfErrors(self.threshold),
            MethodName::Rollouts => Method::RolloutOfEverything,
        };
        let load = |spec: &String| BackgammonPlayer::load(spec.parse()?, host);
        let (player, kibitzer) = (load(&self.judge)?, self.kibitzer.as_ref().map(load).transpose()?);
        let described =
            (env!("CARGO_PKG_VERSION"), player.description(), kibitzer.as_ref().map(BackgammonPlayer::description));
        let judge = Judge {
            method,
            rollouts: RolloutSettings { trials: self.trials, seed: self.seed, ..RolloutSettings::default() },
            kibitzer: kibitzer.map(BackgammonPlayer::contestant),
            ..tavola_lab::judge(&player)?
        };
        Ok((judge, format!("{described:?} {method:?} {}", self.trials)))
    }
}

#[derive(Clone)]
pub struct Cache {
    pub folder: PathBuf,
    /// Of the judge.
    pub description: String,
}

/// Where one match's findings are kept.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Entry(PathBuf);

impl Cache {
    pub fn entry(&self, record: &Record<Backgammon>) -> Entry {
        Entry(self.folder.join(review::cache_key(record, &self.description)).with_extension("json"))
    }
}

impl Entry {
    /// A missing or damaged entry is simply made again.
    pub fn read(&self) -> Option<Findings> {
        serde_json::from_slice(&files::read(&self.0, MAX_CACHED_MEGABYTES).ok()?).ok()
    }

    pub fn write(&self, findings: &Findings) -> Result<()> {
        files::write(&self.0, &serde_json::to_vec(findings)?)
    }
}
