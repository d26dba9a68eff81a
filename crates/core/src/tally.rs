use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

/// A mean with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub ci95: [f64; 2],
}

/// Running sums over independent groups of results. Results within a group, such as a duplicate pair, may depend on
/// each other in any way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    groups: f64,
    results: f64,
    sum: f64,
    /// Over the groups: sum², sum × size, size².
    squares: [f64; 3],
}

impl Tally {
    pub fn add_group(&mut self, results: impl IntoIterator<Item = f64>) {
        let (size, sum) = results.into_iter().fold((0.0, 0.0), |(size, sum), result| (size + 1.0, sum + result));
        self.add_totals(size, sum);
    }

    /// A group of `size` results that add up to `sum`.
    pub fn add_totals(&mut self, size: f64, sum: f64) {
        (self.groups, self.results, self.sum) = (self.groups + 1.0, self.results + size, self.sum + sum);
        for (total, square) in self.squares.iter_mut().zip([sum * sum, sum * size, size * size]) {
            *total += square;
        }
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.results.max(1.0)
    }

    /// Of the mean. With fewer than two groups it is endless.
    pub fn standard_error(&self) -> f64 {
        let (mean, [sums, products, sizes]) = (self.mean(), self.squares);
        let spread = (sums - 2.0 * mean * products + mean * mean * sizes).max(0.0);
        if self.groups > 1.0 {
            (spread * self.groups / (self.groups - 1.0)).sqrt() / self.results
        } else {
            f64::INFINITY
        }
    }

    /// By Student's t.
    pub fn estimate(&self) -> Estimate {
        let t = StudentsT::new(0.0, 1.0, (self.groups - 1.0).clamp(1.0, 10_000.0)).expect("the freedom is positive");
        let half = t.inverse_cdf(0.975) * self.standard_error();
        Estimate { mean: self.mean(), ci95: [self.mean() - half, self.mean() + half] }
    }

    /// For results between 0 and 1: with one group of all losses and one of all wins added, as Agresti and Coull do, so
    /// that a short or one-sided run does not claim certainty.
    pub fn padded(&self) -> Tally {
        let (mut padded, size) = (*self, (self.results / self.groups.max(1.0)).round().max(1.0));
        padded.add_totals(size, 0.0);
        padded.add_totals(size, size);
        padded
    }

    /// The mean of results between 0 and 1, with the padded tally's interval.
    pub fn share(&self) -> Estimate {
        let [low, high] = self.padded().estimate().ci95;
        Estimate { mean: self.mean(), ci95: [low.clamp(0.0, self.mean()), high.clamp(self.mean(), 1.0)] }
    }
}
