//! Alpha learns while it plays Beta, which stays as it is until Alpha has beaten it over a whole series.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_jobs::{Job, Progress, Round};
use tavola_search::Score;
use tavola_strategy::{Fault, Recipe, Weights};

use super::terms::TERMS;
use super::{Polynomial, leads};
use crate::KIT;
use crate::engine::{MAN, Program, Sparring};

pub const RECIPE: &str = "samuel";
const ACTIVE: usize = 16;
const GAMES_A_ROUND: u64 = 16;
const GAMES_A_SERIES: u64 = 128;
/// Alpha's share of a series that makes it Beta.
const CONVINCING: f32 = 0.54;
/// In points. The first sixteen terms start alike, and piece advantage is never changed.
const FIRST_WEIGHT: f32 = 2.0;
const PIECE_WEIGHT: f32 = MAN as f32 / 2.0;
/// A larger surprise is a combination, which no term could have foreseen.
const MAX_SURPRISE: f32 = MAN as f32;
const OPENING_PLIES: usize = 4;

pub fn recipe(seed: u64) -> Recipe {
    Recipe { course: RECIPE.into(), seed, games: 10_000, games_played: 0, depth: 4, rate: 0.001, lambda: 0.0 }
}

#[derive(Serialize, Deserialize)]
pub struct Rivalry {
    lineage: Vec<Recipe>,
    alpha: Vec<f32>,
    beta: Vec<f32>,
    start: Vec<f32>,
    /// The next to be tried is first.
    reserve: VecDeque<usize>,
    /// Each term's recent mean square.
    spreads: Vec<f32>,
    games_planned: u64,
    /// Alpha's points in this series.
    points: f32,
    /// After each series: the games so far, and Alpha's shares against Beta and against the starting weights.
    pub history: Vec<(u64, f32, f32)>,
    trial_points: f32,
    pub promotions: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    seed: u64,
    depth: u8,
    /// Alpha's weights, Beta's and the starting ones.
    players: [Vec<f32>; 3],
}

/// One game.
#[derive(Serialize, Deserialize)]
pub struct Lessons {
    /// Alpha's, against Beta and against the starting weights.
    points: [f32; 2],
    /// The terms of each of Alpha's quiet positions, and its look-ahead score.
    positions: Vec<(Vec<i8>, Score)>,
}

fn polynomial(weights: &[f32]) -> Polynomial {
    Polynomial(std::array::from_fn(|term| (16.0 * weights[term]).round() as i16))
}

impl Rivalry {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "samuel 1";
    /// One game in so many is followed by one against the starting weights.
    const GAMES_A_TRIAL: u64 = 4;

    /// `parent` is a file of this recipe to go on from.
    pub fn new(recipe: Recipe, parent: Option<&[u8]>) -> Result<Rivalry, Fault> {
        recipe.check()?;
        let start: Vec<f32> =
            (0..TERMS.len()).map(|term| [PIECE_WEIGHT, FIRST_WEIGHT, 0.0][term.div_ceil(ACTIVE).min(2)]).collect();
        let (alpha, mut lineage) = match parent {
            None => (start.clone(), Vec::new()),
            Some(bytes) => {
                let Polynomial(weights) =
                    Polynomial::read(bytes).ok_or_else(|| Fault::new("these are not Samuel's weights"))??;
                (
                    weights.map(|weight| f32::from(weight) / 16.0).into(),
                    Weights::from_bytes(bytes, KIT.name).map_err(Fault::new)?.recipe,
                )
            }
        };
        lineage.push(recipe);
        let mut by_size: Vec<usize> = (1..TERMS.len()).collect();
        by_size.sort_by(|&a, &b| alpha[b].abs().total_cmp(&alpha[a].abs()));
        let (reserve, spreads) = (by_size.split_off(ACTIVE).into(), vec![1.0; TERMS.len()]);
        Ok(Rivalry {
            lineage,
            beta: alpha.clone(),
            alpha,
            start,
            reserve,
            spreads,
            games_planned: 0,
            points: 0.0,
            history: Vec::new(),
            trial_points: 0.0,
            promotions: 0,
        })
    }

    pub fn recipe(&self) -> &Recipe {
        self.lineage.last().expect("a run has a recipe")
    }

    /// Beta's weights, the last that proved themselves.
    pub fn to_file(&self) -> Vec<u8> {
        Weights { weights: polynomial(&self.beta).0.into(), recipe: self.lineage.clone() }.to_bytes(KIT.name)
    }

    /// The name, meaning and weight of each term that Alpha uses, but for piece advantage.
    pub fn terms(&self) -> Vec<(&'static str, &'static str, f32)> {
        let active = (1..TERMS.len()).filter(|term| !self.reserve.contains(term));
        active.map(|term| (TERMS[term].0, TERMS[term].1, self.alpha[term])).collect()
    }

    fn learn(&mut self, leads: &[i8], looked_ahead: Score, rate: f32) {
        let score: f32 = leads.iter().zip(&self.alpha).map(|(&lead, weight)| f32::from(lead) * weight).sum();
        let surprise = (looked_ahead as f32 - score).clamp(-MAX_SURPRISE, MAX_SURPRISE);
        for (term, &lead) in leads.iter().enumerate().skip(1) {
            self.spreads[term] += 0.001 * (f32::from(lead).powi(2) - self.spreads[term]);
            if !self.reserve.contains(&term) {
                self.alpha[term] += rate * surprise * f32::from(lead) / self.spreads[term].max(0.2);
            }
        }
    }

    /// The term that moves the score least goes to the back of the reserve.
    fn end_series(&mut self) {
        let (share, trials) = (
            std::mem::take(&mut self.points) / GAMES_A_SERIES as f32,
            (GAMES_A_SERIES / Rivalry::GAMES_A_TRIAL) as f32,
        );
        self.history.push((self.recipe().games_played, share, std::mem::take(&mut self.trial_points) / trials));
        if share >= CONVINCING {
            self.beta.clone_from(&self.alpha);
            self.promotions += 1;
        }
        let influence = |term: usize| self.alpha[term].powi(2) * self.spreads[term];
        let active = (1..TERMS.len()).filter(|term| !self.reserve.contains(term));
        let idlest = active.min_by(|&a, &b| influence(a).total_cmp(&influence(b))).expect("sixteen are active");
        self.alpha[idlest] = 0.0;
        self.reserve.pop_front();
        self.reserve.push_back(idlest);
    }
}

impl Job for Rivalry {
    type Context = ();
    type Snapshot = Snapshot;
    type Output = Lessons;

    fn plan(&mut self) -> Option<Round<Snapshot>> {
        let &Recipe { seed, games, depth, .. } = self.recipe();
        let batches = self.games_planned..games.min(self.games_planned + GAMES_A_ROUND);
        self.games_planned = batches.end;
        let players = [&self.alpha, &self.beta, &self.start].map(Vec::clone);
        (!batches.is_empty()).then_some(Round { snapshot: Snapshot { seed, depth, players }, batches })
    }

    fn run((): &(), Snapshot { seed, depth, players }: &Snapshot, game: u64) -> Lessons {
        let [alpha, beta, start] = players.each_ref().map(|weights| Program::plain(polynomial(weights)));
        let mut positions = Vec::new();
        // Each opening is played from both sides.
        let sparring = Sparring { depth: *depth, opening_plies: OPENING_PLIES, moves_first: game.is_multiple_of(2) };
        let against_beta =
            sparring.play(&alpha, &beta, &mut Random::new(*seed, "rivalry", game / 2), |pieces, score| {
                if pieces.jumpers() == 0 && score.abs() < 10 * MAN {
                    positions.push((leads(pieces).into(), score));
                }
            });
        let is_trial = (game / 2).is_multiple_of(Rivalry::GAMES_A_TRIAL);
        let against_start = if is_trial {
            sparring.play(&alpha, &start, &mut Random::new(*seed, "trial", game / 2), |_, _| {})
        } else {
            0.0
        };
        Lessons { points: [against_beta, against_start], positions }
    }

    fn fold(&mut self, games: Vec<Lessons>) {
        for Lessons { points, positions } in games {
            let recipe = self.lineage.last_mut().expect("a run has a recipe");
            recipe.games_played += 1;
            let (rate, ends_series) = (recipe.rate, recipe.games_played.is_multiple_of(GAMES_A_SERIES));
            positions.iter().for_each(|(leads, score)| self.learn(leads, *score, rate));
            (self.points, self.trial_points) = (self.points + points[0], self.trial_points + points[1]);
            if ends_series {
                self.end_series();
            }
        }
    }

    fn progress(&self) -> Progress {
        let share = |&(_, _, share): &(u64, f32, f32)| format!(", {:.0}% against the starting weights", 100.0 * share);
        let detail =
            format!("Beta replaced {} times{}", self.promotions, self.history.last().map(share).unwrap_or_default());
        Progress { done: self.recipe().games_played, total: self.recipe().games, unit: "games", detail }
    }
}
