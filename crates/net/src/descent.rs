//! Plain gradient descent, one sample at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use crate::activation::specialised;
use crate::matrix::sparse_product;
use crate::nonzero::{BLOCK, nonzero};
use crate::{Matrix, Net};

/// Room for one sample's pass through a net.
pub struct Descent {
    /// For each layer, one row each. The inputs end in a one, for the biases.
    inputs: Vec<Matrix>,
    sums: Vec<Matrix>,
    errors: Vec<Matrix>,
    places: Vec<u16>,
}

impl Descent {
    pub fn new(net: &Net) -> Descent {
        let inputs =
            |layer: &Matrix| Matrix::from_fn(1, layer.rows(), |_, column| f32::from(column + 1 == layer.rows()));
        let sums: Vec<Matrix> = net.layers.iter().map(|layer| Matrix::zeros(1, layer.columns())).collect();
        let places = vec![0; net.layers.iter().map(Matrix::rows).max().unwrap_or(0) + 2 * BLOCK];
        Descent { inputs: net.layers.iter().map(inputs).collect(), errors: sums.clone(), sums, places }
    }

    pub fn inputs_mut(&mut self) -> &mut [f32] {
        self.inputs[0].row_mut(0).split_last_mut().expect("the bias input exists").1
    }

    /// `errors` is given the outputs, and writes the loss's derivative by each.
    pub fn step(&mut self, net: &mut Net, rate: f32, errors: impl FnOnce(&[f32], &mut [f32])) {
        let (level, last) = (Level::new(), net.layers.len() - 1);
        dispatch!(level, simd => self.forward(simd, net));
        errors(self.sums[last].row(0), self.errors[last].row_mut(0));
        dispatch!(level, simd => self.backward(simd, net, rate));
    }

    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, net: &Net) {
        for (index, weights) in net.layers.iter().enumerate() {
            sparse_product(simd, &self.inputs[index], weights, &mut self.sums[index], &mut self.places);
            let Some(next) = self.inputs.get_mut(index + 1) else { return };
            specialised!(net.activation, activation => for (output, &sum) in next.row_mut(0).iter_mut().zip(self.sums[index].row(0)) {
                *output = activation.apply(sum);
            });
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, net: &mut Net, rate: f32) {
        for (index, weights) in net.layers.iter_mut().enumerate().rev() {
            let (errors, earlier) = self.errors[..=index].split_last_mut().expect("errors for each layer");
            let (errors, inputs) = (errors.cells().as_chunks::<16>().0, self.inputs[index].cells());
            let rows = weights.cells_mut().as_chunks_mut::<16>().0;
            if let Some(passed_back) = earlier.last_mut() {
                for (error, row) in passed_back.row_mut(0).iter_mut().zip(rows.chunks_exact(errors.len())) {
                    let mut sum = f32x16::splat(simd, 0.0);
                    for (weights, errors) in row.iter().zip(errors) {
                        sum = f32x16::load_array_ref(simd, weights).mul_add(f32x16::load_array_ref(simd, errors), sum);
                    }
                    *error = sum.reduce_sum();
                }
                let units = self.sums[index - 1].row(0).iter().zip(inputs);
                specialised!(net.activation, activation => for (error, (&sum, &output)) in passed_back.row_mut(0).iter_mut().zip(units) {
                    *error *= activation.slope(sum, output);
                });
            }
            for &place in nonzero::<S, S::f32s>(simd, inputs, &mut self.places) {
                let step = f32x16::splat(simd, -rate * inputs[usize::from(place)]);
                for (weights, errors) in rows[usize::from(place) * errors.len()..].iter_mut().zip(errors) {
                    f32x16::load_array_ref(simd, errors)
                        .mul_add(step, f32x16::load_array_ref(simd, weights))
                        .store_array(weights);
                }
            }
        }
    }
}
