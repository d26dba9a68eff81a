//! Who judges a backgammon match, and the cache of what they found.

use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use tavola_backgammon::records::{self, MAX_FILE_MEGABYTES};
use tavola_backgammon::review::{self, Judge, Judged, Method, Parts};
use tavola_backgammon::rollout::RolloutSettings;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, Host};
use tavola_jobs::{Job, Progress, Round};
use tavola_review::Findings;
use tavola_table::Record;

use super::record::Reading;
use crate::files;

const MAX_CACHED_MEGABYTES: u64 = 1024;
const PARTS_A_ROUND: usize = 1024;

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

/// Fills the cache ahead of a review, so that a cluster can share out even one match. A batch is one part of a match.
pub struct Ahead {
    paths: std::vec::IntoIter<PathBuf>,
    total: u64,
    reading: Reading,
    cache: Cache,
    seen: HashSet<PathBuf>,
    /// The matches that are not folded yet, each with its number of parts.
    under_way: VecDeque<(Entry, usize)>,
    pub failure: Option<anyhow::Error>,
}

#[derive(Serialize, Deserialize)]
pub struct Sheaf {
    reading: Reading,
    files: Vec<SentFile>,
    /// Each batch's file, and its part of that.
    parts: Vec<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
struct SentFile {
    bytes: Vec<u8>,
    /// Read by a worker when it first needs them.
    #[serde(skip)]
    parts: OnceLock<Parts>,
}

impl Ahead {
    pub fn new(paths: Vec<PathBuf>, reading: Reading, cache: Cache) -> Ahead {
        let (total, paths) = (paths.len() as u64, paths.into_iter());
        Ahead { paths, total, reading, cache, seen: HashSet::new(), under_way: VecDeque::new(), failure: None }
    }
}

impl Job for Ahead {
    type Context = Judge;
    type Snapshot = Sheaf;
    type Output = Vec<Judged>;

    fn plan(&mut self) -> Option<Round<Sheaf>> {
        let mut sheaf = Sheaf { reading: self.reading, files: Vec::new(), parts: Vec::new() };
        while sheaf.parts.len() < PARTS_A_ROUND
            && self.failure.is_none()
            && let Some(path) = self.paths.next()
        {
            // The review itself says what is wrong with a file.
            let Ok(bytes) = files::read(&path, MAX_FILE_MEGABYTES) else { continue };
            let Ok(imported) = records::read(&bytes, self.reading.length) else { continue };
            let (entry, parts) = (self.cache.entry(&imported.record), Parts::of(imported.record).count());
            if parts > 0 && self.seen.insert(entry.0.clone()) && entry.read().is_none() {
                sheaf.parts.extend((0..parts).map(|part| (sheaf.files.len(), part)));
                sheaf.files.push(SentFile { bytes, parts: OnceLock::new() });
                self.under_way.push_back((entry, parts));
            }
        }
        (!sheaf.parts.is_empty()).then_some(Round { batches: 0..sheaf.parts.len() as u64, snapshot: sheaf })
    }

    fn run(judge: &Judge, sheaf: &Sheaf, batch: u64) -> Vec<Judged> {
        let (file, part) = sheaf.parts[batch as usize];
        let SentFile { bytes, parts } = &sheaf.files[file];
        let read = || records::read(bytes, sheaf.reading.length).expect("the coordinator has read it");
        parts.get_or_init(|| Parts::of(read().record)).judge(part, judge)
    }

    fn fold(&mut self, outputs: Vec<Vec<Judged>>) {
        let mut outputs = outputs.into_iter();
        while outputs.len() > 0
            && let Some((entry, parts)) = self.under_way.pop_front()
        {
            let mut findings = Findings::default();
            outputs.by_ref().take(parts).flatten().for_each(|judged| judged.add_to(&mut findings));
            self.failure = self.failure.take().or(entry.write(&findings).err());
        }
    }

    fn progress(&self) -> Progress {
        let done = self.total - (self.paths.len() + self.under_way.len()) as u64;
        Progress { done, total: self.total, unit: "files", detail: "judged by the workers".into() }
    }
}
