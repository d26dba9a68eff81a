//! Activation functions from plain arithmetic, which rounds alike everywhere and vectorises.

use std::f32::consts::{FRAC_PI_2, LN_2, LOG2_E};
use std::str::FromStr;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};

const LEAK: f32 = 0.01;

/// What a hidden unit does to its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activation {
    Sigmoid,
    Tanh,
    Relu,
    LeakyRelu,
    Arctan,
    Identity,
}

impl Activation {
    pub const ALL: [Activation; 6] =
        [Self::Sigmoid, Self::Tanh, Self::Relu, Self::LeakyRelu, Self::Arctan, Self::Identity];

    #[inline(always)]
    pub fn apply(self, sum: f32) -> f32 {
        match self {
            Self::Sigmoid => sigmoid(sum),
            Self::Tanh => 2.0 * sigmoid(2.0 * sum) - 1.0,
            Self::Relu => sum.max(0.0),
            Self::LeakyRelu => sum.max(LEAK * sum),
            Self::Arctan => arctan(sum),
            Self::Identity => sum,
        }
    }

    /// The derivative at `sum`, where the unit gave `output`.
    #[inline(always)]
    pub fn slope(self, sum: f32, output: f32) -> f32 {
        match self {
            Self::Sigmoid => output * (1.0 - output),
            Self::Tanh => 1.0 - output * output,
            Self::Relu => f32::from(sum > 0.0),
            Self::LeakyRelu => f32::from(sum > 0.0).max(LEAK),
            Self::Arctan => 1.0 / (1.0 + sum * sum),
            Self::Identity => 1.0,
        }
    }
}

/// Repeats `$body` for each activation with `$fixed` as a constant, so that loops in it vectorise.
macro_rules! specialised {
    ($activation:expr, $fixed:ident => $body:expr) => {
        specialised!(@ $activation, $fixed, $body, Sigmoid Tanh Relu LeakyRelu Arctan Identity)
    };
    (@ $activation:expr, $fixed:ident, $body:expr, $($name:ident)*) => {
        match $activation {
            $($crate::Activation::$name => {
                let $fixed = $crate::Activation::$name;
                $body
            })*
        }
    };
}
pub(crate) use specialised;

impl FromStr for Activation {
    type Err = serde::de::value::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::deserialize(name.into_deserializer())
    }
}

/// Turns a net's outputs into probabilities.
#[inline(always)]
pub fn softmax<const N: usize>(mut logits: [f32; N]) -> [f32; N] {
    let top = logits.iter().fold(f32::MIN, |top, &logit| if logit > top { logit } else { top });
    for logit in &mut logits {
        *logit = exp(*logit - top);
    }
    let scale = 1.0 / logits.iter().sum::<f32>();
    for weight in &mut logits {
        *weight *= scale;
    }
    logits
}

#[inline(always)]
fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}

/// eˣ to a few parts in a million, as 2ⁿ times a short Taylor series.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // Adding 1.5 × 2²³ rounds to a whole number and leaves it in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let x = x.clamp(-60.0, 60.0);
    let shifted = x * LOG2_E + ROUNDER;
    let r = x - (shifted - ROUNDER) * LN_2;
    let series = 1.0 + r * (1.0 + r * (1.0 / 2.0 + r * (1.0 / 6.0 + r * (1.0 / 24.0 + r * (1.0 / 120.0)))));
    f32::from_bits(series.to_bits().wrapping_add(shifted.to_bits() << 23))
}

/// Halves the angle once, so that a short Taylor series is exact to about 10⁻⁵.
#[inline(always)]
fn arctan(x: f32) -> f32 {
    let steep = x.abs() > 1.0;
    let folded = if steep { 1.0 / x.abs() } else { x.abs() };
    let t = folded / (1.0 + (1.0 + folded * folded).sqrt());
    let s = t * t;
    let angle = 2.0 * t * (1.0 - s * (1.0 / 3.0 - s * (1.0 / 5.0 - s * (1.0 / 7.0 - s * (1.0 / 9.0 - s / 11.0)))));
    (if steep { FRAC_PI_2 - angle } else { angle }).copysign(x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_match_the_standard_library() {
        for step in -400..=400 {
            let x = step as f32 / 20.0;
            assert!((exp(x) / x.exp() - 1.0).abs() < 1e-5, "exp({x})");
            assert!((Activation::Tanh.apply(x) - x.tanh()).abs() < 1e-5, "tanh({x})");
            assert!((Activation::Arctan.apply(x) - x.atan()).abs() < 1e-5, "arctan({x})");
        }
    }
}
