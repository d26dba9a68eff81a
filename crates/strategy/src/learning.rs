//! Learning an evaluation from self-play, as a job. A batch plays games; the fold takes a logistic gradient step for
//! each of their positions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_jobs::{Job, Progress, Round};
use tavola_net::WeightsFile;

use crate::{Fault, HiddenLayer, Kit};

const GAMES_A_BATCH: u64 = 8;
const BATCHES_A_ROUND: u64 = 32;

/// How one game's evaluation is learned.
pub struct Course {
    /// It also names the layout of the weights.
    pub name: &'static str,
    pub untrained: fn() -> Vec<i16>,
    /// The stored weight that stands for 1, which in a weighted sum is one logit of the target.
    pub scale: f32,
    pub games: u64,
    pub depth: u8,
    pub rate: f32,
    pub lambda: f32,
    /// Plays one game.
    pub play: fn(&Lesson, &mut Random, &mut Samples),
}

/// What self-play is given.
#[derive(Serialize, Deserialize)]
pub struct Lesson {
    pub weights: Arc<[i16]>,
    pub scale: f32,
    pub depth: u8,
    pub lambda: f32,
    seed: u64,
    games: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Samples {
    features: Vec<(u32, i16)>,
    /// Where each sample's features end, and its target from 0 to 1.
    ends: Vec<(u32, f32)>,
}

/// A weight, and in a weighted sum the total of its squared gradients.
pub(crate) type Learning = (f32, f32);

/// One run's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub course: String,
    pub seed: u64,
    pub games: u64,
    pub games_played: u64,
    pub depth: u8,
    pub rate: f32,
    pub lambda: f32,
}

/// A file of weights, with each run that made them.
pub type Weights = WeightsFile<Vec<Recipe>>;

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Returns the error before the step, whose size for each weight is Adagrad's.
fn learn_weighted_sum(weights: &mut [Learning], features: &[(u32, i16)], target: f32, rate: f32) -> f32 {
    let logit = features.iter().map(|&(place, times)| weights[place as usize].0 * f32::from(times)).sum();
    let error = target - logistic(logit);
    for &(place, times) in features {
        let ((weight, seen), gradient) = (&mut weights[place as usize], error * f32::from(times));
        *seen += gradient * gradient;
        *weight += rate * gradient / seen.sqrt();
    }
    error
}

impl Samples {
    pub fn add_feature(&mut self, place: usize, times: i32) {
        if times != 0 {
            self.features.push((place as u32, times as i16));
        }
    }

    pub fn finish(&mut self, target: f32) {
        self.ends.push((self.features.len() as u32, target));
    }

    fn iter(&self) -> impl Iterator<Item = (&[(u32, i16)], f32)> {
        let starts = [0].into_iter().chain(self.ends.iter().map(|&(end, _)| end));
        starts.zip(&self.ends).map(|(start, &(end, target))| (&self.features[start as usize..end as usize], target))
    }
}

impl Recipe {
    pub fn check(&self) -> Result<(), Fault> {
        let is_sound =
            self.rate > 0.0 && self.rate <= 1.0 && (0.0..=1.0).contains(&self.lambda) && (1..=12).contains(&self.depth);
        is_sound.then_some(()).ok_or_else(|| {
            Fault::new("the rate is above 0 and at most 1, λ is from 0 to 1, and the depth from 1 to 12")
        })
    }
}

impl Course {
    pub fn recipe(&self, seed: u64) -> Recipe {
        let &Course { games, depth, rate, lambda, .. } = self;
        Recipe { course: self.name.into(), seed, games, games_played: 0, depth, rate, lambda }
    }

    pub fn read(&self, kit: &Kit, bytes: &[u8]) -> Result<Weights, Fault> {
        let file = Weights::from_bytes(bytes, kit.name).map_err(Fault::new)?;
        let fits = file.recipe.last().is_some_and(|last| last.course == self.name)
            && file.weights.len() == (self.untrained)().len();
        fits.then_some(file).ok_or_else(|| Fault::new(format!("these are not the weights of the {} recipe", self.name)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Training {
    pub game: String,
    /// This run is the last.
    lineage: Vec<Recipe>,
    scale: f32,
    weights: Vec<Learning>,
    batches_planned: u64,
    /// The recent mean of the squared error.
    error: f32,
}

impl Training {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "weights 1";

    pub fn new(kit: &Kit, recipe: Recipe, parent: Option<Weights>) -> Result<Training, Fault> {
        let course = kit.course;
        recipe.check()?;
        let Weights { weights, recipe: mut lineage } =
            parent.unwrap_or_else(|| Weights { weights: (course.untrained)(), recipe: Vec::new() });
        lineage.push(recipe);
        let weights = weights.into_iter().map(|weight| (f32::from(weight) / course.scale, 1.0)).collect();
        Ok(Training { game: kit.name.into(), lineage, scale: course.scale, weights, batches_planned: 0, error: 0.0 })
    }

    pub fn recipe(&self) -> &Recipe {
        self.lineage.last().expect("a run has a recipe")
    }

    pub fn to_file(&self) -> Vec<u8> {
        Weights { weights: self.rounded().collect(), recipe: self.lineage.clone() }.to_bytes(&self.game)
    }

    fn rounded(&self) -> impl Iterator<Item = i16> {
        self.weights.iter().map(|(weight, _)| (weight * self.scale).round_ties_even() as i16)
    }
}

impl Job for Training {
    type Context = &'static Course;
    type Snapshot = Lesson;
    type Output = Samples;

    fn plan(&mut self) -> Option<Round<Lesson>> {
        let &Recipe { seed, games, depth, lambda, .. } = self.recipe();
        let batches = self.batches_planned..(self.batches_planned + BATCHES_A_ROUND).min(games.div_ceil(GAMES_A_BATCH));
        self.batches_planned = batches.end;
        let lesson = || Lesson { weights: self.rounded().collect(), scale: self.scale, depth, lambda, seed, games };
        (!batches.is_empty()).then(|| Round { snapshot: lesson(), batches })
    }

    fn run(course: &&'static Course, lesson: &Lesson, batch: u64) -> Samples {
        let mut samples = Samples::default();
        for game in batch * GAMES_A_BATCH..((batch + 1) * GAMES_A_BATCH).min(lesson.games) {
            (course.play)(lesson, &mut Random::new(lesson.seed, "self-play", game), &mut samples);
        }
        samples
    }

    fn fold(&mut self, outputs: Vec<Samples>) {
        let recipe = self.lineage.last_mut().expect("a run has a recipe");
        let rate = recipe.rate * (1.0 - recipe.games_played as f32 / recipe.games as f32);
        let mut samples: Vec<_> = outputs.iter().flat_map(Samples::iter).collect();
        Random::new(recipe.seed, "order", recipe.games_played).shuffle(&mut samples);
        let learn = if recipe.course == HiddenLayer::RECIPE { HiddenLayer::learn } else { learn_weighted_sum };
        let errors = samples.iter().map(|&(features, target)| learn(&mut self.weights, features, target, rate));
        let squares: f32 = errors.map(|error| error * error).sum();
        let keep = if recipe.games_played == 0 { 0.0 } else { 0.9 };
        self.error = keep * self.error + (1.0 - keep) * squares / samples.len().max(1) as f32;
        recipe.games_played = recipe.games.min(recipe.games_played + GAMES_A_BATCH * outputs.len() as u64);
    }

    fn progress(&self) -> Progress {
        let Recipe { games, games_played, .. } = *self.recipe();
        Progress {
            done: games_played,
            total: games,
            unit: "games",
            detail: format!("prediction error {:.4}", self.error.sqrt()),
        }
    }
}
