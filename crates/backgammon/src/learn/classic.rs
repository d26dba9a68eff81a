//! The classic recipe, after Tesauro's TD-Gammon: self-play at depth 1, λ-returns, and plain gradient descent.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_jobs::{Job, Progress, Round};
use tavola_net::{Descent, Net, ONE, Shape};

use super::frozen::FrozenNet;
use super::self_play::{Example, MAX_TURNS, lambda_returns};
use super::{Classic, Recipe, RecipeError};
use crate::engine::{Chances, Evaluator, Filter, Inputs, Model, Prices, Weights};
use crate::rules::{Board, Roll};

const GAMES_A_BATCH: u64 = 8;
/// Games are played by the net of up to two rounds before, so rounds are short.
const BATCHES_A_ROUND: u64 = 8;
const ACTIVE_INPUTS: usize = 27;
/// The running figures remember about this many positions and games.
const LOSS_MEMORY: f32 = 50_000.0;
const STRENGTH_MEMORY: f32 = 200.0;

/// A training run by the classic recipe. Its context is a fixed opponent, against which it is tried as it learns.
#[derive(Serialize, Deserialize)]
pub struct ClassicTraining {
    recipe: Classic,
    ancestry: Vec<Recipe>,
    net: Net,
    batches_planned: u64,
    /// Cross-entropy.
    loss: Running,
    wins: Running,
}

/// The mean at first, and then a moving average.
#[derive(Default, Serialize, Deserialize)]
struct Running {
    value: f32,
    count: f32,
}

impl Running {
    fn add(&mut self, sample: f32, memory: f32) {
        self.count = (self.count + 1.0).min(memory);
        self.value += (sample - self.value) / self.count;
    }
}

#[derive(Serialize, Deserialize)]
pub struct Practice {
    games: u64,
    examples: Vec<Example>,
    beat_the_opponent: Option<bool>,
}

impl ClassicTraining {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "backgammon classic training 1";

    /// Starts from random weights, or from `parent`, whose shape the recipe must have.
    pub fn new(recipe: Classic, parent: Option<Weights>) -> Result<ClassicTraining, RecipeError> {
        recipe.check()?;
        let shape = Shape { inputs: Inputs::Classic.count(), hidden: vec![recipe.width; recipe.layers], outputs: 6 };
        let (net, ancestry) = match parent {
            Some(Weights { main, lineage, .. })
                if (main.shape(), main.activation) == (shape.clone(), recipe.activation) =>
            {
                (main, lineage)
            }
            Some(_) => {
                return Err(RecipeError(
                    "a classic net keeps its inputs, width, layers and activation when it is trained further",
                ));
            }
            None => (
                Net::random(&shape, recipe.activation, ACTIVE_INPUTS, &mut Random::new(recipe.seed, "weights", 0)),
                Vec::new(),
            ),
        };
        Ok(ClassicTraining {
            recipe,
            ancestry,
            net,
            batches_planned: 0,
            loss: Running::default(),
            wins: Running::default(),
        })
    }

    pub fn recipe(&self) -> &Classic {
        &self.recipe
    }

    /// Cross-entropy, over the latest positions.
    pub fn loss(&self) -> f32 {
        self.loss.value
    }

    /// Whether too high a rate has blown the weights up, which ends the run.
    pub fn has_diverged(&self) -> bool {
        !self.loss.value.is_finite()
    }

    pub fn weights(&self) -> Weights {
        let lineage = [&self.ancestry[..], &[Recipe::Classic(self.recipe.clone())]].concat();
        Weights { inputs: Inputs::Classic, main: self.net.clone(), pruner: None, lineage }
    }

    fn learn(&mut self, descent: &mut Descent, Example { board, target }: &Example) {
        let mut room = [0; Inputs::ROOM];
        dispatch!(Level::new(), simd => for (input, &amount) in descent.inputs_mut().iter_mut().zip(Inputs::Classic.encode(simd, board, &mut room)) {
            *input = f32::from(amount) / f32::from(ONE);
        });
        descent.step(&mut self.net, self.recipe.rate, |outputs, errors| {
            let chances = Chances::from_logits(outputs.try_into().expect("a net has six outputs"), board);
            let mut loss = if outputs.iter().all(|output| output.abs() < 1000.0) { 0.0 } else { f32::NAN };
            for ((error, chance), target) in errors.iter_mut().zip(chances.0).zip(target.0) {
                *error = chance - target;
                loss -= target * chance.ln();
            }
            self.loss.add(loss, LOSS_MEMORY);
        });
    }
}

impl Job for ClassicTraining {
    type Context = Arc<Model>;
    type Snapshot = (FrozenNet, Classic);
    type Output = Practice;

    fn plan(&mut self) -> Option<Round<Self::Snapshot>> {
        let batches =
            self.batches_planned..self.recipe.games.div_ceil(GAMES_A_BATCH).min(self.batches_planned + BATCHES_A_ROUND);
        self.batches_planned = batches.end;
        let snapshot = || (FrozenNet::new(self.weights()), self.recipe.clone());
        (!batches.is_empty() && !self.has_diverged()).then(|| Round { snapshot: snapshot(), batches })
    }

    fn run(opponent: &Arc<Model>, (net, recipe): &Self::Snapshot, batch: u64) -> Practice {
        let mut evaluator = net.evaluator();
        let games = batch * GAMES_A_BATCH..recipe.games.min((batch + 1) * GAMES_A_BATCH);
        let play = |game| {
            lambda_returns(
                &mut evaluator,
                Board::START,
                recipe.lambda,
                Filter::BEST,
                &mut Random::new(recipe.seed, "practice", game),
            )
        };
        let examples = games.clone().flat_map(play).map(|(_, example)| example).collect();
        let trial = || {
            wins_a_game(
                [&mut evaluator, &mut Evaluator::new(opponent.clone())],
                &mut Random::new(recipe.seed, "trial", batch),
            )
        };
        Practice {
            games: games.end - games.start,
            examples,
            beat_the_opponent: batch.is_multiple_of(BATCHES_A_ROUND).then(trial),
        }
    }

    fn fold(&mut self, outputs: Vec<Practice>) {
        let mut descent = Descent::new(&self.net);
        for practice in outputs {
            practice.examples.iter().for_each(|example| self.learn(&mut descent, example));
            practice.beat_the_opponent.into_iter().for_each(|won| self.wins.add(won.into(), STRENGTH_MEMORY));
            self.recipe.games_played += practice.games;
        }
    }

    fn progress(&self) -> Progress {
        let detail = format!(
            "loss {:.3}, rate {}, wins {:.0}% against origin",
            self.loss.value,
            self.recipe.rate,
            100.0 * self.wins.value
        );
        Progress { done: self.recipe.games_played, total: self.recipe.games, unit: "games", detail }
    }
}

/// Whether the first player wins a cubeless game.
fn wins_a_game(players: [&mut Evaluator; 2], random: &mut Random) -> bool {
    let (mut board, first_turn) = (Board::START, random.below(2));
    let ends = |turn: &usize| {
        board = players[turn % 2].best(&board, Roll::throw(random), &Prices::MONEY, Filter::BEST).after;
        board.is_over()
    };
    (first_turn..MAX_TURNS).find(ends).is_some_and(|turn| turn % 2 == 0)
}
