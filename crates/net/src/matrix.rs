//! Float matrices and the two products that training spends its time in.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};

use crate::aligned::Aligned;
use crate::nonzero::{BLOCK, nonzero};

/// Rows are padded with zeros to a multiple of the widest vector.
const LANES: usize = 16;

/// A row-major matrix.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    values: Aligned<f32>,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Matrix {
        Matrix { rows, columns, values: Aligned::zeros(rows * columns.next_multiple_of(LANES)) }
    }

    pub fn from_fn(rows: usize, columns: usize, mut value: impl FnMut(usize, usize) -> f32) -> Matrix {
        let mut matrix = Matrix::zeros(rows, columns);
        for row in 0..rows {
            for (column, cell) in matrix.row_mut(row).iter_mut().enumerate() {
                *cell = value(row, column);
            }
        }
        matrix
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        self.columns.next_multiple_of(LANES)
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.stride()..][..self.columns]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let start = row * self.stride();
        &mut self.values[start..][..self.columns]
    }

    /// Every cell, padding included, for work that treats all alike and keeps zeros zero.
    #[inline(always)]
    pub(crate) fn cells(&self) -> &[f32] {
        &self.values
    }

    #[inline(always)]
    pub(crate) fn cells_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    /// Becomes `keep × self + add × other`.
    pub fn blend(&mut self, keep: f32, other: &Matrix, add: f32) {
        dispatch!(Level::new(), _simd => {
            for (cell, &other) in self.cells_mut().iter_mut().zip(other.cells()) {
                *cell = flushed(keep * *cell + add * other);
            }
        });
    }

    pub fn transposed(&self) -> Matrix {
        let mut result = Matrix::zeros(self.columns, self.rows);
        self.transpose_into(&mut result);
        result
    }

    pub(crate) fn transpose_into(&self, result: &mut Matrix) {
        let (stride, result_stride) = (self.stride(), result.stride());
        let result = result.cells_mut();
        for first_row in (0..self.rows).step_by(LANES) {
            let band = &self.values[first_row * stride..self.rows.min(first_row + LANES) * stride];
            for column in 0..self.columns {
                let line = &mut result[column * result_stride + first_row..][..LANES];
                for (cell, row) in line.iter_mut().zip(band.chunks_exact(stride)) {
                    *cell = row[column];
                }
            }
        }
    }

    /// The product `self × right`, for a `self` with few zeros.
    pub fn times(&self, right: &Matrix) -> Matrix {
        assert_eq!(self.columns, right.rows);
        let mut product = Matrix::zeros(self.rows, right.columns);
        dispatch!(Level::new(), simd => dense_product(simd, self, right, &mut product));
        product
    }

    /// Writes `self × right`, skipping the zeros of `self`.
    pub(crate) fn sparse_times_into(&self, right: &Matrix, product: &mut Matrix) {
        assert_eq!((self.rows, self.columns, right.columns), (product.rows, right.rows, product.columns));
        let mut list = vec![0; self.stride() + BLOCK];
        dispatch!(Level::new(), simd => sparse_product(simd, self, right, product, &mut list));
    }
}

/// Running averages of dead units decay into subnormal numbers, which some CPUs handle a hundred times slower.
#[inline(always)]
pub(crate) fn flushed(value: f32) -> f32 {
    if value.abs() < 1e-25 { 0.0 } else { value }
}

#[inline(always)]
fn dense_product<S: Simd>(simd: S, left: &Matrix, right: &Matrix, product: &mut Matrix) {
    // A strip of `right` is copied together, to stay in the nearest cache while all of `left` passes by.
    let mut strip = Vec::new();
    let mut column = 0;
    while column < right.stride() {
        column += match (right.stride() - column) / S::f32s::LEN {
            4.. if S::f32s::LEN == LANES => dense_strip::<S, 4>(simd, left, right, product, column, &mut strip),
            2.. => dense_strip::<S, 2>(simd, left, right, product, column, &mut strip),
            _ => dense_strip::<S, 1>(simd, left, right, product, column, &mut strip),
        };
    }
}

#[inline(always)]
fn dense_strip<S: Simd, const VECTORS: usize>(
    simd: S,
    left: &Matrix,
    right: &Matrix,
    product: &mut Matrix,
    column: usize,
    strip: &mut Vec<S::f32s>,
) -> usize {
    const ROWS: usize = 5;
    let (lanes, stride) = (S::f32s::LEN, right.stride());
    strip.clear();
    for row in right.values.chunks_exact(stride) {
        for vector in row[column..][..VECTORS * lanes].chunks_exact(lanes) {
            strip.push(S::f32s::from_slice(simd, vector));
        }
    }
    let strip = strip.as_chunks::<VECTORS>().0;
    for first_row in (0..left.rows).step_by(ROWS) {
        let mut rows = [&[][..]; ROWS];
        for (offset, row) in rows.iter_mut().enumerate() {
            *row = &left.row((first_row + offset).min(left.rows - 1))[..strip.len()];
        }
        let mut sums = [[S::f32s::splat(simd, 0.0); VECTORS]; ROWS];
        for (inner, vectors) in strip.iter().enumerate() {
            for row in 0..ROWS {
                let factor = S::f32s::splat(simd, rows[row][inner]);
                for vector in 0..VECTORS {
                    sums[row][vector] = vectors[vector].mul_add(factor, sums[row][vector]);
                }
            }
        }
        for (offset, sums) in sums.into_iter().enumerate() {
            let start = (first_row + offset).min(left.rows - 1) * stride + column;
            store::<S, VECTORS>(sums, &mut product.values[start..]);
        }
    }
    VECTORS * lanes
}

#[inline(always)]
pub(crate) fn sparse_product<S: Simd>(simd: S, left: &Matrix, right: &Matrix, product: &mut Matrix, list: &mut [u16]) {
    let stride = right.stride();
    for (factors, sums) in left.values.chunks_exact(left.stride()).zip(product.values.chunks_exact_mut(stride)) {
        let places = nonzero::<S, S::f32s>(simd, factors, list);
        let mut column = 0;
        while column < stride {
            let (rows, sums) = (&right.values[column..], &mut sums[column..]);
            column += match (stride - column) / S::f32s::LEN {
                16.. if S::f32s::LEN == LANES => add_rows::<S, 16>(simd, factors, places, rows, stride, sums),
                8.. => add_rows::<S, 8>(simd, factors, places, rows, stride, sums),
                5 => add_rows::<S, 5>(simd, factors, places, rows, stride, sums),
                4.. => add_rows::<S, 4>(simd, factors, places, rows, stride, sums),
                2.. => add_rows::<S, 2>(simd, factors, places, rows, stride, sums),
                _ => add_rows::<S, 1>(simd, factors, places, rows, stride, sums),
            };
        }
    }
}

#[inline(always)]
fn add_rows<S: Simd, const VECTORS: usize>(
    simd: S,
    factors: &[f32],
    places: &[u16],
    rows: &[f32],
    stride: usize,
    result: &mut [f32],
) -> usize {
    let lanes = S::f32s::LEN;
    let mut sums = [S::f32s::splat(simd, 0.0); VECTORS];
    for &place in places {
        let factor = S::f32s::splat(simd, factors[usize::from(place)]);
        let row = &rows[usize::from(place) * stride..][..VECTORS * lanes];
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum = S::f32s::from_slice(simd, &row[index * lanes..][..lanes]).mul_add(factor, *sum);
        }
    }
    store::<S, VECTORS>(sums, result);
    VECTORS * lanes
}

#[inline(always)]
fn store<S: Simd, const VECTORS: usize>(vectors: [S::f32s; VECTORS], cells: &mut [f32]) {
    let lanes = S::f32s::LEN;
    let cells = &mut cells[..VECTORS * lanes];
    for (index, vector) in vectors.iter().enumerate() {
        vector.store_slice(&mut cells[index * lanes..][..lanes]);
    }
}

#[cfg(test)]
mod tests {
    use tavola_core::Random;

    use super::*;

    #[test]
    fn both_products_match_the_definition_at_awkward_sizes() {
        let mut random = Random::new(1, "test", 0);
        for (rows, inner, columns) in [(1, 1, 1), (7, 33, 5), (18, 130, 371)] {
            let left = Matrix::from_fn(rows, inner, |_, _| random.bell().max(0.0));
            let right = Matrix::from_fn(inner, columns, |_, _| random.bell());
            let mut sparse = Matrix::zeros(rows, columns);
            left.sparse_times_into(&right, &mut sparse);
            let dense_transposed = left.times(&right).transposed();
            for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
                let expected: f32 = (0..inner).map(|k| left.row(row)[k] * right.row(k)[column]).sum();
                assert!((sparse.row(row)[column] - expected).abs() < 1e-4);
                assert!((dense_transposed.row(column)[row] - expected).abs() < 1e-4);
            }
        }
    }
}
