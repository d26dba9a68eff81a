//! Reviewing any number of matches, as a job. Only figures and each player's worst blunders outlive a match's batch.

use std::collections::{BTreeMap, HashMap};

use tavola_core::Seat;
use tavola_jobs::{Job, Progress, Round};
use tavola_table::Warning;

use crate::{BLUNDER, Finding, Kind, MatchReview, Skill};

const FILES_A_ROUND: u64 = 16;
const WORST_KEPT: usize = 10;

/// Reads and judges the file with a given number.
pub type Reviewer = Box<dyn Fn(usize) -> Result<MatchReview, Failure> + Sync>;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub source: String,
    pub cause: String,
}

#[derive(Default)]
pub struct Career {
    files: u64,
    planned: u64,
    folded: u64,
    /// By name. In the review of a single file they are its left and right players, whatever their names.
    pub players: Vec<PlayerCareer>,
    by_name: HashMap<String, usize>,
    /// Each match's fingerprint, and the file it was first met in.
    seen: BTreeMap<[u8; 32], String>,
    pub failures: Vec<Failure>,
    /// By file.
    pub warnings: Vec<(String, Vec<Warning>)>,
    /// The whole review, if there is only one file.
    pub single: Option<MatchReview>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerCareer {
    pub name: String,
    pub skill: Skill,
    /// In the order met.
    pub matches: Vec<Appearance>,
    /// Worst first.
    pub worst: Vec<Worst>,
}

/// One player's part in one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    pub source: String,
    pub date: Option<String>,
    pub opponent: String,
    /// Without its stages.
    pub skill: Skill,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worst {
    pub source: String,
    pub finding: Finding,
}

impl PlayerCareer {
    /// The matches by date, those without one last.
    pub fn trend(&self) -> Vec<&Appearance> {
        let mut matches: Vec<&Appearance> = self.matches.iter().collect();
        matches.sort_by_key(|appearance| (appearance.date.is_none(), &appearance.date));
        matches
    }

    fn add(&mut self, review: &MatchReview, seat: Seat) {
        self.skill.add(review, seat);
        let mut skill = Skill::default();
        skill.add(review, seat);
        skill.stages.clear();
        let (source, date, opponent) = (review.source.clone(), review.date.clone(), review.names[seat.other()].clone());
        self.matches.push(Appearance { source, date, opponent, skill });

        let is_blunder =
            |finding: &&Finding| finding.seat == seat && finding.loss >= BLUNDER && finding.kind != Kind::Resignation;
        let blunders = review.findings.decisions.iter().filter(is_blunder);
        self.worst.extend(blunders.map(|finding| Worst { source: review.source.clone(), finding: finding.clone() }));
        self.worst.sort_by(|a, b| b.finding.loss.total_cmp(&a.finding.loss));
        self.worst.truncate(WORST_KEPT);
    }
}

impl Career {
    pub fn new(files: usize) -> Career {
        Career { files: files as u64, ..Career::default() }
    }

    /// The different matches reviewed so far.
    pub fn matches(&self) -> usize {
        self.seen.len()
    }

    fn add(&mut self, mut review: MatchReview) {
        if let Some(first) = self.seen.get(&review.fingerprint) {
            let warning =
                Warning { line: None, message: format!("this is the same match as {first}, and counts once") };
            return self.warnings.push((review.source, vec![warning]));
        }
        self.seen.insert(review.fingerprint, review.source.clone());
        for seat in Seat::BOTH {
            let name = &review.names[seat];
            let place = match self.by_name.get(name) {
                Some(&place) if self.files > 1 => place,
                _ => {
                    self.by_name.insert(name.clone(), self.players.len());
                    self.players.push(PlayerCareer { name: name.clone(), ..PlayerCareer::default() });
                    self.players.len() - 1
                }
            };
            self.players[place].add(&review, seat);
        }
        if !review.warnings.is_empty() {
            self.warnings.push((review.source.clone(), std::mem::take(&mut review.warnings)));
        }
        self.single = (self.files == 1).then_some(review);
    }
}

impl Job for Career {
    type Context = Reviewer;
    type Snapshot = ();
    type Output = Result<MatchReview, Failure>;

    fn plan(&mut self) -> Option<Round<()>> {
        let batches = self.planned..self.files.min(self.planned + FILES_A_ROUND);
        self.planned = batches.end;
        (!batches.is_empty()).then_some(Round { snapshot: (), batches })
    }

    fn run(reviewer: &Reviewer, (): &(), file: u64) -> Self::Output {
        reviewer(file as usize)
    }

    fn fold(&mut self, outputs: Vec<Self::Output>) {
        for output in outputs {
            self.folded += 1;
            match output {
                Ok(review) => self.add(review),
                Err(failure) => self.failures.push(failure),
            }
        }
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.folded,
            total: self.files,
            unit: "files",
            detail: format!("{} players", self.players.len()),
        }
    }
}
