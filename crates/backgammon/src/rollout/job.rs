//! A rollout as a job. A batch is a block of 36 games of one line, in which the first roll and the second each take
//! every throw once. Blocks are independent, so their spread gives an honest standard error.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tavola_core::{Random, Tally};
use tavola_jobs::{Job, Progress, Round};

use super::trial::{Roller, Start};
use crate::engine::{Chances, CubeEquities, Model, Stakes};
use crate::rules::{Board, Roll};

const BLOCK: u64 = 36;
/// With fewer blocks than this their spread says little, and that of single games is used. It overstates the error.
const FEWEST_BLOCKS: u64 = 6;
/// A difference of this many standard errors settles an order. It is tested again and again, so two would be too few.
const SETTLED: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RolloutSettings {
    /// Games for each line.
    pub trials: u64,
    /// Whether a line stops once its place is settled.
    pub stop_early: bool,
    /// Turns after which a game's estimate stands as its result.
    pub truncate: Option<u32>,
    /// Of the plays and cube decisions within the games.
    pub depth: u8,
    /// Whether the bear-off databases serve for estimates and end games early. Plays use them either way.
    pub databases: bool,
    pub seed: u64,
}

impl Default for RolloutSettings {
    fn default() -> RolloutSettings {
        RolloutSettings { trials: 36 * BLOCK, stop_early: true, truncate: None, depth: 1, databases: true, seed: 0 }
    }
}

/// What is rolled out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// The boards after some plays, with the opponent to move.
    Plays(Vec<Board>),
    Cube(Board),
}

#[derive(Serialize, Deserialize)]
pub struct Rollout {
    /// The name of the net that plays, for whoever resumes the rollout.
    pub player: String,
    subject: Subject,
    stakes: Stakes,
    settings: RolloutSettings,
    lines: Vec<Line>,
    blocks_planned: u64,
}

#[derive(Serialize, Deserialize)]
struct Line {
    start: Start,
    running: bool,
    trials: u64,
    /// Equities at the root, for its mover.
    by_block: Tally,
    by_game: Tally,
    chances: [f64; 6],
}

/// For the player whose decision it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RolledLine {
    pub equity: f32,
    pub stderr: f32,
    /// Half the width of the 95% interval.
    pub margin: f32,
    pub chances: Chances,
    pub trials: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RolledCube {
    pub no_double: RolledLine,
    /// `None` if the player may not double.
    pub double_take: Option<RolledLine>,
}

impl RolledCube {
    pub fn choices(&self) -> Option<CubeEquities> {
        Some(CubeEquities { no_double: self.no_double.equity, double_take: self.double_take?.equity, double_pass: 1.0 })
    }
}

pub enum RolloutResult {
    /// In the order given.
    Plays(Vec<RolledLine>),
    Cube(RolledCube),
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    settings: RolloutSettings,
    /// The lines still running, by number.
    starts: Vec<(usize, Start)>,
}

/// One block: each game's worth for the line's first mover, and the sum of the games' chances.
#[derive(Serialize, Deserialize)]
pub struct Block {
    line: usize,
    worths: Vec<f32>,
    chances: Chances,
}

impl Rollout {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "backgammon rollout 1";

    /// `stakes` are for the player whose decision it is.
    pub fn new(subject: Subject, stakes: Stakes, settings: RolloutSettings) -> Rollout {
        let starts: Vec<Start> = match &subject {
            Subject::Plays(boards) => {
                boards.iter().map(|&board| Start { board, stakes: stakes.flipped(), cube_decided: false }).collect()
            }
            &Subject::Cube(board) => {
                let both = [stakes].into_iter().chain(stakes.may_double().then(|| stakes.doubled()));
                both.map(|stakes| Start { board, stakes, cube_decided: true }).collect()
            }
        };
        let none = Tally::default();
        let line = |start| Line { start, running: true, trials: 0, by_block: none, by_game: none, chances: [0.0; 6] };
        Rollout {
            player: String::new(),
            subject,
            stakes,
            settings,
            lines: starts.into_iter().map(line).collect(),
            blocks_planned: 0,
        }
    }

    /// Whether `other` asks the same question in the same way, so that one can be resumed as the other.
    pub fn is_same_as(&self, other: &Rollout) -> bool {
        (&self.player, &self.subject, self.stakes, self.settings)
            == (&other.player, &other.subject, other.stakes, other.settings)
    }

    pub fn settings(&self) -> RolloutSettings {
        self.settings
    }

    pub fn result(&self) -> RolloutResult {
        let mut lines: Vec<RolledLine> = self.lines.iter().map(Line::result).collect();
        match (&self.subject, &mut lines[..]) {
            (Subject::Cube(_), [no_double, rest @ ..]) => {
                for taken in rest.iter_mut().filter(|taken| self.stakes.allows_beaver() && taken.equity < 0.0) {
                    (taken.equity, taken.stderr, taken.margin) =
                        (2.0 * taken.equity, 2.0 * taken.stderr, 2.0 * taken.margin);
                }
                RolloutResult::Cube(RolledCube { no_double: *no_double, double_take: rest.first().copied() })
            }
            _ => RolloutResult::Plays(lines),
        }
    }

    fn stop_settled_lines(&mut self) {
        let apart = |a: (f32, f32), b: (f32, f32)| f64::from((a.0 - b.0).abs()) >= SETTLED * f64::from(a.1.hypot(b.1));
        let point = |line: &RolledLine| (line.equity, line.stderr);
        match self.result() {
            RolloutResult::Plays(results) if results.len() > 1 => {
                let best = (0..results.len())
                    .reduce(|best, next| if results[next].equity > results[best].equity { next } else { best })
                    .unwrap_or(0);
                for (index, line) in self.lines.iter_mut().enumerate() {
                    line.running =
                        line.running && index != best && !apart(point(&results[index]), point(&results[best]));
                }
                self.lines[best].running = self.lines.iter().any(|line| line.running);
            }
            RolloutResult::Cube(RolledCube { no_double, double_take: Some(take) }) => {
                let (pass, take) = ((1.0, 0.0), point(&take));
                if apart(take, pass) && apart(point(&no_double), if take.0 < pass.0 { take } else { pass }) {
                    self.lines.iter_mut().for_each(|line| line.running = false);
                }
            }
            _ => {}
        }
    }
}

impl Line {
    fn result(&self) -> RolledLine {
        let tally = if self.trials >= FEWEST_BLOCKS * BLOCK { &self.by_block } else { &self.by_game };
        let estimate = tally.estimate();
        // Luck adjustments can leave a rare ending a little below zero.
        let chances = self.chances.map(|sum| sum.max(0.0));
        let total = chances.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        RolledLine {
            equity: estimate.mean as f32,
            stderr: tally.standard_error() as f32,
            margin: (estimate.ci95[1] - estimate.mean) as f32,
            chances: Chances(chances.map(|sum| (sum / total) as f32)),
            trials: self.trials,
        }
    }
}

impl Job for Rollout {
    type Context = Arc<Model>;
    type Snapshot = Snapshot;
    type Output = Block;

    fn plan(&mut self) -> Option<Round<Snapshot>> {
        let starts: Vec<(usize, Start)> = self
            .lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.running)
            .map(|(index, line)| (index, line.start))
            .collect();
        // Rounds grow, since each ends with a wait for its slowest block.
        let size = (self.blocks_planned / 8 * 2).clamp(FEWEST_BLOCKS, 64);
        let blocks = self.blocks_planned..self.settings.trials.div_ceil(BLOCK).min(self.blocks_planned + size);
        self.blocks_planned = blocks.end;
        let batches = blocks.start * starts.len() as u64..blocks.end * starts.len() as u64;
        (!batches.is_empty()).then_some(Round { snapshot: Snapshot { settings: self.settings, starts }, batches })
    }

    fn run(model: &Arc<Model>, Snapshot { settings, starts }: &Snapshot, batch: u64) -> Block {
        let (block, (line, start)) = (batch / starts.len() as u64, &starts[(batch % starts.len() as u64) as usize]);
        let mut roller = Roller::new(model, settings.depth, settings.truncate, settings.databases);
        // Nothing here depends on the line, so all lines get the same dice.
        let mut order = Random::new(settings.seed, "first rolls", block);
        let first_throws: [[usize; 36]; 2] = std::array::from_fn(|_| {
            let mut throws = std::array::from_fn(|throw| throw);
            order.shuffle(&mut throws);
            throws
        });
        let mut result = Block { line: *line, worths: Vec::new(), chances: Chances::default() };
        for trial in block * BLOCK..settings.trials.min((block + 1) * BLOCK) {
            let mut later = Random::new(settings.seed, "rollout dice", trial);
            let dice = |turn: u32| match first_throws.get(turn as usize) {
                Some(throws) => Roll::of_throw(throws[(trial % BLOCK) as usize]),
                None => Roll::throw(&mut later),
            };
            let game = roller.play_out(start, dice, &mut Random::new(settings.seed, "measured turns", trial));
            result.worths.push(game.worth);
            result.chances.add(&game.chances, 1.0);
        }
        result
    }

    fn fold(&mut self, blocks: Vec<Block>) {
        let (scale, opponent_starts) = (self.stakes.scale(), matches!(self.subject, Subject::Plays(_)));
        for Block { line, worths, chances } in blocks {
            let line = &mut self.lines[line];
            let equities =
                worths.iter().map(|&worth| f64::from(scale.equity(if opponent_starts { -worth } else { worth })));
            equities.clone().for_each(|equity| line.by_game.add_group([equity]));
            line.by_block.add_group(equities);
            line.trials += worths.len() as u64;
            for (sum, chance) in
                line.chances.iter_mut().zip(if opponent_starts { chances.flipped() } else { chances }.0)
            {
                *sum += f64::from(chance);
            }
        }
        if self.settings.stop_early {
            self.stop_settled_lines();
        }
    }

    fn progress(&self) -> Progress {
        let done = self.lines.iter().map(|line| line.trials).max().unwrap_or(0);
        let running = self.lines.iter().filter(|line| line.running).count();
        Progress {
            done,
            total: self.settings.trials,
            unit: "trials",
            detail: format!("{running} of {} lines still running", self.lines.len()),
        }
    }
}
