//! The SOAP optimiser (Vyas and others, 2024): Adam, run in the eigenbasis of the gradient's row and column
//! covariances. A board's inputs and ReLU units are strongly correlated, which slows plain Adam badly.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use serde::{Deserialize, Serialize};

use crate::Matrix;
use crate::matrix::flushed;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.99;
const COVARIANCE_MEMORY: f32 = 0.97;
const WEIGHT_DECAY: f32 = 0.01;
/// In units of a gradient summed over a batch.
const NEGLIGIBLE_GRADIENT: f32 = 1e-6;
/// A variance is stale just after its basis turns, so a step is limited to this many times the rate.
const LONGEST_STEP: f32 = 2.0;
const STEPS_A_COVARIANCE: u64 = 4;
const STEPS_A_BASIS: u64 = 64;

/// The optimiser's state for one weight matrix.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Soap {
    rows: Basis,
    columns: Basis,
    /// Both in the eigenbasis.
    momentum: Matrix,
    variance: Matrix,
    steps: u64,
    /// The weight of the zeros that `variance` started from.
    unfilled: f32,
}

impl Soap {
    pub fn new(weights: &Matrix) -> Soap {
        let zeros = Matrix::zeros(weights.rows(), weights.columns());
        let (rows, columns) = (Basis::new(weights.rows()), Basis::new(weights.columns()));
        Soap { rows, columns, momentum: zeros.clone(), variance: zeros, steps: 0, unfilled: 1.0 }
    }

    pub fn step(&mut self, weights: &mut Matrix, gradient: &Matrix, rate: f32) {
        if self.steps.is_multiple_of(STEPS_A_COVARIANCE) {
            let transposed = gradient.transposed();
            self.rows.observe(gradient, &transposed);
            self.columns.observe(&transposed, gradient);
        }
        if self.steps.is_multiple_of(STEPS_A_BASIS) || self.steps.is_power_of_two() {
            self.turn_bases();
        }
        self.steps += 1;
        self.unfilled = flushed(self.unfilled * VARIANCE_MEMORY);

        let mut update = self.to_eigenbasis(gradient);
        let filled = 1.0 - self.unfilled;
        dispatch!(Level::new(), _simd => {
            let moments = self.momentum.cells_mut().iter_mut().zip(self.variance.cells_mut());
            for (cell, (momentum, variance)) in update.cells_mut().iter_mut().zip(moments) {
                *momentum = flushed(MOMENTUM * *momentum + (1.0 - MOMENTUM) * *cell);
                *variance = flushed(VARIANCE_MEMORY * *variance + (1.0 - VARIANCE_MEMORY) * *cell * *cell);
                let deviation = (*variance / filled).sqrt() + NEGLIGIBLE_GRADIENT;
                *cell = (*momentum / deviation).clamp(-LONGEST_STEP, LONGEST_STEP);
            }
        });
        weights.blend(1.0 - rate * WEIGHT_DECAY, &self.to_weight_basis(&update), -rate);
    }

    fn to_eigenbasis(&self, matrix: &Matrix) -> Matrix {
        self.rows.vectors.times(matrix).times(&self.columns.transposed)
    }

    fn to_weight_basis(&self, matrix: &Matrix) -> Matrix {
        self.rows.transposed.times(matrix).times(&self.columns.vectors)
    }

    fn turn_bases(&mut self) {
        let momentum = self.to_weight_basis(&self.momentum);
        let (rows, columns) = (self.rows.turn(), self.columns.turn());
        self.momentum = self.to_eigenbasis(&momentum);
        let variance = &self.variance;
        self.variance =
            Matrix::from_fn(rows.len(), columns.len(), |row, column| variance.row(rows[row])[columns[column]]);
    }
}

/// A running covariance and an estimate of its eigenvectors.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Basis {
    covariance: Matrix,
    /// One eigenvector a row, the largest eigenvalue first.
    vectors: Matrix,
    transposed: Matrix,
}

impl Basis {
    fn new(size: usize) -> Basis {
        let identity = Matrix::from_fn(size, size, |row, column| f32::from(row == column));
        Basis { covariance: Matrix::zeros(size, size), vectors: identity.clone(), transposed: identity }
    }

    fn observe(&mut self, gradient: &Matrix, transposed: &Matrix) {
        self.covariance.blend(COVARIANCE_MEMORY, &gradient.times(transposed), 1.0 - COVARIANCE_MEMORY);
    }

    /// One step of orthogonal iteration. Returns the old place of each new vector.
    fn turn(&mut self) -> Vec<usize> {
        // Damping keeps the vectors of dead units, whose eigenvalue is zero, from vanishing.
        const DAMPING: f32 = 1e-5;
        let size = self.vectors.rows();
        let mut images = self.vectors.times(&self.covariance);
        let eigenvalues: Vec<f32> =
            (0..size).map(|row| images.row(row).iter().zip(self.vectors.row(row)).map(|(a, b)| a * b).sum()).collect();
        let total = eigenvalues.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        images.blend(1.0 / total, &self.vectors, DAMPING);

        let mut order: Vec<usize> = (0..size).collect();
        order.sort_by(|&a, &b| eigenvalues[b].total_cmp(&eigenvalues[a]));
        for (row, &old) in order.iter().enumerate() {
            self.vectors.row_mut(row).copy_from_slice(images.row(old));
        }
        dispatch!(Level::new(), simd => orthonormalise(simd, &mut self.vectors));
        self.transposed = self.vectors.transposed();
        order
    }
}

/// Modified Gram-Schmidt on the rows.
#[inline(always)]
fn orthonormalise<S: Simd>(simd: S, matrix: &mut Matrix) {
    let stride = matrix.cells().len() / matrix.rows();
    let mut rest = matrix.cells_mut();
    while let Some((vector, later)) = rest.split_at_mut_checked(stride) {
        let scale = 1.0 / dot(simd, vector, vector).sqrt().max(f32::MIN_POSITIVE);
        for cell in vector.iter_mut() {
            *cell = flushed(*cell * scale);
        }
        for other in later.chunks_exact_mut(stride) {
            let overlap = dot(simd, vector, other);
            for (cell, along) in other.iter_mut().zip(vector.iter()) {
                *cell -= overlap * along;
            }
        }
        rest = later;
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, left: &[f32], right: &[f32]) -> f32 {
    let mut sum = f32x16::splat(simd, 0.0);
    for (left, right) in left.chunks_exact(16).zip(right.chunks_exact(16)) {
        sum += f32x16::from_slice(simd, left) * f32x16::from_slice(simd, right);
    }
    sum.reduce_sum()
}
