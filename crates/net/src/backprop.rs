//! The forward and backward pass over a batch of samples.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use crate::activation::specialised;
use crate::{Activation, Matrix, Net};

/// Room for one batch: fill the inputs, go [`forward`](Self::forward), fill the errors, go
/// [`backward`](Self::backward), and read the gradients.
#[derive(Clone, Debug)]
pub struct Backprop {
    layers: Vec<LayerPass>,
}

/// Each matrix has a row for every sample, unless it says otherwise.
#[derive(Clone, Debug)]
struct LayerPass {
    /// Ends in a column of ones, for the biases.
    inputs: Matrix,
    inputs_by_unit: Matrix,
    sums: Matrix,
    /// The loss's derivative by `sums`.
    errors: Matrix,
    /// The loss's derivative by `inputs`.
    input_errors: Matrix,
    /// Shaped like the weights.
    gradient: Matrix,
}

impl Backprop {
    pub fn new(net: &Net, samples: usize) -> Backprop {
        let pass = |weights: &Matrix| LayerPass {
            inputs: Matrix::from_fn(samples, weights.rows(), |_, column| f32::from(column + 1 == weights.rows())),
            inputs_by_unit: Matrix::zeros(weights.rows(), samples),
            sums: Matrix::zeros(samples, weights.columns()),
            errors: Matrix::zeros(samples, weights.columns()),
            input_errors: Matrix::zeros(samples, weights.rows()),
            gradient: Matrix::zeros(weights.rows(), weights.columns()),
        };
        Backprop { layers: net.layers.iter().map(pass).collect() }
    }

    pub fn inputs_mut(&mut self, sample: usize) -> &mut [f32] {
        self.layers[0].inputs.row_mut(sample).split_last_mut().expect("the bias column exists").1
    }

    pub fn forward(&mut self, net: &Net) {
        for (index, weights) in net.layers.iter().enumerate() {
            let (layer, later) = self.layers[index..].split_first_mut().expect("a pass for each layer");
            layer.inputs.sparse_times_into(weights, &mut layer.sums);
            let Some(next) = later.first_mut() else { return };
            dispatch!(Level::new(), _simd => specialised!(net.activation, activation => {
                for sample in 0..layer.sums.rows() {
                    for (output, &sum) in next.inputs.row_mut(sample).iter_mut().zip(layer.sums.row(sample)) {
                        *output = activation.apply(sum);
                    }
                }
            }));
        }
    }

    pub fn outputs(&self, sample: usize) -> &[f32] {
        self.layers[self.layers.len() - 1].sums.row(sample)
    }

    /// Where the loss's derivative by each output goes.
    pub fn errors_mut(&mut self, sample: usize) -> &mut [f32] {
        self.layers.last_mut().expect("a net has a layer").errors.row_mut(sample)
    }

    /// The transposed weights that [`backward`](Self::backward) needs, which batches of one step can share.
    pub fn reversed(net: &Net) -> Vec<Matrix> {
        net.layers[1..].iter().map(Matrix::transposed).collect()
    }

    /// `crowding` has, for each hidden layer, the weight in the loss of its number of active units; see
    /// `push_to_sparseness`. Layers beyond its end have none.
    pub fn backward(&mut self, activation: Activation, reversed: &[Matrix], crowding: &[f32]) {
        for index in (0..self.layers.len()).rev() {
            let (layer, earlier) = self.layers[..=index].split_last_mut().expect("a pass for each layer");
            layer.inputs.transpose_into(&mut layer.inputs_by_unit);
            layer.inputs_by_unit.sparse_times_into(&layer.errors, &mut layer.gradient);
            let Some(previous) = earlier.last_mut() else { return };
            layer.errors.sparse_times_into(&reversed[index - 1], &mut layer.input_errors);
            if let Some(&weight) = crowding.get(index - 1) {
                dispatch!(Level::new(), simd => push_to_sparseness(simd, layer, weight));
            }
            dispatch!(Level::new(), _simd => specialised!(activation, activation => {
                for sample in 0..layer.sums.rows() {
                    let units = previous.sums.row(sample).iter().zip(layer.inputs.row(sample));
                    let errors = previous.errors.row_mut(sample).iter_mut().zip(layer.input_errors.row(sample));
                    for ((error, &passed_back), (&sum, &output)) in errors.zip(units) {
                        *error = passed_back * activation.slope(sum, output);
                    }
                }
            }));
        }
    }

    /// The share of a hidden layer's units that were above zero.
    pub fn density(&self, layer: usize) -> f32 {
        let sums = &self.layers[layer].sums;
        sums.cells().iter().filter(|&&sum| sum > 0.0).count() as f32 / (sums.rows() * sums.columns()) as f32
    }

    /// The loss's derivative by one layer's weights, summed over the batch.
    pub fn gradient(&self, layer: usize) -> &Matrix {
        &self.layers[layer].gradient
    }
}

/// Adds to the loss `weight` × (Σx)² / Σx² over each sample's ReLU units x, a smooth count of the active ones. Unlike
/// a plain sum it cannot be dodged by shrinking them all, which would cost integer inference its precision.
#[inline(always)]
fn push_to_sparseness<S: Simd>(simd: S, layer: &mut LayerPass, weight: f32) {
    for sample in 0..layer.inputs.rows() {
        let units = &layer.inputs.row(sample)[..layer.inputs.columns() - 1];
        let (vectors, rest) = units.as_chunks::<16>();
        let (mut sums, mut squares) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 0.0));
        for vector in vectors {
            let vector = f32x16::load_array_ref(simd, vector);
            (sums, squares) = (sums + vector, squares + vector * vector);
        }
        let sum = sums.reduce_sum() + rest.iter().sum::<f32>();
        let ratio = sum / (squares.reduce_sum() + rest.iter().map(|unit| unit * unit).sum::<f32>() + 1e-6);
        for (error, unit) in layer.input_errors.row_mut(sample).iter_mut().zip(units) {
            *error += weight * 2.0 * ratio * (1.0 - unit * ratio);
        }
    }
}
