use serde::{Deserialize, Serialize};
use tavola_core::Random;

use crate::{Activation, Matrix};

/// The sizes of a net's layers.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub inputs: usize,
    pub hidden: Vec<usize>,
    pub outputs: usize,
}

impl Shape {
    /// Limits that keep unit numbers in 16 bits and a mistyped size from exhausting memory.
    pub const MAX_WIDTH: usize = 4096;
    pub const MAX_HIDDEN_LAYERS: usize = 16;
}

/// A fully connected net in floats. Its outputs are plain sums; the caller turns them into probabilities.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Net {
    /// Each has a row for every input, then a row of biases.
    pub layers: Vec<Matrix>,
    pub activation: Activation,
}

impl Net {
    /// Random weights, scaled for about `active_inputs` nonzero inputs, with outputs near zero.
    pub fn random(shape: &Shape, activation: Activation, active_inputs: usize, random: &mut Random) -> Net {
        let sizes = [&[shape.inputs], &shape.hidden[..], &[shape.outputs]].concat();
        let layers = sizes.windows(2).enumerate().map(|(index, pair)| {
            let active = if index == 0 { active_inputs } else { pair[0] };
            let scale = if index == shape.hidden.len() { 0.1 } else { 1.0 } / (active as f32).sqrt();
            Matrix::from_fn(pair[0] + 1, pair[1], |row, _| if row < pair[0] { scale * random.bell() } else { 0.0 })
        });
        Net { layers: layers.collect(), activation }
    }

    pub fn shape(&self) -> Shape {
        let mut hidden: Vec<usize> = self.layers.iter().map(Matrix::columns).collect();
        let outputs = hidden.pop().expect("a net has a layer");
        Shape { inputs: self.layers[0].rows() - 1, hidden, outputs }
    }

    /// A net with these hidden widths that gives the same outputs: the new units listen, but are not yet heard.
    /// `None` unless there are as many layers, none of them narrower.
    pub fn grown(&self, hidden: &[usize], active_inputs: usize, random: &mut Random) -> Option<Net> {
        let shape = self.shape();
        if hidden.len() != shape.hidden.len() || hidden.iter().zip(&shape.hidden).any(|(new, old)| new < old) {
            return None;
        }
        let mut grown =
            Net::random(&Shape { hidden: hidden.to_vec(), ..shape }, self.activation, active_inputs, random);
        for (new, old) in grown.layers.iter_mut().zip(&self.layers) {
            let (inputs, old_inputs) = (new.rows() - 1, old.rows() - 1);
            for row in 0..=inputs {
                let kept = &mut new.row_mut(row)[..old.columns()];
                match row {
                    _ if row == inputs => kept.copy_from_slice(old.row(old_inputs)),
                    _ if row < old_inputs => kept.copy_from_slice(old.row(row)),
                    _ => kept.fill(0.0),
                }
            }
        }
        Some(grown)
    }

    /// Makes the outputs sum to zero, which softmax does not notice. Left alone, their common part drifts until it
    /// overflows integer inference.
    pub fn centre_outputs(&mut self) {
        let last = self.layers.last_mut().expect("a net has a layer");
        for row in 0..last.rows() {
            let weights = last.row_mut(row);
            let mean = weights.iter().sum::<f32>() / weights.len() as f32;
            weights.iter_mut().for_each(|weight| *weight -= mean);
        }
    }

    /// Moves every weight a `share` of the way to `other`'s.
    pub fn approach(&mut self, other: &Net, share: f32) {
        for (layer, other) in self.layers.iter_mut().zip(&other.layers) {
            layer.blend(1.0 - share, other, share);
        }
    }
}
