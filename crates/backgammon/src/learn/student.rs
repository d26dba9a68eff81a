//! One net learning from a replay buffer.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_net::{Activation, Backprop, Matrix, Net, ONE, Soap};

use super::self_play::{Example, Siblings};
use crate::engine::{Chances, Inputs, Prices};

/// A step's batch is cut into a fixed number of shards, so that its sums do not depend on the number of threads.
const SHARDS: usize = 8;
const SHARD: usize = 256;
/// The rate rises over these first steps, while the optimiser finds its bearings.
const RISING_STEPS: f32 = 100.0;
/// The running average of the weights remembers about this many steps.
const AVERAGED_STEPS: f32 = 50.0;
/// The buffer holds the lessons of at most this many rounds. Older targets would hold learning back.
const REPLAYED_ROUNDS: u64 = 24;
/// Errors in equity beyond this pull no harder, or freak positions would take over the net.
const OUTLIER: f32 = 0.03;
/// Keeps the outputs for certain results from growing without end.
const LOGIT_DECAY: f32 = 1e-7;
const LOWEST_CROWDING: f32 = 1e-8;
const HIGHEST_CROWDING: f32 = 3e-5;
/// Layers this narrow are cheap however many of their units are active.
const NARROW: usize = 32;

#[derive(Serialize, Deserialize)]
pub struct Student {
    inputs: Inputs,
    net: Net,
    /// Less noisy than `net`: it makes the targets, and is what gets saved.
    pub average: Net,
    optimisers: Vec<Soap>,
    /// For each hidden ReLU layer, the price of an active unit, steered to keep the layer at the wanted density.
    crowding: Vec<f32>,
    replay: VecDeque<Siblings>,
    rounds: u64,
    steps: u64,
    /// The root mean square error in equity over the last round.
    pub loss: f32,
    #[serde(skip)]
    shards: Vec<Backprop>,
}

#[derive(Clone, Copy)]
pub struct Effort {
    pub rate: f32,
    pub uses: f32,
    pub ranking: f32,
    pub density: f32,
}

impl Student {
    pub fn new(mut net: Net, inputs: Inputs) -> Student {
        net.centre_outputs();
        let optimisers = net.layers.iter().map(Soap::new).collect();
        let (replay, shards) = (VecDeque::new(), Vec::new());
        let crowding =
            vec![HIGHEST_CROWDING; if net.activation == Activation::Relu { net.layers.len() - 1 } else { 0 }];
        Student {
            inputs,
            average: net.clone(),
            net,
            optimisers,
            crowding,
            replay,
            rounds: 0,
            steps: 0,
            loss: 0.0,
            shards,
        }
    }

    /// Adds a round's lessons to the buffer and learns from it.
    pub fn study(&mut self, lessons: Vec<Siblings>, effort: Effort, random: &mut Random) {
        let examples: usize = lessons.iter().map(Vec::len).sum();
        if examples == 0 {
            return;
        }
        // Early targets go stale fastest.
        self.rounds += 1;
        let room = lessons.len() * (1 + self.rounds / 16).min(REPLAYED_ROUNDS) as usize;
        self.replay.extend(lessons);
        self.replay.drain(..self.replay.len().saturating_sub(room));

        self.shards.resize_with(SHARDS, || Backprop::new(&self.net, SHARD));
        let steps = (examples as f32 * effort.uses / (SHARDS * SHARD) as f32).ceil();
        let squared_error: f32 = (0..steps as usize).map(|_| self.step(effort, random.seed())).sum();
        self.loss = (squared_error / (steps * (SHARDS * SHARD) as f32)).sqrt();
    }

    /// Returns the sum of the squared errors in equity.
    fn step(&mut self, effort: Effort, seed: u64) -> f32 {
        let Student { inputs, net, crowding, replay, shards, .. } = self;
        let reversed = Backprop::reversed(net);
        let shard_errors = shards.par_iter_mut().enumerate().map(|(number, shard)| {
            let groups = draw(replay, &mut Random::new(seed, "replay", number as u64));
            let squared_error = find_errors(shard, net, *inputs, &groups, effort.ranking);
            shard.backward(net.activation, &reversed, crowding);
            squared_error
        });
        let squared_error = shard_errors.collect::<Vec<f32>>().iter().sum();

        for (layer, price) in crowding.iter_mut().enumerate() {
            let crowded = net.layers[layer].columns() > NARROW && shards[0].density(layer) > effort.density;
            *price = (*price * if crowded { 1.005 } else { 0.995 }).clamp(LOWEST_CROWDING, HIGHEST_CROWDING);
        }
        self.steps += 1;
        let rate = effort.rate * (self.steps as f32 / RISING_STEPS).min(1.0);
        net.layers.par_iter_mut().zip(&mut self.optimisers).enumerate().for_each(|(layer, (weights, optimiser))| {
            let mut gradient = Matrix::zeros(weights.rows(), weights.columns());
            shards.iter().for_each(|shard| gradient.blend(1.0, shard.gradient(layer), 1.0));
            optimiser.step(weights, &gradient, rate);
        });
        net.centre_outputs();
        self.average.approach(net, 1.0 / AVERAGED_STEPS.min(1.0 + self.steps as f32 / 20.0));
        squared_error
    }
}

/// Random groups with one shard's worth of examples in all.
fn draw<'a>(replay: &'a VecDeque<Siblings>, random: &mut Random) -> Vec<&'a [Example]> {
    let (mut groups, mut room) = (Vec::new(), SHARD);
    while room > 0 {
        let siblings = &replay[random.below(replay.len())];
        groups.push(&siblings[..siblings.len().min(room)]);
        room -= siblings.len().min(room);
    }
    groups
}

/// Runs the net and sets its errors. The loss is cross-entropy, plus half the squared error in equity, plus `ranking`
/// times half the squared amount by which that error differs from the siblings' mean.
fn find_errors(shard: &mut Backprop, net: &Net, inputs: Inputs, groups: &[&[Example]], ranking: f32) -> f32 {
    let mut room = [0; Inputs::ROOM];
    dispatch!(Level::new(), simd => for (sample, example) in groups.iter().copied().flatten().enumerate() {
        let amounts = inputs.encode(simd, &example.board, &mut room);
        for (input, &amount) in shard.inputs_mut(sample).iter_mut().zip(amounts) {
            *input = f32::from(amount) / f32::from(ONE);
        }
    });
    shard.forward(net);

    let capped = |error: f32| error.clamp(-OUTLIER, OUTLIER);
    let (mut first, mut squared_error, mut judged) = (0, 0.0, Vec::new());
    for group in groups {
        judged.clear();
        judged.extend(group.iter().zip(first..).map(|(example, sample)| {
            let logits = shard.outputs(sample).try_into().expect("a net has six outputs");
            let chances = Chances::from_logits(logits, &example.board);
            (chances, chances.worth(&Prices::MONEY) - example.target.worth(&Prices::MONEY))
        }));
        let mean_error = judged.iter().map(|(_, error)| error).sum::<f32>() / group.len() as f32;
        for ((example, (chances, error)), sample) in group.iter().zip(&judged).zip(first..) {
            let (pull, equity) = (capped(*error) + ranking * capped(error - mean_error), chances.worth(&Prices::MONEY));
            let slopes: [f32; 6] = std::array::from_fn(|ending| {
                let (chance, logit) = (chances.0[ending], shard.outputs(sample)[ending]);
                chance - example.target.0[ending]
                    + pull * chance * (Prices::MONEY.0[ending] - equity)
                    + LOGIT_DECAY * logit
            });
            shard.errors_mut(sample).copy_from_slice(&slopes);
            squared_error += error * error;
        }
        first += group.len();
    }
    squared_error
}
