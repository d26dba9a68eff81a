use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tavola_arena::{Breeder, Evolution, EvolutionSettings, Improvement, Method, Terms};
use tavola_backgammon::formula::{Formula, PARAMETERS};
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, Host};
use tavola_report::{Cell, Sheet};

use super::{JobReport, Task, TermsSpec};

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct EvolveSpec {
    /// A formula player, at the depth at which all play.
    pub from: String,
    #[cfg_attr(feature = "ts", ts(type = "'Gradient' | 'HillClimb'"))]
    pub method: Method,
    pub generations: u64,
    /// In a comparison.
    pub matches: u64,
    /// The largest change of a weight, in percent.
    pub mutation: u8,
    pub terms: TermsSpec,
    pub seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct EvolveState {
    /// Each one's generation, and its share in the test that it passed.
    pub improvements: Vec<(u64, f64)>,
    /// Each parameter's name, its value at the start, and its best so far.
    pub weights: Vec<(&'static str, f64, f64)>,
}

pub fn formula_weights(player: &BackgammonPlayer) -> Result<Vec<f64>> {
    let name = &player.spec.name;
    Ok(player.model()?.formula().with_context(|| format!("{name} is not a formula player"))?.parameters())
}

/// A feature that seldom tells two plays apart needs a large change of weight before any match shows it.
fn reach(parameter: &str) -> f64 {
    match parameter {
        "BO" | "EC1" | "EC0" | "DE" => 3.0,
        "BE" | "AN" | "GA" => 1.0,
        _ => 0.1,
    }
}

/// Its players are `start` with other weights.
pub fn breeder(
    start: BackgammonPlayer,
    opponents: Vec<BackgammonPlayer>,
    terms: Terms<Backgammon>,
) -> Breeder<Backgammon> {
    let opponents = opponents.into_iter().map(BackgammonPlayer::contestant).collect();
    Breeder {
        terms,
        opponents,
        reaches: PARAMETERS.iter().map(|(name, _)| reach(name)).collect(),
        player: Box::new(move |weights| start.with_formula(Formula::new(weights)).contestant()),
    }
}

/// As a formula file.
pub fn improvement_text(Improvement { generation, weights, .. }: &Improvement, from: &str, seed: u64) -> String {
    format!("# Generation {generation} of an evolution from {from:?}, with seed {seed}.\n{}", Formula::new(weights))
}

fn improvements(job: &Evolution<Backgammon>) -> Sheet {
    let row = |Improvement { generation, weights, share }: &Improvement| {
        let test = [("Generation", Cell::number(*generation as f64, 0)), ("Test %", Cell::number(100.0 * share, 1))];
        let weights = PARAMETERS.iter().zip(Formula::new(weights).parameters());
        test.into_iter().chain(weights.map(|((name, _), weight)| (*name, Cell::number(weight, 2)))).collect::<Vec<_>>()
    };
    Sheet::new("Improvements", job.improvements.iter().map(row))
}

impl EvolveSpec {
    fn start(&self, host: &dyn Host) -> Result<BackgammonPlayer> {
        self.terms.player(self.from.parse()?, host)
    }
}

impl Task<Evolution<Backgammon>> for EvolveSpec {
    const CHECKPOINT: &str = Evolution::<Backgammon>::CHECKPOINT;

    fn context(&self, host: &dyn Host) -> Result<Breeder<Backgammon>> {
        Ok(breeder(self.start(host)?, Vec::new(), self.terms.terms()?))
    }

    fn begin(&self, host: &dyn Host) -> Result<Evolution<Backgammon>> {
        let &EvolveSpec { method, generations, matches, mutation, seed, .. } = self;
        ensure!(generations > 0, "an evolution needs at least one generation");
        ensure!((2..=1_000_000).contains(&matches), "a comparison has from two matches to a million");
        ensure!((1..=100).contains(&mutation), "the mutation is 1% to 100%");
        let settings = EvolutionSettings { method, generations, matches, mutation: f64::from(mutation) / 100.0, seed };
        Ok(Evolution::new(String::new(), formula_weights(&self.start(host)?)?, settings))
    }

    fn report(&self, job: &Evolution<Backgammon>, host: &dyn Host) -> Result<JobReport> {
        let (start, best) = (formula_weights(&self.start(host)?)?, Formula::new(job.best()).parameters());
        let state = EvolveState {
            improvements: job.improvements.iter().map(|kept| (kept.generation, kept.share)).collect(),
            weights: (0..PARAMETERS.len()).map(|place| (PARAMETERS[place].0, start[place], best[place])).collect(),
        };
        Ok(JobReport { evolve: Some(state), ..JobReport::default() })
    }

    fn file(&self, job: &Evolution<Backgammon>, ending: &str) -> Result<Vec<u8>> {
        Ok(match (ending, job.improvements.last()) {
            ("formula", Some(best)) => improvement_text(best, &self.from, self.seed).into(),
            ("formula", None) => Formula::new(job.best()).to_string().into(),
            ("xlsx", _) => tavola_report::xlsx(&[improvements(job)])?,
            _ => bail!("an evolution is written as .formula or .xlsx"),
        })
    }
}
