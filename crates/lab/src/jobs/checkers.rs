//! Samuel's learner and Blondie24's evolution.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use tavola_catalog::Host;
use tavola_checkers::blondie::{Population, Settings, Shape};
use tavola_checkers::samuel::{self, Rivalry};

use super::{JobReport, Task};

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SamuelSpec {
    pub games: u64,
    pub depth: u8,
    pub rate: f32,
    pub seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SamuelState {
    /// After each series: the games so far, and Alpha's shares against Beta and against the starting weights.
    pub series: Vec<(u64, f32, f32)>,
    pub promotions: u32,
    /// The name, meaning and weight of each term that Alpha uses.
    pub terms: Vec<(&'static str, &'static str, f32)>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BlondieSpec {
    pub spatial: bool,
    pub generations: u64,
    pub population: usize,
    /// That each net plays with the first move.
    pub games: usize,
    pub depth: u8,
    pub seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BlondieState {
    /// Each one's king value, and the recent shares against `counter` and `chinook`.
    pub generations: Vec<(f32, Option<[f32; 2]>)>,
}

impl Task<Rivalry> for SamuelSpec {
    const CHECKPOINT: &str = Rivalry::CHECKPOINT;

    fn context(&self, _: &dyn Host) -> Result<()> {
        Ok(())
    }

    fn begin(&self, _: &dyn Host) -> Result<Rivalry> {
        let mut recipe = samuel::recipe(self.seed);
        (recipe.games, recipe.depth, recipe.rate) = (self.games, self.depth, self.rate);
        Ok(Rivalry::new(recipe, None)?)
    }

    fn report(&self, job: &Rivalry, _: &dyn Host) -> Result<JobReport> {
        let state = SamuelState { series: job.history.clone(), promotions: job.promotions, terms: job.terms() };
        Ok(JobReport { samuel: Some(state), ..JobReport::default() })
    }

    fn file(&self, job: &Rivalry, ending: &str) -> Result<Vec<u8>> {
        ensure!(ending == "safetensors", "Samuel's weights are written as .safetensors");
        Ok(job.to_file())
    }
}

impl Task<Population> for BlondieSpec {
    const CHECKPOINT: &str = Population::CHECKPOINT;

    fn context(&self, _: &dyn Host) -> Result<()> {
        Ok(())
    }

    fn begin(&self, _: &dyn Host) -> Result<Population> {
        let &BlondieSpec { spatial, generations, population, games, depth, seed } = self;
        ensure!(generations > 0, "an evolution needs at least one generation");
        let shape = if spatial { Shape::Spatial } else { Shape::Plain };
        Ok(Population::new(Settings { shape, generations, population, games, depth, seed, ..Settings::default() })?)
    }

    fn report(&self, job: &Population, _: &dyn Host) -> Result<JobReport> {
        let generations = job.history.iter().zip(1..).map(|(past, count)| (past.king, job.strength(count))).collect();
        Ok(JobReport { blondie: Some(BlondieState { generations }), ..JobReport::default() })
    }

    fn file(&self, job: &Population, ending: &str) -> Result<Vec<u8>> {
        ensure!(ending == "safetensors", "an evolved net is written as .safetensors");
        Ok(job.best())
    }
}
