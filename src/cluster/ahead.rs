//! Fills the cache ahead of a review, so that a cluster can share out even one match. A batch is one part of a match.

use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use tavola_backgammon::records::{self, MAX_FILE_MEGABYTES};
use tavola_backgammon::review::{Judge, Judged, Parts};
use tavola_jobs::{Job, Progress, Round};
use tavola_review::Findings;

use crate::commands::judging::{Cache, Entry};
use crate::commands::record::Reading;
use crate::files;

const PARTS_A_ROUND: usize = 1024;

pub struct Ahead {
    paths: std::vec::IntoIter<PathBuf>,
    total: u64,
    reading: Reading,
    cache: Cache,
    seen: HashSet<Entry>,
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
            if parts > 0 && self.seen.insert(entry.clone()) && entry.read().is_none() {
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
