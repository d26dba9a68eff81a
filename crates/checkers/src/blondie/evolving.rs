//! The evolution, as a job. A generation is two rounds: the nets play each other, and while that is folded the last
//! generation's best plays the fixed opponents.

use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_jobs::{Job, Progress, Round};
use tavola_strategy::Fault;

use super::{Brain, Shape};
use crate::engine::{Chinook, Counter, Program, Sparring};

const FIRST_WEIGHTS: f32 = 0.2;
const FIRST_STEP: f32 = 0.05;
const FIRST_KING: f32 = 2.0;
/// Pairs of games against each fixed opponent, from random openings of this many plies.
const TRIAL_PAIRS: u64 = 2;
const TRIAL_OPENING: usize = 4;
/// Shown strengths are means over this many generations.
const SMOOTHING: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub shape: Shape,
    pub generations: u64,
    /// The better half survives.
    pub population: usize,
    /// That each net plays with the first move.
    pub games: usize,
    pub depth: u8,
    /// For a win, a draw and a loss.
    pub points: [i32; 3],
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            shape: Shape::Spatial,
            generations: 840,
            population: 30,
            games: 5,
            depth: 4,
            points: [2, 0, -1],
            seed: 0,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Genome {
    /// Each with its own step size.
    weights: Vec<(f32, f32)>,
    king: f32,
}

/// Of one generation's best net.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Generation {
    pub king: f32,
    /// Its shares at equal depth against counting pieces and against Chinook's valuation, once they are played.
    pub shares: Option<[f32; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Population {
    pub settings: Settings,
    pub history: Vec<Generation>,
    /// The best of the last generation is first.
    nets: Vec<Genome>,
    rounds_planned: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    settings: Settings,
    round: u64,
    /// Each net's king and weights, or in a trial the best one's alone.
    nets: Vec<(f32, Vec<f32>)>,
}

#[derive(Serialize, Deserialize)]
pub enum Played {
    /// Each game's two nets, and the first one's 1, ½ or 0.
    League(Vec<([usize; 2], f32)>),
    /// The generation, from 0, and its best net's points against each fixed opponent.
    Trial(usize, [f32; 2]),
}

impl Genome {
    fn child(&self, random: &mut Random) -> Genome {
        let tau = 1.0 / (2.0 * (self.weights.len() as f32).sqrt()).sqrt();
        let mutate = |&(weight, step): &(f32, f32)| {
            let step = step * (tau * random.bell()).exp();
            (weight + step * random.bell(), step)
        };
        Genome {
            weights: self.weights.iter().map(mutate).collect(),
            king: (self.king + 0.1 * (random.below(3) as f32 - 1.0)).clamp(1.0, 3.0),
        }
    }
}

impl Population {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "blondie 1";

    pub fn new(settings: Settings) -> Result<Population, Fault> {
        let Settings { population, games, depth, points: [win, draw, loss], .. } = settings;
        if !(2..=1000).contains(&population)
            || population % 2 == 1
            || !(1..=1000).contains(&games)
            || !(1..=12).contains(&depth)
        {
            return Err(Fault::new(
                "the population is an even number up to 1,000, the games 1 to 1,000, and the depth 1 to 12",
            ));
        }
        if !(win >= draw && draw >= loss && win > loss && win.abs().max(loss.abs()) <= 1000) {
            return Err(Fault::new(
                "the points are those of a win, a draw and a loss, in falling order and within ±1,000",
            ));
        }
        let (mut random, size) = (Random::new(settings.seed, "first nets", 0), settings.shape.weights());
        let mut genome = || Genome {
            weights: (0..size).map(|_| (FIRST_WEIGHTS * (2.0 * random.unit() - 1.0), FIRST_STEP)).collect(),
            king: FIRST_KING,
        };
        let mut population = Population {
            settings,
            history: Vec::new(),
            nets: (0..population / 2).map(|_| genome()).collect(),
            rounds_planned: 0,
        };
        population.breed();
        Ok(population)
    }

    /// The best net so far, as a file.
    pub fn best(&self) -> Vec<u8> {
        let Genome { weights, king } = &self.nets[0];
        Brain::new(self.settings.shape, *king, weights.iter().map(|&(weight, _)| weight))
            .to_bytes(self.history.len() as u64, self.settings)
    }

    /// The means of the latest shares, up to this generation.
    pub fn strength(&self, generation: usize) -> Option<[f32; 2]> {
        let shares: Vec<[f32; 2]> =
            self.history[..generation].iter().rev().filter_map(|past| past.shares).take(SMOOTHING).collect();
        (!shares.is_empty())
            .then(|| [0, 1].map(|opponent| shares.iter().map(|pair| pair[opponent]).sum::<f32>() / shares.len() as f32))
    }

    fn breed(&mut self) {
        let mut random = Random::new(self.settings.seed, "mutation", self.history.len() as u64);
        let children: Vec<Genome> = self.nets.iter().map(|parent| parent.child(&mut random)).collect();
        self.nets.extend(children);
    }

    fn select(&mut self, games: impl Iterator<Item = ([usize; 2], f32)>) {
        let mut totals = vec![0; self.nets.len()];
        for (nets, result) in games {
            totals[nets[0]] += self.settings.points[(2.0 - 2.0 * result) as usize];
            totals[nets[1]] += self.settings.points[(2.0 * result) as usize];
        }
        let mut ranked: Vec<(i32, Genome)> = totals.into_iter().zip(self.nets.drain(..)).collect();
        ranked.sort_by_key(|(total, _)| -total);
        self.nets = ranked.into_iter().take(self.settings.population / 2).map(|(_, genome)| genome).collect();
        self.history.push(Generation { king: self.nets[0].king, shares: None });
        self.breed();
    }
}

impl Job for Population {
    type Context = ();
    type Snapshot = Snapshot;
    type Output = Played;

    fn plan(&mut self) -> Option<Round<Snapshot>> {
        let (round, settings) = (self.rounds_planned, self.settings);
        self.rounds_planned += 1;
        // The last generation's trial comes after an empty round.
        let (nets, batches) = match (round % 2, round / 2) {
            (_, generation) if generation > settings.generations => return None,
            (0, generation) if generation < settings.generations => (settings.population, settings.population as u64),
            (0, _) | (_, 0) => (0, 0),
            _ => (1, 2 * TRIAL_PAIRS),
        };
        let nets = self.nets[..nets]
            .iter()
            .map(|net| (net.king, net.weights.iter().map(|&(weight, _)| weight).collect()))
            .collect();
        Some(Round { snapshot: Snapshot { settings, round, nets }, batches: 0..batches })
    }

    fn run((): &(), Snapshot { settings, round, nets }: &Snapshot, batch: u64) -> Played {
        let program = |net: usize| Program::plain(Brain::new(settings.shape, nets[net].0, nets[net].1.iter().copied()));
        if round % 2 == 1 {
            let sparring =
                Sparring { depth: settings.depth, opening_plies: TRIAL_OPENING, moves_first: batch.is_multiple_of(2) };
            let (best, random) = (program(0), || Random::new(settings.seed, "trial", round * TRIAL_PAIRS + batch / 2));
            let points = [
                sparring.play(&best, &Program::plain(Counter), &mut random(), |_, _| {}),
                sparring.play(&best, &Program::plain(Chinook), &mut random(), |_, _| {}),
            ];
            return Played::Trial((round / 2 - 1) as usize, points);
        }
        let (own, sparring) = (batch as usize, Sparring { depth: settings.depth, opening_plies: 0, moves_first: true });
        let (pupil, mut random) =
            (program(own), Random::new(settings.seed, "league", round * nets.len() as u64 + batch));
        let game = |_| {
            let other = (own + 1 + random.below(nets.len() - 1)) % nets.len();
            ([own, other], sparring.play(&pupil, &program(other), &mut random, |_, _| {}))
        };
        Played::League((0..settings.games).map(game).collect())
    }

    fn fold(&mut self, outputs: Vec<Played>) {
        let mut league = Vec::new();
        for output in outputs {
            match output {
                Played::League(games) => league.extend(games),
                Played::Trial(generation, points) => {
                    let shares = self.history[generation].shares.get_or_insert_default();
                    *shares = [0, 1].map(|opponent| shares[opponent] + points[opponent] / (2 * TRIAL_PAIRS) as f32);
                }
            }
        }
        if !league.is_empty() {
            self.select(league.into_iter());
        }
    }

    fn progress(&self) -> Progress {
        let king = self.history.last().map_or(FIRST_KING, |last| last.king);
        let strength = |[counter, chinook]: [f32; 2]| {
            format!(", {:.0}% against counter, {:.0}% against chinook", 100.0 * counter, 100.0 * chinook)
        };
        let detail = format!("king {king:.1}{}", self.strength(self.history.len()).map(strength).unwrap_or_default());
        Progress { done: self.history.len() as u64, total: self.settings.generations, unit: "generations", detail }
    }
}
