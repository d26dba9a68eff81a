//! An evaluation in which each pattern has a row of weights rather than one. A group of patterns sums its rows into
//! rectified units, an output row weighs those, and the groups' results are added.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};
use tavola_core::Random;
use tavola_net::Aligned;
use tavola_search::{Score, WIN};

use crate::learning::Learning;
use crate::{Learnable, logistic};

/// In a row, which fills one cache line.
const UNITS: usize = 32;
const MOST_GROUPS: usize = 4;
/// An output row is in far more samples than a pattern's, so it takes this share of the step.
const OUTPUT_RATE: f32 = 1.0 / 32.0;

pub struct HiddenLayer {
    weights: Aligned<i16>,
    level: Level,
}

impl HiddenLayer {
    /// The name of any course that learns one.
    pub const RECIPE: &str = "hidden-layer";
    pub const POINTS_A_LOGIT: f32 = 100.0;
    pub const SCALE: f32 = 16.0 * HiddenLayer::POINTS_A_LOGIT;
    /// The roles of a row. An output ends its group.
    pub const INPUT: i32 = 1;
    pub const OUTPUT: i32 = -1;

    /// Of `rows`, the first `outputs` are outputs. Units start a little above zero, so that all of them learn.
    pub fn untrained(outputs: usize, rows: usize) -> Vec<i16> {
        let mut random = Random::new(0, "hidden layer", 0);
        let weight =
            |place| if place < outputs * UNITS { [0.3, -0.3][place % 2] } else { 0.015 + 0.03 * random.bell() };
        (0..rows * UNITS).map(weight).map(|weight| (weight * HiddenLayer::SCALE) as i16).collect()
    }

    pub fn new(weights: &[i16]) -> HiddenLayer {
        let mut aligned = Aligned::zeros(weights.len());
        aligned.copy_from_slice(weights);
        HiddenLayer { weights: aligned, level: Level::new() }
    }

    /// Kept clear of decided scores. Knowing the number of rows spares a check for each.
    #[inline(always)]
    pub fn score<E: Learnable, const ROWS: usize>(&self, position: &E::Position) -> Score {
        let sum = dispatch!(self.level, simd => self.sum::<E, ROWS, _>(simd, position));
        (sum / (16 * HiddenLayer::SCALE as i32)).clamp(-WIN / 3, WIN / 3)
    }

    #[inline(always)]
    fn sum<E: Learnable, const ROWS: usize, S: Simd>(&self, simd: S, position: &E::Position) -> i32 {
        let (rows, zero) = (&self.weights.as_chunks::<UNITS>().0[..ROWS], i16x32::splat(simd, 0));
        let (mut units, mut sums) = (zero, i32x16::splat(simd, 0));
        E::features(
            position,
            #[inline(always)]
            |place, role| {
                let row = i16x32::load_array_ref(simd, &rows[place]);
                if role == HiddenLayer::INPUT {
                    units = units.saturating_add(row);
                } else {
                    sums += std::mem::replace(&mut units, zero).max(zero).pairwise_dot_product(row);
                }
            },
        );
        sums.reduce_sum()
    }

    /// One step of plain gradient descent. Returns the error before it.
    pub(crate) fn learn(weights: &mut [Learning], features: &[(u32, i16)], target: f32, rate: f32) -> f32 {
        dispatch!(Level::new(), _simd => descend(weights.as_chunks_mut().0, features, target, rate))
    }
}

#[inline(always)]
fn descend(rows: &mut [[Learning; UNITS]], features: &[(u32, i16)], target: f32, rate: f32) -> f32 {
    let (mut groups, mut logit) = (ArrayVec::<_, MOST_GROUPS>::new(), 0.0);
    for group in features.split_inclusive(|&(_, role)| i32::from(role) == HiddenLayer::OUTPUT) {
        let (&(output, _), inputs) = group.split_last().expect("a group ends in its output");
        let mut units = [0.0; UNITS];
        for &(place, _) in inputs {
            units.iter_mut().zip(&rows[place as usize]).for_each(|(unit, (weight, _))| *unit += weight);
        }
        let units = units.map(|unit: f32| unit.max(0.0));
        logit += units.iter().zip(&rows[output as usize]).map(|(unit, (weight, _))| unit * weight).sum::<f32>();
        groups.push((inputs, output as usize, units));
    }
    let error = target - logistic(logit);
    for (inputs, output, units) in groups {
        let mut changes = [0.0; UNITS];
        for ((change, unit), (weight, _)) in changes.iter_mut().zip(units).zip(&mut rows[output]) {
            *change = if unit > 0.0 { rate * error * *weight } else { 0.0 };
            *weight += OUTPUT_RATE * rate * error * unit;
        }
        for &(place, _) in inputs {
            rows[place as usize].iter_mut().zip(changes).for_each(|((weight, _), change)| *weight += change);
        }
    }
    error
}
