//! How a formula player decides: the nets' search over its scores, and thresholds for the cube.

use std::cmp::Ordering;

use super::{Analyst, JudgedPlay, Stakes, Wanted};
use crate::formula::Formula;
use crate::rules::{BAR, Board, Roll, Rules, Setup};

/// The search sees a score as a cubeless money equity, whatever is at stake.
fn stakes() -> Stakes {
    Stakes::of(&Setup::new(Rules::MONEY)).cubeless()
}

/// Best first, with the score in place of the equity. Ties go to the fewest pips outside the home board.
pub fn plays(formula: &Formula, analyst: &mut Analyst, board: &Board, roll: Roll, wanted: Wanted) -> Vec<JudgedPlay> {
    let may_break_contact = board.mover().rearmost() + board.opponent().rearmost() <= BAR + 4 * roll.high();
    let listed = if may_break_contact && board.has_contact() { usize::MAX } else { wanted.listed };
    let mut plays = analyst.plays(board, roll, stakes(), Wanted { listed, ..wanted });
    for play in &mut plays {
        play.equity = score(play.equity) + formula.bonus(board, &play.after);
    }
    let outside = |play: &JudgedPlay| {
        (7..=BAR).map(|place| u32::from(play.after.opponent().on(place)) * u32::from(place - 6)).sum::<u32>()
    };
    let by_score = |a: &JudgedPlay, b: &JudgedPlay| {
        (b.depth, b.equity).partial_cmp(&(a.depth, a.equity)).unwrap_or(Ordering::Equal)
    };
    plays.sort_by(|a, b| by_score(a, b).then_with(|| outside(a).cmp(&outside(b))));
    plays
}

/// The mover's, before rolling.
pub fn score_before_roll(analyst: &mut Analyst, board: &Board) -> f32 {
    score(analyst.cube(board, stakes(), true).no_double)
}

/// To a tenth, which is as fine as an equity holds it.
fn score(equity: f32) -> f32 {
    (equity * Formula::WON * 10.0).round() / 10.0
}
