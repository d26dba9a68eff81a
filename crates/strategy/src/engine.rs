//! What is asked of an engine. It is given only unfinished games of its own kind.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_search::Limits;

use crate::{Board, Cell, Fault};

/// What a player knows. It makes an [`Engine`] for each thread.
pub type Mind = Arc<dyn Fn() -> Box<dyn Engine> + Send + Sync>;

pub trait Engine: Send {
    /// The answer does not depend on earlier questions.
    fn rank(&mut self, board: &Board, ask: Ask, limits: &Limits) -> Hint;

    /// A move to play, with each misjudged by about `noise`, in the engine's own points.
    fn choose(&mut self, board: &Board, limits: &Limits, noise: f32, random: &mut Random) -> String;

    /// `None` if the limits ended it.
    fn solve(&mut self, board: &Board, limits: &Limits) -> Result<Option<Solution>, Fault>;

    /// The parts of its evaluation, if they have names.
    fn explain(&self, _board: &Board) -> Option<Vec<Term>> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Ask<'a> {
    pub top: usize,
    /// A legal move to judge even if it is not among the top.
    pub also: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardHint"))]
pub struct Hint {
    /// Best first.
    pub moves: Vec<Line>,
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub nodes: u64,
}

/// A move and its worth to the mover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Line {
    #[serde(rename = "move")]
    pub text: String,
    pub path: Vec<Cell>,
    /// In the kit's unit.
    pub score: f32,
    /// The expected result, with a draw as a half.
    pub chance: f32,
    /// Such as "wins in 5", where that is proven.
    pub exact: Option<String>,
    pub depth: u8,
    /// The move, and the best play after it.
    pub line: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solution {
    /// For the mover: the disc difference in Othello, else 1, 0 or −1.
    pub value: i32,
    pub best: Option<String>,
    pub nodes: u64,
}

/// One feature's part in an evaluation, for the mover.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardTerm"))]
pub struct Term {
    pub name: &'static str,
    pub meaning: &'static str,
    pub value: f32,
    pub weight: f32,
}

/// How hard a player tries. It counts no time, so it plays alike on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Strength {
    pub depth: u8,
    pub nodes: u64,
    pub noise: f32,
}

impl Strength {
    pub const fn at_depth(depth: u8, noise: f32) -> Strength {
        Strength { depth, nodes: u64::MAX, noise }
    }

    pub const fn of_nodes(nodes: u64) -> Strength {
        Strength { depth: Limits::MAX_DEPTH, nodes, noise: 0.0 }
    }
}
