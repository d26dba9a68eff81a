//! Error rates and their intervals.
//!
//! Most decisions cost nothing and a few cost a great deal, so mean ± 1.96 standard errors is too low at both ends and
//! collapses when a short match happens to hold no blunder. The total loss is instead given a gamma distribution with
//! its observed mean and variance, and the upper end allows for one more error as large as the largest, or
//! as two blunders if that is more (after Fay and Feuer,
//! 1997). The tests check the coverage by simulation.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Gamma};

use crate::BLUNDER;

/// Running sums of the equity lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Losses {
    pub decisions: u64,
    pub total: f64,
    squares: f64,
    largest: f64,
}

/// Equity lost per decision, on some measure's scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub value: f64,
    pub decisions: u64,
    pub ci95: [f64; 2],
    /// 1.96 standard errors, which is the interval that Snowie's users know.
    pub margin: f64,
}

impl Losses {
    /// A loss adds to the total even where its decision does not count.
    pub fn add(&mut self, loss: f64, counts: bool) {
        self.decisions += u64::from(counts);
        self.total += loss;
        self.squares += loss * loss;
        self.largest = self.largest.max(loss);
    }

    pub fn merged(self, other: Losses) -> Losses {
        Losses {
            decisions: self.decisions + other.decisions,
            total: self.total + other.total,
            squares: self.squares + other.squares,
            largest: self.largest.max(other.largest),
        }
    }

    /// `None` without a decision.
    pub fn rate(&self, scale: f64) -> Option<Rate> {
        let per_decision = scale / self.decisions as f64;
        (self.decisions > 0).then(|| Rate {
            value: self.total * per_decision,
            decisions: self.decisions,
            ci95: self.interval().map(|total| total * per_decision),
            margin: 1.96 * self.variance().sqrt() * per_decision,
        })
    }

    /// Of the total.
    fn variance(&self) -> f64 {
        match self.decisions as f64 {
            ..=1.0 => self.squares,
            count => ((self.squares - self.total * self.total / count) * count / (count - 1.0)).max(0.0),
        }
    }

    /// For the total.
    fn interval(&self) -> [f64; 2] {
        let quantile = |mean: f64, variance: f64, share: f64| match Gamma::new(mean * mean / variance, 1.0) {
            Ok(gamma) if mean * mean < 1e9 * variance => gamma.inverse_cdf(share) * variance / mean,
            _ => mean,
        };
        let (total, variance, unseen) = (self.total, self.variance(), self.largest.max(2.0 * f64::from(BLUNDER)));
        [quantile(total, variance, 0.025), quantile(total + unseen, variance + unseen * unseen, 0.975)]
    }
}

/// How much more one player lost than another on the same decisions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Difference {
    worse: Losses,
    better: Losses,
}

impl Difference {
    pub fn add(&mut self, extra_loss: f64, counts: bool) {
        self.worse.add(extra_loss.max(0.0), counts);
        self.better.add((-extra_loss).max(0.0), counts);
    }

    /// Decisions on which both did the same add no doubt. The two sides' intervals are joined in quadrature.
    pub fn rate(&self, scale: f64) -> Option<Rate> {
        let (worse, better) = (self.worse.rate(scale)?, self.better.rate(scale)?);
        let value = worse.value - better.value;
        let below = (worse.value - worse.ci95[0]).hypot(better.ci95[1] - better.value);
        let above = (worse.ci95[1] - worse.value).hypot(better.value - better.ci95[0]);
        Some(Rate {
            value,
            decisions: worse.decisions,
            ci95: [value - below, value + above],
            margin: worse.margin.hypot(better.margin),
        })
    }
}
