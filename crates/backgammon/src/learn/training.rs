//! Self-play training as a job: batches play games, and the fold learns from them.

use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_jobs::{Job, Progress, Round};
use tavola_net::{Net, Shape};

use super::frozen::FrozenNet;
use super::self_play::{Lessons, exact_target_game, warm_up_game};
use super::student::{Effort, Student};
use super::{Modern, Recipe, RecipeError};
use crate::engine::{Inputs, Weights};

const GAMES_A_BATCH: u64 = 4;
const BATCHES_A_ROUND: u64 = 64;
const MAX_WARM_UP_GAMES: u64 = 20_000;
/// As multiples of the main net's. The pruner's targets are plentiful, and only its order of plays matters.
const PRUNER_EFFORT: Effort = Effort { rate: 2.0, uses: 0.5, ranking: 4.0, density: 4.0 };

/// A training run by the modern recipe.
#[derive(Serialize, Deserialize)]
pub struct Training {
    recipe: Modern,
    ancestry: Vec<Recipe>,
    main: Student,
    pruner: Student,
    batches_planned: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    net: FrozenNet,
    seed: u64,
    games: u64,
    warm_up_games: u64,
    target_depth: u8,
}

impl Training {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "backgammon training 1";

    /// Starts from random weights, or from `parent`, widened to the recipe's shapes and with its own inputs and
    /// activation.
    pub fn new(mut recipe: Modern, parent: Option<Weights>) -> Result<Training, RecipeError> {
        recipe.check()?;
        if parent.as_ref().is_some_and(|parent| parent.inputs == Inputs::Classic) {
            return Err(RecipeError("a classic net can only be trained further by the classic recipe"));
        }
        let (main, pruner, lineage) = match parent {
            Some(Weights { inputs, main, pruner, lineage }) => {
                (recipe.inputs, recipe.activation) = (inputs, main.activation);
                (Some(main), pruner, lineage)
            }
            None => (None, None, Vec::new()),
        };
        let (inputs, mut random) = (recipe.inputs, Random::new(recipe.seed, "weights", 0));
        let mut net = |parent: Option<Net>, inputs: Inputs, hidden: &[usize]| match parent {
            Some(net) => net
                .grown(hidden, Inputs::ACTIVE, &mut random)
                .ok_or(RecipeError("a trained net's layers can only be widened")),
            None => {
                let shape = Shape { inputs: inputs.count(), hidden: hidden.to_vec(), outputs: 6 };
                Ok(Net::random(&shape, recipe.activation, Inputs::ACTIVE, &mut random))
            }
        };
        let (main, pruner) = (net(main, inputs, &recipe.hidden)?, net(pruner, Inputs::Raw, &recipe.pruner_hidden)?);
        let (main, pruner) = (Student::new(main, inputs), Student::new(pruner, Inputs::Raw));
        Ok(Training { recipe, ancestry: lineage, main, pruner, batches_planned: 0 })
    }

    pub fn recipe(&self) -> &Modern {
        &self.recipe
    }

    /// The net as it stands.
    pub fn weights(&self) -> Weights {
        Weights {
            inputs: self.recipe.inputs,
            main: self.main.average.clone(),
            pruner: Some(self.pruner.average.clone()),
            lineage: [&self.ancestry[..], &[Recipe::Modern(self.recipe.clone())]].concat(),
        }
    }

    /// The root mean square error in equity over the last round.
    pub fn loss(&self) -> f32 {
        self.main.loss
    }

    fn rate(&self) -> f32 {
        self.recipe.rate * (1.0 - self.recipe.games_played as f32 / self.recipe.games as f32)
    }
}

impl Job for Training {
    type Context = ();
    type Snapshot = Snapshot;
    type Output = Lessons;

    fn plan(&mut self) -> Option<Round<Snapshot>> {
        let Modern { seed, games, target_depth, .. } = self.recipe;
        let batches = self.batches_planned..games.div_ceil(GAMES_A_BATCH).min(self.batches_planned + BATCHES_A_ROUND);
        self.batches_planned = batches.end;
        let warm_up_games = if self.ancestry.is_empty() { MAX_WARM_UP_GAMES.min(games / 3) } else { 0 };
        let snapshot = || Snapshot { net: FrozenNet::new(self.weights()), seed, games, warm_up_games, target_depth };
        (!batches.is_empty()).then(|| Round { snapshot: snapshot(), batches })
    }

    fn run((): &(), snapshot: &Snapshot, batch: u64) -> Lessons {
        let mut evaluator = snapshot.net.evaluator();
        let mut lessons = Lessons::default();
        for game in batch * GAMES_A_BATCH..snapshot.games.min((batch + 1) * GAMES_A_BATCH) {
            let mut random = Random::new(snapshot.seed, "practice", game);
            if game < snapshot.warm_up_games {
                warm_up_game(&mut evaluator, &mut random, &mut lessons);
            } else {
                exact_target_game(&mut evaluator, snapshot.target_depth, &mut random, &mut lessons);
            }
            lessons.games += 1;
        }
        lessons
    }

    fn fold(&mut self, outputs: Vec<Lessons>) {
        let mut round = Lessons::default();
        for lessons in outputs {
            round.games += lessons.games;
            round.main.extend(lessons.main);
            round.pruner.extend(lessons.pruner);
        }
        let effort = Effort {
            rate: self.rate(),
            uses: self.recipe.uses,
            ranking: self.recipe.ranking,
            density: self.recipe.density,
        };
        let pruner_effort = Effort {
            rate: effort.rate * PRUNER_EFFORT.rate,
            uses: effort.uses * PRUNER_EFFORT.uses,
            ranking: effort.ranking * PRUNER_EFFORT.ranking,
            density: effort.density * PRUNER_EFFORT.density,
        };
        let mut random = Random::new(self.recipe.seed, "study", self.recipe.games_played);
        self.main.study(round.main, effort, &mut random);
        self.pruner.study(round.pruner, pruner_effort, &mut random);
        self.recipe.games_played += round.games;
    }

    fn progress(&self) -> Progress {
        let detail = format!("loss {:.4}, pruner {:.4}, rate {:.6}", self.main.loss, self.pruner.loss, self.rate());
        Progress { done: self.recipe.games_played, total: self.recipe.games, unit: "games", detail }
    }
}
