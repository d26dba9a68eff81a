//! Evolving a list of weights by matches won, as a job. Each stage needs the last one's result, so an empty round
//! follows each, in which that result is folded.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Contestant, Game, Random, Tally};
use tavola_jobs::{Job, Progress, Round};

use crate::Terms;

/// The test that decides whether to keep a child is this many times as long as a comparison.
const TEST_LENGTH: u64 = 10;
const GENERATIONS_A_TEST: u64 = 25;
/// The gradient method's first step, in nudges for each unit of score. It falls to zero.
const GRADIENT_STEP: f64 = 0.05;
/// A run of more matches than this takes smaller steps, or luck would carry its weights ever further.
const MATCHES_AT_FULL_STEP: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Method {
    /// Every pair of matches sets the weights nudged one way against the weights nudged the other, and a generation
    /// steps towards the winners (Spall's simultaneous perturbation). Now and then the result plays the best so far.
    Gradient,
    /// Peter Alfeld's: mutate, beat the parent, search along that line, then beat the best margin against a baseline.
    HillClimb,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EvolutionSettings {
    pub method: Method,
    pub generations: u64,
    /// In a comparison.
    pub matches: u64,
    /// The largest, as a share of a weight.
    pub mutation: f64,
    pub seed: u64,
}

pub type FromWeights<T> = Box<dyn Fn(&[f64]) -> T + Send + Sync>;

/// Turns weights into players.
pub struct Breeder<G: Game> {
    pub terms: Terms<G>,
    pub player: FromWeights<Contestant<G>>,
    /// The gradient method nudges each weight as if it were larger by this many average weights, so that a small one can
    /// grow or change sign.
    pub reaches: Vec<f64>,
    /// Two players who are compared meet each other, and then both meet each of these with the same dice, and so on.
    pub opponents: Vec<Contestant<G>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Improvement {
    pub generation: u64,
    pub weights: Vec<f64>,
    /// Of the test: against the last improvement, or for the hill climber against the start.
    pub share: f64,
}

#[derive(Clone, Serialize, Deserialize)]
enum Stage {
    /// The parent's nudged copies play each other.
    Nudging,
    /// A child this many steps along `direction` plays the best on that line so far, `held` steps along.
    Comparing {
        direction: Vec<f64>,
        held: f64,
        step: f64,
        growing: bool,
    },
    Testing(Vec<f64>),
}

#[derive(Serialize, Deserialize)]
pub struct Evolution<G> {
    /// The terms in the caller's words, so that a resumed run can be checked against them.
    pub label: String,
    pub settings: EvolutionSettings,
    pub improvements: Vec<Improvement>,
    start: Vec<f64>,
    parent: Vec<f64>,
    generation: u64,
    stage: Stage,
    batches_planned: u64,
    awaits_result: bool,
    game: PhantomData<fn(G)>,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    seed: u64,
    players: [Vec<f64>; 2],
    /// Zero if the players are not to be nudged.
    mutation: f64,
}

impl Snapshot {
    fn nudge(&self, reaches: &[f64], batch: u64) -> Vec<f64> {
        let (weights, mut random) = (&self.players[0], Random::new(self.seed, "nudge", batch));
        let average = weights.iter().map(|weight| weight.abs()).sum::<f64>() / weights.len() as f64;
        let sizes = weights.iter().zip(reaches).map(|(weight, reach)| self.mutation * (weight.abs() + reach * average));
        sizes.map(|size| if random.chance(0.5) { size } else { -size }).collect()
    }
}

fn along(start: &[f64], direction: &[f64], distance: f64) -> Vec<f64> {
    start.iter().zip(direction).map(|(weight, change)| weight + distance * change).collect()
}

impl<G: Game> Evolution<G> {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "evolution 1";

    pub fn new(label: String, start: Vec<f64>, settings: EvolutionSettings) -> Evolution<G> {
        let (parent, improvements, stage) = (start.clone(), Vec::new(), Stage::Nudging);
        let mut evolution = Evolution {
            label,
            settings,
            improvements,
            start,
            parent,
            generation: 0,
            stage,
            batches_planned: 0,
            awaits_result: false,
            game: PhantomData,
        };
        evolution.begin_generation();
        evolution
    }

    pub fn best(&self) -> &[f64] {
        self.improvements.last().map_or(&self.start, |best| &best.weights)
    }

    fn begin_generation(&mut self) {
        let EvolutionSettings { method, mutation, seed, .. } = self.settings;
        self.stage = match method {
            Method::Gradient => Stage::Nudging,
            Method::HillClimb => {
                let mut random = Random::new(seed, "mutation", self.generation);
                for weight in self.parent.iter_mut().filter(|weight| **weight == 0.0) {
                    *weight = if random.chance(0.5) { 1.0 } else { -1.0 };
                }
                let direction =
                    self.parent.iter().map(|weight| weight * mutation * f64::from(2.0 * random.unit() - 1.0)).collect();
                Stage::Comparing { direction, held: 0.0, step: 1.0, growing: true }
            }
        };
    }

    fn end_generation(&mut self) {
        self.generation += 1;
        self.begin_generation();
    }

    fn follow_gradient(&mut self, results: &[(f64, Vec<f64>)]) {
        let (generations, matches) = (self.settings.generations as f64, self.settings.matches as f64);
        let first_step = GRADIENT_STEP * (MATCHES_AT_FULL_STEP / (generations * matches)).sqrt().min(1.0);
        let rate = first_step * (1.0 - self.generation as f64 / generations);
        for (score, nudge) in results {
            self.parent = along(&self.parent, nudge, rate * (score - 0.5));
        }
        if (self.generation + 1).is_multiple_of(GENERATIONS_A_TEST) || self.generation + 1 == self.settings.generations
        {
            self.stage = Stage::Testing(self.parent.clone());
        } else {
            self.end_generation();
        }
    }

    /// The step doubles while the child wins, and then halves until it is less than the first.
    fn search_line(&mut self, direction: Vec<f64>, held: f64, step: f64, growing: bool, child_won: bool) {
        const LONGEST: f64 = 64.0;
        let (held, growing) = (if child_won { held + step } else { held }, growing && child_won && step < LONGEST);
        let step = if growing { 2.0 * step } else { step / 2.0 };
        if held == 0.0 {
            self.end_generation();
        } else if step < 1.0 {
            self.stage = Stage::Testing(along(&self.parent, &direction, held));
        } else {
            self.stage = Stage::Comparing { direction, held, step, growing };
        }
    }

    fn judge(&mut self, child: Vec<f64>, score: &Tally) {
        let to_beat = match self.settings.method {
            Method::Gradient => 0.5,
            Method::HillClimb => self.improvements.last().map_or(0.5, |best| best.share),
        };
        if score.mean() > to_beat {
            self.parent = child.clone();
            self.improvements.push(Improvement {
                generation: self.generation + 1,
                weights: child,
                share: score.mean(),
            });
        }
        self.end_generation();
    }
}

impl<G: Game> Job for Evolution<G> {
    type Context = Breeder<G>;
    type Snapshot = Snapshot;
    /// The share of a pair of matches that the first player won or the second lost, and the first one's nudge.
    type Output = (f64, Vec<f64>);

    fn plan(&mut self) -> Option<Round<Snapshot>> {
        let EvolutionSettings { method, matches, mutation, seed, .. } = self.settings;
        let (players, matches, mutation) = match &self.stage {
            Stage::Nudging => ([self.parent.clone(), self.parent.clone()], matches, mutation),
            Stage::Comparing { direction, held, step, .. } => {
                ([held + step, *held].map(|distance| along(&self.parent, direction, distance)), matches, 0.0)
            }
            Stage::Testing(child) => {
                let baseline = if method == Method::Gradient { self.best() } else { &self.start };
                ([child.clone(), baseline.to_vec()], TEST_LENGTH * matches, 0.0)
            }
        };
        let waits = std::mem::replace(&mut self.awaits_result, true);
        let batches = self.batches_planned..self.batches_planned + if waits { 0 } else { matches.div_ceil(2) };
        self.batches_planned = batches.end;
        (self.generation < self.settings.generations)
            .then_some(Round { snapshot: Snapshot { seed, players, mutation }, batches })
    }

    fn run(breeder: &Breeder<G>, snapshot: &Snapshot, batch: u64) -> Self::Output {
        let nudge = snapshot.nudge(&breeder.reaches, batch);
        let player = |place: usize, way: f64| (breeder.player)(&along(&snapshot.players[place], &nudge, way))();
        let dice = (Random::new(snapshot.seed, "match", batch).seed(), batch);
        let won = |first, second, matches| -> f64 {
            let played = breeder.terms.play_pair(BySeat::new(first, second), dice, matches, None);
            played.iter().map(|(seat, played)| played.score(*seat)).sum()
        };
        let (first, second) = (player(0, 1.0), player(1, -1.0));
        let points = match breeder.opponents.get((batch % (breeder.opponents.len() as u64 + 1)) as usize) {
            None => won(first, second, 2),
            Some(opponent) => won(first, opponent(), 1) + 1.0 - won(second, opponent(), 1),
        };
        (points / 2.0, nudge)
    }

    fn fold(&mut self, results: Vec<Self::Output>) {
        if results.is_empty() {
            return;
        }
        self.awaits_result = false;
        let mut score = Tally::default();
        results.iter().for_each(|(share, _)| score.add_group([*share]));
        match self.stage.clone() {
            Stage::Nudging => self.follow_gradient(&results),
            Stage::Comparing { direction, held, step, growing } => {
                self.search_line(direction, held, step, growing, score.mean() > 0.5)
            }
            Stage::Testing(child) => self.judge(child, &score),
        }
    }

    fn progress(&self) -> Progress {
        let detail = format!("{} improvements in {} matches", self.improvements.len(), 2 * self.batches_planned);
        Progress { done: self.generation, total: self.settings.generations, unit: "generations", detail }
    }
}
