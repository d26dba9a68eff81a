//! Integer inference.
//!
//! Every layer does one thing: it lists its nonzero inputs and adds their 16-bit weight rows into 32-bit sums. For the
//! first layer the inputs are the changes since the last call, and the sums carry over. Integer sums are exact, so the
//! answer depends neither on what was asked before nor on the CPU. A layer of up to 16 units skips the list, since
//! it can multiply all its inputs faster than it could pick them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x8, i32x16};

use crate::activation::specialised;
use crate::aligned::Aligned;
use crate::nonzero::{BLOCK, nonzero};
use crate::{Activation, Matrix, Net};

/// The integer that stands for 1.0 in the inputs.
pub const ONE: i16 = 1024;
/// The same in hidden units, which therefore range over ±64.
const HIDDEN_ONE: i16 = 512;
/// This leaves the sums of all but the first layer a range of ±1024.
const MAX_WEIGHT_BITS: u32 = 12;
/// Layers are padded to a multiple of the widest vector.
const LANES: usize = 32;
/// The width of a narrow layer.
const NARROW: usize = 16;

/// A net prepared for play.
#[derive(Clone, Debug)]
pub struct FastNet {
    layers: Vec<Layer>,
    activation: Activation,
}

#[derive(Clone, Debug)]
struct Layer {
    width: usize,
    /// A row for each input. In a narrow layer, a row for each two, with their weights interleaved.
    weights: Aligned<i16>,
    /// Like all sums here: the even units, then the odd ones.
    biases: Aligned<i32>,
    /// Takes a sum to units of `HIDDEN_ONE`.
    shift: u32,
}

/// One thread's working memory for a [`FastNet`], and what it remembers of the last input.
#[derive(Clone, Debug)]
pub struct Accumulator {
    inputs: Aligned<i16>,
    first_sums: Aligned<i32>,
    sums: Aligned<i32>,
    units: Aligned<i16>,
    places: Vec<u16>,
}

/// The binary places that a layer's weights keep.
pub(crate) fn weight_bits(matrix: &Matrix) -> u32 {
    let largest = matrix.cells().iter().fold(0f32, |largest, weight| largest.max(weight.abs()));
    (1..=MAX_WEIGHT_BITS).rev().find(|bits| largest * (1 << bits) as f32 <= f32::from(i16::MAX)).unwrap_or(0)
}

/// Ready to be truncated.
pub(crate) fn rounded(value: f32) -> f32 {
    value + 0.5f32.copysign(value)
}

impl Layer {
    /// `one` stands for 1.0 in its inputs.
    fn new(matrix: &Matrix, one: i16) -> Layer {
        let inputs = matrix.rows() - 1;
        let width = if matrix.columns() <= NARROW { NARROW } else { matrix.columns().next_multiple_of(LANES) };
        let weight_bits = weight_bits(matrix);
        let scale = (1 << weight_bits) as f32;

        let mut weights = Aligned::zeros(inputs.next_multiple_of(LANES) * width);
        for input in 0..inputs {
            for (unit, &weight) in matrix.row(input).iter().enumerate() {
                let place = match width {
                    NARROW => 2 * (input / 2 * NARROW + sum_place(unit, NARROW)) + input % 2,
                    _ => input * width + unit,
                };
                weights[place] = rounded(weight * scale) as i16;
            }
        }
        let mut biases = Aligned::zeros(width);
        for (unit, &bias) in matrix.row(inputs).iter().enumerate() {
            // The extra half makes the later shift round to nearest.
            biases[sum_place(unit, width)] =
                rounded((bias + 0.5 / f32::from(HIDDEN_ONE)) * f32::from(one) * scale) as i32;
        }
        Layer { width, weights, biases, shift: weight_bits + (one / HIDDEN_ONE).ilog2() }
    }

    /// Adds the rows of the nonzero `inputs` to `sums`, or to the biases if `FRESH`.
    #[inline(always)]
    fn add<S: Simd, const FRESH: bool>(&self, simd: S, inputs: &[i16], list: &mut [u16], sums: &mut [i32]) {
        if self.width == NARROW {
            return self.add_all::<S, FRESH>(simd, inputs, sums);
        }
        let places = nonzero::<S, S::i16s>(simd, inputs, list);
        let mut unit = 0;
        while unit < self.width {
            unit += match (self.width - unit) / S::i16s::LEN {
                8.. if S::i16s::LEN == LANES => self.add_tile::<S, 8, FRESH>(simd, inputs, places, unit, sums),
                4.. => self.add_tile::<S, 4, FRESH>(simd, inputs, places, unit, sums),
                3 => self.add_tile::<S, 3, FRESH>(simd, inputs, places, unit, sums),
                2 => self.add_tile::<S, 2, FRESH>(simd, inputs, places, unit, sums),
                _ => self.add_tile::<S, 1, FRESH>(simd, inputs, places, unit, sums),
            };
        }
    }

    #[inline(always)]
    fn add_all<S: Simd, const FRESH: bool>(&self, simd: S, inputs: &[i16], sums: &mut [i32]) {
        // Separate sums let the multiplications overlap.
        const PARTS: usize = 4;
        let mut parts = [i32x16::splat(simd, 0); PARTS];
        parts[0] = i32x16::from_slice(simd, if FRESH { &self.biases[..NARROW] } else { &sums[..NARROW] });
        let pairs = bytemuck::cast_slice::<i16, i32>(inputs).as_chunks::<PARTS>().0;
        for (pairs, rows) in pairs.iter().zip(self.weights.as_chunks::<{ PARTS * LANES }>().0) {
            for part in 0..PARTS {
                let row = i16x32::from_slice(simd, &rows[part * LANES..][..LANES]);
                parts[part] += row.pairwise_dot_product(i32x16::splat(simd, pairs[part]).bitcast::<i16x32<S>>());
            }
        }
        (parts[0] + parts[1] + (parts[2] + parts[3])).store_slice(&mut sums[..NARROW]);
    }

    /// Does as many units as fit in registers, and returns their number.
    #[inline(always)]
    fn add_tile<S: Simd, const VECTORS: usize, const FRESH: bool>(
        &self,
        simd: S,
        inputs: &[i16],
        places: &[u16],
        unit: usize,
        sums: &mut [i32],
    ) -> usize {
        let (lanes, half) = (S::i16s::LEN, S::i32s::LEN);
        let (evens_at, odds_at) = (sum_place(unit, self.width), sum_place(unit + 1, self.width));
        let start: &[i32] = if FRESH { &self.biases } else { sums };
        let mut evens = load::<S, VECTORS>(simd, &start[evens_at..]);
        let mut odds = load::<S, VECTORS>(simd, &start[odds_at..]);
        let weights = &self.weights[unit..];
        for &place in places {
            // The dot product sums neighbouring lanes, so a zero in one of each pair picks the even or odd weights.
            let for_evens = S::i32s::splat(simd, i32::from(inputs[usize::from(place)] as u16));
            let for_odds = for_evens << 16;
            let row = &weights[usize::from(place) * self.width..][..VECTORS * lanes];
            for vector in 0..VECTORS {
                let row = S::i16s::from_slice(simd, &row[vector * lanes..][..lanes]);
                evens[vector] += row.pairwise_dot_product(for_evens.bitcast::<S::i16s>());
                odds[vector] += row.pairwise_dot_product(for_odds.bitcast::<S::i16s>());
            }
        }
        for (vectors, at) in [(evens, evens_at), (odds, odds_at)] {
            let sums = &mut sums[at..][..VECTORS * half];
            for (index, vector) in vectors.iter().enumerate() {
                vector.store_slice(&mut sums[index * half..][..half]);
            }
        }
        VECTORS * lanes
    }

    #[inline(always)]
    fn activate<S: Simd, V: SimdInt<S, Element = i32>>(
        &self,
        simd: S,
        activation: Activation,
        sums: &[i32],
        units: &mut [i16],
    ) {
        let (evens, odds) = sums[..self.width].split_at(self.width / 2);
        let floor = if activation == Activation::Relu { 0 } else { i16::MIN };
        let (floor, ceiling) = (V::splat(simd, floor.into()), V::splat(simd, i16::MAX.into()));
        let pairs = bytemuck::cast_slice_mut::<i16, i32>(units).chunks_exact_mut(V::LEN);
        for (pairs, (evens, odds)) in pairs.zip(evens.chunks_exact(V::LEN).zip(odds.chunks_exact(V::LEN))) {
            let evens = (V::from_slice(simd, evens) >> self.shift).max(floor).min(ceiling);
            let odds = (V::from_slice(simd, odds) >> self.shift).max(floor).min(ceiling);
            ((evens & 0xffff) | (odds << 16)).store_slice(pairs);
        }
        if activation != Activation::Relu {
            specialised!(activation, activation => for unit in units {
                // Adding 1.5 × 2²³ rounds to a whole number and leaves it in the low bits.
                let output = activation.apply(f32::from(*unit) / f32::from(HIDDEN_ONE));
                *unit = (output * f32::from(HIDDEN_ONE) + 12_582_912.0).to_bits() as i16;
            });
        }
    }
}

#[inline(always)]
fn sum_place(unit: usize, width: usize) -> usize {
    unit / 2 + unit % 2 * (width / 2)
}

#[inline(always)]
fn load<S: Simd, const VECTORS: usize>(simd: S, sums: &[i32]) -> [S::i32s; VECTORS] {
    let lanes = S::i32s::LEN;
    let sums = &sums[..VECTORS * lanes];
    let mut vectors = [S::i32s::splat(simd, 0); VECTORS];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = S::i32s::from_slice(simd, &sums[index * lanes..][..lanes]);
    }
    vectors
}

impl FastNet {
    pub fn new(net: &Net) -> FastNet {
        let ones = [ONE].into_iter().chain(std::iter::repeat(HIDDEN_ONE));
        FastNet {
            layers: net.layers.iter().zip(ones).map(|(matrix, one)| Layer::new(matrix, one)).collect(),
            activation: net.activation,
        }
    }

    pub fn accumulator(&self) -> Accumulator {
        let first = &self.layers[0];
        let inputs = first.weights.len() / first.width;
        let widest = self.layers.iter().map(|layer| layer.width).fold(inputs, usize::max);
        Accumulator {
            inputs: Aligned::zeros(inputs),
            first_sums: first.biases.clone(),
            sums: Aligned::zeros(widest),
            units: Aligned::zeros(widest),
            places: vec![0; widest + BLOCK],
        }
    }

    /// The net's first `N` outputs for `inputs` in units of [`ONE`]. It is fastest when they are like the last ones.
    pub fn evaluate<const N: usize>(&self, accumulator: &mut Accumulator, inputs: &[i16]) -> [f32; N] {
        dispatch!(Level::new(), simd => self.evaluate_with(simd, accumulator, inputs))
    }

    /// The same, for a caller that has already dispatched.
    #[inline(always)]
    pub fn evaluate_with<S: Simd, const N: usize>(
        &self,
        simd: S,
        accumulator: &mut Accumulator,
        inputs: &[i16],
    ) -> [f32; N] {
        let Accumulator { inputs: last_inputs, first_sums, sums, units, places } = accumulator;
        let changes = &mut units[..last_inputs.len()];
        let (whole, rest) = inputs.as_chunks::<LANES>();
        for ((change, last), input) in
            changes.as_chunks_mut().0.iter_mut().zip(last_inputs.as_chunks_mut().0).zip(whole)
        {
            let input = i16x32::load_array_ref(simd, input);
            (input - i16x32::load_array_ref(simd, last)).store_array(change);
            input.store_array(last);
        }
        // What stays in the padding of `changes` meets rows of zeros.
        for (place, &input) in (whole.len() * LANES..).zip(rest) {
            changes[place] = input.wrapping_sub(std::mem::replace(&mut last_inputs[place], input));
        }
        let mut layer = &self.layers[0];
        layer.add::<S, false>(simd, changes, places, first_sums);

        for (index, next) in self.layers[1..].iter().enumerate() {
            let finished: &[i32] = if index == 0 { first_sums } else { sums };
            match layer.width {
                NARROW => layer.activate::<S, i32x8<S>>(simd, self.activation, finished, &mut units[..NARROW]),
                width => layer.activate::<S, S::i32s>(simd, self.activation, finished, &mut units[..width]),
            }
            let width = if next.width == NARROW { layer.width } else { layer.width.max(LANES) };
            next.add::<S, true>(simd, &units[..width], places, sums);
            layer = next;
        }
        let sums = &if self.layers.len() == 1 { first_sums } else { sums }[..layer.width];
        let scale = 1.0 / (i32::from(HIDDEN_ONE) << layer.shift) as f32;
        let mut outputs = [0.0; N];
        for (unit, output) in outputs.iter_mut().enumerate() {
            *output = sums[sum_place(unit, layer.width)] as f32 * scale - 0.5 / f32::from(HIDDEN_ONE);
        }
        outputs
    }
}
