//! The phases by which a career is split.

use crate::rules::{Board, Side};

pub const STAGES: [&str; 5] = ["opening", "middle game", "holding and back games", "race", "bear-off"];

/// Four moves each.
const OPENING_TURNS: usize = 8;

pub fn stage(board: &Board, turn: usize) -> &'static str {
    // One side has brought every checker to its own half, and the other waits on the bar point or deeper.
    let holds = |holder: &Side, runner: &Side| runner.rearmost() <= 13 && (18..=24).any(|point| holder.on(point) >= 2);
    let back_game = |side: &Side| (19..=24).filter(|&point| side.on(point) >= 2).count() >= 2;
    let (own, other) = (board.mover(), board.opponent());
    STAGES[match board.has_contact() {
        false if own.rearmost() <= 6 => 4,
        false => 3,
        true if holds(own, other) || holds(other, own) || back_game(own) || back_game(other) => 2,
        true if turn <= OPENING_TURNS && own.pips() + other.pips() > 250 => 0,
        true => 1,
    }]
}
