//! A quick measure of a net in training: what its plays lose, by the shipped net's lights, in fixed positions.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use tavola_backgammon::engine::{Evaluator, Filter, Model, Prices, Weights};
use tavola_backgammon::rules::{Board, Roll};
use tavola_catalog::Host;
use tavola_core::Random;

use super::load;

pub const TEACHER: &str = "expert";
const QUESTIONS: usize = 1000;

/// Millipoints a play, cubeless and at depth 1. No training sees it.
pub fn loss(weights: &Weights, host: &dyn Host) -> Result<f32> {
    /// A board, its roll, and the teacher's play.
    static ASKED: OnceLock<Vec<(Board, Roll, Board)>> = OnceLock::new();
    let mut teacher = Evaluator::new(load(TEACHER, host)?.model()?);
    let mut student = Evaluator::new(Arc::new(Model::new(weights)));
    let play =
        |player: &mut Evaluator, board: &Board, roll| player.best(board, roll, &Prices::MONEY, Filter::BEST).after;
    let asked = ASKED.get_or_init(|| {
        let (mut random, mut next) = (Random::new(0, "quiz", 0), Board::START);
        let ask = |_| {
            let (board, roll) = (if next.is_over() { Board::START } else { next }, Roll::throw(&mut random));
            next = play(&mut teacher, &board, roll);
            (board, roll, next)
        };
        (0..QUESTIONS).map(ask).collect()
    });
    let lost = |(board, roll, best): &(Board, Roll, Board)| {
        let chosen = play(&mut student, board, *roll);
        let mut for_opponent = |after| teacher.chances(after).worth(&Prices::MONEY);
        if chosen == *best { 0.0 } else { (for_opponent(&chosen) - for_opponent(best)).max(0.0) }
    };
    Ok(1000.0 * asked.iter().map(lost).sum::<f32>() / QUESTIONS as f32)
}
