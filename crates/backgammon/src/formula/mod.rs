//! Formula players: a weighted sum of 22 features and two cube thresholds, after Peter Alfeld's.

mod features;
mod file;

use serde::Serialize;

pub use file::FormulaError;

use crate::rules::Board;

pub const FEATURES: usize = 22;
const BREAKS_CONTACT: usize = 21;

/// Each parameter's name and meaning: the features, then the thresholds.
pub const PARAMETERS: [(&str, &str); FEATURES + 2] = [
    ("PC", "Pips ÷ 20"),
    ("BO", "Checkers off ÷ 15"),
    ("EC1", "Share of the 36 rolls on which only one die can be played"),
    ("EC0", "Share of the 36 rolls on which no die can be played"),
    ("F0", "Checkers that no die value would free"),
    ("F1", "Checkers that one die value would free"),
    ("F2", "Checkers that two die values would free"),
    ("F3", "Checkers that three die values would free"),
    ("F4", "Checkers that four die values would free"),
    ("F5", "Checkers that five die values would free"),
    ("BE", "Turns that the other side can expect to spend on the bar"),
    ("HB", "Made points among 1, 2, 3 and 6"),
    ("G5", "The 5 point made"),
    ("G7", "The 7 point made"),
    ("G4", "The 4 point made"),
    ("AN", "Anchors other than the 20 point, while behind in the race"),
    ("GA", "The 20 point, while behind in the race"),
    ("DO", "The other side's blots on their 13 to 24 under a direct shot"),
    ("IO", "The same, under an indirect shot"),
    ("DP", "The other side's blots on their 1 to 12 under a direct shot"),
    ("IP", "The same, under an indirect shot"),
    ("DE", "Bonus for a play that breaks contact while ahead"),
    ("DT", "Double when the score exceeds this"),
    ("AT", "Take unless the score is below minus this"),
];

/// The largest weight is always ±1000.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula([f32; FEATURES + 2]);

/// One feature's part in a score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Term {
    pub name: &'static str,
    pub own: f32,
    pub opponent: f32,
    pub weight: f32,
    pub contribution: f32,
}

impl Formula {
    /// The score that stands for an equity of one, so that the nets' search and its filters serve formulas too. No
    /// score of a game in progress comes near it.
    pub(crate) const WON: f32 = 100_000.0;

    /// In the order of [`PARAMETERS`]. They are scaled together, and kept to two decimals.
    pub fn new(parameters: &[f64]) -> Formula {
        let largest = parameters[..FEATURES].iter().fold(0.0, |largest, weight| weight.abs().max(largest));
        let scale = if largest > 0.0 { 1000.0 / largest } else { 1.0 };
        Formula(std::array::from_fn(|index| ((parameters[index] * scale * 100.0).round() / 100.0) as f32))
    }

    pub fn parameters(&self) -> Vec<f64> {
        self.0.iter().map(|&parameter| (f64::from(parameter) * 100.0).round() / 100.0).collect()
    }

    pub fn doubles_above(&self) -> f32 {
        self.0[FEATURES]
    }

    /// The doubler's score above which it passes.
    pub fn passes_above(&self) -> f32 {
        self.0[FEATURES + 1]
    }

    /// For the mover. Turning the board round negates it exactly.
    #[inline(always)]
    pub fn score(&self, board: &Board) -> f32 {
        let [own, opponent] = features::of_both(board);
        self.0.iter().zip(own).zip(opponent).map(|((weight, own), opponent)| weight * (own - opponent)).sum()
    }

    /// What a play from `before` gets at the root on top of its score. `after` has the opponent to move.
    pub fn bonus(&self, before: &Board, after: &Board) -> f32 {
        self.0[BREAKS_CONTACT] * f32::from(escapes(before, after))
    }

    /// For the mover of `board`, who has just played from `before` if that is given.
    pub fn terms(&self, board: &Board, before: Option<&Board>) -> Vec<Term> {
        let [mut own, opponent] = features::of_both(board);
        own[BREAKS_CONTACT] = before.is_some_and(|before| escapes(before, &board.flipped())).into();
        let term = |index: usize| {
            let (own, opponent, weight) = (own[index], opponent[index], self.0[index]);
            Term { name: PARAMETERS[index].0, own, opponent, weight, contribution: weight * (own - opponent) + 0.0 }
        };
        (0..FEATURES).map(term).collect()
    }
}

fn escapes(before: &Board, after: &Board) -> bool {
    !after.has_contact() && before.has_contact() && after.opponent().pips() < after.mover().pips()
}
